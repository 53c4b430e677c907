// Gives every board the player's colours and pieces. Both are CSS variables, which an element can also set for itself.

import { effect, signal } from '@preact/signals';
import { COLORS } from '../api/game';
import { type BoardColors, boardColors, type PieceSet, pieceSet } from '../storage/settings';
import { ROLES_BY_VALUE } from './squares';

type Variables = Record<string, string>;

/** The light squares and the dark. Wood is the theme's own. */
const SQUARES: Record<BoardColors, [string, string]> = {
  wood: ['var(--light-wood)', 'var(--dark-wood)'],
  meadow: ['#f1f3d6', '#8fb56f'],
  sky: ['#fff7df', '#84c3ee'],
  slate: ['#dfe4e8', '#909fab'],
  contrast: ['#fff', '#7391c0'],
};

const drawings = signal<typeof import('./piece-sets') | undefined>(undefined);

/** Until they arrive, and if they never do, the classic pieces are shown. */
async function loadDrawings(): Promise<void> {
  drawings.value ??= await import('./piece-sets');
}

export function boardVariables(colors: BoardColors): Variables {
  const [light, dark] = SQUARES[colors];
  return { '--light-square': light, '--dark-square': dark };
}

/** `initial` leaves a piece to its fallback, which is chessground's drawing: see `vite.config.ts`. */
export function pieceVariables(set: PieceSet): Variables {
  if (set !== 'classic' && !drawings.value) loadDrawings().catch(console.error);
  const pieces = COLORS.flatMap((color) =>
    ROLES_BY_VALUE.map((role) => [
      `--${color}-${role}`,
      (set !== 'classic' && drawings.value?.pieceImage(set, color, role)) || 'initial',
    ]),
  );
  return Object.fromEntries(pieces);
}

let isFollowing = false;

/** It is called by the parts that need it, to keep it out of the first load. */
export function followLook(): void {
  if (isFollowing) return;
  isFollowing = true;
  effect(() => {
    const variables = { ...boardVariables(boardColors.value), ...pieceVariables(pieceSet.value) };
    for (const [name, value] of Object.entries(variables)) document.documentElement.style.setProperty(name, value);
  });
}
