// Repertoires, and preparing for an opponent.

import type { Color, DepartureKind } from '../../api/protocol';
import { colors, count } from './grammar';

const games = (number: number) => count(number, 'Partie', 'Partien');
const either = (moves: string[]) => moves.join(', ').replace(/, (?!.*,)/, ' oder ');

export const preparation = { games, fewerGames: 'Weniger Partien', onBoard: 'Auf dem Brett öffnen' };

export const repertoire = {
  title: 'Repertoire',
  intro:
    'Mach aus einem PGN deiner Eröffnungen ein Training. Jeder Zug kommt in wachsenden Abständen wieder, und du siehst, wo deine Partien abgewichen sind.',
  yours: 'Deine Repertoires',
  all: 'Alle Repertoires',
  add: 'Ein neues Repertoire',
  name: 'Name',
  defaultName: (color: Color) => `Meine Eröffnungen mit ${colors[color]}`,
  color: 'Ich spiele',
  create: 'Repertoire anlegen',
  learned: (learned: number, positions: number) =>
    `${learned} von ${count(positions, 'Stellung', 'Stellungen')} gelernt`,
  due: (positions: number) => `${positions} fällig`,
  nothingDue: 'Nichts ist fällig.',
  nextDue: (span: string) => `Bis zur nächsten fälligen Stellung: ${span}.`,
  noLines: 'Keine Varianten',
  whyNoLines:
    'Die Sammlung wurde gelöscht, wird nicht mehr geteilt oder ist zu groß geworden. Ersetz die Varianten, dann ist dein Fortschritt wieder da.',
  practise: (positions: number) => `${count(positions, 'Stellung', 'Stellungen')} üben`,
  learn: 'Neue Züge lernen',
  edit: 'Varianten bearbeiten',
  read: 'Varianten ansehen',
  replace: 'Varianten ersetzen',
  replacing: 'Dein Fortschritt bleibt in jeder Stellung erhalten, deren Zug gleich bleibt.',
  rename: 'Umbenennen',
  delete: 'Löschen',
  deleteTitle: (name: string) => `„${name}“ löschen?`,
  deleting: 'Dein Fortschritt darin geht für immer verloren.',
  deleteCollection: (name: string) => `Auch die Sammlung „${name}“ aus meiner Bibliothek löschen`,
  source: {
    legend: 'Die Varianten kommen aus',
    kinds: { file: 'PGN-Datei', text: 'Eingefügtem Text', collection: 'Sammlung' },
    chooseFile: 'PGN-Datei wählen',
    chooseCollection: 'Wählen…',
    note: 'Jede Partie und Variante zählt, außer deinen eigenen Zügen mit ? oder ??. Ein PGN wird zu einer Sammlung in deiner Bibliothek.',
    missing: {
      file: 'Wähl zuerst eine Datei.',
      text: 'Füg zuerst Züge ein.',
      collection: 'Wähl zuerst eine Sammlung.',
    },
    tooLarge: (mebibytes: number) => `Das PGN eines Repertoires darf höchstens ${mebibytes} MiB groß sein.`,
    faulty: (faulty: number) => `Nicht lesbar: ${games(faulty)}. Deshalb wurde nichts gespeichert.`,
    fault: (game: number, line: number, token: string, reason: string) =>
      `Partie ${game}, Zeile ${line}, bei „${token}“: ${reason}`,
    skipFaults: 'Mit den übrigen Partien weitermachen',
  },
  drill: {
    prompt: 'Was spielt dein Repertoire hier?',
    newMove: (move: string) => `Ein neuer Zug: Spiel ${move}.`,
    play: (move: string) => `Spiel ${move}.`,
    reveal: 'Zug zeigen',
    right: (move: string) => `${move} ist richtig.`,
    alsoRight: (move: string, own: string) => `${move} ist auch richtig. Diese Variante geht mit ${own} weiter.`,
    notInRepertoire: (move: string) => `Nicht ${move}.`,
    markedMistake: (move: string) => `${move} ist als Fehler markiert.`,
    has: (moves: string[]) => `In deinem Repertoire steht ${either(moves)}.`,
    lineDone: 'Das war die Variante.',
    newLine: 'Eine neue Variante',
    next: 'Nächste Variante',
    again: 'Noch einmal',
    done: 'Fürs Erste geschafft',
    positionGone: 'Diese Stellung ist nicht mehr im Repertoire.',
    back: 'Zurück zum Repertoire',
  },
  games: {
    title: 'Wo deine Partien abgewichen sind',
    from: 'Partien aus',
    name: 'Dein Name darin',
    compare: 'Vergleichen',
    none: (color: Color) => `Hier gibt es keine Partie, in der du ${colors[color]} hattest.`,
    compared: (number: number, color: Color) => `${games(number)} mit ${colors[color]}.`,
    newest: (number: number, color: Color) => `Die neuesten ${games(number)} mit ${colors[color]}.`,
    unrelated: (number: number) => `Nie in einer Stellung des Repertoires: ${games(number)}.`,
    withheld: (number: number) => `Ausgelassen, weil die Stellung in einer laufenden Partie steht: ${games(number)}.`,
    kinds: {
      you: 'Du bist abgewichen',
      opponent: 'Dein Gegner ist abgewichen',
      repertoire_ended: 'Das Repertoire war zu Ende',
      game_ended: 'Die Partie endete im Repertoire',
    } as Record<DepartureKind, string>,
    youPlayed: (move: string, expected: string[]) => `${move} statt ${either(expected)}`,
    theyPlayed: (move: string, expected: string[]) => `${move}, wo du ${either(expected)} erwartest`,
    after: (move: string) => `Nach ${move}`,
    drill: 'Diese Variante üben',
  },
};

