// The player of this tab, for the rest of the page.

import { signal } from '@preact/signals';
import { refusedToken } from '../api/http';
import type { PlayerChange, PlayerUpdate } from '../api/protocol';
import { browserPorts } from './browser-ports';
import { PlayerController } from './controller';
import { findResumableToken, watchTab } from './tab';

export const player = new PlayerController(browserPorts);

/** While the server is out of reach, a private device has `me` but no token yet. */
export const me = player.me;
export const playerToken = player.token;

/** The revision of the player's progress that the server last announced. */
export const announcedRevision = signal<number | undefined>(undefined);

/** Who played last in this tab, and which page they left open. */
export const lastTurn: { playerId?: string; address?: string } = {};

let firstAnswer = Promise.resolve();

export function startVisit(): void {
  firstAnswer = player.start(findResumableToken());
  refusedToken.subscribe((token) => token && token === playerToken.peek() && player.signedOut());
  watchTab(player);
  me.subscribe((now) => Object.assign(lastTurn, now ? { playerId: now.id } : { address: location.hash }));
}

/** Resolves once the server has said who is playing, or has failed to. In that case the token may still come later. */
export const whenPlayerKnown = (): Promise<void> => firstAnswer;

/** The player's token. On a device that has no player yet, it makes one. */
export const ensurePlayer = () => player.ensurePlayer();

/** Call it when the server says that the player's token has stopped working. */
export const onSignedOut = (): void => player.signedOut();

export const updateMe = (change: PlayerChange) => player.updateMe(change);

export function receivePlayerUpdate(update: PlayerUpdate): void {
  if (update.me.id !== me.peek()?.id) return;
  player.receiveMe(update.me);
  announcedRevision.value = update.progress_revision;
}
