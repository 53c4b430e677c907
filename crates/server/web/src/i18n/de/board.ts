// The board and the move list, with their keys and what screen readers say of them.

import type { Color, Role } from '../../api/protocol';
import { colors, list } from './grammar';

export const board = {
  label: 'Schachbrett',
  hint: 'Pfeiltasten wechseln das Feld, Enter nimmt eine Figur auf und setzt sie ab, Fragezeichen nennt alle Tasten.',
  square: (square: string, occupant: string | undefined) => (occupant ? `${square}, ${occupant}` : square),
  selected: (label: string) => `${label}, ausgewählt`,
  target: (label: string) => `${label}, möglicher Zug`,
  pickedUp: (what: string, targets: string[]) =>
    targets.length ? `Aufgenommen: ${what}. Kann nach ${list(targets)} ziehen.` : `Aufgenommen: ${what}.`,
  putBack: 'Zurückgestellt.',
  premove: (from: string, to: string) => `Zug von ${from} nach ${to} vorgemerkt. Escape löscht ihn.`,
  premoveDropped: 'Dein vorgemerkter Zug war nicht erlaubt und wurde gelöscht.',
  promotion: 'Bauern umwandeln in',
  controlled: (label: string, white: number, black: number) =>
    `${label}, ${white}-mal von Weiß und ${black}-mal von Schwarz gedeckt`,
  guarded: (label: string, guard: string) => `${label}, bewacht: ${guard}`,
  flip: 'Drehen',
  flipTitle: 'Brett drehen',
  actions: 'Aktionen zur Partie',
};

export const look = {
  title: 'Brett und Figuren',
  pieces: 'Figuren',
  sets: { classic: 'Klassisch', friends: 'Freunde', bold: 'Kräftig', counters: 'Steine' },
  board: 'Brett',
  boards: { wood: 'Holz', meadow: 'Wiese', sky: 'Himmel', slate: 'Schiefer', contrast: 'Kontrast' },
  playful: 'Tiere als Begleiter, Sterne und Konfetti',
};

export const describe = {
  placed: (what: string, square: string) => `${what} auf ${square}`,
  rank: (rank: string, pieces: string[]) => `Reihe ${rank}: ${list(pieces) || 'leer'}.`,
  file: (file: string, pieces: string[]) => `Linie ${file}: ${list(pieces) || 'leer'}.`,
  found: (pieces: string[]) => `Gefunden: ${list(pieces)}.`,
  notFound: (what: string) => `Nicht auf dem Brett: ${what}.`,
  targets: (square: string, targets: string[]) =>
    targets.length
      ? `Von ${square} kannst du nach ${list(targets)} ziehen.`
      : `Von ${square} aus hast du gerade keinen Zug.`,
  start: 'Das ist die Ausgangsstellung.',
  played: (color: Color, what: string) => `${colors[color]}: ${what}.`,
  check: 'Schach!',
  checkmate: 'Schachmatt!',
  noClock: 'Diese Partie wird ohne Uhr gespielt.',
  // Spelt out, since a screen reader may say "eins Minute".
  time: (color: Color, minutes: number, seconds: number) =>
    `${colors[color]} hat noch ${minutes ? `${minutes === 1 ? 'eine Minute' : `${minutes} Minuten`} und ` : ''}${seconds === 1 ? 'eine Sekunde' : `${seconds} Sekunden`}.`,
  longTime: (color: Color, time: string) => `${colors[color]} hat noch: ${time}.`,
  lowTime: 'Die Zeit wird knapp.',
};

