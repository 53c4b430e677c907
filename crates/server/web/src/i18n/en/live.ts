// A player's games on the first screen, challenges and notifications.

import { count } from './grammar';

export const live = {
  notice: 'Notice',
  /** Each follows the opponent's name, which may be cut short. */
  news: {
    challenge: 'challenges you',
    rematch: 'wants a rematch',
    accepted: 'accepted',
    declined: 'declined',
  },
  play: 'Play',
  somebody: 'Somebody',
  look: 'View',
  later: 'Not now',
};

export const myGames = {
  title: 'My games',
  download: (game: string) => `Download ${game} as PGN`,
  more: 'Show older games',
  unreachable: 'No connection. Your games are not lost, but may be out of date here.',
  challenges: 'Challenges',
  all: (games: number) => `All ${games}`,
  toContinue: 'Games to continue',
  opponents: 'Recent opponents',
  finished: 'Finished games',
  onlyHere: 'Only in this browser',
  playAgain: 'Play again',
  playAgainWith: (who: string) => `Play again: ${who}`,
  invitation: 'Invitation',
  challengeSent: 'Challenge sent',
  declined: (who: string) => `${who} declined`,
  rematch: 'Rematch',
  today: (time: string) => `Today, ${time}`,
  onOneDevice: 'On one device',
  timeLeft: (time: string) => `${time} left`,
  search: 'Search by opponent',
  noneFound: (name: string) => `No finished game has an opponent called “${name}”.`,
  found: (games: number, hasMore: boolean) => `${hasMore ? 'More than ' : ''}${count(games, 'game')} found`,
  showAll: (items: number) => `Show all ${items}`,
  rating: 'My rating',
};

export const notifications = {
  label: 'Notify me when it is my move',
  hint: 'For games over days and for challenges, also while this page is closed.',
  obstacles: {
    insecure:
      'Browsers allow notifications only at an address that begins with https. The tab’s title still counts the games that wait.',
    unsupported:
      'This browser offers no notifications here. On an iPhone or iPad, add the page to the Home Screen and open it from there.',
    shared: 'Several people use this device. You can switch notifications on in a browser that is only yours.',
    blocked: 'This browser blocks notifications from this page. Allow them in its settings for this site.',
  },
  noService:
    'The browser could not set up notifications. It needs the internet for that, and a private window may not allow it.',
};
