// Who plays a game, and how it stands.

import type { Color, Seat } from '../../api/protocol';
import { colors, does, isSide, list, opponent } from './grammar';

export const players = {
  you: 'Toi',
  opponent,
  doubleOf: (name: string) => `Sosie de ${name}`,
  numbered: { host: 'Joueur 1', guest: 'Joueur 2' } as Record<Seat, string>,
  plays: (color: Color) => `avec les ${colors[color]}`,
  score: (score: string) => `Score du match\u00a0: ${score}`,
  captured: (pieces: string[]) => `Prises\u00a0: ${list(pieces)}`,
  clock: (who: string) => `Pendule\u00a0: ${who}`,
  levels: [
    ['Escargot', 'Se promène et te laisse gagner. Pour tes toutes premières parties.'],
    ['Poussin', 'Vient d’apprendre à jouer et te laisse prendre ses pièces.'],
    ['Souris', 'Croque ce qu’elle voit, sans trop penser à ta réponse.'],
    ['Rainette', 'Fait bondir ses pièces, et en perd encore pas mal.'],
    ['Lapin', 'Voit les menaces évidentes, mais rate les autres.'],
    ['Chèvre', 'Voit la plupart des menaces, sauf si elles viennent de loin.'],
    ['Loutre', 'Veille sur ses pièces, mais oublie fourchettes et clouages.'],
    ['Blaireau', 'Joue solide, mais rate parfois une tactique en deux coups.'],
    ['Renard', 'Un joueur de club\u00a0: gare aux pièces sans défense\u00a0!'],
    ['Hibou', 'Un fort joueur de club, qui se trompe rarement.'],
    ['Lynx', 'Un expert\u00a0: un petit avantage lui suffit pour gagner.'],
    ['Loup', 'Se trompe rarement. Seule une idée profonde peut le surprendre.'],
    ['Ours', 'Calcule de longues variantes, et rate très peu de choses.'],
    ['Tigre', 'Calcule comme un grand maître.'],
    ['Dragon', 'Pleine puissance. Rien ne lui échappe.'],
  ] as [string, string][],
};

export const status = {
  waiting: 'En attente d’un adversaire…',
  picking: 'Qui a les Blancs\u00a0?',
  yourMove: 'À toi de jouer',
  toMove: (who: string) => `${isSide(who) ? 'Aux' : 'À'} ${who} de jouer`,
  thinking: (who: string) => `${does(who, 'réfléchit', 'réfléchissent')}…`,
  botFailed: 'Le moteur n’a pas joué',
  paused: 'En pause',
  adjourned: 'Ajournée',
  youWin: 'Tu as gagné\u00a0!',
  wins: (who: string) => does(who, 'gagne', 'gagnent'),
  draw: 'Partie nulle',
  aborted: 'Partie annulée',
};
