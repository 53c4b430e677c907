// The analysis board with its tools and dialogs, and the position editor.

import type { Brush, Color, Wing } from '../../api/protocol';
import { colors, count } from './grammar';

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
  undone: 'Rückgängig gemacht.',
  nothingToUndo: 'Es gibt nichts rückgängig zu machen.',
  redo: 'Wiederholen',
  redone: 'Wiederholt.',
  nothingToRedo: 'Es gibt nichts zu wiederholen.',
  newBoard: 'Neues Brett',
  explorer: 'Explorer',
  more: 'Mehr',
  cannotOpen: 'Das lässt sich nicht öffnen',
  actions: {
    deleteVariation: 'Diese Variante löschen',
    deleteGame: 'Partie löschen',
    deleteWarning:
      'Die Partie wird mit ihren Anmerkungen aus der Sammlung entfernt. Das lässt sich nicht rückgängig machen.',
    discard: 'Änderungen verwerfen',
    discardWarning:
      'Deine Züge und Anmerkungen werden aus diesem Browser entfernt. Das lässt sich nicht rückgängig machen.',
  },
  setUp: 'Aufbauen',
};

export const notes = {
  title: 'Notizen',
  write: 'Einen Kommentar schreiben',
  commentOn: (move: string) => `Kommentar zu ${move}`,
  introduction: 'Kommentar vor dem ersten Zug',
  preface: 'Kommentar vor dieser Variante',
  afterword: 'Kommentar nach dieser Variante',
  glyphs: 'Zeichen für den Zug und die Stellung',
  promote: 'Aufwerten',
  promoteTitle: 'Diese Variante um eine Stufe aufwerten',
  promoted: 'Aufgewertet.',
  makeMain: 'Hauptlinie',
  makeMainTitle: 'Diese Variante zur Hauptvariante machen',
  isMainLine: 'Das ist die Hauptvariante.',
  deleted: 'Gelöscht.',
  arrow: (color: string, from: string, to: string) => `Pfeil in ${color} von ${from} nach ${to}.`,
  circle: (color: string, square: string) => `Kreis in ${color} auf ${square}.`,
  keys: { control: 'Strg', remove: 'Entf' },
};

export const tags = {
  title: 'Spieler und Ergebnis',
  names: {
    White: 'Weiß',
    WhiteElo: 'Wertung Weiß',
    Black: 'Schwarz',
    BlackElo: 'Wertung Schwarz',
    Event: 'Turnier',
    Round: 'Runde',
    Site: 'Ort',
    Date: 'Datum',
  },
  result: 'Ergebnis',
  noResult: 'Offen',
  newTag: 'Weiteres PGN-Feld',
  add: 'Feld hinzufügen',
  remove: (name: string) => `${name} entfernen`,
  exists: (name: string) => `Die Partie hat das Feld ${name} schon.`,
  mated: {
    white: 'Das Ergebnis widerspricht der Schlussstellung: Weiß ist matt.',
    black: 'Das Ergebnis widerspricht der Schlussstellung: Schwarz ist matt.',
  },
  badDate: (date: string) => `„${date}“ ist kein Datum im Kalender. Ein gültiges Datum ist etwa 24.6.2025.`,
  badRating: (rating: string) => `„${rating}“ ist keine Wertungszahl. Sie besteht aus bis zu vier Ziffern.`,
  badName:
    'Der Name eines Felds ist ein Wort aus Buchstaben ohne Umlaute, Ziffern und Unterstrichen. Er beginnt mit einem Buchstaben.',
  done: 'Fertig',
};

export const scoresheet = {
  title: 'Neue Partie',
  empty:
    'Tippe jeden Zug, dann Enter oder ein Leerzeichen. Die Rücktaste im leeren Feld nimmt einen zurück. Ende mit dem Ergebnis, etwa 1-0.',
  takeBack: 'Letzten Zug zurücknehmen',
  finish: 'Ende',
  another: 'Weitere Partie eingeben',
  waiting: (moves: string) => `Wartet auf den Server: ${moves}`,
};

export const saving = {
  states: { saved: 'Gesichert', saving: 'Sichert…', offline: 'Offline', refused: 'Ungesichert', local: 'Im Browser' },
  offline: 'Der Server ist nicht erreichbar. Deine Änderungen bleiben in diesem Browser und werden später gesendet.',
  local: 'Diese Änderungen sind nur in diesem Browser. „Speichern in…“ legt sie in deine Bibliothek.',
  storageFull:
    'Der Speicher dieses Browsers ist voll. Deine Änderungen gehen verloren, wenn du die Seite vor dem Sichern schließt.',
  refused: (reason: string) => `Deine Änderungen sind nur in diesem Browser. ${reason}`,
  retry: 'Noch einmal versuchen',
  received: 'Die Partie enthält jetzt die Änderungen, die anderswo gemacht wurden.',
  copies: {
    changed: 'Dieselbe Stelle der Partie wurde anderswo geändert. Deine Fassung liegt als Kopie in „Meine Analysen“.',
    gone: 'Die Partie oder ihre Sammlung wurde gelöscht. Deine Fassung liegt in „Meine Analysen“.',
    other_tab: 'Auch ein anderer Tab hat diese Partie geändert. Seine Fassung liegt in „Meine Analysen“.',
  },
  original: 'Original',
  notYours: 'Nur wem eine Sammlung gehört, kann ihr Partien hinzufügen.',
  save: 'Speichern',
  saveTo: 'Speichern in…',
  moves: 'Die Partie wird aus „Meine Analysen“ dorthin verschoben.',
  makesCopy: 'Die Partie ist schon gespeichert. So entsteht eine Kopie.',
  newCollection: 'Eine neue Sammlung',
  games: (games: number) => count(games, 'Partie', 'Partien'),
  savedIn: (collection: string) => `In ${collection} gespeichert.`,
};

export const exporting = {
  title: 'Teilen und exportieren',
  short: 'Teilen',
  gameLink: 'Link zu diesem Zug der Partie',
  positionLink: 'Link nur zur Stellung',
  isPrivate: 'Dieser Link geht nur für alle, die die Sammlung lesen dürfen.',
  copy: (what: string) => `Kopieren: ${what}`,
  copied: 'Kopiert.',
  diagram: 'Ein Diagramm der Stellung',
  diagramAs: (format: string) => `Bild, ${format}`,
};

export const pen = {
  draw: 'Zeichnen',
  title: 'Pfeile und Kreise zeichnen',
  hint: 'Wähle zwei Felder für einen Pfeil oder zweimal dasselbe für einen Kreis.',
  from: (square: string) => `Von ${square}. Wähle das zweite Feld.`,
  off: 'Die Figuren lassen sich wieder ziehen.',
  color: 'Farbe',
  brushes: { green: 'Grün', red: 'Rot', blue: 'Blau', yellow: 'Gelb' } as Record<Brush, string>,
  erase: 'Löschen',
  erased: 'Gelöscht.',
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
