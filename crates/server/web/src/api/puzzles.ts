// The routes for puzzles. Each needs a player's token.

import { request } from './http';
import type { ChosenPuzzle, PuzzleChoice, PuzzleRecord, PuzzleRequest, PuzzleResult } from './protocol';

export const fetchPuzzleRecord = (token: string) => request<PuzzleRecord>('me/puzzles', undefined, token);

export const choosePuzzle = (choice: PuzzleChoice, token: string) =>
  request<ChosenPuzzle>('me/puzzles/next', choice, token);

export const playPuzzle = (body: PuzzleRequest, token: string) => request<PuzzleResult>('me/puzzles/move', body, token);
