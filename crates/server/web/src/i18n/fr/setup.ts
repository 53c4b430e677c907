// The options for a new game.

import type { Color, Seat } from '../../api/protocol';
import { colors, count } from './grammar';

export const setup = {
  title: 'Options de la partie',
  clock: 'Pendule',
  noClock: 'Sans pendule',
  custom: 'Autre',
  overDays: 'Sur plusieurs jours',
  timeForMove: 'Temps pour chaque coup',
  daysPerMove: (days: number) => `${count(days, 'jour')} par coup`,
  withOdds: 'À handicap',
  rated: 'Classée',
  timeOdds: (mine: string, opponents: string) => `Tu as ${mine}, ton adversaire ${opponents}`,
  minutes: 'Minutes',
  seconds: 'Secondes',
  increment: 'Ajout par coup (s)',
  differentTimes: 'Un temps différent pour chacun',
  timeOf: { host: 'Ton temps', guest: 'Temps de ton adversaire' } as Record<Seat, string>,
  whoIsWhite: 'Qui a les Blancs',
  colorChoices: { hands: 'Pions cachés', white: 'J’ai les Blancs', black: 'J’ai les Noirs' },
  start: 'Position de départ',
  startChoices: { usual: 'Classique', chess960: 'Chess960', fen: 'Au choix' },
  fen: 'Position, au format FEN',
  toMove: (color: Color) => `Aux ${colors[color]} de jouer.`,
  alreadyOver: 'Il n’y a plus rien à jouer dans cette position.',
  startHere: 'Jouer ici',
  startAndInvite: 'Créer et inviter',
  names: 'Les noms, si tu veux',
  myName: 'Ton nom',
  otherName: 'Second joueur sur cet appareil',
  fenIs960: 'C’est une position de Chess960',
  readAs960: 'Le roque suit les règles du Chess960.',
};
