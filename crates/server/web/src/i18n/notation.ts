// Moves as the reader's language writes them.

import type { Move } from '../api/protocol';
import { t } from '.';

/** The only capitals in SAN are the piece that moves, the one that a pawn becomes, and castling's. */
export const notation = ({ san, role, promotion }: Move): string =>
  san.replace(/[KQRBN]/, t.letters[promotion ?? role].toUpperCase());

/** In small letters and without accents, since people type them or not. */
export const normalizeText = (text: string): string => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
