// The remembered options for a new game, and starting a game with them.

import { signal, useSignal } from '@preact/signals';
import type { Answer } from '../../api/answer';
import { createGame, joinGame } from '../../api/http';
import type { NewGame } from '../../api/protocol';
import { ensurePlayer, me, updateMe } from '../../player/current';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { saveGameNotes } from '../../storage/game-notes';
import { storedSignal } from '../../storage/safe-storage';
import { type Setup, toNewGame } from './new-game';

export const setup = storedSignal<Setup>('setup', {
  clock: null,
  isCustomClock: false,
  guestClock: null,
  color: 'hands',
  start: 'usual',
  fen: '',
  isFen960: false,
  guestName: '',
});

export function updateSetup(part: Partial<Setup>): void {
  setup.update((latest) => ({ ...latest, ...part }));
}

/**
 * What the first screen's options hold for the next game only. They set it while they are on the screen, and their
 * code is loaded only if they are opened.
 */
export const nextGame = signal<{ options: NewGame; name?: string }>({ options: {} });

/** The player's token, once the player exists and has the name that was typed, if any was. */
export async function ensureNamedPlayer(name: string | undefined): Promise<Answer<string>> {
  const token = await ensurePlayer();
  if (!token.ok || name === undefined || name.trim() === (me.value?.name ?? '')) return token;
  const named = await updateMe({ name });
  return named.ok ? token : named;
}

export interface StartMode {
  /** Whether the player takes both seats. */
  oneDevice: boolean;
  /** In place of the remembered one. */
  guestName?: string;
}

/** Resolves to the new game's id. The seats' own tokens are dropped, since the player's works in their place. */
export async function startGame(
  { oneDevice, guestName = setup.value.guestName }: StartMode,
  overrides: NewGame,
): Promise<Answer<string>> {
  const options = { ...toNewGame(setup.value), ...overrides, ...(oneDevice && { rated: false }) };
  const token = await ensureNamedPlayer(nextGame.value.name);
  if (!token.ok) return token;
  const created = await createGame(options, token.value);
  if (!created.ok) return created;
  const { id, invite } = created.value;
  if (oneDevice) {
    const joined = await joinGame(id, { invite, name: guestName }, token.value);
    if (!joined.ok) return joined;
  } else if (!options.opponent && options.bot === undefined && !options.engine && !options.follows) {
    saveGameNotes(id, { invite, isForTwoDevices: true });
  }
  // A custom position is usually meant for one game, so the next game does not reuse it.
  if (setup.value.start === 'fen') updateSetup({ start: 'usual' });
  return { ok: true, value: id };
}

/** `start` creates a game and goes to it. `overrides` take the place of the remembered options. */
export function useStartGame(overrides: () => NewGame = () => nextGame.value.options) {
  const isStarting = useSignal(false);
  const error = useSignal<string | undefined>(undefined);
  async function start(mode: StartMode): Promise<void> {
    if (isStarting.value) return;
    isStarting.value = true;
    error.value = undefined;
    const answer = await startGame(mode, overrides());
    isStarting.value = answer.ok;
    if (answer.ok) go(routes.game.link({ id: answer.value }));
    else error.value = answer.why.message;
  }
  return { start, error };
}
