// The routes about computer opponents and their help, which the first screen does not need.

import { request } from './http';
import type { BotList, Hints } from './protocol';

/** With a player's token, the list says where their following level stands. */
export const fetchBots = (token?: string) => request<BotList>('bots', undefined, token);

/** The server takes a hint that it sends as used. */
export const fetchHelp = (id: string, token: string | undefined, withHint: boolean) =>
  request<Hints>(`games/${id}/help${withHint ? '' : '?hint=false'}`, undefined, token);
