// A position as an image that needs no other files, in the look of `touchmove diagram`, with the player's own pieces.

import { h, render } from 'preact';
import type { Board, Brush, Color, Shape, Square } from '../../api/protocol';
import { describePosition } from '../../board/describe';
import { PieceIcon } from '../../board/PieceIcon';
import { FILES, type Piece, parsePieces, RANKS, rowsFacing, squarePlace } from '../../board/squares';

const SQUARE = 45;
const BOARD = 8 * SQUARE;
const MARGIN = 22;
const SIDE = BOARD + 2 * MARGIN;
const PNG_SCALE = 3;
const INKS: Record<Brush, string> = { green: '#15781b', red: '#b02a2a', blue: '#1c50b0', yellow: '#e68f00' };

/** The drawing is in the page's styles, as a data URL. */
function pieceDrawing(piece: Piece): Element {
  const holder = document.body.appendChild(document.createElement('div'));
  render(h(PieceIcon, piece), holder);
  const image = getComputedStyle(holder.querySelector('piece') ?? holder).backgroundImage;
  holder.remove();
  const text = decodeURIComponent(image.slice(image.indexOf(',') + 1, -2).replace(/\\(.)/g, '$1'));
  const drawing = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
  drawing.setAttribute('viewBox', drawing.getAttribute('viewBox') ?? `0 0 ${SQUARE} ${SQUARE}`);
  for (const name of ['width', 'height']) drawing.setAttribute(name, String(SQUARE));
  return drawing;
}

export function diagramSvg({ fen, turn }: Board, facing: Color, shapes: readonly Shape[]): string {
  function corner(square: string): [number, number] {
    const { x, y } = squarePlace(square as Square, facing);
    return [x * SQUARE, y * SQUARE];
  }
  const centre = (square: string) => corner(square).map((edge) => edge + SQUARE / 2) as [number, number];
  function drawShape({ from, to, brush }: Shape): string {
    const [[x, y], [toX, toY]] = [centre(from), centre(to ?? from)];
    if (!to)
      return `<circle cx="${x}" cy="${y}" r="20.5" fill="none" stroke="${INKS[brush]}" stroke-width="3" opacity=".8"/>`;
    const shaft = (Math.hypot(toX - x, toY - y) - 32).toFixed(1);
    const angle = ((Math.atan2(toY - y, toX - x) * 180) / Math.PI).toFixed(1);
    return `<path d="M10 -3.5h${shaft}v-7.5l17 11l-17 11v-7.5H10z" fill="${INKS[brush]}" opacity=".75" transform="translate(${x} ${y}) rotate(${angle})"/>`;
  }
  const pieces = parsePieces(fen);
  const dark = rowsFacing(facing).flatMap((row, y) => row.filter((_, x) => (x + y) % 2));
  const xml = new XMLSerializer();
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${SIDE}" height="${SIDE}" viewBox="${-MARGIN} ${-MARGIN} ${SIDE} ${SIDE}" font-family="sans-serif" font-size="12" text-anchor="middle">`,
    `<title>${xml.serializeToString(new Text(describePosition(pieces)))}</title><desc>${fen}</desc>`,
    `<rect x="${-MARGIN}" y="${-MARGIN}" width="${SIDE}" height="${SIDE}" fill="#fff"/>`,
    `<rect width="${BOARD}" height="${BOARD}" fill="#f0e0c0"/>`,
    `<path fill="#bd9068" d="${dark.map((square) => `M${corner(square).join(' ')}h${SQUARE}v${SQUARE}h-${SQUARE}z`).join('')}"/>`,
    `<rect width="${BOARD}" height="${BOARD}" fill="none" stroke="#000" stroke-width="1.5"/>`,
    ...[...pieces].map(
      ([square, piece]) =>
        `<g transform="translate(${corner(square).join(' ')})">${xml.serializeToString(pieceDrawing(piece))}</g>`,
    ),
    ...shapes.map(drawShape),
    ...FILES.map((file) => `<text x="${centre(`${file}1`)[0]}" y="${BOARD + 15}">${file}</text>`),
    ...RANKS.map((rank) => `<text x="-11" y="${centre(`a${rank}`)[1] + 4}">${rank}</text>`),
    `<circle cx="${BOARD + 11.5}" cy="${turn === facing ? BOARD - 8 : 8}" r="6.5" fill="${turn}" stroke="#000" stroke-width="1.5"/>`,
    '</svg>',
  ].join('\n');
}

export const svgUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export async function toPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = svgUrl(svg);
  await image.decode();
  const side = SIDE * PNG_SCALE;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  canvas.getContext('2d')?.drawImage(image, 0, 0, side, side);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('No image')))),
  );
}
