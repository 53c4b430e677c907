// Connects a member's controllers to the real address, storage and network.

import { signal } from '@preact/signals';
import { currentConnection } from '../../../api/connection';
import { isEnding } from '../../../api/game';
import { fetchGame, isServerUp } from '../../../api/http';
import { commandAsMember } from '../../../api/meetings';
import type { ClubId } from '../../../api/protocol';
import { myClubs, openGames } from '../../../live/feed';
import { browserOutput } from '../../../play/browser-output';
import { me, player, playerToken } from '../../../player/current';
import { USE_EVENT } from '../../../player/tab';
import { go, route } from '../../../routing/router';
import { onDemandRoutes, routes } from '../../../routing/routes';
import { tabStorage } from '../../../storage/safe-storage';
import type { AnswerPorts } from './answer-controller';
import type { CalledOffPorts } from './called-off-controller';
import { type FollowPorts, type Memory, NO_MEMORY } from './follow-controller';

const MEMORY_KEY = 'club.followed';

/** Set while the screen is a clock that runs. */
export const isTiming = signal(false);

export const isCoachOf = (club: ClubId | undefined): boolean =>
  myClubs.value?.some(({ id, is_coach }) => id === club && is_coach) ?? false;

/** Whether the screen is one from which this player runs a club. */
export const isCoaching = (): boolean => route.value.name in onDemandRoutes && isCoachOf(route.value.params.club);

function isInOwnGame(): boolean {
  const { name, params } = route.peek();
  const game = currentConnection.peek()?.game.peek();
  if (name !== 'game' || !game || game.details.paired || game.details.days || isEnding(game.standing.status))
    return false;
  return openGames.peek()?.some(({ id }) => id === params.id) ?? false;
}

/** A shared device gets a new token with each turn, so the token's end tells the turns apart. */
const currentTurn = () => (player.device.peek()?.is_shared ? playerToken.peek()?.slice(-6) : me.peek()?.id);

export const followPorts: FollowPorts = {
  look: () => ({
    address: location.hash || routes.home.link(),
    isClubTablet: !!player.device.peek()?.club,
    isInOwnGame: isInOwnGame(),
    isTiming: isTiming.peek(),
    isCoaching: isCoaching(),
    isInLesson: route.peek().name === 'learn',
  }),
  isCoachOf,
  noteUse: () => dispatchEvent(new Event(USE_EVENT)),
  go,
  links: {
    game: (id) => routes.game.link({ id }),
    club: (club) => routes.club.link({ club }),
    lesson: (lesson) => routes.learn.link({ lesson }),
  },
  memory: {
    load() {
      const kept = tabStorage.read<{ turn: string; memory: Memory }>(MEMORY_KEY);
      return kept && kept.turn === currentTurn() ? kept.memory : NO_MEMORY;
    },
    save: (memory) => tabStorage.write(MEMORY_KEY, { turn: currentTurn(), memory }),
  },
};

export const calledOffPorts: CalledOffPorts = { ...followPorts, fetchGame };

export const answerPorts = (club: ClubId): AnswerPorts => ({
  server: { command: (command) => commandAsMember(club, command, playerToken.peek()), isUp: isServerUp },
  output: browserOutput,
});
