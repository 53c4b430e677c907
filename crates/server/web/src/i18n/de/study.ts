import type { Color, Wing } from '../../api/protocol';
import { colors, count } from './words';

export const review = {
  button: 'Auswertung',
  of: (game: string) => `Auswertung: ${game}`,
  working: 'Jeder Zug wird geprüft…',
  progress: 'Fortschritt der Auswertung',
  ready: 'Die Auswertung ist fertig.',
  backToGame: 'Zurück zur Partie',
  summary: 'Überblick',
  accuracy: 'Genauigkeit',
  percent: (number: number) => `${number}\u00a0%`,
  accuracyOf: (who: string, percent: string) => `${who} hat mit ${percent} Genauigkeit gespielt.`,
  verdicts: {
    inaccuracy: 'Ungenauigkeit',
    mistake: 'Fehler',
    blunder: 'Patzer',
    missed: 'Verpasste Chance',
    star: 'Glanzmoment',
    best: 'Bester Zug',
    fine: 'Guter Zug',
  },
  tallies: { inaccuracy: 'Ungenaue Züge', mistake: 'Fehler', blunder: 'Patzer' },
  praise: 'Kein anderer Zug war annähernd so gut.',
  chance: (color: Color, from: string, to: string) =>
    `Die Gewinnchance für ${colors[color]} sinkt von ${from} auf ${to}.`,
  whitesChance: (percent: string) => `Gewinnchance für Weiß: ${percent}.`,
  graph: 'Gewinnchancen im Lauf der Partie',
  turningPoints: 'Wendepunkte',
  flawless: 'Keine Seite hat danebengegriffen.',
  proof: 'Warum?',
  better: 'Besser',
  betterWas: (move: string) => `Besser war: ${move}.`,
  begin: 'Fehler durchgehen',
  nextFault: 'Zum Fehler',
  noMoreFaults: 'Danach kommt kein Fehler mehr.',
  analyse: 'Analyse',
  noPuzzles: 'Kein Fehler hat hier nur eine klare Lösung, darum gibt es keine Aufgabe zum Üben.',
  retryOf: (who: string, mistakes: number) => `${mistakes} Fehler von ${who} verbessern`,
};

export const retry = {
  title: 'Aus Fehlern lernen',
  waiting: (puzzles: number) => `${count(puzzles, 'Aufgabe', 'Aufgaben')} aus deinen Partien`,
  place: (puzzle: number, puzzles: number) => `Aufgabe ${puzzle} von ${puzzles}`,
  say: (move: string) => `In der Partie kam: ${move}.`,
  ask: (color: Color) => `Finde einen besseren Zug für ${colors[color]}.`,
  show: 'Lösung',
  answer: (move: string) => `Spiel diesen Zug: ${move}. Die Aufgabe kommt später wieder.`,
  skip: 'Auslassen',
  finish: 'Fertig',
  done: 'Keine Aufgabe offen',
  later: (puzzles: number) =>
    `${count(puzzles, 'Aufgabe kommt', 'Aufgaben kommen')} später wieder, bis du sie auf Anhieb löst.`,
  none: 'Werte eine Partie aus: Jeder Fehler mit einer klaren Lösung wird zur Aufgabe.',
  now: 'Gleich noch mal',
};

export const analysis = {
  title: 'Analysebrett',
  hint: 'Stellung aufbauen, Züge probieren, Varianten sehen',
  empty: 'Zieh für beide Seiten. Für eine Variante geh zurück und spiel einen anderen Zug.',
  engine: 'Engine',
  lines: 'Die besten Varianten der Engine',
  off: 'Die Engine ist aus.',
  thinking: 'Rechnet…',
  line: (evaluation: string, moves: string[]) => `${evaluation}: ${moves.join('; ')}`,
  mates: (color: Color, moves: number) =>
    `${colors[color]} setzt in ${moves === 1 ? 'einem Zug' : `${moves} Zügen`} matt`,
  ahead: (color: Color, pawns: string) => `${colors[color]} liegt um ${pawns} vorn`,
  level: 'Ausgeglichen',
  over: { checkmate: 'Schachmatt.', stalemate: 'Patt.', drawn: 'Hier ist die Partie remis.' },
  remove: 'Löschen',
  removeTitle: 'Diesen Zug und alle folgenden löschen',
  setUp: 'Aufbauen',
};

export const editor = {
  title: 'Stellung aufbauen',
  lead: 'Wähle eine Figur und tippe auf ihre Felder.',
  pieces: 'Figur zum Aufstellen',
  eraser: 'Figuren entfernen',
  put: (what: string, square: string) => `${what} auf ${square}.`,
  emptied: (square: string) => `${square} ist leer.`,
  turn: 'Am Zug',
  castling: 'Rochade',
  right: (color: Color, wing: Wing) => `${colors[color]} darf ${wing === 'kingside' ? 'kurz' : 'lang'} rochieren`,
  clear: 'Leeren',
  usual: 'Anfang',
  done: 'Analyse',
};
