// Sends a request for whoever is playing. On a device with no player yet, the first one makes a player.

import type { Answer } from '../api/answer';
import { ensurePlayer } from './current';

export async function asPlayer<T>(send: (token: string) => Promise<Answer<T>>): Promise<Answer<T>> {
  const token = await ensurePlayer();
  return token.ok ? send(token.value) : token;
}
