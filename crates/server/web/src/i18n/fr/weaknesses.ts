// "Your weaknesses". A row is keyed by the name that the server gives it.

import type { Color } from '../../api/protocol';
import { colors, count, plural } from './grammar';

export const weaknesses = {
  title: 'Tes points faibles',
  back: 'Retour à tes points faibles',
  show: 'Afficher',
  otherCollection: 'Une autre collection',
  chooseName: 'Saisis le nom de la personne dont tu veux examiner les parties.',
  noGames: 'Il n’y a pas encore de partie. Termines-en une ici, ou importe les tiennes dans la bibliothèque.',
  noGamesOf: (name: string) => `Cette collection n’a aucune partie de «\u00a0${name}\u00a0».`,
  severalNames: (names: string) =>
    `Ce nom correspond à plusieurs personnes\u00a0: ${names}. Complète-le pour en choisir une.`,
  progress: 'Avancement des bilans',
  reviewing: (done: number, games: number) =>
    `Parties examinées\u00a0: ${done} sur ${games}. Les bilans continuent si tu quittes cette page.`,
  reviewed: (games: number) => (games === 1 ? 'D’après une partie.' : `D’après les ${games} dernières parties.`),
  skipped: (games: number) =>
    `Laissées de côté car inachevées, trop courtes ou d’un autre jeu\u00a0: ${count(games, 'partie')}.`,
  withheld: (games: number) =>
    `Laissées de côté tant qu’une partie en cours a la même position\u00a0: ${count(games, 'partie')}.`,
  ready: 'Toutes les parties sont examinées.',
  overview: 'Dans l’ensemble',
  whatCounts:
    'Les erreurs et les gaffes sont comptées. Les coups forcés et ceux d’une position déjà perdue ne le sont pas.',
  standsOut: 'Travaille d’abord ceci. L’écart dépasse ce que le hasard expliquerait\u00a0:',
  nothingStandsOut: 'Pour l’instant, aucun point faible ne dépasse ce que le hasard expliquerait.',
  groups: {
    theme: {
      title: 'Par thème',
      hint: 'Ce que l’erreur a permis ou manqué. Le trait sur chaque barre est le taux des adversaires dans les mêmes parties.',
      empty: 'Les bilans n’ont trouvé aucune erreur.',
    },
    phase: {
      title: 'Par phase',
      hint: 'L’ouverture couvre les 12 premiers coups. Une finale a au plus six pièces, sans les rois ni les pions.',
      empty: 'Aucun coup n’a été compté.',
    },
    opening: {
      title: 'Par ouverture',
      hint: 'Les 20 premiers coups de chaque partie.',
      empty: 'Aucune ouverture n’a encore d’erreur.',
    },
    clock: {
      title: 'Selon la pendule',
      hint: 'La part du temps de départ qui restait avant le coup.',
      empty: 'Ces parties n’indiquent pas le temps à la pendule.',
    },
    unwon: {
      title: 'Positions gagnantes',
      hint: 'Une position compte comme gagnante à partir de 80\u00a0% de chances de gain.',
      empty: 'Aucune de ces parties n’a eu de position gagnante.',
    },
  },
  rows: {
    all: 'Toutes les erreurs',
    allowed_mate: 'Permettre un mat',
    missed_mate: 'Manquer un mat',
    allowed_capture: 'Laisser une pièce ou un pion en prise',
    missed_capture: 'Ne pas prendre une pièce ou un pion en prise',
    allowed_fork: 'Permettre une fourchette',
    missed_fork: 'Manquer une fourchette',
    allowed_pin: 'Permettre un clouage, une enfilade ou une découverte',
    missed_pin: 'Manquer un clouage, une enfilade ou une découverte',
    allowed_material: 'Perdre du matériel autrement',
    missed_material: 'Manquer d’autres gains de matériel',
    allowed_attack: 'Exposer ton roi',
    missed_attack: 'Manquer une attaque sur le roi',
    passed_pawns: 'Pions passés et finales de pions',
    draws: 'Permettre ou manquer une nulle',
    position: 'Erreurs positionnelles',
    other: 'Erreurs sans thème clair',
    opening: 'Ouverture',
    middlegame: 'Milieu de partie',
    endgame: 'Finale',
    over_half: 'Avec plus de la moitié du temps',
    over_quarter: 'Avec un quart à la moitié du temps',
    over_tenth: 'Avec un dixième à un quart du temps',
    under_tenth: 'Avec moins d’un dixième du temps',
    unwon: 'Positions gagnantes non gagnées',
  },
  openingAs: (opening: string, color: Color) => `${opening}, avec les ${colors[color]}`,
  perHundred: 'pour 100 coups',
  notWon: 'non gagnées',
  errorsIn: (errors: number, moves: number, format: (number: number) => string) =>
    `${count(errors, 'erreur')} en ${format(moves)} ${plural(moves, 'coup')}.`,
  unwonOf: (unwon: number, games: number) =>
    `Non gagnées\u00a0: ${unwon} sur ${count(games, 'partie')} avec une position gagnante.`,
  tooFew: 'Trop peu pour donner un taux.',
  opponents: (rate: string) => `Adversaires\u00a0: ${rate}.`,
  score: (points: string, games: number) => `Points\u00a0: ${points} sur ${games}.`,
  verdicts: {
    opponents: { worse: 'Plus souvent que tes adversaires', better: 'Moins souvent que tes adversaires' },
    opening: { worse: 'Plus que dans tes autres ouvertures', better: 'Moins que dans tes autres ouvertures' },
    clock: { worse: 'Plus que dans le reste de ton temps', better: 'Moins que dans le reste de ton temps' },
  },
  drill: 'S’entraîner',
  games: 'Parties',
  linkOf: (link: string, row: string) => `${link}\u00a0: ${row}`,
  more: (rows: number) => `En afficher ${rows} de plus`,
  fewer: 'En afficher moins',
  noErrors: 'Les parties examinées n’ont aucune erreur de ce genre.',
  moveNumber: (move: number) => `Coup ${move}`,
  fell: (from: string, to: string) => `Tes chances de gain sont tombées de ${from} à ${to}.`,
  slipped: (chance: string) => `Tes chances de gain étaient ici de ${chance}. Le gain t’a ensuite échappé peu à peu.`,
  endedWinning: (chance: string) => `La partie s’est terminée alors que tes chances de gain étaient de ${chance}.`,
  playItOut: 'Jouer la position',
  seeGame: 'Voir la partie',
  drillOver: 'Fin de l’entraînement',
  comeBack:
    'Les positions que tu as essayées reviendront dans «\u00a0Corriger tes erreurs\u00a0», à intervalles de plus en plus longs.',
  drillMore: (positions: number) => `En faire ${positions} de plus`,
};
