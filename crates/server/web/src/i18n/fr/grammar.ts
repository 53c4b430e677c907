// The names of pieces, colours and moves, and this language's rules for building sentences.

import type { Color, Move, Role } from '../../api/protocol';

export const colors: Record<Color, string> = { white: 'Blancs', black: 'Noirs' };
export const roles: Record<Role, string> = {
  pawn: 'pion',
  knight: 'cavalier',
  bishop: 'fou',
  rook: 'tour',
  queen: 'dame',
  king: 'roi',
};

export const opponent = 'Adversaire';

const gendered = (role: Role, masculine: string, feminine: string) =>
  role === 'rook' || role === 'queen' ? feminine : masculine;
export const the = (role: Role) => `${gendered(role, 'le', 'la')} ${roles[role]}`;
export const your = (role: Role) => `${gendered(role, 'ton', 'ta')} ${roles[role]}`;

/** A player is called by a name, which is singular, or by a colour, which is plural and takes an article. */
export const isSide = (who: string) => who === colors.white || who === colors.black;

/** A subject and its verb, at the start of a sentence. */
export function does(who: string, singular: string, plural: string): string {
  if (isSide(who)) return `Les ${who} ${plural}`;
  return `${who === opponent ? 'Ton adversaire' : who} ${singular}`;
}

/** A subject and its verb, in the middle of a sentence. */
export const thenDoes = (who: string, singular: string, plural: string) =>
  isSide(who) ? `les ${who} ${plural}` : `${who} ${singular}`;

export function by(who: string): string {
  if (isSide(who)) return `des ${who}`;
  return /^[aeiouœ]/i.test(who.normalize('NFD')) ? `d’${who}` : `de ${who}`;
}

/** Zero takes the singular too. */
export const plural = (number: number, word: string) => (number < 2 ? word : `${word}s`);
export const count = (number: number, noun: string) => `${number} ${plural(number, noun)}`;
export const list = (items: string[]) => items.join(', ');
export const piece = (color: Color, role: Role) =>
  `${roles[role]} ${color === 'white' ? gendered(role, 'blanc', 'blanche') : gendered(role, 'noir', 'noire')}`;

export function move({ role, from, to, captured, promotion, castling, en_passant }: Move): string {
  if (castling) return castling === 'kingside' ? 'petit roque' : 'grand roque';
  const path = `${roles[role]} ${from} ${captured ? `prend ${the(captured)} en` : 'vers'} ${to}`;
  return path + (en_passant ? ', en passant' : '') + (promotion ? `, promotion en ${roles[promotion]}` : '');
}
