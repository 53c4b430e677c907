// The review of a game.

import type { Color } from '../../api/protocol';
import { colors } from './grammar';

export const review = {
  working: 'Jeder Zug wird geprüft…',
  progress: 'Fortschritt der Auswertung',
  ready: 'Die Auswertung ist fertig.',
  backToGame: 'Zurück zur Partie',
  summary: 'Überblick',
  wins: (color: Color) => `${colors[color]} gewinnt`,
  accuracy: 'Genauigkeit',
  percent: (number: number) => `${number}\u00a0%`,
  accuracyOf: (who: string, percent: string) => `${who} hat mit ${percent} Genauigkeit gespielt.`,
  verdicts: {
    inaccuracy: 'Ungenauigkeit',
    mistake: 'Fehler',
    blunder: 'Patzer',
    missed: 'Verpasste Chance',
    bestMoment: 'Glanzmoment',
    best: 'Bester Zug',
    fine: 'Guter Zug',
  },
  counts: { inaccuracy: 'Ungenaue Züge', mistake: 'Fehler', blunder: 'Patzer' },
  bestMomentText: 'Kein anderer Zug war annähernd so gut.',
  chance: (color: Color, from: string, to: string) =>
    `Die Gewinnchance für ${colors[color]} sinkt von ${from} auf ${to}.`,
  whitesChance: (percent: string) => `Gewinnchance für Weiß: ${percent}.`,
  graph: 'Gewinnchancen im Lauf der Partie',
  turningPoints: 'Wendepunkte',
  noErrors: 'Keine Seite hat danebengegriffen.',
  refutation: 'Warum?',
  better: 'Besser',
  betterWas: (move: string) => `Besser war: ${move}.`,
  easier: 'Leichter',
  easierWas: (move: string) => `Auch gut und leichter zu finden war: ${move}.`,
  slips: {
    common: 'Eine schwere Stelle: Auf diesem Niveau greifen hier wohl viele daneben.',
    avoidable: 'Das lässt sich üben: Auf diesem Niveau vermeiden das wohl die meisten.',
  },
  compareWith: 'Fehler vergleichen mit',
  automatic: 'Niveau dieser Partie',
  ratedAbout: (rating: number) => `Wertung um ${rating}`,
  begin: 'Fehler durchgehen',
  nextError: 'Zum Fehler',
  noMoreErrors: 'Danach kommt kein Fehler mehr.',
  analyse: 'Analyse',
  withheld: 'Der bessere Zug bleibt verborgen, solange eine Partie auf diesem Server in dieser Stellung steht.',
  retryOf: (who: string, mistakes: number) => `${mistakes} Fehler von ${who} verbessern`,
};
