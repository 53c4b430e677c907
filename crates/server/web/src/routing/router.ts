// Routes live in the fragment: it works under any path, and an invite or a token never reaches a log or a Referer.

import { signal } from '@preact/signals';

export type Route =
  | { screen: 'home' }
  | { screen: 'game'; id: string; invite: string | undefined }
  | { screen: 'seat'; id: string; tokens: string }
  | { screen: 'computer' }
  | { screen: 'learn'; lesson: string | undefined }
  | { screen: 'rules' }
  | { screen: 'library' }
  | { screen: 'record'; number: number }
  | { screen: 'review'; id: string }
  | { screen: 'record-review'; number: number }
  | { screen: 'analysis' }
  | { screen: 'retry' };

export const homeLink = '#/';

export const gameLink = (id: string, invite?: string): string => `#/game/${id}${invite ? `/${invite}` : ''}`;

/** Whoever opens it can play these seats. */
export const seatLink = (id: string, tokens: readonly string[]): string => `#/seat/${id}/${tokens.join('.')}`;

export const computerLink = '#/computer';

export const learnLink = '#/learn';

export const lessonLink = (id: string): string => `${learnLink}/${id}`;

export const rulesLink = '#/rules';

export const libraryLink = '#/pgn';

/** A game of the open PGN, counted from 1. */
export const recordLink = (number: number): string => `${libraryLink}/${number}`;

export const reviewLink = (id: string): string => `#/review/${id}`;

export const recordReviewLink = (number: number): string => `${recordLink(number)}/review`;

export const analysisLink = '#/analysis';

export const retryLink = '#/retry';

function parse(fragment: string): Route {
  if (fragment === analysisLink) return { screen: 'analysis' };
  if (fragment === retryLink) return { screen: 'retry' };
  const [, reviewed] = /^#\/review\/(\w+)/.exec(fragment) ?? [];
  if (reviewed) return { screen: 'review', id: reviewed };
  if (fragment === computerLink) return { screen: 'computer' };
  if (fragment === rulesLink) return { screen: 'rules' };
  const [learn, lesson] = /^#\/learn(?:\/(\w+))?/.exec(fragment) ?? [];
  if (learn) return { screen: 'learn', lesson };
  const [pgn, number, review] = /^#\/pgn(?:\/(\d+)(\/review)?)?/.exec(fragment) ?? [];
  if (pgn)
    return number ? { screen: review ? 'record-review' : 'record', number: Number(number) } : { screen: 'library' };
  const [, seatId, tokens] = /^#\/seat\/(\w+)\/(\w+(?:\.\w+)?)/.exec(fragment) ?? [];
  if (seatId && tokens) return { screen: 'seat', id: seatId, tokens };
  const [, id, invite] = /^#\/game\/(\w+)(?:\/(\w+))?/.exec(fragment) ?? [];
  return id ? { screen: 'game', id, invite } : { screen: 'home' };
}

export const route = signal(parse(location.hash));

addEventListener('hashchange', () => {
  route.value = parse(location.hash);
});

export function go(link: string): void {
  location.hash = link;
}

/** Goes there without leaving a step in the history. */
export function redirect(link: string): void {
  location.replace(link);
}
