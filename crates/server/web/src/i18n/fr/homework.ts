// Homework, for a member and for a coach.

import type { Color } from '../../api/protocol';
import { colors, count } from './grammar';

export const homework = {
  title: 'Devoirs',
  toClub: 'Retour au club',
  counter: (task: number, tasks: number, isSolved: boolean) =>
    `Exercice ${task} sur ${tasks}${isSolved ? ', réussi' : ''}`,
  previous: 'Exercice précédent',
  following: 'Exercice suivant',
  done: 'Devoir terminé\u00a0!',
  allSolved: (title: string) => `Tu as réussi tous les exercices de «\u00a0${title}\u00a0».`,
  lookAgain: 'Les revoir',
  missingLesson: 'Cette version de Touchmove n’a pas cet exercice.',
};

export const sets = {
  about:
    'Compose un devoir avec des problèmes, des leçons ou tes propres positions. Les enfants le font sur leur tablette ou sur papier.',
  newSet: 'Nouveau devoir',
  summary: (tasks: number, finished: number, members: number) =>
    `${count(tasks, 'exercice')} · terminé par ${finished} sur ${members}`,
  name: 'Titre',
  defaultTitle: (date: string) => `Devoir, ${date}`,
  sources: { theme: 'Des problèmes', lesson: 'Une leçon', editor: 'Placer une position', pgn: 'Depuis un PGN' },
  add: 'Ajouter au devoir',
  lesson: 'Leçon',
  theme: 'Thème',
  mixed: 'Mélangés',
  levels: ['Premiers pas', 'Débutant', 'Intermédiaire', 'Joueur de club', 'Bon joueur de club', 'Très fort'],
  howMany: 'Combien',
  count: (tasks: number) => (tasks ? count(tasks, 'exercice') : 'Pas encore d’exercice'),
  full: (max: number) => `Le devoir est plein\u00a0: il peut avoir ${max} exercices.`,
  task: (number: number) => `Exercice ${number}`,
  raise: (number: number) => `Avancer l’exercice ${number}`,
  remove: (number: number) => `Retirer l’exercice ${number}`,
  doubt: (move: string) => `Vérifie cette solution\u00a0: le moteur trouve ${move} bien meilleur.`,
  give: 'Le donner au club',
  tryIt: 'Essayer',
  pgn: {
    help: 'Une position de départ devient un exercice, dont ses coups sont la solution. Dans une partie entière, marque un coup d’un\u00a0! pour le faire trouver, ou d’un\u00a0? pour le faire punir.',
    file: 'Choisis un fichier',
    paste: 'Ou colle-le ici',
    reading: (game: number, games: number) => `Lecture de la partie ${game} sur ${games}…`,
    about: (game: number, note: string) => `Partie ${game}\u00a0: ${note}`,
    noTask:
      'Elle n’a pas de position de départ avec une solution courte, et aucun coup n’est marqué d’un\u00a0! ou d’un\u00a0?.',
    empty: 'Il ne contient aucune partie.',
    onlyFirst: (games: number) => `Seules les ${games} premières parties ont été lues.`,
    more: (notes: number) => `Et ${notes} de plus.`,
  },
  results: {
    member: 'Nom',
    firstTries: 'Du premier coup',
    notTried: 'Pas encore essayé.',
    firstTry: 'Réussi du premier coup.',
    solved: 'Réussi.',
    unsolved: 'Pas encore réussi.',
    wrong: (tries: string) => `Faux\u00a0: ${tries}.`,
    hints: (hints: number) => `${count(hints, 'indice')}.`,
    legend:
      'Une coche seule est une réussite du premier coup. Dessous figure le premier essai faux, et l’ampoule est un indice. Une croix veut dire pas encore réussi. Le numéro d’un exercice ouvre son détail.',
  },
  delete: {
    title: 'Supprimer ce devoir\u00a0?',
    warning: 'Ses résultats seront supprimés aussi, pour de bon.',
    button: 'Supprimer',
  },
  sheet: {
    open: 'Feuilles à imprimer',
    print: 'Imprimer',
    back: 'Résultats',
    withKey: 'Avec le corrigé',
    name: 'Nom',
    instructions:
      'Écris ta réponse, ou dessine-la sur l’échiquier. Pour toucher une case, entoure-la. Les cases en pointillé montrent le dernier coup.',
    mate: (color: Color, moves: number) => `Les ${colors[color]} matent en ${count(moves, 'coup')}.`,
    key: (title: string) => `Corrigé\u00a0: ${title}`,
    keyNote: 'Quand la réponse est un mat, tout autre mat aussi rapide est juste.',
    forExample: (moves: string) => `Par exemple\u00a0: ${moves}`,
    manyWays: 'Il y a bien des façons. Joue-le sur un échiquier.',
  },
};
