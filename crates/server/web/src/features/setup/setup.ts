// The remembered options for a new game, and starting a game with them.

import { useSignal } from '@preact/signals';
import type { Answer } from '../../api/answer';
import { createGame, joinGame } from '../../api/http';
import type { ColorChoice, NewGame, TimeControl } from '../../api/protocol';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { saveMyGame } from '../../storage/my-games';
import { myName } from '../../storage/preferences';
import { storedSignal } from '../../storage/safe-storage';

export interface Setup {
  clock: TimeControl | null;
  isCustomClock: boolean;
  guestClock: TimeControl | null;
  color: ColorChoice;
  start: 'usual' | 'chess960' | 'fen';
  fen: string;
  /** Whether the user marked the FEN as Chess960. The server also detects some unmarked ones. */
  isFen960: boolean;
  guestName: string;
}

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

function toNewGame({ clock, guestClock, color, start, fen, isFen960 }: Setup): NewGame {
  return {
    color,
    name: myName.value,
    clock: clock ?? undefined,
    guest_clock: (clock && guestClock) ?? undefined,
    chess960: start === 'chess960' || (start === 'fen' && isFen960),
    fen: start === 'fen' ? fen : undefined,
  };
}

export interface StartMode {
  /** Whether this browser takes both seats. */
  oneDevice: boolean;
}

/** Resolves to the new game's id. */
async function startGame({ oneDevice }: StartMode, overrides: NewGame): Promise<Answer<string>> {
  const created = await createGame({ ...toNewGame(setup.value), ...overrides });
  if (!created.ok) return created;
  const { id, token, invite } = created.value;
  if (oneDevice) {
    const joined = await joinGame(id, { invite, name: setup.value.guestName });
    if (!joined.ok) return joined;
    saveMyGame(id, { tokens: { host: token, guest: joined.value.token }, oneDevice });
  } else {
    saveMyGame(id, { tokens: { host: token }, invite });
  }
  // A custom position is usually meant for one game, so the next game does not reuse it.
  if (setup.value.start === 'fen') updateSetup({ start: 'usual' });
  return { ok: true, value: id };
}

/** `start` creates a game and goes to it. `overrides` take the place of the remembered options. */
export function useStartGame(overrides: () => NewGame = () => ({})) {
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
