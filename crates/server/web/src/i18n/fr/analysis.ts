// The analysis board with its tools and dialogs, and the position editor.

import type { Brush, Color, Wing } from '../../api/protocol';
import { colors, count } from './grammar';

export const analysis = {
  empty: 'Joue pour les deux camps. Reviens en arrière et joue un autre coup pour créer une variante.',
  engine: 'Moteur',
  lines: 'Les meilleures lignes du moteur',
  off: 'Le moteur est arrêté.',
  thinking: 'Calcul…',
  line: (evaluation: string, moves: string[]) => `${evaluation}\u00a0: ${moves.join('\u00a0; ')}`,
  mates: (color: Color, moves: number) => `Les ${colors[color]} matent en ${count(moves, 'coup')}`,
  wins: (color: Color) => `Gain des ${colors[color]}`,
  ahead: (color: Color, pawns: string) => `Les ${colors[color]} ont un avantage de ${pawns}`,
  equal: 'Égalité',
  over: { checkmate: 'Échec et mat.', stalemate: 'Pat.', drawn: 'Ici, la partie est nulle.' },
  remove: 'Effacer',
  removeTitle: 'Effacer ce coup et la suite',
  undo: 'Annuler',
  undone: 'Annulé.',
  nothingToUndo: 'Il n’y a rien à annuler.',
  redo: 'Rétablir',
  redone: 'Rétabli.',
  nothingToRedo: 'Il n’y a rien à rétablir.',
  newBoard: 'Nouvel échiquier',
  explorer: 'Explorer',
  more: 'Plus',
  cannotOpen: 'Impossible d’ouvrir',
  actions: {
    deleteVariation: 'Effacer cette variante',
    deleteGame: 'Supprimer la partie',
    deleteWarning: 'La partie et ses notes sont retirées de la collection. C’est définitif.',
    discard: 'Abandonner mes changements',
    discardWarning: 'Les coups et les notes que tu as ajoutés sont retirés de ce navigateur. C’est définitif.',
  },
  setUp: 'Position',
};

export const notes = {
  title: 'Notes',
  write: 'Écrire un commentaire',
  commentOn: (move: string) => `Commentaire sur ${move}`,
  introduction: 'Commentaire avant le premier coup',
  preface: 'Commentaire avant cette variante',
  afterword: 'Commentaire après cette variante',
  glyphs: 'Signes pour le coup et la position',
  promote: 'Remonter',
  promoteTitle: 'Remonter cette variante d’un niveau',
  promoted: 'La variante est remontée.',
  makeMain: 'Principale',
  makeMainTitle: 'Faire de cette variante la ligne principale',
  isMainLine: 'C’est la ligne principale.',
  deleted: 'Effacé.',
  arrow: (color: string, from: string, to: string) => `Flèche de ${from} à ${to}, en ${color.toLowerCase()}.`,
  circle: (color: string, square: string) => `Cercle sur ${square}, en ${color.toLowerCase()}.`,
  keys: { control: 'Ctrl', remove: 'Suppr' },
};

export const tags = {
  title: 'Joueurs et résultat',
  names: {
    White: 'Blancs',
    WhiteElo: 'Elo des Blancs',
    Black: 'Noirs',
    BlackElo: 'Elo des Noirs',
    Event: 'Tournoi',
    Round: 'Ronde',
    Site: 'Lieu',
    Date: 'Date',
  },
  result: 'Résultat',
  noResult: 'Aucun',
  newTag: 'Autre champ PGN',
  add: 'Ajouter le champ',
  remove: (name: string) => `Retirer ${name}`,
  exists: (name: string) => `La partie a déjà le champ ${name}.`,
  mated: {
    white: 'Le résultat contredit la position finale\u00a0: les Blancs sont mat.',
    black: 'Le résultat contredit la position finale\u00a0: les Noirs sont mat.',
  },
  badDate: (date: string) =>
    `«\u00a0${date}\u00a0» n’est pas une date du calendrier. Une date valide est par exemple 2025-06-24.`,
  badRating: (rating: string) =>
    `«\u00a0${rating}\u00a0» n’est pas un classement. Il faut un nombre de quatre chiffres au plus.`,
  badName:
    'Le nom d’un champ est un mot fait de lettres sans accent, de chiffres et de tirets bas. Il commence par une lettre.',
  done: 'Terminé',
};

