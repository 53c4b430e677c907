// The coach's teaching board.

import type { BoardMode, Color } from '../../api/protocol';
import { colors, count } from './grammar';

export const teach = {
  tools: 'Outils de l’échiquier',
  line: 'Les coups de cet échiquier',
  empty: 'Joue pour les deux camps. Fais glisser avec le bouton droit pour dessiner.',
  resetTitle: 'Repartir de la position initiale',
  usePosition: 'Utiliser',
  class: 'La classe',
  states: {
    private: 'Personne d’autre ne le voit',
    live: 'Les tablettes te suivent',
    detached: 'Les tablettes ont un autre échiquier',
  },
  here: (members: number) => count(members, 'présent'),
  show: 'Montrer sur les tablettes',
  stop: 'Arrêter',
  prepare: 'Préparer une autre position en privé',
  rejoin: 'Aller à l’échiquier des tablettes',
  ask: 'Demander un coup',
  reveal: 'Dévoiler',
  answered: (answers: number, members: number) => `${answers} sur ${members} ${answers < 2 ? 'a' : 'ont'} répondu.`,
  revealed: 'La classe voit le décompte.',
  sendLesson: 'Envoyer une leçon',
  lessonHint: 'Elle s’ouvre sur chaque tablette. Les parties sont en pause jusqu’à ce que tu les reprennes.',
  playItOut: 'Jouer la position',
  against: 'Contre qui',
  opponents: { computer: 'L’ordinateur', pairs: 'Entre eux, par deux' },
  everybodyPlays: (color: Color) => `Tout le monde a les ${colors[color]}.`,
  on: 'Chaque paire joue sur',
  modes: { two_devices: 'Deux appareils', one_device: 'Un appareil', wood: 'Un vrai échiquier' } as Record<
    BoardMode,
    string
  >,
  level: 'Niveau de l’ordinateur',
  levelForOdd: 'Niveau pour le joueur seul',
  whoPlays: (players: number) => count(players, 'joueur'),
  adjourns: 'Les parties en cours sont ajournées.',
  start: 'Lancer les parties',
};
