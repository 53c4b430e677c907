// The sets of pieces besides chessground's own, painted from the outlines of two icon libraries. It is loaded on demand.

import { faChessBishop } from '@fortawesome/free-solid-svg-icons/faChessBishop';
import { faChessKing } from '@fortawesome/free-solid-svg-icons/faChessKing';
import { faChessKnight } from '@fortawesome/free-solid-svg-icons/faChessKnight';
import { faChessPawn } from '@fortawesome/free-solid-svg-icons/faChessPawn';
import { faChessQueen } from '@fortawesome/free-solid-svg-icons/faChessQueen';
import { faChessRook } from '@fortawesome/free-solid-svg-icons/faChessRook';
import { ChessBishop, ChessKing, ChessKnight, ChessPawn, ChessQueen, ChessRook } from 'lucide-preact';
import { h, render } from 'preact';
import type { Color, Role } from '../api/protocol';
import type { PieceSet } from '../storage/settings';

const SILHOUETTES = {
  king: faChessKing,
  queen: faChessQueen,
  rook: faChessRook,
  bishop: faChessBishop,
  knight: faChessKnight,
  pawn: faChessPawn,
};

const LINE_ICONS = {
  king: ChessKing,
  queen: ChessQueen,
  rook: ChessRook,
  bishop: ChessBishop,
  knight: ChessKnight,
  pawn: ChessPawn,
};

/** Where each face goes, in its silhouette's units. The knight is seen from the side, and has an eye already. */
const FACES: Partial<Record<Role, { y: number; scale: number }>> = {
  king: { y: 255, scale: 1.15 },
  queen: { y: 250, scale: 1.15 },
  rook: { y: 190, scale: 1.05 },
  bishop: { y: 290, scale: 0.95 },
  pawn: { y: 72, scale: 0.9 },
};

const stroke = (color: string, width: number) =>
  `stroke="${color}" stroke-width="${width}" stroke-linejoin="round" stroke-linecap="round"`;

/** Draws the silhouette once for each layer's attributes. A pawn is made smaller, so that it is told at a glance. */
function silhouette(role: Role, layers: string[], extra = ''): string {
  const [width, , , , path] = SILHOUETTES[role].icon;
  const place = `translate(360 630) scale(${role === 'pawn' ? 0.82 : 1}) translate(${-width / 2} -512)`;
  return `<g transform="${place}">${layers.map((layer) => `<path d="${path}" ${layer}/>`).join('')}${extra}</g>`;
}

function face(role: Role, mouth: string): string {
  const eye = (x: number, y: number) =>
    `<circle cx="${x}" cy="${y}" r="33" fill="#fff" ${stroke('#2b1d12', 7)}/><circle cx="${x}" cy="${y + 4}" r="18" fill="#2b1d12"/>`;
  const smile = (path: string) => `<path d="${path}" fill="none" ${stroke(mouth, 14)}/>`;
  const place = FACES[role];
  if (!place) return eye(165, 96) + smile('M52 206q36 8 58-24');
  const centre = SILHOUETTES[role].icon[0] / 2;
  return `<g transform="translate(${centre} ${place.y}) scale(${place.scale})">${eye(-48, 0)}${eye(48, 0)}${smile('M-36 58q36 36 72 0')}</g>`;
}

function lineIcon(role: Role, color: string): string {
  const holder = document.createElement('div');
  render(h(LINE_ICONS[role], { color, x: 130, y: 120, size: 460, strokeWidth: 1.9 }), holder);
  return holder.innerHTML;
}

const PAINTERS: Record<Exclude<PieceSet, 'classic'>, (role: Role, isWhite: boolean) => string> = {
  friends: (role, isWhite) =>
    silhouette(
      role,
      [stroke('#2b1d12', 50), `fill="${isWhite ? '#fff6dc' : '#4b3f72'}"`],
      face(role, isWhite ? '#c2412d' : '#ffd9e0'),
    ),
  bold: (role, isWhite) =>
    silhouette(role, isWhite ? [stroke('#000', 68), 'fill="#fff"'] : [stroke('#fff', 68), stroke('#000', 16)]),
  counters(role, isWhite) {
    const [paint, ink] = isWhite ? ['#fffdf8', '#26221b'] : ['#26221b', '#fffdf8'];
    return `<circle cx="360" cy="360" r="315" fill="${paint}" ${stroke('#26221b', 18)}/>${lineIcon(role, ink)}`;
  },
};

/** The piece as a CSS image. */
export function pieceImage(set: keyof typeof PAINTERS, color: Color, role: Role): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 720">${PAINTERS[set](role, color === 'white')}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}
