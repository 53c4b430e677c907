// Games with annotations, written as text, for the tests of the analysis board.

import type { DraftToken, GameDraft, PgnLine } from '../api/protocol';
import { type Study, type Tags, tokensOf } from '../features/analysis/study';
import { newLine } from '../features/analysis/tree';
import { board } from './fakes';

function toToken(word: string): DraftToken {
  if (word === '(' || word === ')') return word === '(' ? 'open' : 'close';
  if (word.startsWith('{')) return { comment: word.slice(1, -1) };
  return word.startsWith('$') ? { glyph: Number(word.slice(1)) } : { move: word };
}

/** Reads a line up to its `close`, and takes its tokens from the list. */
function readLine(tokens: DraftToken[]): PgnLine {
  const line = newLine([]);
  for (let token = tokens.shift(); token && token !== 'close'; token = tokens.shift()) {
    const ply = line.plies.at(-1);
    if (token === 'open') ply?.variations.push(readLine(tokens));
    else if ('glyph' in token) ply?.glyphs.push(token.glyph);
    else if ('comment' in token)
      (ply?.variations.at(-1)?.afterword ?? ply?.comments ?? line.preface).push(token.comment);
    else {
      const played = token.move === '0000' ? null : { uci: token.move, san: token.move, role: 'pawn' };
      line.plies.push({
        played,
        after: board(`after ${token.move}`),
        glyphs: [],
        comments: [],
        variations: [],
      } as never);
    }
  }
  return line;
}

export const expand = ({ tags, tokens }: Pick<GameDraft, 'tags' | 'tokens'>): Study => ({
  tags,
  game: {
    start: board('start'),
    chess960: false,
    result: new Map(tags).get('Result') ?? '*',
    line: readLine([...tokens]),
  },
});

/** Any word serves as a move, as in `e4 $1 {Good.} (d4) e5`. */
export const study = (text: string, tags: Tags = []): Study =>
  expand({ tags, tokens: (text.match(/\{[^}]*\}|[()]|[^\s()]+/g) ?? []).map(toToken) });

function toWord(token: DraftToken): string {
  if (typeof token === 'string') return token === 'open' ? '(' : ')';
  return 'move' in token ? token.move : 'glyph' in token ? `$${token.glyph}` : `{${token.comment}}`;
}

export const tokensText = (tokens: DraftToken[]): string =>
  tokens.map(toWord).join(' ').replaceAll('( ', '(').replaceAll(' )', ')');

export const movesText = ({ line }: { line: PgnLine }): string => tokensText(tokensOf(line));
