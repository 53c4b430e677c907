// Puzzles, their themes, and today's practice.

import type { Color } from '../../api/protocol';
import { colors, count, list } from './grammar';

export const puzzles = {
  all: 'Alle Aufgaben',
  atYourLevel: 'Aufgaben für deine Stärke',
  beginsEasy: 'Sie beginnen leicht und folgen deinen Ergebnissen.',
  yourRating: 'Deine Wertung:',
  rating: (rating: number, isProvisional: boolean) => (isProvisional ? `etwa ${rating}` : `${rating}`),
  solvedOf: (solved: number, tried: number) => `${solved} von ${tried} gelöst`,
  difficulty: 'Schwierigkeit',
  difficulties: { easier: 'Leichter', normal: 'Passend', harder: 'Schwerer' },
  byTheme: 'Nach Thema',
  origin:
    'Die eingebauten Aufgaben stammen aus Partien zwischen den Stufen des Computers. Wertung und Themen hat ein Modell vergeben.',
  due: {
    title: 'Noch einmal versuchen',
    count: (puzzles: number) => count(puzzles, 'nicht gelöste Aufgabe', 'nicht gelöste Aufgaben'),
    none: 'Gerade ist keine Aufgabe fällig. Jede nicht gelöste kommt nach einem Tag wieder, dann in größeren Abständen.',
  },
  noneLeft: 'Von diesen hast du vorerst alle gesehen.',
  noSuchPuzzle: 'Diese Aufgabe gibt es auf diesem Server nicht.',
  streak: {
    title: 'Serie',
    note: 'Wie weit kommst du ohne Fehler?',
    rules:
      'Jede Aufgabe ist etwas schwerer als die vorige. Der erste falsche Zug beendet die Serie. Es gibt keine Uhr.',
  },
  timed: {
    title: 'Gegen die Uhr',
    note: 'So viele wie möglich in drei Minuten',
    rules:
      'Du hast drei Minuten, und der dritte Fehler beendet den Lauf. Die Uhr steht, solange du siehst, warum ein Zug scheitert.',
  },
  start: 'Los',
  again: 'Noch einmal',
  finish: 'Fertig',
  skip: 'Auslassen',
  score: (solved: number) => `${solved} gelöst`,
  best: (solved: number) => `Dein Rekord: ${solved}`,
  missesLeft: (misses: number) => `Noch ${misses} Leben`,
  ratingFalls: (rating: number) => `Deine Wertung ist jetzt ${rating}.`,
  endsWith: (solved: number) => `Damit endet der Lauf: ${solved} gelöst.`,
  secondsLeft: (seconds: number) => `Noch ${seconds} Sekunden.`,
  seeMiss: (number: number) => `Fehler ${number} noch einmal ansehen`,
  lastMove: (move: string, isCheck: boolean) => `Zuletzt kam: ${move}${isCheck ? ', Schach' : ''}.`,
  prompt: (color: Color) => `Finde den besten Zug für ${colors[color]}.`,
  goOn: 'Richtig! Finde jetzt den nächsten Zug.',
  asGood: (move: string) => `Das ist so gut wie unser Zug: ${move}.`,
  slowerMate: 'Auch das erzwingt Matt, ist also kein Fehler. Es geht aber schneller.',
  about: (rating: number, themes: string[]) =>
    `Die Aufgabe hat die Wertung ${rating}${themes.length ? `: ${list(themes)}` : ''}.`,
  moveFrom: (square: string) => `Zieh die Figur auf ${square}.`,
  play: (move: string) => `Spiel diesen Zug: ${move}.`,
  takenBack: 'Der Zug ist zurückgenommen.',
};

export const practice = {
  length: (minutes: number) => `Etwa ${count(minutes, 'Minute', 'Minuten')}.`,
  tasks: {
    rule: (rules: number) => `${count(rules, 'Regel', 'Regeln')}, über die du gestolpert bist`,
    mistake: (mistakes: number) => `${mistakes} Fehler aus deinen Partien`,
    due: (puzzles: number) => `${count(puzzles, 'Aufgabe', 'Aufgaben')}, die du nicht gelöst hattest`,
    puzzle: (puzzles: number) => count(puzzles, 'neue Aufgabe', 'neue Aufgaben'),
  },
  because: {
    due: 'Diese hattest du nicht gelöst.',
    games: (theme: string) => `Ein Thema aus deinen Partien: ${theme}.`,
    puzzles: (theme: string) => `Ein Thema, das dir oft entgeht: ${theme}.`,
  },
  counter: (task: number, tasks: number) => `Übung ${task} von ${tasks}`,
  done: 'Für heute geschafft!',
  tomorrow: 'Morgen geht es mit dem weiter, was heute nicht geklappt hat.',
  more: 'Noch zehn Minuten',
};

export const puzzleThemes = {
  mateIn1: { title: 'Matt in einem Zug', note: 'Ein Zug beendet die Partie.' },
  mateIn2: { title: 'Matt in zwei Zügen', note: 'Dein zweiter Zug setzt matt.' },
  mateIn3: { title: 'Matt in drei Zügen', note: 'Dein dritter Zug setzt matt.' },
  hangingPiece: { title: 'Ungedeckte Figur', note: 'Schlag eine Figur, die niemand deckt.' },
  fork: { title: 'Gabel', note: 'Eine Figur greift zwei zugleich an.' },
  pin: { title: 'Fesselung', note: 'Eine Figur kann nicht ziehen, ohne eine wertvollere freizulegen.' },
  skewer: { title: 'Spieß', note: 'Eine Figur muss weg, und die dahinter fällt.' },
  discoveredAttack: { title: 'Abzug', note: 'Eine Figur zieht und öffnet einer anderen den Weg.' },
  backRankMate: { title: 'Grundreihenmatt', note: 'Die eigenen Steine sperren den König ein.' },
  smotheredMate: { title: 'Ersticktes Matt', note: 'Ein Springer setzt einen König matt, der keinen Platz hat.' },
  doubleCheck: { title: 'Doppelschach', note: 'Zwei Figuren geben zugleich Schach.' },
  trappedPiece: { title: 'Gefangene Figur', note: 'Eine Figur hat kein sicheres Feld mehr.' },
  capturingDefender: { title: 'Verteidiger beseitigen', note: 'Schlag den Wächter und dann, was er bewacht hat.' },
  deflection: { title: 'Ablenkung', note: 'Zwing einen Wächter von seinem Posten.' },
  sacrifice: { title: 'Opfer', note: 'Gib etwas her, um mehr zu gewinnen.' },
  promotion: { title: 'Umwandlung', note: 'Ein Bauer erreicht die letzte Reihe.' },
  mate: { title: 'Jedes Matt', note: 'Schachmatt, in einem Zug oder mehreren.' },
  opening: { title: 'Eröffnung', note: 'Chancen in den ersten Zügen.' },
  middlegame: { title: 'Mittelspiel', note: 'Taktik auf vollem Brett.' },
  endgame: { title: 'Endspiel', note: 'Taktik mit wenigen Figuren.' },
};
