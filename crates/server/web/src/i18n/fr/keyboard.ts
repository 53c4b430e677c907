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
};

export const reading = {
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
  lowTime: 'Il reste peu de temps.',
};

export const help = {
  title: 'Touches et commandes',
  offer: 'Tape «\u00a0aide\u00a0» pour voir les commandes.',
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
    ['échiquier', 'Aller à l’échiquier'],
  ] as [string, string][],
};

export const commands = {
  rank: 'rangée',
  file: 'colonne',
  position: 'position',
  find: 'trouver',
  last: 'dernier',
  time: 'temps',
  ways: 'parades',
  draw: 'nulle',
  claim: 'réclamer',
  takeback: 'reprendre',
  resign: 'abandon',
  pause: 'pause',
  resume: 'continuer',
  accept: 'accepter',
  decline: 'refuser',
  hint: 'indice',
  flip: 'tourner',
  board: 'échiquier',
  help: 'aide',
};

export const keys = {
  file: 'o',
  moves: 'm',
  last: 'l',
  time: 'h',
  ways: 's',
  hint: 'i',
  flip: 'x',
  aside: 'v',
  fault: 'e',
};

export const letters = { king: 'r', queen: 'd', rook: 't', bishop: 'f', knight: 'c', pawn: 'p' } as Record<
  Role,
  string
>;
