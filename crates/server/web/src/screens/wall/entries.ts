// A board with its players and flags, and the words for them.

import type { BoardResult, Color, Profile, WallBoard } from '../../api/protocol';
import { boardTitle, describeResult } from '../../features/club/tournament-text';
import { t } from '../../i18n';
import { levelAnimal } from '../../pictures/ids';
import { displayName } from '../../player/name';
import type { Flag } from './board-flags';
import { keyOf } from './boards';

export interface Side {
  name: string;
  animal: string | undefined;
}

export interface Entry extends Record<Color, Side> {
  key: string;
  board: WallBoard;
  flags: Flag[];
  isPractice?: boolean;
  /** What tells the board from others with its number: that it is practice, or its tournament's name. */
  origin?: string;
}

export type Profiles = ReadonlyMap<string, Profile>;

function sideOf(board: WallBoard, color: Color, profiles: Profiles): Side {
  const id = board[color];
  if (id === null && board.bot_level !== null) {
    return { name: t.tournament.computer(board.bot_level), animal: levelAnimal(board.bot_level) };
  }
  const profile = profiles.get(id ?? '');
  return { name: profile ? displayName(profile) : t.wall.formerMember, animal: profile?.animal };
}

export function toEntry(board: WallBoard, profiles: Profiles, flags: Flag[] = []): Entry {
  const [white, black] = [sideOf(board, 'white', profiles), sideOf(board, 'black', profiles)];
  return { key: keyOf(board), board, white, black, flags };
}

export function titleOf({ board, white, black, origin }: Entry, round?: number): string {
  const title = t.wall.about(boardTitle(board.number, round), t.versus(white.name, black.name));
  return origin ? `${origin} · ${title}` : title;
}

export function flagWords(flag: Flag): string {
  if (flag.kind === 'stuck') return t.wall.flags.stuck(flag.minutes);
  return flag.kind === 'refusals' ? t.wall.flags.refusals(flag.count) : t.wall.flags[flag.kind];
}

/** Whom a flag is about. Some are about the game. */
export function flagSubject(flag: Flag, entry: Entry): string | undefined {
  if (flag.kind === 'paused' || flag.kind === 'adjourned' || flag.kind === 'needsResult') return undefined;
  return flag.color ? entry[flag.color].name : t.wall.both;
}

export function describeFlag(flag: Flag, entry: Entry): string {
  const subject = flagSubject(flag, entry);
  return subject ? t.wall.about(subject, flagWords(flag)) : flagWords(flag);
}

const SCORES: Record<BoardResult, Record<Color, string>> = {
  white_wins: { white: '1', black: '0' },
  draw: { white: '½', black: '½' },
  black_wins: { white: '0', black: '1' },
  white_wins_by_forfeit: { white: '+', black: '−' },
  black_wins_by_forfeit: { white: '−', black: '+' },
  both_forfeit: { white: '−', black: '−' },
};

export const scoreOf = ({ result }: WallBoard, color: Color): string | undefined =>
  result ? SCORES[result][color] : undefined;

export const resultWords = ({ board, white, black }: Entry): string | undefined =>
  board.result ? describeResult(board.result, white.name, black.name) : undefined;
