// The library's screens: collections, importing, sharing and searching.

import { count, plural } from './grammar';

const many = (number: number, ...words: string[]) =>
  [number.toLocaleString('fr'), ...words.map((word) => plural(number, word))].join(' ');
const games = (number: number) => many(number, 'partie');

export const library = {
  intro:
    'Garde tes parties, cherche dedans et tires-en des leçons. Une collection est privée tant que tu ne la partages pas.',
  mine: 'Mes collections',
  sharedWithMe: 'Partagées avec moi',
  tools: 'Étudier',
  repertoire: { title: 'Répertoire', note: 'Apprends tes ouvertures, et vois où tes parties les quittent' },
  prepare: {
    title: 'Se préparer contre un adversaire',
    note: 'Ses lignes habituelles, ses plus mauvaises, et un sosie pour t’entraîner',
  },
  analysisHint: 'Essaie des coups, commente, vois ce que d’autres ont joué',
  pgnHint: 'Regarde un fichier sans le garder',
  weaknesses: 'Tes points faibles',
  weaknessesHint: 'Où tu te trompes, avec des exercices',
  games,
  units: ['ko', 'Mo', 'Go'],
  storage: (used: string, limit: string) => `${used} utilisés sur ${limit}`,
  sharedBy: (owner: string) => `partagée par ${owner}`,
  sharedByLink: 'partagée par lien',
  sharedWithClubs: (clubs: number) => `partagée avec ${count(clubs, 'club')}`,
  annotated: 'commentée',
  newCollection: 'Nouvelle collection',
  name: 'Nom de la collection',
  create: 'Créer la collection',
  enterGame: 'Saisir une partie',
  share: 'Partager',
  rename: 'Renommer',
  delete: 'Supprimer',
  deleteTitle: (name: string) => `Supprimer «\u00a0${name}\u00a0»\u00a0?`,
  deleteText: (number: number) =>
    number
      ? `La collection sera supprimée avec ${games(number)}, commentaires et variantes compris. C’est définitif.`
      : 'La collection ne contient aucune partie.',
  deleteShared: 'Les personnes avec qui tu l’as partagée la perdront aussi.',
  deleteForGood: 'Supprimer pour de bon',
  deleted: (name: string) => `«\u00a0${name}\u00a0» a été supprimée.`,
  cancelDownload: (received: string) => `Annuler le téléchargement (${received})`,
  missingTitle: 'Cette collection n’existe pas',
  missingText: 'Elle a peut-être été supprimée, ou n’est plus partagée. Vérifie que le lien est complet.',
  empty: {
    played: 'Chaque partie que tu termines sur ce serveur sera rangée ici.',
    analysis: 'Ce que tu fais sur l’échiquier d’analyse sera gardé ici.',
    named: 'Pas encore de parties. Importe un fichier, dépose-le ici ou saisis une partie.',
    other: 'Cette collection ne contient pas encore de parties.',
  },
};

export const sharing = {
  title: (name: string) => `Partager «\u00a0${name}\u00a0»`,
  isPrivate: 'Personne d’autre que toi ne voit cette collection.',
  isShared: 'Cette collection est partagée. Les autres peuvent la lire et la télécharger, mais pas la modifier.',
  byLink: 'Toute personne qui a le lien',
  club: (name: string) => `Les membres du club ${name}`,
  linkEnds: 'Si tu désactives le lien, il ne fonctionnera plus jamais.',
  stop: 'Ne plus partager',
};

export const importing = {
  title: 'Importer des parties',
  intro:
    'Des fichiers PGN de 1 Gio au plus chacun, compressés ou non avec gzip ou zstd. Tu peux aussi les déposer sur cette page.',
  choose: 'Choisir des fichiers',
  remove: (name: string) => `Retirer ${name}`,
  target: 'Ajouter à',
  keepDuplicates: 'Garder les doublons',
  start: 'Importer',
  nothingChosen: 'Choisis un fichier, ou colle des parties.',
  oneAtATime: 'Un autre import est en cours. Attends qu’il se termine.',
  running: (name: string, file: number, files: number) =>
    `Import de ${name}${files > 1 ? ` (fichier ${file} sur ${files})` : ''}`,
  sent: (sent: string, size: string) => `${sent} sur ${size}`,
  finishing: 'Finalisation…',
  report: 'Rapport d’import',
  added: (number: number) => `${many(number, 'partie', 'ajoutée')}.`,
  duplicates: (number: number) => `${many(number, 'doublon', 'ignoré')}.`,
  faulty: (number: number) => `${many(number, 'partie', 'illisible')}.`,
  nothingAdded: 'Rien n’a été ajouté.',
  stops: {
    cutOff: 'L’import a été interrompu. Rien n’a été ajouté.',
    cancelled: 'L’import a été annulé. Rien n’a été ajouté.',
    unanswered:
      'Le fichier a été envoyé, mais aucune réponse n’est arrivée. Soit toutes ses parties ont été ajoutées, soit aucune. Regarde la collection, ou importe-le de nouveau sans les doublons.',
    empty: 'Il ne contient aucune partie.',
    notStarted: 'Il n’a pas été envoyé, donc rien n’a été ajouté.',
    tooLarge: 'Il dépasse la limite de 1 Gio, donc rien n’a été ajouté. Compresse-le avec gzip ou zstd, ou découpe-le.',
  },
  faults: 'Ce qui était illisible',
  firstFaults: (faults: number) => `Les ${faults} premières parties illisibles`,
  show: 'Voir les parties',
  retry: 'Réessayer',
};

export const search = {
  inAll: 'Chercher dans les collections',
  inCollection: 'Chercher dans la collection',
  hint: 'Joueurs, tournoi, ouverture, date, ou des coups comme 1.\u00a0e4\u00a0c5',
  readAs: 'Compris comme\u00a0:',
  terms: {
    words: 'mots',
    date: 'date',
    result: 'résultat',
    eco: 'ECO',
    material: 'matériel',
    moves: 'position après',
    fen: 'position',
  },
  opponent: 'Adversaire',
  event: 'Tournoi ou lieu',
  result: 'Résultat',
  anyResult: 'Tous',
  results: { '1-0': 'Gain des Blancs', '1/2-1/2': 'Nulle', '0-1': 'Gain des Noirs', '*': 'Sans résultat' },
  opening: 'Ouverture (en anglais) ou code ECO',
  material: 'Matériel',
  position: 'Position, en FEN',
  setUp: 'Placer',
  submit: 'Chercher',
  games: 'Parties',
  found: (number: number) => `${many(number, 'partie', 'trouvée')}.`,
  noneFound: 'Aucune partie ne correspond à cette recherche.',
  order: 'Ordre',
  orders: { newest: 'Les plus récentes', rating: 'Les mieux classées', number: 'Ordre d’ajout' },
  download: 'Télécharger celles-ci',
  fileName: (collection: string) => `${collection} (recherche)`,
  pages: 'Pages',
  page: 'Page',
  ofPages: (pages: string) => `sur ${pages}`,
  previousPage: 'Page précédente',
  nextPage: 'Page suivante',
};
