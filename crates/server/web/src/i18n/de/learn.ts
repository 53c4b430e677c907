// The list of lessons, and the feedback on an exercise.

import type { Role } from '../../api/protocol';
import type { MissTexts } from '../en/learn';
import { gendered, roles, yourPiece } from './grammar';

const nominative = (role: Role) => `${gendered(role, 'der', 'die')} ${roles[role]}`;

const accusative = (role: Role) => `${gendered(role, 'den', 'die')} ${role === 'pawn' ? 'Bauern' : roles[role]}`;

const becomes = (role: Role) => `${gendered(role, 'zum', 'zur')} ${roles[role]}`;

export const learn = {
  finished: 'Du hast alle Lektionen geschafft. Klasse!',
  begin: 'Los geht’s',
  continue: 'Weiterlernen',
  all: 'Alle Lektionen',
  groups: {
    pieces: 'Die Figuren',
    first: 'Das Spiel',
    check: 'Schach und Matt',
    moves: 'Besondere Züge',
    draws: 'Remis',
    playing: 'Gewinnen',
    tactics: 'Taktik',
    mates: 'Mattbilder',
    opening: 'Die Eröffnung',
  },
  progress: (solved: number, all: number) => (solved ? `${solved} von ${all} gelöst` : `${all} Übungen`),
  exercises: 'Übungen',
  exercise: (number: number, isSolved: boolean) => `Übung ${number}${isSolved ? ', gelöst' : ''}`,
  starsOn: (squares: string[]) =>
    `${squares.length > 1 ? 'Die Sterne liegen' : 'Der Stern liegt'} auf ${squares.join(', ')}.`,
  stars: (earned: number, all: number) => `${earned} von ${all} Sternen`,
  lessonDone: 'Lektion geschafft!',
  hint: 'Tipp',
  audience: 'Wer lernt',
  audiences: { children: 'Für Kinder', adults: 'Für Erwachsene' },
  test: {
    title: 'Einstufung',
    step: (number: number, all: number) =>
      `Aufgabe ${number} von ${all}. Jede, die du im ersten Versuch löst, überspringt ein Kapitel.`,
    giveUp: 'Weiß ich nicht',
    finish: 'Zu meinem Einstieg',
    passed: 'Das kannst du laut Einstufung schon.',
  },
  practise: {
    title: 'Üben',
    smallGames: 'Nähere Ziele als das Matt',
    puzzles: 'Finde den Gewinnzug',
    computer: 'Probier aus, was du gelernt hast',
    rules: 'Zum Nachschlagen oder Ausdrucken',
  },
  badges: {
    title: 'Abzeichen',
    about: 'Besiege ein Tier, und du bekommst sein Abzeichen.',
    label: (animal: string, isWon: boolean) => `${animal}: ${isWon ? 'Abzeichen gewonnen' : 'noch nicht besiegt'}`,
  },
  drills: { title: 'Endspieltraining', note: 'Gewinnen oder remis halten' },
  today: { title: 'Training für heute', note: 'Zehn Minuten, aus deinen eigenen Fehlern' },
  why: 'Warum?',
  readAloud: 'Vorlesen',
  right: 'Gut gemacht!',
  notQuite: 'Nicht ganz.',
  pressedSquare: (square: string) => `Das ist ${square}.`,
  next: 'Weiter',
  nextLesson: 'Nächste Lektion',
  tryAgain: 'Noch mal',
  startAgain: 'Von vorn',
  tryArrow: (from: string, to: string) => `Versuch, von ${from} nach ${to} zu ziehen.`,
  misses: {
    wrong_piece: ({ moved, wanted }) =>
      `Du hast ${yourPiece(moved)} gezogen. Diese Übung ist für ${accusative(wanted)}.`,
    wrong_square: ({ role, square, wanted }) =>
      `Du hast ${yourPiece(role)} nach ${square} gezogen, nicht nach ${wanted.join(' oder ')}.`,
    fewer_squares: ({ role, square, reach, best, best_reach }) =>
      `Von ${square} aus erreicht ${nominative(role)} nur ${reach} Felder. Von ${best} aus wären es ${best_reach}.`,
    no_promotion: () => 'Dieser Bauer hat die letzte Reihe nicht erreicht.',
    wrong_promotion: ({ chosen, wanted }) => `Dein Bauer wurde ${becomes(chosen)}, nicht ${becomes(wanted)}.`,
    no_castling: ({ moved }) =>
      `Du hast nur ${yourPiece(moved)} gezogen. Zum Rochieren ziehst du den König zwei Felder zum Turm hin.`,
    not_en_passant: ({ from, to }) =>
      `Das ist nicht en passant. Der Bauer auf ${from} schlägt, indem er nach ${to} zieht.`,
    no_capture: () => 'Dieser Zug schlägt nichts.',
    defended: ({ taken, lost }) => `Schwarz hatte ${accusative(taken)} gedeckt und schlägt jetzt ${yourPiece(lost)}.`,
    more_to_win: ({ role, square }) =>
      `Das gewinnt etwas, aber ${accusative(role)} auf ${square} zu schlagen bringt mehr.`,
    in_danger: ({ role, square }) => `Schwarz kann ${yourPiece(role)} auf ${square} mit Vorteil schlagen.`,
    too_little: () => 'Ein anderer Zug gewinnt mehr.',
    allows_mate: () => 'Schwarz kann mattsetzen.',
    no_development: () => 'Das bringt keinen neuen Springer oder Läufer Richtung Zentrum.',
    no_forced_mate: () => 'Nach dieser Antwort von Schwarz hast du kein Matt in einem Zug.',
    no_check: () => 'Das greift den König nicht an.',
    no_mate: ({ way, square }) => {
      const ways = {
        flee: `mit dem König nach ${square} ziehen`,
        block: `auf ${square} blocken`,
        take: `deine Figur auf ${square} schlagen`,
      };
      return `Du hast Schach gegeben, aber Schwarz kann ${ways[way]}.`;
    },
    stalemate: () => 'Patt! Schwarz kann nicht ziehen und steht nicht im Schach: Remis.',
    gives_check: () => 'Das ist Schach. Beim Patt ist der König nicht angegriffen.',
    has_move: ({ role, square }) => `Schwarz kann noch ziehen: ${accusative(role)} nach ${square}.`,
    other_way: ({ used, wanted }) => {
      const done = { flee: 'Wegziehen', block: 'Blocken', take: 'Schlagen' };
      const asked = {
        flee: 'zieh diesmal den König weg',
        block: 'stell diesmal eine Figur dazwischen',
        take: 'schlag diesmal den Angreifer',
      };
      return `${done[used]} rettet deinen König auch. Aber ${asked[wanted]}.`;
    },
    still_alive: ({ role, square }) => `Auf ${square} steht noch ${nominative(role)}, also ist ein Matt noch möglich.`,
    allowed: () => 'Dieser Zug bricht keine Regel.',
    piece_lost: ({ role }) =>
      `Du hast ${yourPiece(role)} ungedeckt neben dem schwarzen König gelassen. Der hat zugeschlagen.`,
    fifty_moves: () => 'Fünfzig Züge sind ohne Matt vergangen, also reklamiert Schwarz Remis.',
  } satisfies MissTexts,
};
