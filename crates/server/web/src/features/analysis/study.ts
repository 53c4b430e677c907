// A game with its tags, as the board holds it, and the form in which it is sent and stored.

import type { DraftToken, GameDraft, PgnGame, PgnLine } from '../../api/protocol';
import { uciOf } from '../../play/steps';

export type Tags = GameDraft['tags'];

export interface Study {
  tags: Tags;
  game: PgnGame;
}

/** These follow from the game. */
export const DERIVED_TAGS = ['Result', 'FEN', 'SetUp'];

export const isSame = (first: unknown, second: unknown): boolean => JSON.stringify(first) === JSON.stringify(second);

export const isSameStart = (first: PgnGame, second: PgnGame): boolean =>
  first.start.fen === second.start.fen && first.chess960 === second.chess960;

/** Sets a tag in its place, or adds it. Without a value, it is removed. */
export function withTag(tags: Tags, name: string, value: string | undefined): Tags {
  if (value === undefined) return tags.filter(([known]) => known !== name);
  const at = tags.findLastIndex(([known]) => known === name);
  return at < 0 ? [...tags, [name, value]] : tags.map((tag, index) => (index === at ? [name, value] : tag));
}

export function tokensOf(line: PgnLine, tokens: DraftToken[] = []): DraftToken[] {
  function addComments(comments: string[]): void {
    for (const comment of comments) tokens.push({ comment });
  }
  addComments(line.preface);
  for (const ply of line.plies) {
    tokens.push({ move: uciOf(ply) }, ...ply.glyphs.map((glyph) => ({ glyph })));
    addComments(ply.comments);
    for (const variation of ply.variations) {
      tokens.push('open');
      tokensOf(variation, tokens).push('close');
      addComments(variation.afterword);
    }
  }
  return tokens;
}

export const toDraft = ({ tags, game }: Study): GameDraft => ({
  tags: withTag(tags, 'Result', game.result),
  fen: game.start.fen,
  chess960: game.chess960,
  tokens: tokensOf(game.line),
});