export const moves = {
  title: 'Züge',
  none: 'Noch keine Züge',
  label: (number: number, color: Color, what: string) => `${number}, ${colors[color]}: ${what}`,
  check: 'Schach',
  checkmate: 'Schachmatt',
  first: 'Ausgangsstellung',
  previous: 'Voriger Zug',
  next: 'Nächster Zug',
  last: 'Letzter Zug',
  type: 'Zug eingeben',
  example: 'Zug eingeben, z. B. Sf3',
  send: 'Eingegebenen Zug spielen',
  drawOffered: 'Remis angeboten',
  passes: 'setzt aus',
  variation: 'Variante',
  others: (moves: string[]) => `Andere Züge hier: ${moves.join('; ')}.`,
  endOfLine: 'Hier endet die Zugfolge.',
  glyphs: {
    1: ['!', 'guter Zug'],
    2: ['?', 'Fehler'],
    3: ['!!', 'Glanzzug'],
    4: ['??', 'Patzer'],
    5: ['!?', 'interessanter Zug'],
    6: ['?!', 'zweifelhafter Zug'],
    7: ['□', 'erzwungener Zug'],
    8: ['□', 'einziger Zug'],
    10: ['=', 'ausgeglichen'],
    11: ['=', 'ausgeglichen'],
    12: ['=', 'ausgeglichen'],
    13: ['∞', 'unklar'],
    14: ['+=', 'Weiß steht etwas besser'],
    15: ['=+', 'Schwarz steht etwas besser'],
    16: ['±', 'Weiß steht besser'],
    17: ['∓', 'Schwarz steht besser'],
    18: ['+−', 'Weiß steht auf Gewinn'],
    19: ['−+', 'Schwarz steht auf Gewinn'],
    20: ['+−', 'Weiß hat erdrückenden Vorteil'],
    21: ['−+', 'Schwarz hat erdrückenden Vorteil'],
    22: ['⊙', 'Zugzwang'],
    23: ['⊙', 'Zugzwang'],
    26: ['○', 'Raumvorteil'],
    27: ['○', 'Raumvorteil'],
    32: ['⟳', 'Entwicklungsvorsprung'],
    33: ['⟳', 'Entwicklungsvorsprung'],
    36: ['↑', 'Initiative'],
    37: ['↑', 'Initiative'],
    40: ['→', 'Angriff'],
    41: ['→', 'Angriff'],
    44: ['=∞', 'Kompensation'],
    45: ['=∞', 'Kompensation'],
    132: ['⇆', 'Gegenspiel'],
    133: ['⇆', 'Gegenspiel'],
    138: ['⊕', 'Zeitnot'],
    139: ['⊕', 'Zeitnot'],
    140: ['∆', 'mit der Idee'],
    142: ['⌓', 'besser ist'],
    146: ['N', 'Neuerung'],
  } as Record<number, [string, string]>,
};

export const keyHelp = {
  title: 'Tasten und Befehle',
  tip: 'Mit „hilfe“ siehst du die Befehle.',
  onBoard: 'Auf dem Brett',
  boardKeys: [
    ['Pfeiltasten', 'Von Feld zu Feld gehen'],
    ['Enter', 'Figur aufnehmen oder absetzen'],
    ['Esc', 'Figur zurückstellen oder vorgemerkten Zug löschen'],
    [
      'K D T L S B',
      'Zu deiner nächsten Figur: König, Dame, Turm, Läufer, Springer, Bauer; mit Umschalt zu der des Gegners',
    ],
    ['1 – 8', 'Diese Reihe vorlesen; mit Umschalt die Linie a bis h'],
    ['0', 'Die ganze Stellung vorlesen'],
    ['I', 'Die Linie vorlesen, auf der du bist'],
    ['Z', 'Die Züge dieser Figur ansagen'],
  ] as [string, string][],
  gameKeys: [
    ['W', 'Den letzten Zug wiederholen'],
    ['U', 'Die Uhren vorlesen'],
    ['A', 'Die Auswege aus dem Schach nennen'],
    [', .', 'Einen Zug zurück oder vor'],
    ['H', 'Einen Tipp holen, wenn Hilfe erlaubt ist'],
    ['X', 'Brett drehen'],
    ['/', 'Zum Eingabefeld für Züge'],
  ] as [string, string][],
  inBox: 'Im Eingabefeld für Züge',
  typed: [
    ['e4, Sf3, Springer nach f3, O-O', 'Einen Zug spielen'],
    ['reihe 4, linie e', 'Eine Reihe oder Linie vorlesen'],
    ['suche Springer', 'Ansagen, wo die Springer stehen'],
    ['stellung', 'Die ganze Stellung vorlesen'],
    ['letzter, zeit, auswege', 'Den letzten Zug, die Uhren oder die Auswege aus dem Schach ansagen'],
    ['remis, reklamieren, zurück, aufgeben, pause, weiter', 'Dasselbe wie die Knöpfe'],
    ['ja, nein', 'Auf ein Angebot antworten; bei mehreren mit remis, zurück, pause oder tipp dahinter'],
    ['sagen, bedingungen', 'Einen Sticker oder Gruß senden; die Bedingungen der Partie vorlesen'],
    ['brett', 'Zum Brett gehen'],
  ] as [string, string][],
  keysTitle: 'Tasten',
  stepKeys: [
    ['← → oder , .', 'Einen Zug zurück oder vor'],
    ['↑ ↓ oder V', 'Zu einem anderen Zug in derselben Stellung'],
    ['Pos1, Ende', 'Zum Anfang oder zum Ende der Zugfolge'],
    ['W', 'Zug und Kommentar wiederholen'],
    ['X', 'Brett drehen'],
  ] as [string, string][],
};

export const keys = {
  file: 'i',
  moves: 'z',
  last: 'w',
  time: 'u',
  ways: 'a',
  hint: 'h',
  flip: 'x',
  variation: 'v',
  nextError: 'f',
};

export const letters = { king: 'k', queen: 'd', rook: 't', bishop: 'l', knight: 's', pawn: 'b' } as Record<
  Role,
  string
>;

export const unaided = {
  text: 'Solange deine Clubpartie läuft, hilft der Computer nicht.',
  open: 'Zu meiner Clubpartie',
};
