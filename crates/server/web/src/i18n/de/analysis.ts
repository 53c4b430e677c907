// The analysis board and its position editor.

import type { Color, Wing } from '../../api/protocol';
import { colors } from './grammar';

export const analysis = {
  empty: 'Zieh für beide Seiten. Für eine Variante geh zurück und spiel einen anderen Zug.',
  engine: 'Engine',
  lines: 'Die besten Varianten der Engine',
  off: 'Die Engine ist aus.',
  thinking: 'Rechnet…',
  line: (evaluation: string, moves: string[]) => `${evaluation}: ${moves.join('; ')}`,
  mates: (color: Color, moves: number) =>
    `${colors[color]} setzt in ${moves === 1 ? 'einem Zug' : `${moves} Zügen`} matt`,
  wins: (color: Color) => `${colors[color]} gewinnt`,
  ahead: (color: Color, pawns: string) => `${colors[color]} liegt um ${pawns} vorn`,
  equal: 'Ausgeglichen',
  over: { checkmate: 'Schachmatt.', stalemate: 'Patt.', drawn: 'Hier ist die Partie remis.' },
  remove: 'Löschen',
  removeTitle: 'Diesen Zug und alle folgenden löschen',
  undo: 'Rückgängig',
  undoTitle: 'Das Brett von vor dem letzten Aufbauen, Löschen oder Partiewechsel zurückholen',
  nothingToUndo: 'Es gibt nichts rückgängig zu machen.',
  setUp: 'Aufbauen',
};

export const editor = {
  title: 'Stellung aufbauen',
  intro: 'Wähle eine Figur und tippe auf ihre Felder.',
  pieces: 'Figur zum Aufstellen',
  eraser: 'Figuren entfernen',
  put: (what: string, square: string) => `${what} auf ${square}.`,
  emptied: (square: string) => `${square} ist leer.`,
  turn: 'Am Zug',
  castling: 'Rochade',
  right: (color: Color, wing: Wing) => `${colors[color]} darf ${wing === 'kingside' ? 'kurz' : 'lang'} rochieren`,
  clear: 'Leeren',
  reset: 'Anfang',
  done: 'Analyse',
};
