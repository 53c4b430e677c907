// Repertoires, and preparing for an opponent.

import type { Color, DepartureKind } from '../../api/protocol';
import { colors, count, plural } from './grammar';

const games = (number: number) => count(number, 'partie');
const either = (moves: string[]) => moves.join(', ').replace(/, (?!.*,)/, ' ou ');

export const preparation = { games, fewerGames: 'Moins de parties', onBoard: 'Ouvrir sur l’échiquier' };

export const repertoire = {
  title: 'Répertoire',
  intro:
    'Transforme un PGN de tes ouvertures en entraînement. Chaque coup revient à intervalles croissants, et tu vois où tes parties ont quitté tes lignes.',
  yours: 'Tes répertoires',
  all: 'Tous les répertoires',
  add: 'Un nouveau répertoire',
  name: 'Nom',
  defaultName: (color: Color) => `Mes ouvertures avec les ${colors[color]}`,
  color: 'Je joue les',
  create: 'Créer le répertoire',
  learned: (learned: number, positions: number) =>
    `${count(learned, 'position')} ${plural(learned, 'apprise')} sur ${positions}`,
  due: (positions: number) => `${positions} à réviser`,
  nothingDue: 'Il n’y a rien à réviser.',
  nextDue: (span: string) => `La prochaine révision est dans ${span}.`,
  noLines: 'Aucune ligne',
  whyNoLines:
    'Sa collection a été supprimée, n’est plus partagée ou est devenue trop grande. Remplace les lignes, et tu retrouveras ta progression.',
  practise: (positions: number) => `Réviser ${count(positions, 'position')}`,
  learn: 'Apprendre de nouveaux coups',
  edit: 'Modifier les lignes',
  read: 'Voir les lignes',
  replace: 'Remplacer les lignes',
  replacing: 'Tu gardes ta progression dans chaque position dont le coup ne change pas.',
  rename: 'Renommer',
  delete: 'Supprimer',
  deleteTitle: (name: string) => `Supprimer «\u00a0${name}\u00a0»\u00a0?`,
  deleting: 'Ta progression y sera perdue pour de bon.',
  deleteCollection: (name: string) => `Supprimer aussi la collection «\u00a0${name}\u00a0» de ma bibliothèque`,
  source: {
    legend: 'Prendre les lignes dans',
    kinds: { file: 'Un fichier PGN', text: 'Un texte collé', collection: 'Une collection' },
    chooseFile: 'Choisir un fichier PGN',
    chooseCollection: 'Choisir…',
    note: 'Toutes les parties et variantes comptent, sauf tes propres coups notés\u00a0? ou\u00a0??. Un PGN devient une collection de ta bibliothèque.',
    missing: {
      file: 'Choisis d’abord un fichier.',
      text: 'Colle d’abord des coups.',
      collection: 'Choisis d’abord une collection.',
    },
    tooLarge: (mebibytes: number) => `Le PGN d’un répertoire peut faire au plus ${mebibytes} Mio.`,
    faulty: (faulty: number) => `Impossible de lire ${games(faulty)}, donc rien n’a été enregistré.`,
    fault: (game: number, line: number, token: string, reason: string) =>
      `Partie ${game}, ligne ${line}, à «\u00a0${token}\u00a0»\u00a0: ${reason}`,
    skipFaults: 'Continuer avec les autres parties',
  },
  drill: {
    prompt: 'Que joue ton répertoire ici\u00a0?',
    newMove: (move: string) => `Un nouveau coup\u00a0: joue ${move}.`,
    play: (move: string) => `Joue ${move}.`,
    reveal: 'Montrer le coup',
    right: (move: string) => `${move} est juste.`,
    alsoRight: (move: string, own: string) => `${move} est juste aussi. Cette ligne continue par ${own}.`,
    notInRepertoire: (move: string) => `Pas ${move}.`,
    markedMistake: (move: string) => `${move} est noté comme une erreur.`,
    has: (moves: string[]) => `Ton répertoire prévoit ${either(moves)}.`,
    lineDone: 'La ligne est terminée.',
    newLine: 'Une nouvelle ligne',
    next: 'Ligne suivante',
    again: 'Encore une fois',
    done: 'C’est tout pour le moment',
    positionGone: 'Cette position n’est plus dans le répertoire.',
    back: 'Retour au répertoire',
  },
  games: {
    title: 'Où tes parties l’ont quitté',
    from: 'Parties de',
    name: 'Ton nom dans ces parties',
    compare: 'Comparer',
    none: (color: Color) => `Il n’y a ici aucune partie où tu avais les ${colors[color]}.`,
    compared: (number: number, color: Color) => `${games(number)} avec les ${colors[color]}.`,
    newest: (number: number, color: Color) => `Les ${number} dernières parties avec les ${colors[color]}.`,
    unrelated: (number: number) => `Sans aucune position du répertoire\u00a0: ${games(number)}.`,
    withheld: (number: number) => `Non affiché, car la position est dans une partie en cours\u00a0: ${games(number)}.`,
    kinds: {
      you: 'Tu l’as quitté',
      opponent: 'Ton adversaire l’a quitté',
      repertoire_ended: 'Le répertoire s’arrêtait là',
      game_ended: 'La partie s’y est terminée',
    } as Record<DepartureKind, string>,
    youPlayed: (move: string, expected: string[]) => `${move} au lieu de ${either(expected)}`,
    theyPlayed: (move: string, expected: string[]) => `${move}, là où tu attends ${either(expected)}`,
    after: (move: string) => `Après ${move}`,
    drill: 'Travailler cette ligne',
  },
};

