// Puzzles, their themes, and today's practice.

import type { Color } from '../../api/protocol';
import { colors, count, list, plural } from './grammar';

export const puzzles = {
  all: 'Tous les problèmes',
  atYourLevel: 'Des problèmes à ton niveau',
  beginsEasy: 'Faciles au début, ils suivent tes résultats.',
  yourRating: 'Ton classement\u00a0:',
  rating: (rating: number, isProvisional: boolean) => (isProvisional ? `environ ${rating}` : `${rating}`),
  solvedOf: (solved: number, tried: number) => `${count(solved, 'réussi')} sur ${tried}`,
  difficulty: 'Difficulté',
  difficulties: { easier: 'Plus facile', normal: 'Ton niveau', harder: 'Plus dur' },
  byTheme: 'Par thème',
  origin:
    'Les problèmes intégrés viennent de parties entre les niveaux de l’ordinateur. Leurs classements et leurs thèmes sont attribués par un modèle.',
  due: {
    title: 'À refaire',
    count: (puzzles: number) => `${count(puzzles, 'problème')} ${plural(puzzles, 'manqué')}`,
    none: 'Aucun problème à refaire pour l’instant. Chacun revient après un jour, puis à intervalles plus longs.',
  },
  noneLeft: 'Tu les as tous vus pour l’instant.',
  noSuchPuzzle: 'Ce problème n’existe pas sur ce serveur.',
  streak: {
    title: 'Série',
    note: 'Jusqu’où iras-tu sans faute\u00a0?',
    rules:
      'Chaque problème est un peu plus dur que le précédent. Le premier mauvais coup arrête la série. Il n’y a pas de pendule.',
  },
  timed: {
    title: 'Contre la montre',
    note: 'Le plus possible en trois minutes',
    rules:
      'Tu as trois minutes, et la troisième faute arrête la course. La pendule s’arrête pendant que tu vois pourquoi un coup échoue.',
  },
  start: 'Commencer',
  again: 'Recommencer',
  finish: 'Terminer',
  skip: 'Passer',
  score: (solved: number) => count(solved, 'réussi'),
  best: (solved: number) => `Ton record\u00a0: ${solved}`,
  missesLeft: (misses: number) => `Encore ${count(misses, 'vie')}`,
  ratingFalls: (rating: number) => `Ton classement passe à ${rating}.`,
  endsWith: (solved: number) => `La série s’arrête là\u00a0: ${count(solved, 'réussi')}.`,
  secondsLeft: (seconds: number) => `Encore ${seconds} secondes.`,
  seeMiss: (number: number) => `Revoir la faute ${number}`,
  lastMove: (move: string, isCheck: boolean) => `Dernier coup\u00a0: ${move}${isCheck ? ', échec' : ''}.`,
  prompt: (color: Color) => `Trouve le meilleur coup pour les ${colors[color]}.`,
  goOn: 'Juste\u00a0! Trouve maintenant le coup suivant.',
  asGood: (move: string) => `C’est aussi bon que notre coup\u00a0: ${move}.`,
  slowerMate: 'Ce coup force aussi le mat, ce n’est donc pas une faute. Mais il y a plus rapide.',
  about: (rating: number, themes: string[]) =>
    `Ce problème est classé ${rating}${themes.length ? `\u00a0: ${list(themes)}` : ''}.`,
  moveFrom: (square: string) => `Joue la pièce en ${square}.`,
  play: (move: string) => `Joue\u00a0: ${move}.`,
  takenBack: 'Le coup est repris.',
};

export const practice = {
  length: (minutes: number) => `Environ ${count(minutes, 'minute')}.`,
  tasks: {
    rule: (rules: number) => `${count(rules, 'règle')} à revoir`,
    mistake: (mistakes: number) => `${count(mistakes, 'erreur')} de tes parties`,
    due: (puzzles: number) => `${count(puzzles, 'problème')} déjà ${plural(puzzles, 'manqué')}`,
    puzzle: (puzzles: number) => (puzzles < 2 ? `${puzzles} nouveau problème` : `${puzzles} nouveaux problèmes`),
  },
  because: {
    due: 'Tu avais manqué celui-ci.',
    games: (theme: string) => `Un thème de tes parties\u00a0: ${theme}.`,
    puzzles: (theme: string) => `Un thème qui t’échappe souvent\u00a0: ${theme}.`,
  },
  counter: (task: number, tasks: number) => `Exercice ${task} sur ${tasks}`,
  done: 'Fini pour aujourd’hui\u00a0!',
  tomorrow: 'La séance de demain commencera par ce que tu as manqué.',
  more: 'Encore dix minutes',
};

export const puzzleThemes = {
  mateIn1: { title: 'Mat en un coup', note: 'Un seul coup termine la partie.' },
  mateIn2: { title: 'Mat en deux coups', note: 'Ton deuxième coup fait mat.' },
  mateIn3: { title: 'Mat en trois coups', note: 'Ton troisième coup fait mat.' },
  hangingPiece: { title: 'Pièce en prise', note: 'Prends une pièce que rien ne défend.' },
  fork: { title: 'Fourchette', note: 'Une pièce en attaque deux à la fois.' },
  pin: { title: 'Clouage', note: 'Une pièce ne peut bouger sans en exposer une plus forte.' },
  skewer: { title: 'Enfilade', note: 'Une pièce doit bouger, et celle de derrière tombe.' },
  discoveredAttack: { title: 'Attaque à la découverte', note: 'Une pièce bouge et en démasque une autre.' },
  backRankMate: { title: 'Mat du couloir', note: 'Le roi est enfermé par les siens.' },
  smotheredMate: { title: 'Mat à l’étouffée', note: 'Un cavalier mate un roi qui n’a plus de place.' },
  doubleCheck: { title: 'Échec double', note: 'Deux pièces font échec à la fois.' },
  trappedPiece: { title: 'Pièce enfermée', note: 'Une pièce n’a plus de case sûre.' },
  capturingDefender: { title: 'Éliminer le défenseur', note: 'Prends le gardien, puis ce qu’il gardait.' },
  deflection: { title: 'Déviation', note: 'Force un gardien à quitter son poste.' },
  sacrifice: { title: 'Le sacrifice', note: 'Donne quelque chose pour gagner davantage.' },
  promotion: { title: 'La promotion', note: 'Un pion atteint la dernière rangée.' },
  mate: { title: 'Tous les mats', note: 'Échec et mat, en un ou plusieurs coups.' },
  opening: { title: 'Ouverture', note: 'Des occasions dès les premiers coups.' },
  middlegame: { title: 'Milieu de partie', note: 'De la tactique sur un échiquier bien rempli.' },
  endgame: { title: 'Finale', note: 'De la tactique avec peu de pièces.' },
};
