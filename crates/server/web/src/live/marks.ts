// Which news a player has seen and which answers they wait for, in all tabs of this browser.

import { effect } from '@preact/signals';
import { currentConnection } from '../api/connection';
import { me } from '../player/current';
import { storedSignal } from '../storage/safe-storage';
import { lastFinished, openGames } from './feed';
import { addMarks, type Mark, updateMarks } from './news';

export const marks = storedSignal<readonly Mark[]>('news', []);

function change(update: (latest: readonly Mark[]) => Mark[]): void {
  if (update(marks.peek()).join() !== marks.peek().join()) marks.update(update);
}

export const addMark = (mark: Mark): void => change((latest) => addMarks(latest, [mark]));

/** Notes what the player waits for, until the returned function is called. */
export function keepMarks(): () => void {
  const stops = [
    effect(() => {
      const [open, finished] = [openGames.value, lastFinished.value];
      if (open && finished) change((latest) => updateMarks(latest, { open, finished }));
    }),
    // The feed tells only of the opponent's request for a rematch.
    effect(() => {
      const game = currentConnection.value?.game.value;
      const asker = game?.standing.rematch && game.details.players[game.standing.rematch].player;
      if (asker && asker.id === me.peek()?.id) addMark(`asked ${game.details.id}`);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
