// The board and the move list, with their keys and what screen readers say of them.

import type { Color, Role } from '../../api/protocol';
import { colors, count, list } from './grammar';

export const board = {
  label: 'Échiquier',
  hint: 'Les flèches changent de case, Entrée saisit et pose une pièce, le point d’interrogation liste les touches.',
  square: (square: string, occupant: string | undefined) => (occupant ? `${square}, ${occupant}` : square),
  selected: (label: string) => `${label}, en main`,
  target: (label: string) => `${label}, coup possible`,
  pickedUp: (what: string, targets: string[]) =>
    targets.length ? `En main\u00a0: ${what}. Peut aller en ${list(targets)}.` : `En main\u00a0: ${what}.`,
  putBack: 'Pièce reposée.',
  premove: (from: string, to: string) => `Coup anticipé\u00a0: ${from} vers ${to}. Échap l’annule.`,
  premoveDropped: 'Ton coup anticipé n’était pas légal\u00a0: il est annulé.',
  promotion: 'Promouvoir ton pion en',
  controlled: (label: string, white: number, black: number) =>
    `${label}, case contrôlée ${white} fois par les Blancs et ${black} fois par les Noirs`,
  guarded: (label: string, guard: string) => `${label}, case gardée\u00a0: ${guard}`,
  flip: 'Tourner',
  flipTitle: 'Tourner l’échiquier',
  actions: 'Actions de la partie',
};

export const look = {
  title: 'Échiquier et pièces',
  pieces: 'Pièces',
  sets: { classic: 'Classiques', friends: 'Copains', bold: 'Nettes', counters: 'Jetons' },
  board: 'Échiquier',
  boards: { wood: 'Bois', meadow: 'Prairie', sky: 'Ciel', slate: 'Ardoise', contrast: 'Contraste' },
  playful: 'Animaux guides, étoiles et confettis',
};

export const describe = {
  placed: (what: string, square: string) => `${what} en ${square}`,
  rank: (rank: string, pieces: string[]) => `Rangée ${rank}\u00a0: ${list(pieces) || 'vide'}.`,
  file: (file: string, pieces: string[]) => `Colonne ${file}\u00a0: ${list(pieces) || 'vide'}.`,
  found: (pieces: string[]) => `Trouvé\u00a0: ${list(pieces)}.`,
  notFound: (what: string) => `Il n’y a pas de ${what} sur l’échiquier.`,
  targets: (square: string, targets: string[]) =>
    targets.length
      ? `Depuis ${square}, tu peux aller en ${list(targets)}.`
      : `Aucun coup depuis ${square} pour l’instant.`,
  start: 'C’est la position de départ.',
  played: (color: Color, what: string) => `${colors[color]}\u00a0: ${what}.`,
  check: 'Échec\u00a0!',
  checkmate: 'Échec et mat\u00a0!',
  noClock: 'Cette partie se joue sans pendule.',
  time: (color: Color, minutes: number, seconds: number) =>
    `Il reste ${minutes ? `${count(minutes, 'minute')} et ` : ''}${count(seconds, 'seconde')} aux ${colors[color]}.`,
  longTime: (color: Color, time: string) => `Il reste ${time} aux ${colors[color]}.`,
  lowTime: 'Il reste peu de temps.',
};

