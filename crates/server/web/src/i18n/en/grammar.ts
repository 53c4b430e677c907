// The names of pieces, colours and moves, and this language's rules for building sentences.

import type { Color, Move, Role } from '../../api/protocol';

export const colors: Record<Color, string> = { white: 'White', black: 'Black' };
export const roles: Record<Role, string> = {
  pawn: 'pawn',
  knight: 'knight',
  bishop: 'bishop',
  rook: 'rook',
  queen: 'queen',
  king: 'king',
};

export const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`;
export const list = (items: string[]) => items.join(', ');
export const piece = (color: Color, role: Role) => `${color} ${roles[role]}`;

export function move({ role, from, to, captured, promotion, castling, en_passant }: Move): string {
  if (castling) return `castles ${castling}`;
  const path = `${roles[role]} ${from} ${captured ? `takes ${roles[captured]} on` : 'to'} ${to}`;
  return path + (en_passant ? ', en passant' : '') + (promotion ? `, and becomes a ${roles[promotion]}` : '');
}
