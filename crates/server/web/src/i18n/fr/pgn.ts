// Opening a PGN and stepping through its games.

import { count, plural } from './grammar';

export const pgnImport = {
  empty: 'Il n’y a rien à ouvrir\u00a0: colle une partie, ou choisis un fichier qui en contient une.',
  noGamePasted: 'Ce que tu as collé ne contient aucune partie lisible\u00a0: rien n’a changé.',
  tooLarge: (mebibytes: number) => `Ce fichier dépasse la limite de ${mebibytes} Mio pour l’ouvrir sans le garder.`,
  files: (files: number) => count(files, 'fichier'),
};

export const pgn = {
  intro: 'Colle des coups ou dépose un fichier, d’où qu’il vienne. Le serveur n’en garde aucune copie.',
  paste: 'Coups ou PGN',
  example: '1. e4 e5 2. Cf3 …',
  open: 'Ouvrir',
  choose: 'Choisir un fichier',
  opening: 'Lecture des parties…',
  reopen: (name: string | undefined) => (name ? `Revenir à ${name}` : 'Revenir aux parties collées avant'),
  pasted: 'Parties collées',
  summary: (games: number, faults: number) =>
    `${count(games, 'partie')}${faults ? `, dont ${count(faults, 'illisible')}` : ''}.`,
  fault: (file: string | undefined, line: number, column: number, reason: string) =>
    `${file ? `${file}, ligne` : 'Ligne'} ${line}, colonne ${column}\u00a0: ${reason}`,
  onlyFaults: 'Seulement les parties illisibles',
  letters: 'Lettres des pièces',
  detect: 'Détecter pour chaque partie',
  search: 'Joueur, tournoi ou ouverture',
  found: (games: number) => `${count(games, 'partie')} ${plural(games, 'trouvée')}.`,
  keep: 'Garder dans ma bibliothèque',
  takesLarge: 'Ta bibliothèque accepte les fichiers jusqu’à 1 Gio.',
  onlyTags:
    'Ce champ ne cherche que dans les en-têtes. La bibliothèque trouve aussi coups, positions, matériel et ouvertures.',
  keepAndSearch: 'Garder et chercher dans ma bibliothèque',
  more: 'Voir plus de parties',
  round: (round: string) => `Ronde ${round}`,
  games: 'Parties de cette liste',
  counter: (game: number, games: number) => `Partie ${game} sur ${games}`,
  previousGame: 'Partie précédente',
  nextGame: 'Partie suivante',
  allGames: 'Toutes les parties',
  noMoves: 'Aucun coup n’a été joué.',
  results: { '1-0': 'Les Blancs ont gagné.', '0-1': 'Les Noirs ont gagné.', '1/2-1/2': 'Partie nulle.' } as Record<
    string,
    string
  >,
  play: 'Jouer',
  playOn: 'Jouer à partir d’ici',
  side: 'Ton camp',
};
