// The names of pieces, colours and moves, and this language's rules for building sentences.

import type { Color, Move, Role } from '../../api/protocol';

export const colors: Record<Color, string> = { white: 'Weiß', black: 'Schwarz' };
export const roles: Record<Role, string> = {
  pawn: 'Bauer',
  knight: 'Springer',
  bishop: 'Läufer',
  rook: 'Turm',
  queen: 'Dame',
  king: 'König',
};

/** Only the queen is feminine. */
export const gendered = (role: Role, masculine: string, feminine: string) => (role === 'queen' ? feminine : masculine);
/** "Your knight" and the like, in the accusative. */
export const yourPiece = (role: Role) =>
  `${gendered(role, 'deinen', 'deine')} ${role === 'pawn' ? 'Bauern' : roles[role]}`;

export const count = (number: number, one: string, many: string) => `${number} ${number === 1 ? one : many}`;
export const list = (items: string[]) => items.join(', ');
/** The result is in the nominative, so messages set it apart with a colon. */
export const piece = (color: Color, role: Role) =>
  `${colors[color].toLowerCase()}${gendered(role, 'er', 'e')} ${roles[role]}`;

export function move({ role, from, to, captured, promotion, castling, en_passant }: Move): string {
  if (castling) return `${castling === 'kingside' ? 'kurze' : 'lange'} Rochade`;
  const path = `${roles[role]} ${from} ${captured ? `schlägt ${roles[captured]} auf` : 'nach'} ${to}`;
  const becomes = promotion ? `, wird ${gendered(promotion, 'zum', 'zur')} ${roles[promotion]}` : '';
  return path + (en_passant ? ', en passant' : '') + becomes;
}