export const moves = {
  title: 'Coups',
  none: 'Aucun coup joué',
  label: (number: number, color: Color, what: string) => `${number}, ${colors[color]}\u00a0: ${what}`,
  check: 'échec',
  checkmate: 'échec et mat',
  first: 'Position de départ',
  previous: 'Coup précédent',
  next: 'Coup suivant',
  last: 'Dernier coup',
  type: 'Écris un coup',
  example: 'Écris un coup, comme Cf3',
  send: 'Jouer le coup écrit',
  drawOffered: 'Nulle proposée',
  passes: 'aucun coup',
  variation: 'Variante',
  others: (moves: string[]) => `Autres coups ici\u00a0: ${moves.join('\u00a0; ')}.`,
  endOfLine: 'La ligne s’arrête ici.',
  glyphs: {
    1: ['!', 'bon coup'],
    2: ['?', 'erreur'],
    3: ['!!', 'coup brillant'],
    4: ['??', 'gaffe'],
    5: ['!?', 'coup intéressant'],
    6: ['?!', 'coup douteux'],
    7: ['□', 'coup forcé'],
    8: ['□', 'seul coup'],
    10: ['=', 'égalité'],
    11: ['=', 'égalité'],
    12: ['=', 'égalité'],
    13: ['∞', 'position peu claire'],
    14: ['+=', 'léger avantage aux Blancs'],
    15: ['=+', 'léger avantage aux Noirs'],
    16: ['±', 'net avantage aux Blancs'],
    17: ['∓', 'net avantage aux Noirs'],
    18: ['+−', 'avantage décisif aux Blancs'],
    19: ['−+', 'avantage décisif aux Noirs'],
    20: ['+−', 'avantage écrasant aux Blancs'],
    21: ['−+', 'avantage écrasant aux Noirs'],
    22: ['⊙', 'zugzwang'],
    23: ['⊙', 'zugzwang'],
    26: ['○', 'avantage d’espace'],
    27: ['○', 'avantage d’espace'],
    32: ['⟳', 'avance de développement'],
    33: ['⟳', 'avance de développement'],
    36: ['↑', 'initiative'],
    37: ['↑', 'initiative'],
    40: ['→', 'attaque'],
    41: ['→', 'attaque'],
    44: ['=∞', 'compensation'],
    45: ['=∞', 'compensation'],
    132: ['⇆', 'contre-jeu'],
    133: ['⇆', 'contre-jeu'],
    138: ['⊕', 'manque de temps'],
    139: ['⊕', 'manque de temps'],
    140: ['∆', 'avec l’idée'],
    142: ['⌓', 'meilleur'],
    146: ['N', 'nouveauté'],
  } as Record<number, [string, string]>,
};

export const keyHelp = {
  title: 'Touches et commandes',
  tip: 'Tape «\u00a0aide\u00a0» pour voir les commandes.',
  onBoard: 'Sur l’échiquier',
  boardKeys: [
    ['Flèches', 'Aller de case en case'],
    ['Entrée', 'Saisir une pièce, ou la poser'],
    ['Échap', 'Reposer la pièce, ou annuler un coup anticipé'],
    [
      'R D T F C P',
      'Parcourir tes pièces\u00a0: roi, dame, tour, fou, cavalier ou pion\u00a0; avec Maj, celles de l’adversaire',
    ],
    ['1 – 8', 'Lire cette rangée\u00a0; avec Maj, les colonnes a à h'],
    ['0', 'Lire toute la position'],
    ['O', 'Lire la colonne où tu es'],
    ['M', 'Dire où cette pièce peut aller'],
  ] as [string, string][],
  gameKeys: [
    ['L', 'Répéter le dernier coup'],
    ['H', 'Lire la pendule'],
    ['S', 'Dire comment sortir de l’échec'],
    [', .', 'Reculer ou avancer d’un coup'],
    ['I', 'Demander un indice, si l’aide est permise'],
    ['X', 'Tourner l’échiquier'],
    ['/', 'Aller au champ de saisie des coups'],
  ] as [string, string][],
  inBox: 'Dans le champ de saisie des coups',
  typed: [
    ['e4, Cf3, cavalier en f3, O-O', 'Jouer un coup'],
    ['rangée 4, colonne e', 'Lire une rangée ou une colonne'],
    ['trouver cavalier', 'Dire où sont les cavaliers'],
    ['position', 'Lire toute la position'],
    ['dernier, temps, parades', 'Répéter le dernier coup, lire la pendule, dire comment sortir de l’échec'],
    ['nulle, réclamer, reprendre, abandon, pause, continuer', 'Comme les boutons'],
    [
      'accepter, refuser',
      'Répondre à une proposition\u00a0; ajoute nulle, reprendre, pause ou indice s’il y en a plusieurs',
    ],
    ['dire, conditions', 'Envoyer un autocollant ou un message\u00a0; lire les conditions de la partie'],
    ['échiquier', 'Aller à l’échiquier'],
  ] as [string, string][],
  keysTitle: 'Touches',
  stepKeys: [
    ['← → ou , .', 'Reculer ou avancer d’un coup'],
    ['↑ ↓ ou V', 'Passer à un autre coup dans la même position'],
    ['Début, Fin', 'Aller au début, ou à la fin de la ligne'],
    ['L', 'Répéter le coup et son commentaire'],
    ['X', 'Tourner l’échiquier'],
  ] as [string, string][],
};

export const keys = {
  file: 'o',
  moves: 'm',
  last: 'l',
  time: 'h',
  ways: 's',
  hint: 'i',
  flip: 'x',
  variation: 'v',
  nextError: 'e',
};

export const letters = { king: 'r', queen: 'd', rook: 't', bishop: 'f', knight: 'c', pawn: 'p' } as Record<
  Role,
  string
>;

export const unaided = {
  text: 'L’ordinateur n’aide pas pendant ta partie du club.',
  open: 'Ouvrir ma partie du club',
};
