// A member's club screen, and what the coach puts on it.

import type { BoardMode, Brush, Color } from '../../api/protocol';
import { colors, count } from './grammar';

const arrows: Record<Brush, string> = { green: 'verte', red: 'rouge', blue: 'bleue', yellow: 'jaune' };
const circles: Record<Brush, string> = { green: 'vert', red: 'rouge', blue: 'bleu', yellow: 'jaune' };

export const member = {
  hello: (name: string) => `Bonjour, ${name}\u00a0!`,
  waiting: 'On attend l’entraîneur',
  opensItself: 'Ta partie s’ouvrira toute seule.',
  bye: 'Tu ne joues pas cette ronde',
  byeHint: 'Tu n’as pas d’adversaire cette fois.',
  pairing: (board: number, color: Color, opponent: string) =>
    `Échiquier ${board}, tu as les ${colors[color]} contre ${opponent}`,
  somebody: 'un ancien membre',
  modes: {
    two_devices: 'Chacun joue sur son écran.',
    one_device: 'Vous jouez ensemble sur une tablette.',
    wood: 'Vous jouez sur un vrai échiquier. Donnez le résultat à l’entraîneur.',
  } as Record<BoardMode, string>,
  practice: 'Partie d’entraînement',
  awaitsResult: 'La partie est terminée. L’entraîneur va saisir le résultat.',
  adjournedOnWood:
    'La partie sur le vrai échiquier est ajournée. Notez la position. L’entraîneur dira quand elle reprend.',
  adjourned: 'La partie est ajournée. L’entraîneur dira quand elle reprend.',
  outcomes: {
    won: 'Tu as gagné\u00a0!',
    drawn: 'La partie est nulle.',
    lost: 'Tu as perdu cette fois.',
    wonByForfeit: 'Tu as gagné par forfait.',
    lostByForfeit: 'Cette partie est perdue par forfait.',
  },
  openGame: 'Ouvrir ma partie',
  seeGame: 'Voir la partie',
  clock: 'Utiliser comme pendule',
  raiseHand: 'Lever la main',
  handIsUp: 'Ta main est levée. L’entraîneur la voit.',
  standings: 'Classements',
  homework: 'Devoirs',
  solvedOf: (solved: number, tasks: number) => `${solved} sur ${tasks}`,
  meanwhile: 'En attendant',
  stranger: {
    title: 'Cet écran est réservé aux membres du club',
    text: 'Tu n’en fais pas partie, ou le club n’existe plus.',
    link: 'Mes clubs',
  },
};

export const cover = {
  eyesOnMe: 'Regardez-moi\u00a0!',
  board: 'L’échiquier de l’entraîneur',
  putAway: 'Masquer',
  over: 'Tu retrouves ton écran.',
  notice: 'Du club',
  calls: {
    game: 'Ta partie du club t’attend',
    coach: 'L’entraîneur demande ton attention',
    board: 'L’entraîneur montre un échiquier',
    lesson: 'L’entraîneur a envoyé une leçon',
  },
  open: 'Ouvrir',
  look: 'Voir',
  calledOff: 'L’entraîneur a annulé ta partie',
  practiceOver: 'L’entraînement est terminé',
  ok: 'OK',
  newPosition: 'L’entraîneur montre une position.',
  toMove: (color: Color) => `Aux ${colors[color]} de jouer.`,
  lastMove: (move: string) => `Dernier coup\u00a0: ${move}.`,
  takenBack: (move: string) => `Coup repris\u00a0: ${move}.`,
  arrow: (brush: Brush, from: string, to: string) => `Flèche ${arrows[brush]} de ${from} vers ${to}.`,
  circle: (brush: Brush, square: string) => `Cercle ${circles[brush]} en ${square}.`,
  repeat: 'Lire la position, les flèches et la question',
};

export const ask = {
  question: (color: Color) => `Que doivent jouer les ${colors[color]}\u00a0?`,
  how: 'Joue un coup sur l’échiquier, ou écris-le.',
  yourAnswer: (move: string) => `Ta réponse\u00a0: ${move}.`,
  mayChange: 'Pour la changer, joue un autre coup.',
  yours: 'ton coup',
  answers: 'Ce que la classe a joué',
  noAnswers: 'Personne n’a répondu.',
  count: (move: string, answers: number) => `${move}\u00a0: ${count(answers, 'réponse')}`,
};
