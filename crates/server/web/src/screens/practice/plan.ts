// Chooses about ten minutes of practice from what a player has got wrong.

import type { PuzzleRecord } from '../../api/protocol';
import { LESSONS, type LessonId } from '../../features/lessons/course';
import { lessonFor } from '../../features/lessons/topics';
import type { SavedMistake } from '../../features/mistakes/saved-mistakes';
import type { RefusedMoves } from '../../storage/refused-moves';

/** This is a stored format. */
export type Task =
  | { type: 'rule'; code: string; lesson: LessonId; index: number }
  | { type: 'mistake'; fen: string }
  | { type: 'due' }
  | { type: 'puzzle'; theme?: string; because?: 'games' | 'puzzles' };

export interface Sources {
  /** All that are not yet learnt, the first due first. */
  mistakes: SavedMistake[];
  refusedMoves: RefusedMoves[];
  record: PuzzleRecord;
  now: number;
}

const TOTAL_SECONDS = 600;
const SECONDS = { rule: 30, mistake: 75, due: 45, puzzle: 60 };
const MAX_RULES = 2;
const MAX_MISTAKES = 3;
const MAX_DUE = 4;
/** These come from a slip of the finger or from impatience, more than from not knowing the rule. */
const CARELESS_CODES = ['no_piece', 'not_your_turn', 'not_your_piece', 'own_piece_on_target'];
/** A theme is weak once this many of its puzzles were tried, and less than this share solved. */
const MIN_TRIES = 4;
const WEAK_SHARE = 0.5;
const BROAD_THEMES = ['mate', 'opening', 'middlegame', 'endgame'];
const DAY_MS = 24 * 3_600_000;

/** The puzzles that train each of the review's themes. */
const PUZZLE_THEMES: Partial<Record<string, string>> = {
  mate: 'mate',
  back_rank_mate: 'backRankMate',
  hanging_piece: 'hangingPiece',
  underdefended_piece: 'hangingPiece',
  fork: 'fork',
  pin: 'pin',
  skewer: 'skewer',
  discovered_attack: 'discoveredAttack',
  trapped_piece: 'trappedPiece',
  removed_defender: 'capturingDefender',
  promotion: 'promotion',
};

export const secondsFor = (tasks: readonly Task[]): number => tasks.reduce((sum, { type }) => sum + SECONDS[type], 0);

function rules({ refusedMoves, now }: Sources): Task[] {
  const commonestFirst = [...refusedMoves].sort((one, other) => other.times - one.times);
  const tasks = commonestFirst.flatMap(({ code }) => {
    const lesson = !CARELESS_CODES.includes(code) && lessonFor(code);
    if (!lesson) return [];
    const { exercises } = LESSONS[lesson];
    const own = exercises.findIndex(({ goal, teaches }) => (goal?.type === 'refusal' ? goal.code : teaches) === code);
    const index = own < 0 ? Math.floor(now / DAY_MS) % exercises.length : own;
    return { type: 'rule' as const, code, lesson, index };
  });
  const isFirst = (task: (typeof tasks)[number]) =>
    tasks.find(({ lesson, index }) => lesson === task.lesson && index === task.index) === task;
  return tasks.filter(isFirst).slice(0, MAX_RULES);
}

/** The commonest themes of the mistakes in games, and then the weakest among the puzzles. */
function weakThemes({ mistakes, record }: Sources): Task[] {
  const inGames = mistakes.flatMap(({ theme = '' }) => PUZZLE_THEMES[theme] ?? []);
  const count = (theme: string) => inGames.filter((other) => other === theme).length;
  const commonest = [...new Set(inGames)].sort((one, other) => count(other) - count(one)).slice(0, 2);
  const weakest = record.themes
    .filter(({ theme }) => !BROAD_THEMES.includes(theme) && !commonest.includes(theme))
    .filter(({ tried, solved }) => tried >= MIN_TRIES && solved < WEAK_SHARE * tried)
    .sort((one, other) => one.solved / one.tried - other.solved / other.tried);
  return [
    ...commonest.map((theme): Task => ({ type: 'puzzle', theme, because: 'games' })),
    ...weakest.slice(0, 2).map(({ theme }): Task => ({ type: 'puzzle', theme, because: 'puzzles' })),
  ];
}

export function makePlan(sources: Sources): Task[] {
  const dueMistakes = sources.mistakes.filter(({ dueAt }) => dueAt <= sources.now).slice(0, MAX_MISTAKES);
  const tasks: Task[] = [
    ...rules(sources),
    ...dueMistakes.map(({ fen }): Task => ({ type: 'mistake', fen })),
    ...Array.from({ length: Math.min(sources.record.due, MAX_DUE) }, (): Task => ({ type: 'due' })),
  ];
  // Each weak theme comes twice at most, so that some puzzles give no clue to what to look for.
  const weak = weakThemes(sources);
  const fillers = [...weak, ...weak];
  while (secondsFor(tasks) + SECONDS.puzzle / 2 < TOTAL_SECONDS) tasks.push(fillers.shift() ?? { type: 'puzzle' });
  return tasks;
}
