// The messages that any screen may need.

import { count } from './grammar';

export { colors, list, move, piece, roles } from './grammar';

export const product = 'Touchmove';
export const close = 'Fermer';
export const cancel = 'Annuler';
export const loading = 'Un instant…';
export const details = 'Détails';
export const goHome = 'Accueil et mes parties';
export const downloadPgn = 'Télécharger le PGN';
export const dropPgn = 'Dépose le PGN ici';
export const pageTitle = (state: string) => `${state} · Touchmove`;
export const versus = (first: string, second: string) => `${first} – ${second}`;
export const moveCount = (moves: number) => count(moves, 'coup');
export const reviewOf = (game: string) => `Bilan de la partie ${game}`;
export const mistakesDue = (mistakes: number) => `${count(mistakes, 'problème')} de tes bilans`;

export const titles = {
  smallGames: 'Petits jeux',
  game: 'Partie d’échecs',
  computer: 'Défier l’ordinateur',
  learn: 'Apprendre à jouer',
  puzzles: 'Problèmes',
  library: 'Bibliothèque',
  pgn: 'Ouvrir un PGN',
  analysis: 'Échiquier d’analyse',
  mistakes: 'Corriger tes erreurs',
  review: 'Bilan',
  rules: 'Les règles en une page',
};

export const playing = {
  who: 'Qui joue ?',
  notMe: 'Pas moi',
  profile: (name: string) => `${name} joue. Ouvrir le profil`,
  signIn: 'Se connecter',
};

export const settings = {
  sound: 'Son',
  dark: 'Thème sombre',
  language: 'Langue',
};

export const connection = {
  unreachable: 'Le serveur ne répond pas. Vérifie la connexion et réessaie.',
  lost: 'Pas de connexion au serveur. Nouvel essai…',
  lostWithMove: 'Pas de connexion au serveur. Ton coup partira dès qu’elle reviendra.',
  back: 'Connexion rétablie.',
  stalled: 'Le serveur ne peut rien enregistrer pour l’instant. Ton coup est gardé ici et sera renvoyé.',
  clocksStopped: 'Le serveur ne peut rien enregistrer. Les pendules sont arrêtées.',
  clocksUnknown: 'Les pendules montrent le dernier temps donné par le serveur.',
};
