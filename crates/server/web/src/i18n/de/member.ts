// A member's club screen, and what the coach puts on it.

import type { BoardMode, Brush, Color } from '../../api/protocol';
import { colors, count } from './grammar';

const brushes: Record<Brush, string> = { green: 'Grüner', red: 'Roter', blue: 'Blauer', yellow: 'Gelber' };

export const member = {
  hello: (name: string) => `Hallo, ${name}!`,
  waiting: 'Warte auf den Trainer',
  opensItself: 'Deine Partie öffnet sich von selbst.',
  bye: 'Du bist spielfrei',
  byeHint: 'In dieser Runde hast du keinen Gegner.',
  pairing: (board: number, color: Color, opponent: string) =>
    `Brett ${board}, du hast ${colors[color]} gegen ${opponent}`,
  somebody: 'ein früheres Mitglied',
  modes: {
    two_devices: 'Ihr spielt jeweils am eigenen Bildschirm.',
    one_device: 'Ihr spielt zusammen an einem Tablet.',
    wood: 'Ihr spielt an einem echten Brett. Meldet dem Trainer das Ergebnis.',
  } as Record<BoardMode, string>,
  practice: 'Übungspartie',
  awaitsResult: 'Die Partie ist zu Ende. Der Trainer trägt das Ergebnis ein.',
  adjournedOnWood:
    'Die Partie am echten Brett ist vertagt. Schreibt die Stellung auf. Der Trainer sagt, wann es weitergeht.',
  adjourned: 'Die Partie ist vertagt. Der Trainer sagt, wann es weitergeht.',
  outcomes: {
    won: 'Du hast gewonnen!',
    drawn: 'Die Partie endete remis.',
    lost: 'Diesmal hast du verloren.',
    wonByForfeit: 'Du hast kampflos gewonnen.',
    lostByForfeit: 'Diese Partie zählt als kampflos verloren.',
  },
  openGame: 'Meine Partie öffnen',
  seeGame: 'Partie ansehen',
  clock: 'Als Schachuhr nutzen',
  raiseHand: 'Melden',
  handIsUp: 'Du meldest dich. Der Trainer sieht es.',
  standings: 'Tabellen',
  homework: 'Hausaufgaben',
  solvedOf: (solved: number, tasks: number) => `${solved} von ${tasks} gelöst`,
  meanwhile: 'Während du wartest',
  stranger: {
    title: 'Diese Ansicht ist für die Mitglieder des Clubs',
    text: 'Du bist nicht als Mitglied angemeldet, oder den Club gibt es nicht mehr.',
    link: 'Meine Clubs',
  },
};

export const cover = {
  eyesOnMe: 'Schaut zu mir!',
  board: 'Das Brett des Trainers',
  putAway: 'Ausblenden',
  over: 'Du hast deinen Bildschirm wieder.',
  notice: 'Aus dem Club',
  calls: {
    game: 'Deine Partie im Club wartet',
    coach: 'Alle sollen zum Trainer schauen',
    board: 'Der Trainer zeigt ein Brett',
    lesson: 'Der Trainer hat eine Lektion geschickt',
  },
  open: 'Öffnen',
  look: 'Ansehen',
  calledOff: 'Der Trainer hat deine Partie abgebrochen',
  practiceOver: 'Die Übung ist beendet',
  ok: 'OK',
  newPosition: 'Der Trainer zeigt eine Stellung.',
  toMove: (color: Color) => `${colors[color]} ist am Zug.`,
  lastMove: (move: string) => `Letzter Zug: ${move}.`,
  takenBack: (move: string) => `Zurückgenommen: ${move}.`,
  arrow: (brush: Brush, from: string, to: string) => `${brushes[brush]} Pfeil von ${from} nach ${to}.`,
  circle: (brush: Brush, square: string) => `${brushes[brush]} Kreis auf ${square}.`,
  repeat: 'Stellung, Pfeile und Frage vorlesen',
};

export const ask = {
  question: (color: Color) => `Was soll ${colors[color]} ziehen?`,
  how: 'Mach einen Zug auf dem Brett oder gib ihn ein.',
  yourAnswer: (move: string) => `Deine Antwort: ${move}.`,
  mayChange: 'Zum Ändern machst du einen anderen Zug.',
  yours: 'dein Zug',
  answers: 'Das hat die Gruppe gezogen',
  noAnswers: 'Niemand hat geantwortet.',
  count: (move: string, answers: number) => `${move}: ${count(answers, 'Antwort', 'Antworten')}`,
};
