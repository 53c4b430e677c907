// The terms of a game between two people: odds, help, a rating, and the challenge that proposes them.

import type { Role } from '../../api/protocol';
import { roles } from './grammar';

function onePiece(role: Role): string {
  if (role === 'queen') return 'la dame';
  return `${role === 'rook' ? 'une' : 'un'} ${roles[role]}`;
}

export const fair = {
  title: 'Équilibrer la partie',
  hint: 'Si l’un de vous est plus fort',
  tune: 'Le handicap se règle tout seul',
  tuneHint: 'Après chaque partie, il bouge en faveur du perdant, d’abord à grands pas. Il est retenu pour vous deux.',
  whoIsStronger: 'Qui est le plus fort\u00a0?',
  me: 'Moi',
  myOpponent: 'Mon adversaire',
  givePieces: 'Touche les pièces à céder',
  onFile: (piece: string, file: string) => `${piece} de la colonne ${file}`,
  noPiecesFromFen: 'On ne peut pas retirer de pièces d’une position au choix.',
  giveTime: 'Temps du plus fort',
  needsClock: 'Pour céder du temps, choisis d’abord une même pendule pour les deux.',
  giveHelp: 'Aide pour l’autre joueur',
  help: { hints: 'Indices', warnings: 'Avertissements', takebacks: 'Reprises' },
  clear: 'Effacer',
  even: 'Une partie à égalité, sans handicap.',
  opponent: 'Ton adversaire',
  pieces: (role: Role, count: number) => (count > 1 ? `${count} ${roles[role]}s` : onePiece(role)),
  playsWithout: (who: string | null, pieces: string) => `${who ? `${who} joue` : 'Tu joues'} avec ${pieces} en moins.`,
  has: (who: string | null, what: string) => `${who ? `${who} a` : 'Tu as'} ${what}.`,
  helpInSentence: { hints: 'des indices', warnings: 'des avertissements', takebacks: 'des reprises à volonté' },
  tuned: 'Le handicap se règle tout seul.',
  tunedFromLast: 'Le handicap se règle tout seul, à partir de là où vous l’avez laissé.',
  nothingRemembered: 'Rien n’est encore retenu pour vous deux, donc vous commencez avec toutes les pièces.',
  keptByName: 'Sur un seul appareil, il est retenu sous le nom du second joueur.',
  remembered: (odds: string) => `Là où vous en étiez. ${odds}`,
  onThisDevice: (name: string | undefined, odds: string) =>
    `Sur cet appareil${name ? `, avec ${name}` : ''}\u00a0: ${odds}`,
  asLastTime: 'Ce sont les conditions de votre dernière partie. Tu peux les changer.',
  playAgainHere: (name: string | undefined) => (name ? `Rejouer contre ${name}` : 'Rejouer sur cet appareil'),
  faceToFace: 'Jouer face à face sur cet appareil',
  leftOut: (odds: string) => `Un handicap est retenu. ${odds}`,
  useOdds: 'Avec handicap',
  evenForNow: 'Cette fois, personne ne cède de pièce.',
  next: (odds: string) => `Prochaine partie\u00a0: ${odds}`,
  nextIsEven: 'La prochaine partie est sans handicap.',
  ratedHint: 'Sur deux appareils, et seulement si ton adversaire accepte.',
  notRatable: 'Avec un handicap, de l’aide ou une position au choix, la partie n’est pas classée.',
  isRated: 'Cette partie est classée.',
  newRating: (rating: string, change: string) => `Ton classement\u00a0: ${rating} (${change})`,
  asksRating: 'Classée, si les deux acceptent.',
  agreeToRating: 'J’accepte une partie classée',
  ratingConsent: 'Le résultat change alors vos deux classements. Sinon, vous jouez pour le plaisir.',
  terms: 'Conditions de cette partie',
};

export const challenge = {
  compose: (who: string) => `Défier ${who}`,
  send: 'Envoyer le défi',
  from: (who: string) => `${who} te lance un défi`,
  accept: 'Accepter',
  decline: 'Refuser',
  waitingFor: (who: string) => `On attend ${who}`,
  unanswered: 'Le défi n’a pas encore de réponse.',
  mayLeave: 'Tu peux quitter cette page. Le défi reste ouvert.',
  withdraw: 'Retirer',
  withdrawTitle: 'Retirer ce défi\u00a0?',
  withdrawText: 'La partie est annulée avant d’avoir commencé.',
  over: 'Pas de partie cette fois',
  declined: (who: string | null) => `${who ? `${who} a` : 'Tu as'} refusé le défi.`,
  withdrawn: 'Le défi a été retiré.',
};
