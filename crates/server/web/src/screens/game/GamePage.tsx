// The page at a game's address: the invitation, the game itself, or a notice that there is no such game.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { Connection } from '../../api/connection';
import { fetchGame } from '../../api/http';
import type { GameState } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { t } from '../../i18n';
import { redirect } from '../../routing/router';
import { type RouteParams, routes } from '../../routing/routes';
import { chooseSeat, findJoinKey, findMyGame, mustChooseSeat, tabSeats, tabTokens } from '../../storage/my-games';
import { Loading } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { browserPorts } from './browser-ports';
import { ChooseSeat } from './ChooseSeat';
import { GameController } from './controller';
import { GameScreen } from './GameScreen';
import { Join, requestSeat } from './Join';

const NotFound = () => (
  <Notice title={t.game.notFound} text={t.game.notFoundHint} link={routes.home.link()} label={t.result.newGame} />
);

function ConnectedGame({ id }: { id: string }) {
  const controller = useSignal<GameController | undefined>(undefined);
  const connection = useSignal<Connection | undefined>(undefined);
  useEffect(() => {
    const myGame = findMyGame(id);
    const seats = tabSeats(myGame);
    // Record this tab's seat now, since another tab of this browser may take the other one later.
    if (seats.length === 1 && seats[0]) chooseSeat(id, seats[0]);
    const socket: Connection = new Connection(id, tabTokens(myGame), (game) => {
      if (controller.value) controller.value.update(game);
      else controller.value = new GameController(game, seats, browserPorts(socket));
    });
    connection.value = socket;
    return () => socket.close();
  }, [id, controller, connection]);
  if (controller.value) return <GameScreen controller={controller.value} />;
  return <Loading message={connection.value?.isLost.value ? t.connection.lost : undefined} />;
}

/** Shows the game, after finding out which seat this tab plays. */
function SeatedGame({ game }: { game: GameState }) {
  const isChoosing = useSignal(mustChooseSeat(findMyGame(game.id)));
  const onChosen = () => {
    isChoosing.value = false;
  };
  return isChoosing.value ? <ChooseSeat game={game} onChosen={onChosen} /> : <ConnectedGame id={game.id} />;
}

/** Whether this browser asked for the guest's seat, and never got the answer. */
const mayHaveJoined = (id: string) => findJoinKey(id) !== undefined && !findMyGame(id)?.tokens.guest;

/** Fetches the game. An unanswered join is repeated, to learn whether this browser or another got the seat. */
async function loadGame(id: string, invite: string | undefined): Promise<Answer<GameState>> {
  const answer = await fetchGame(id);
  if (invite && answer.ok && answer.value.status !== 'waiting' && mayHaveJoined(id)) await requestSeat(id, invite, '');
  return answer;
}

export default function GamePage({ id, invite }: RouteParams<'game'>) {
  // A socket cannot tell a missing game from a server that is down, so the game is first fetched over HTTP.
  const answer = useAnswer(() => loadGame(id, invite), `${id}/${invite}`);
  const isTaken = answer?.ok === true && answer.value.status !== 'waiting' && !mayHaveJoined(id);
  const isInviteUsed = invite !== undefined && (isTaken || findMyGame(id)?.tokens.guest !== undefined);
  useEffect(() => {
    if (!isInviteUsed) return;
    // In the browser that accepted the invitation, its link leads back to the guest's seat.
    chooseSeat(id, 'guest');
    redirect(routes.game.link({ id }));
  }, [id, isInviteUsed]);

  if (!answer || isInviteUsed) return <Loading />;
  if (!answer.ok) return answer.why.code === 'not_found' ? <NotFound /> : <Loading message={answer.why.message} />;
  return invite ? <Join game={answer.value} invite={invite} /> : <SeatedGame game={answer.value} />;
}
