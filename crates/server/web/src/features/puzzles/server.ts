// The requests about puzzles, for whoever is playing. On a device with no player yet, the first one makes a player.

import type { Answer } from '../../api/answer';
import type { PuzzleChoice, PuzzleRequest } from '../../api/protocol';
import * as api from '../../api/puzzles';
import { ensurePlayer } from '../../player/current';

async function asPlayer<T>(send: (token: string) => Promise<Answer<T>>): Promise<Answer<T>> {
  const token = await ensurePlayer();
  return token.ok ? send(token.value) : token;
}

export const fetchPuzzleRecord = () => asPlayer(api.fetchPuzzleRecord);
export const choosePuzzle = (choice: PuzzleChoice) => asPlayer((token) => api.choosePuzzle(choice, token));
export const playPuzzle = (body: PuzzleRequest) => asPlayer((token) => api.playPuzzle(body, token));
