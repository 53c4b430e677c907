// Lines of moves and scores as text.

import type { Ply, Tally } from '../../api/protocol';
import { language } from '../../i18n';
import { notation } from '../../i18n/notation';
import { moveNumberText } from '../../play/move-text';

export const numbered = (ply: Ply): string => `${moveNumberText(ply)}\u00a0${notation(ply)}`;

export const lineText = (plies: readonly Ply[]): string =>
  plies.map((ply, index) => (ply.color === 'white' || index === 0 ? numbered(ply) : notation(ply))).join(' ');

export const percentText = (share: number): string => share.toLocaleString(language, { style: 'percent' });

/** The share of the points. It is undefined if no game has a result. */
export function scoreText({ wins, draws, losses }: Tally): string | undefined {
  const results = wins + draws + losses;
  return results ? percentText((wins + draws / 2) / results) : undefined;
}
