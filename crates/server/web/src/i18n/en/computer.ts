// Choosing and playing a computer opponent.

import type { BotFailure } from '../../api/protocol';

export const computer = {
  opponent: 'Opponent',
  levelLabel: (level: number, name: string) => `Level ${level}, ${name}`,
  strength: (level: number, rating: number) => `Level ${level} · estimated rating ${rating}`,
  hostsEngine: 'Added by this server’s host',
  hostsEngineHint: 'A chess engine of another make. It may be very strong.',
  odds: 'Piece that it leaves out',
  oddsChoices: { none: 'No odds', knight: 'Knight', rook: 'Rook', queen: 'Queen' },
  play: (name: string) => `Play ${name}`,
  levelBadge: (level: number | null) => (level === null ? 'engine' : `level ${level}`),
  paused: 'The clocks are stopped until the game is resumed.',
  harder: 'Too easy?',
  easier: 'Too hard?',
  tryLevel: (level: number) => `Try level ${level}`,
  failures: {
    missing: (who) => `${who} is no longer on this server.`,
    stopped: (who) => `${who} stopped running.`,
    silent: (who) => `${who} did not answer in time.`,
    nonsense: (who) => `${who} did not answer with a legal move.`,
  } as Record<BotFailure, (who: string) => string>,
  gameSaved: 'The game is saved, and waits for it.',
  askAgain: 'Ask it again',
};
