// The review of a game.

import type { Color } from '../../api/protocol';
import { by, colors, count, does } from './grammar';

export const review = {
  working: 'Examen de chaque coup…',
  progress: 'Avancement du bilan',
  ready: 'Le bilan est prêt.',
  backToGame: 'Retour à la partie',
  summary: 'Résumé',
  wins: (color: Color) => `Gain des ${colors[color]}`,
  accuracy: 'Précision',
  percent: (number: number) => `${number}\u00a0%`,
  accuracyOf: (who: string, percent: string) => `${does(who, 'a', 'ont')} joué avec ${percent} de précision.`,
  verdicts: {
    inaccuracy: 'Imprécision',
    mistake: 'Erreur',
    blunder: 'Gaffe',
    missed: 'Occasion ratée',
    bestMoment: 'Temps fort',
    best: 'Meilleur coup',
    fine: 'Bon coup',
  },
  counts: { inaccuracy: 'Imprécisions', mistake: 'Erreurs', blunder: 'Gaffes' },
  bestMomentText: 'C’était de loin le meilleur coup.',
  chance: (color: Color, from: string, to: string) =>
    `Les chances de gain des ${colors[color]} tombent de ${from} à ${to}.`,
  whitesChance: (percent: string) => `Chances de gain des Blancs\u00a0: ${percent}.`,
  graph: 'Chances de gain au fil de la partie',
  turningPoints: 'Moments clés',
  noErrors: 'Aucun camp ne s’est trompé.',
  refutation: 'Pourquoi\u00a0?',
  better: 'Mieux',
  betterWas: (move: string) => `Il valait mieux jouer\u00a0: ${move}.`,
  easier: 'Plus facile',
  easierWas: (move: string) => `Un autre bon coup, plus facile à trouver\u00a0: ${move}.`,
  slips: {
    common: 'Un moment difficile\u00a0: à ce niveau, beaucoup se trompent sans doute ici aussi.',
    avoidable: 'À travailler\u00a0: à ce niveau, la plupart évitent sans doute cette erreur.',
  },
  compareWith: 'Comparer les erreurs avec',
  automatic: 'Le niveau de cette partie',
  ratedAbout: (rating: number) => `Un classement d’environ ${rating}`,
  begin: 'Revoir les erreurs',
  nextError: 'Erreurs',
  noMoreErrors: 'Il n’y a plus d’erreur après celle-ci.',
  analyse: 'Analyser',
  withheld: 'Le meilleur coup reste caché tant qu’une partie de ce serveur en est à cette position.',
  retryOf: (who: string, mistakes: number) => `Corriger ${count(mistakes, 'erreur')} ${by(who)}`,
};
