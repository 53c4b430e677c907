// Moves with the piece letters of the page's language, and typed text in a form that can be compared.

import type { Move } from '../api/protocol';
import { t } from '.';

/** SAN has at most one piece letter: the piece that moves, or the one that a pawn becomes. */
export const notation = ({ san, role, promotion }: Move): string =>
  san.replace(/[KQRBN]/, t.letters[promotion ?? role].toUpperCase());

/** Lowers the case and drops accents, so that "muller" matches "Müller". */
export const normalizeText = (text: string): string => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