export const prepare = {
  title: 'Se préparer contre un adversaire',
  intro:
    'Tape un nom des parties de ta bibliothèque, pour voir ce que cette personne joue et où elle marque le moins, et pour t’entraîner contre son sosie.',
  name: 'Adversaire',
  nameExample: 'Nom, prénom',
  color: 'L’adversaire a les',
  narrow: 'Collections et dates',
  collections: 'Seulement dans ces collections',
  show: 'Voir ses ouvertures',
  spellings: (names: number) => `Il y a ${count(names, 'nom')}. Coche ceux que tu cherches, ou aucun pour tous.`,
  noGames: (name: string, color: Color) => `Aucune partie trouvée où «\u00a0${name}\u00a0» avait les ${colors[color]}.`,
  noneChosen: 'Les noms cochés n’ont pas de partie ici. Coches-en un autre.',
  score: (score: string) => `Son score est de ${score}.`,
  rating: (rating: number) => `Son dernier classement est ${rating}.`,
  cut: (number: number) =>
    `Seules les ${number} dernières parties ont été lues. Pour d’autres, complète le nom ou choisis des dates.`,
  withheld: 'Certaines lignes manquent, car elles passent par une partie en cours.',
  usual: 'Ses lignes habituelles',
  usualNote: 'Les chiffres comptent chaque partie qui atteint la dernière position d’une ligne, même par interversion.',
  worst: 'Ses plus mauvaises lignes',
  worstNote: (min: number) =>
    `Les lignes d’au moins ${min} résultats où son score est bien sous sa moyenne. Parmi beaucoup de lignes, certaines le sont par hasard.`,
  noWorst: (min: number) => `Aucune ligne d’au moins ${min} résultats n’est bien sous sa moyenne.`,
  mayBeChance: 'hasard possible',
  beyondChance: 'hasard improbable',
  scores: (score: string) => `marque ${score}`,
  results: (wins: number, draws: number, losses: number) =>
    `${count(wins, 'victoire')}, ${count(draws, 'nulle')} et ${count(losses, 'défaite')}.`,
  transposed: (number: number) => `Par interversion de coups\u00a0: ${games(number)}.`,
  findGames: 'Chercher ces parties',
  double: {
    title: 'S’entraîner contre son sosie',
    about:
      'L’ordinateur joue ses ouvertures, chaque coup à la même fréquence. Une fois sorti de ses parties, il continue à ce classement. La partie n’est pas classée.',
    rating: 'Son classement',
    scale:
      'Les classements de l’ordinateur sont des estimations sur l’échelle de lichess, souvent plus haute que celle de la FIDE.',
    noRating: 'Ces parties ne donnent aucun classement, alors choisis-en un.',
    play: (color: Color) => `Jouer contre le sosie avec les ${colors[color]}`,
  },
};
