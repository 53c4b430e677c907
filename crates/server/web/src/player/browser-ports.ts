// Connects the player's controller to the real network and storage.

import { isTemporary } from '../api/answer';
import { addPlayer, changeMe, fetchMe, leaveDevice, visitDevice } from '../api/players';
import { myName } from '../storage/preferences';
import { browserStorage, setStorageOwner } from '../storage/safe-storage';
import { hasSeveralUsers, isOnePersons, takeOver } from '../storage/unowned';
import type { PlayerPorts } from './controller';
import { giveTabTo } from './tab';

const NOTE_KEY = 'device';
const TURN_KEY = 'device.busy';
/** A tab that was closed during its turn holds up the others for no longer than this. */
const MAX_TURN_MS = 10_000;
const TURN_POLL_MS = 100;

/** Plain HTTP has no Web Locks. Without a turn, two tabs that open together would each make a player. */
async function inTurn<T>(task: () => Promise<T>): Promise<T> {
  while (Math.abs(Date.now() - (browserStorage.read<number>(TURN_KEY) ?? 0)) < MAX_TURN_MS) {
    await new Promise((resolve) => setTimeout(resolve, TURN_POLL_MS));
  }
  browserStorage.write(TURN_KEY, Date.now());
  return task().finally(() => browserStorage.remove(TURN_KEY));
}

/** A name that the server will not take must not keep anybody from playing. */
async function addFirstPlayer() {
  const name = myName.peek() || undefined;
  const answer = await addPlayer({ name });
  return !answer.ok && name && !isTemporary(answer.why) ? addPlayer({}) : answer;
}

export const browserPorts: PlayerPorts = {
  server: {
    visit: visitDevice,
    addFirstPlayer,
    leave: leaveDevice,
    fetchMe,
    changeMe,
  },
  note: {
    load: () => browserStorage.read(NOTE_KEY) ?? {},
    save: (note) =>
      note.playerId || note.hasLeft ? browserStorage.write(NOTE_KEY, note) : browserStorage.remove(NOTE_KEY),
  },
  inTurn,
  hasSeveralUsers,
  onPlayer(id, isShared) {
    if (id) giveTabTo(id);
    // Otherwise, whoever enters is asked whose it is.
    if (id && !isShared && isOnePersons()) takeOver(id);
    setStorageOwner(id);
  },
};
