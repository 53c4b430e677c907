// Moves as the reader's language writes and types them.

import type { Move } from '../api/protocol';
import { t } from '.';

/** The only capitals in SAN are the piece that moves, the one that a pawn becomes, and castling's. */
export const notation = ({ san, role, promotion }: Move): string =>
  san.replace(/[KQRBN]/, t.letters[promotion ?? role].toUpperCase());

/** In small letters and without accents, since people type them or not. */
export const plain = (text: string): string => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

/** A word of one letter may be a piece or a file, unless it stands just before a square and after something else. */
const WORD = /(?<![\p{L}\d])\p{L}{2,}(?![\p{L}\d])|(?<=\S\s+)\p{L}(?=\s+[a-h][1-8])/giu;

export function withEnglishWords(typed: string, words = t.moveWords): string {
  const english = new Map(Object.entries(words).map(([word, meaning]) => [plain(word), meaning]));
  return typed.normalize().replace(WORD, (word) => english.get(plain(word)) ?? word);
}
