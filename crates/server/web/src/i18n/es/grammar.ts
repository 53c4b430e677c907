// The names of pieces, colours and moves, and this language's rules for building sentences.

import type { Color, Move, Role } from '../../api/protocol';

export const colors: Record<Color, string> = { white: 'Blancas', black: 'Negras' };
export const sides: Record<Color, string> = { white: 'blancas', black: 'negras' };
export const opponent = 'Rival';
export const roles: Record<Role, string> = {
  pawn: 'peón',
  knight: 'caballo',
  bishop: 'alfil',
  rook: 'torre',
  queen: 'dama',
  king: 'rey',
};

const isSide = (who: string) => who === colors.white || who === colors.black;

/** A player inside a sentence: "Ana", "las blancas" or "tu rival". */
export function inSentence(who: string): string {
  if (isSide(who)) return `las ${who.toLowerCase()}`;
  return who === opponent ? 'tu rival' : who;
}

/** A colour is plural, which adds an n to every verb that is passed here. */
export const conjugate = (who: string, verb: string) => (isSide(who) ? `${verb}n` : verb);

/** The start of a sentence: "Ana pide" or "Las blancas piden". */
export function does(who: string, verb: string): string {
  const subject = inSentence(who);
  return `${subject === who ? who : subject.charAt(0).toUpperCase() + subject.slice(1)} ${conjugate(who, verb)}`;
}

/** `what` begins with the name of a piece. */
export const gendered = (what: string, masculine: string, feminine: string) =>
  what.startsWith(roles.rook) || what.startsWith(roles.queen) ? feminine : masculine;
export const the = (what: string) => `${gendered(what, 'el', 'la')} ${what}`;

export const count = (number: number, one: string, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;
export const list = (items: string[]) => items.join(', ');
export const piece = (color: Color, role: Role) =>
  `${roles[role]} ${color === 'white' ? 'blanc' : 'negr'}${gendered(roles[role], 'o', 'a')}`;

export function move({ role, from, to, captured, promotion, castling, en_passant }: Move): string {
  if (castling) return castling === 'kingside' ? 'enroque corto' : 'enroque largo';
  const path = `${roles[role]} de ${from} ${captured ? `captura ${roles[captured]} en` : 'a'} ${to}`;
  return path + (en_passant ? ', al paso' : '') + (promotion ? `, y corona ${roles[promotion]}` : '');
}
