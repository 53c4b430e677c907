// A player's games on the first screen, challenges and notifications.

import { count } from './grammar';

export const live = {
  notice: 'Message',
  news: {
    challenge: 'te lance un défi',
    rematch: 'veut une revanche',
    accepted: 'a accepté',
    declined: 'a refusé',
  },
  play: 'Jouer',
  somebody: 'Quelqu’un',
  look: 'Voir',
  later: 'Pas maintenant',
};

export const myGames = {
  title: 'Mes parties',
  download: (game: string) => `Télécharger ${game} en PGN`,
  more: 'Parties plus anciennes',
  unreachable: 'Pas de connexion. Tes parties ne sont pas perdues, mais peut-être pas à jour ici.',
  challenges: 'Défis',
  all: (games: number) => `Voir les ${games}`,
  toContinue: 'Parties en cours',
  opponents: 'Derniers adversaires',
  finished: 'Parties terminées',
  onlyHere: 'Seulement dans ce navigateur',
  playAgain: 'Rejouer',
  playAgainWith: (who: string) => `Rejouer contre ${who}`,
  invitation: 'Invitation',
  challengeSent: 'Défi envoyé',
  declined: (who: string) => `${who} a refusé`,
  rematch: 'Revanche',
  today: (time: string) => `Aujourd’hui, ${time}`,
  onOneDevice: 'Sur un appareil',
  timeLeft: (time: string) => `Encore ${time}`,
  search: 'Chercher un adversaire',
  noneFound: (name: string) => `Aucune partie terminée contre «\u00a0${name}\u00a0».`,
  found: (games: number, hasMore: boolean) => `Résultat\u00a0: ${hasMore ? 'plus de ' : ''}${count(games, 'partie')}`,
  showAll: (items: number) => `Tout afficher (${items})`,
  rating: 'Mon classement',
};

export const notifications = {
  label: 'Me prévenir quand c’est à moi de jouer',
  hint: 'Pour les parties sur plusieurs jours et les défis, même quand cette page est fermée.',
  obstacles: {
    insecure:
      'Les navigateurs n’autorisent les notifications qu’à une adresse qui commence par https. Le titre de l’onglet compte quand même les parties qui t’attendent.',
    unsupported:
      'Ce navigateur ne propose pas de notifications ici. Sur iPhone ou iPad, ajoute la page à l’écran d’accueil et ouvre-la de là.',
    shared:
      'Plusieurs personnes utilisent cet appareil. Tu peux activer les notifications dans un navigateur rien qu’à toi.',
    blocked: 'Ce navigateur bloque les notifications de cette page. Autorise-les dans ses réglages pour ce site.',
  },
  noService:
    'Le navigateur n’a pas pu activer les notifications. Il lui faut Internet, et une fenêtre privée ne le permet pas toujours.',
};
