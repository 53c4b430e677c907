// Opening a PGN and stepping through its games.

import { count } from './grammar';

export const pgnImport = {
  empty: 'Es gibt nichts zu öffnen: Füge eine Partie ein oder wähle eine Datei mit Partien.',
  noGamePasted: 'Das Eingefügte enthält keine lesbare Partie, darum bleibt alles, wie es war.',
  tooLarge: (mebibytes: number) =>
    `Diese Datei ist größer als die ${mebibytes} MiB, die sich ohne Speichern öffnen lassen.`,
  files: (files: number) => count(files, 'Datei', 'Dateien'),
};

export const pgn = {
  intro: 'Füge Züge ein oder zieh eine Datei hierher, egal woher sie stammt. Der Server behält keine Kopie.',
  paste: 'Züge oder PGN',
  example: '1. e4 e5 2. Sf3 …',
  open: 'Öffnen',
  choose: 'Datei wählen',
  opening: 'Partien werden gelesen…',
  reopen: (name: string | undefined) => (name ? `Zurück zu: ${name}` : 'Zurück zu den zuvor eingefügten Partien'),
  pasted: 'Eingefügte Partien',
  summary: (games: number, faults: number) =>
    `${count(games, 'Partie', 'Partien')}${faults ? `, davon ${faults} nicht lesbar` : ''}.`,
  fault: (file: string | undefined, line: number, column: number, reason: string) =>
    `${file ? `${file}, ` : ''}Zeile ${line}, Spalte ${column}: ${reason}`,
  onlyFaults: 'Nur die nicht lesbaren',
  letters: 'Figurenbuchstaben',
  detect: 'Für jede Partie erkennen',
  search: 'Spieler, Turnier oder Eröffnung suchen',
  found: (games: number) => `${count(games, 'Partie', 'Partien')} gefunden.`,
  keep: 'In meiner Bibliothek speichern',
  takesLarge: 'Deine Bibliothek nimmt Dateien bis 1 GiB auf.',
  onlyTags:
    'Dieses Feld sucht nur in den Partiedaten. Die Bibliothek findet auch Züge, Stellungen, Material und Eröffnungen.',
  keepAndSearch: 'Speichern und in der Bibliothek suchen',
  more: 'Mehr Partien zeigen',
  round: (round: string) => `Runde ${round}`,
  games: 'Partien dieser Liste',
  counter: (game: number, games: number) => `Partie ${game} von ${games}`,
  previousGame: 'Vorige Partie',
  nextGame: 'Nächste Partie',
  allGames: 'Alle Partien',
  noMoves: 'Es wurde kein Zug gespielt.',
  results: {
    '1-0': 'Weiß hat gewonnen.',
    '0-1': 'Schwarz hat gewonnen.',
    '1/2-1/2': 'Die Partie endete remis.',
  } as Record<string, string>,
  play: 'Spielen',
  playOn: 'Ab hier weiterspielen',
  side: 'Deine Farbe',
};
