import type { Color, Wing } from '../../api/protocol';
import { by, colors, count, does } from './grammar';

export const review = {
  button: 'Bilan',
  of: (game: string) => `Bilan de la partie ${game}`,
  working: 'Examen de chaque coup…',
  progress: 'Avancement du bilan',
  ready: 'Le bilan est prêt.',
  backToGame: 'Retour à la partie',
  summary: 'Résumé',
  accuracy: 'Précision',
  percent: (number: number) => `${number}\u00a0%`,
  accuracyOf: (who: string, percent: string) => `${does(who, 'a', 'ont')} joué avec ${percent} de précision.`,
  verdicts: {
    inaccuracy: 'Imprécision',
    mistake: 'Erreur',
    blunder: 'Gaffe',
    missed: 'Occasion ratée',
    star: 'Temps fort',
    best: 'Meilleur coup',
    fine: 'Bon coup',
  },
  tallies: { inaccuracy: 'Imprécisions', mistake: 'Erreurs', blunder: 'Gaffes' },
  praise: 'C’était de loin le meilleur coup.',
  chance: (color: Color, from: string, to: string) =>
    `Les chances de gain des ${colors[color]} tombent de ${from} à ${to}.`,
  whitesChance: (percent: string) => `Chances de gain des Blancs\u00a0: ${percent}.`,
  graph: 'Chances de gain au fil de la partie',
  turningPoints: 'Moments clés',
  flawless: 'Aucun camp ne s’est trompé.',
  proof: 'Pourquoi\u00a0?',
  better: 'Mieux',
  betterWas: (move: string) => `Il valait mieux jouer\u00a0: ${move}.`,
  begin: 'Revoir les erreurs',
  nextFault: 'Erreurs',
  noMoreFaults: 'Il n’y a plus d’erreur après celle-ci.',
  analyse: 'Analyser',
  withheld: 'Le meilleur coup reste caché tant qu’une partie de ce serveur en est à cette position.',
  retryOf: (who: string, mistakes: number) => `Corriger ${count(mistakes, 'erreur')} ${by(who)}`,
};

export const retry = {
  title: 'Corriger tes erreurs',
  waiting: (mistakes: number) => `${count(mistakes, 'problème')} de tes bilans`,
  place: (mistake: number, mistakes: number) => `Problème ${mistake} sur ${mistakes}`,
  say: (move: string) => `Coup joué dans la partie\u00a0: ${move}.`,
  ask: (color: Color) => `Trouve un meilleur coup pour les ${colors[color]}.`,
  holds: (move: string) => `Ce coup tient aussi. Le bilan proposait\u00a0: ${move}.`,
  stronger: 'Il y a un coup plus fort.',
  sameMove: 'C’est le coup joué dans la partie.',
  show: 'Montre-moi',
  answer: (move: string) => `Joue\u00a0: ${move}. Ce problème reviendra plus tard.`,
  skip: 'Passer',
  finish: 'Terminer',
  done: 'Aucun problème en attente',
  later: (mistakes: number) =>
    mistakes < 2
      ? `${mistakes} problème reviendra, jusqu’à ce que tu le réussisses du premier coup.`
      : `${mistakes} problèmes reviendront, jusqu’à ce que tu les réussisses du premier coup.`,
  none: 'Fais le bilan d’une partie\u00a0: chaque erreur ou gaffe devient un problème.',
  now: 'Réessayer maintenant',
};

export const analysis = {
  title: 'Échiquier d’analyse',
  hint: 'Place les pièces, essaie des coups, vois les meilleurs',
  empty: 'Joue pour les deux camps. Reviens en arrière et joue un autre coup pour créer une variante.',
  engine: 'Moteur',
  lines: 'Les meilleures lignes du moteur',
  off: 'Le moteur est arrêté.',
  thinking: 'Calcul…',
  line: (evaluation: string, moves: string[]) => `${evaluation}\u00a0: ${moves.join('\u00a0; ')}`,
  mates: (color: Color, moves: number) => `Les ${colors[color]} matent en ${count(moves, 'coup')}`,
  ahead: (color: Color, pawns: string) => `Les ${colors[color]} ont un avantage de ${pawns}`,
  level: 'Égalité',
  over: { checkmate: 'Échec et mat.', stalemate: 'Pat.', drawn: 'Ici, la partie est nulle.' },
  remove: 'Effacer',
  removeTitle: 'Effacer ce coup et la suite',
  undo: 'Annuler',
  undoTitle: 'Retrouver l’échiquier d’avant la dernière position, suppression ou nouvelle partie',
  nothingToUndo: 'Il n’y a rien à annuler.',
  setUp: 'Position',
};

export const editor = {
  title: 'Créer une position',
  lead: 'Choisis une pièce, puis touche ses cases.',
  pieces: 'Pièce à poser',
  eraser: 'Retirer des pièces',
  put: (what: string, square: string) => `${what} en ${square}.`,
  emptied: (square: string) => `La case ${square} est vide.`,
  turn: 'Qui joue',
  castling: 'Roque',
  right: (color: Color, wing: Wing) =>
    `Les ${colors[color]} peuvent faire le ${wing === 'kingside' ? 'petit' : 'grand'} roque`,
  clear: 'Vider',
  usual: 'Départ',
  done: 'Analyser',
};
