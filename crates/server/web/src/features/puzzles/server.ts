// The requests about puzzles, for whoever is playing.

import type { PuzzleChoice, PuzzleRequest } from '../../api/protocol';
import * as api from '../../api/puzzles';
import { asPlayer } from '../../player/as-player';

export const fetchPuzzleRecord = () => asPlayer(api.fetchPuzzleRecord);
export const choosePuzzle = (choice: PuzzleChoice) => asPlayer((token) => api.choosePuzzle(choice, token));
export const playPuzzle = (body: PuzzleRequest) => asPlayer((token) => api.playPuzzle(body, token));