export const prepare = {
  title: 'Auf einen Gegner vorbereiten',
  intro:
    'Gib einen Namen aus den Partien deiner Bibliothek ein. Du siehst, was die Person spielt und wo sie am schlechtesten punktet, und kannst gegen ihr Double trainieren.',
  name: 'Gegner',
  nameExample: 'Nachname, Vorname',
  color: 'Der Gegner hat',
  narrow: 'Sammlungen und Zeitraum',
  collections: 'Nur in diesen Sammlungen',
  show: 'Eröffnungen zeigen',
  spellings: (names: number) =>
    `Gefunden: ${count(names, 'Name', 'Namen')}. Hak an, wen du meinst, oder nichts für alle.`,
  noGames: (name: string, color: Color) => `Es wurde keine Partie gefunden, in der „${name}“ ${colors[color]} hatte.`,
  noneChosen: 'Zu den angehakten Namen gibt es hier keine Partien. Hak einen anderen an.',
  score: (score: string) => `Ausbeute: ${score}.`,
  rating: (rating: number) => `Letzte Wertungszahl: ${rating}.`,
  cut: (number: number) =>
    `Nur die neuesten ${number} Partien wurden gelesen. Für andere gib mehr vom Namen oder einen Zeitraum an.`,
  withheld: 'Einige Varianten fehlen, weil sie durch eine laufende Partie führen.',
  usual: 'Übliche Varianten',
  usualNote:
    'Die Zahlen zählen jede Partie, die die letzte Stellung einer Variante erreicht, auch durch Zugumstellung.',
  worst: 'Schwächste Varianten',
  worstNote: (min: number) =>
    `Varianten mit mindestens ${min} Ergebnissen, die deutlich unter dem eigenen Schnitt liegen. Bei vielen Varianten tun das einige durch Zufall.`,
  noWorst: (min: number) =>
    `Keine Variante mit mindestens ${min} Ergebnissen liegt deutlich unter dem eigenen Schnitt.`,
  mayBeChance: 'evtl. Zufall',
  beyondChance: 'kaum Zufall',
  scores: (score: string) => `holt ${score}`,
  results: (wins: number, draws: number, losses: number) => `${wins} gewonnen, ${draws} remis, ${losses} verloren.`,
  transposed: (number: number) => `Durch Zugumstellung: ${games(number)}.`,
  findGames: 'Diese Partien suchen',
  double: {
    title: 'Gegen das Double trainieren',
    about:
      'Der Computer spielt die Eröffnungen der Person, jeden Zug so oft wie sie. Danach spielt er mit dieser Wertungszahl weiter. Die Partie wird nicht gewertet.',
    rating: 'Seine Wertungszahl',
    scale:
      'Die Wertungszahlen des Computers sind Schätzungen auf der Skala von lichess, die oft über der FIDE-Zahl liegt.',
    noRating: 'Diese Partien nennen keine Wertungszahl. Wähl also eine.',
    play: (color: Color) => `Mit ${colors[color]} gegen das Double spielen`,
  },
};
