// Moves with the piece letters of the page's language, and typed text in a form that can be compared.

import type { Move, Role } from '../api/protocol';
import { t } from '.';

/** SAN has at most one piece letter: the piece that moves, or the one that a pawn becomes. */
export const notation = ({ san, role, promotion }: Move): string =>
  san.replace(/[KQRBN]/, t.letters[promotion ?? role].toUpperCase());

const ROLES_BY_LETTER: Record<string, Role> = { K: 'king', Q: 'queen', R: 'rook', B: 'bishop', N: 'knight' };

/** The same, for a move of which only the English SAN is known. */
export const localSan = (san: string): string =>
  san.replace(/[KQRBN]/, (letter) => t.letters[ROLES_BY_LETTER[letter] ?? 'pawn'].toUpperCase());

/** Lowers the case and drops accents, so that "muller" matches "Müller". */
export const normalizeText = (text: string): string => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