export const scoresheet = {
  title: 'Nouvelle partie',
  empty:
    'Tape chaque coup, puis Entrée ou une espace. Retour arrière dans le champ vide en reprend un. Termine par le résultat, comme 1-0.',
  takeBack: 'Reprendre le dernier coup',
  finish: 'Terminer',
  another: 'Saisir une autre partie',
  waiting: (moves: string) => `En attente du serveur\u00a0: ${moves}`,
};

export const saving = {
  states: {
    saved: 'Enregistré',
    saving: 'Envoi…',
    offline: 'Hors ligne',
    refused: 'Non enregistré',
    local: 'Dans ce navigateur',
  },
  offline: 'Le serveur est injoignable. Tes changements restent dans ce navigateur, et partiront à son retour.',
  local:
    'Ces changements ne sont que dans ce navigateur. «\u00a0Enregistrer dans…\u00a0» les met dans ta bibliothèque.',
  storageFull:
    'Le stockage de ce navigateur est plein. Tes changements seront perdus si tu fermes la page avant leur enregistrement.',
  refused: (reason: string) => `Tes changements ne sont que dans ce navigateur. ${reason}`,
  retry: 'Réessayer',
  received: 'La partie contient maintenant les changements faits ailleurs.',
  copies: {
    changed:
      'Le même passage de la partie a été modifié ailleurs. Ta version est gardée en copie dans «\u00a0Mes analyses\u00a0».',
    gone: 'La partie ou sa collection a été supprimée. Ta version est gardée dans «\u00a0Mes analyses\u00a0».',
    other_tab: 'Un autre onglet a aussi modifié cette partie. Sa version est gardée dans «\u00a0Mes analyses\u00a0».',
  },
  original: 'Original',
  notYours: 'Seul le propriétaire d’une collection peut y ajouter des parties.',
  save: 'Enregistrer',
  saveTo: 'Enregistrer dans…',
  moves: 'La partie y est déplacée depuis «\u00a0Mes analyses\u00a0».',
  makesCopy: 'La partie est déjà enregistrée. Ceci en fait une copie.',
  newCollection: 'Une nouvelle collection',
  games: (games: number) => count(games, 'partie'),
  savedIn: (collection: string) => `Enregistrée dans ${collection}.`,
};

export const exporting = {
  title: 'Partager et exporter',
  short: 'Partager',
  gameLink: 'Lien vers ce coup de la partie',
  positionLink: 'Lien vers la position seule',
  isPrivate: 'Ce lien ne marche que pour ceux qui peuvent lire la collection.',
  copy: (what: string) => `Copier\u00a0: ${what}`,
  copied: 'Copié.',
  diagram: 'Un diagramme de la position',
  diagramAs: (format: string) => `Image, ${format}`,
};

export const pen = {
  draw: 'Dessiner',
  title: 'Dessiner des flèches et des cercles',
  hint: 'Choisis deux cases pour une flèche, ou deux fois la même pour un cercle.',
  from: (square: string) => `Depuis ${square}. Choisis la seconde case.`,
  off: 'Tu peux de nouveau déplacer les pièces.',
  color: 'Couleur',
  brushes: { green: 'Vert', red: 'Rouge', blue: 'Bleu', yellow: 'Jaune' } as Record<Brush, string>,
  erase: 'Effacer',
  erased: 'Effacé.',
};

export const editor = {
  title: 'Créer une position',
  intro: 'Choisis une pièce, puis touche ses cases.',
  pieces: 'Pièce à poser',
  eraser: 'Retirer des pièces',
  put: (what: string, square: string) => `${what} en ${square}.`,
  emptied: (square: string) => `La case ${square} est vide.`,
  turn: 'Qui joue',
  castling: 'Roque',
  right: (color: Color, wing: Wing) =>
    `Les ${colors[color]} peuvent faire le ${wing === 'kingside' ? 'petit' : 'grand'} roque`,
  clear: 'Vider',
  reset: 'Départ',
  done: 'Analyser',
};
