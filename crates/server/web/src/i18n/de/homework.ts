// Homework, for a member and for a coach.

import type { Color } from '../../api/protocol';
import { colors, count } from './grammar';

export const homework = {
  title: 'Hausaufgaben',
  toClub: 'Zurück zum Club',
  counter: (task: number, tasks: number, isSolved: boolean) =>
    `Aufgabe ${task} von ${tasks}${isSolved ? ', gelöst' : ''}`,
  previous: 'Vorige Aufgabe',
  following: 'Nächste Aufgabe',
  done: 'Hausaufgaben fertig!',
  allSolved: (title: string) => `Du hast alle Aufgaben von „${title}“ gelöst.`,
  lookAgain: 'Noch einmal ansehen',
  missingLesson: 'Diese Übung gibt es in dieser Version von Touchmove nicht.',
};

export const sets = {
  about: 'Stell Aufgaben, Lektionen oder eigene Stellungen zusammen. Die Kinder lösen sie am Tablet oder auf Papier.',
  newSet: 'Neue Hausaufgabe',
  summary: (tasks: number, finished: number, members: number) =>
    `${count(tasks, 'Aufgabe', 'Aufgaben')} · ${finished} von ${members} fertig`,
  name: 'Titel',
  defaultTitle: (date: string) => `Hausaufgabe, ${date}`,
  sources: { theme: 'Ein Thema', lesson: 'Eine Lektion', editor: 'Stellung aufbauen', pgn: 'Aus einer PGN' },
  add: 'Hinzufügen',
  lesson: 'Lektion',
  theme: 'Thema',
  mixed: 'Gemischt',
  levels: ['Erste Schritte', 'Anfänger', 'Fortgeschritten', 'Vereinsspieler', 'Starker Vereinsspieler', 'Experte'],
  howMany: 'Wie viele',
  count: (tasks: number) => (tasks ? count(tasks, 'Aufgabe', 'Aufgaben') : 'Noch keine Aufgaben'),
  full: (max: number) => `Mehr als ${max} Aufgaben passen nicht hinein.`,
  task: (number: number) => `Aufgabe ${number}`,
  raise: (number: number) => `Aufgabe ${number} nach vorn`,
  remove: (number: number) => `Aufgabe ${number} entfernen`,
  doubt: (move: string) => `Prüf diese Lösung: Die Engine hält ${move} für viel besser.`,
  give: 'Dem Club aufgeben',
  tryIt: 'Ausprobieren',
  pgn: {
    help: 'Eine aufgebaute Stellung wird zur Aufgabe, ihre Züge sind die Lösung. Markiere in einer ganzen Partie einen Zug mit !, damit er gefunden wird, oder mit ?, damit er bestraft wird.',
    file: 'Datei wählen',
    paste: 'Oder hier einfügen',
    reading: (game: number, games: number) => `Partie ${game} von ${games} wird gelesen…`,
    about: (game: number, note: string) => `Partie ${game}: ${note}`,
    noTask: 'Sie hat keine aufgebaute Stellung mit kurzer Lösung, und kein Zug ist mit ! oder ? markiert.',
    empty: 'Darin steht keine Partie.',
    onlyFirst: (games: number) => `Nur die ersten ${games} Partien wurden gelesen.`,
    more: (notes: number) => `Und ${notes} weitere.`,
  },
  results: {
    member: 'Mitglied',
    firstTries: 'Auf Anhieb',
    notTried: 'Noch nicht versucht.',
    firstTry: 'Auf Anhieb gelöst.',
    solved: 'Gelöst.',
    unsolved: 'Noch nicht gelöst.',
    wrong: (tries: string) => `Falsch: ${tries}.`,
    hints: (hints: number) => `${count(hints, 'Tipp', 'Tipps')}.`,
    legend:
      'Ein Haken allein heißt: auf Anhieb gelöst. Darunter steht der erste falsche Versuch, und die Glühbirne ist ein Tipp. Ein Kreuz heißt: noch nicht gelöst. Die Nummer einer Aufgabe öffnet die Einzelheiten.',
  },
  delete: {
    title: 'Diese Hausaufgabe löschen?',
    warning: 'Auch ihre Ergebnisse werden endgültig gelöscht.',
    button: 'Löschen',
  },
  sheet: {
    open: 'Blätter zum Drucken',
    print: 'Drucken',
    back: 'Ergebnisse',
    withKey: 'Mit Lösungsblatt',
    name: 'Dein Name',
    instructions:
      'Schreib deine Antwort auf oder zeichne sie ins Brett. Statt ein Feld anzutippen, kreis es ein. Gestrichelte Felder zeigen den letzten Zug.',
    mate: (color: Color, moves: number) => `${colors[color]} setzt in ${count(moves, 'Zug', 'Zügen')} matt.`,
    key: (title: string) => `Lösungen: ${title}`,
    keyNote: 'Ist die Lösung ein Matt, dann ist jedes andere ebenso schnelle Matt auch richtig.',
    forExample: (moves: string) => `Zum Beispiel: ${moves}`,
    manyWays: 'Es gibt viele Wege. Spiel es auf einem Brett aus.',
  },
};
