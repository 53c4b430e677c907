// Stores the mistakes to retry. Each has its own key, and each change starts from the stored value,
// so that two tabs or devices seldom overwrite each other.

import type { Color, ReviewResult } from '../../api/protocol';
import { language } from '../../i18n';
import { progress } from '../../storage/progress';
import { listMistakes, PREFIX, type SavedMistake, SOLVED, type Stored } from './saved-mistakes';

const MINUTE_MS = 60_000;
/** How long a missed mistake is postponed: after the first miss, and after any later one. */
const FIRST_MISS_DELAY_MS = 10 * MINUTE_MS;
const LATER_MISS_DELAY_MS = 20 * 60 * MINUTE_MS;

/** How long a solved mistake waits, each time. After that it is learnt. */
const REPETITION_DELAYS_MS = [3, 14].map((days) => (24 * days - 4) * 60 * MINUTE_MS);

const ifUnsolved = (stored: Stored | undefined): SavedMistake | undefined => (stored === SOLVED ? undefined : stored);

function update({ fen }: SavedMistake, change: (stored: Stored | undefined) => Stored): void {
  progress.update(PREFIX + fen, change);
}

/** Returns an entry for each mistake and blunder of that side. */
export function mistakesInReview({ start, plies, review }: ReviewResult, color: Color): SavedMistake[] {
  return plies.flatMap((played, index) => {
    const { judgement, better = [], easier = [], reason } = review?.moves[index] ?? {};
    if (played.color !== color || (judgement !== 'mistake' && judgement !== 'blunder')) return [];
    const answer = better[0];
    const last = plies[index - 1];
    const reasons = reason?.missed ? { [language]: reason.message } : {};
    const { fen } = last?.after ?? start;
    const suggested = easier[0] && { easier: [easier[0].san] };
    return {
      fen,
      color,
      played,
      answer,
      ...suggested,
      last: last?.uci,
      reasons,
      theme: reason?.theme,
      dueAt: 0,
      misses: 0,
    };
  });
}

/** Updates a stored mistake from a newer review, and keeps its schedule. */
function merge(stored: SavedMistake | undefined, fresh: SavedMistake): SavedMistake {
  if (!stored) return fresh;
  const answer = fresh.answer ?? stored.answer;
  const reasons = { ...(answer?.uci === stored.answer?.uci && stored.reasons), ...fresh.reasons };
  const easier = stored.easier ? [...new Set([...stored.easier, ...(fresh.easier ?? [])])] : fresh.easier;
  const { dueAt, misses, repetitions } = stored;
  return { ...fresh, answer, easier, reasons, theme: fresh.theme ?? stored.theme, dueAt, misses, repetitions };
}

export function saveMistakes(mistakes: readonly SavedMistake[]): void {
  for (const mistake of mistakes) {
    // It may have been solved on another device, which this one has not heard of yet.
    progress.add(PREFIX + mistake.fen, mistake);
    update(mistake, (stored) => (stored === SOLVED ? SOLVED : merge(stored, mistake)));
  }
}

/** Makes these mistakes due before all others, in this order, even if they were solved. Returns them as stored. */
export function moveToFront(mistakes: readonly SavedMistake[]): SavedMistake[] {
  const first = Math.min(0, ...listMistakes().map(({ dueAt }) => dueAt)) - mistakes.length;
  return mistakes.map((mistake, index) => {
    const due = { ...merge(ifUnsolved(progress.read(PREFIX + mistake.fen)), mistake), dueAt: first + index };
    update(mistake, () => due);
    return due;
  });
}

/** Counts a solution at the first try, unless it came early, or another tab has recorded a miss since `mistake` was read. */
export function markSolved(mistake: SavedMistake): void {
  update(mistake, (stored = mistake) => {
    if (stored === SOLVED || stored.misses > mistake.misses) return stored;
    const { repetitions = 0, dueAt } = stored;
    if (repetitions > 0 && dueAt > Date.now()) return stored;
    const delayMs = REPETITION_DELAYS_MS[repetitions];
    return delayMs ? { ...stored, dueAt: Date.now() + delayMs, repetitions: repetitions + 1 } : SOLVED;
  });
}

/** Records a miss, and reschedules the mistake. One that has been learnt meanwhile stays so. */
export function postpone(mistake: SavedMistake): void {
  update(mistake, (stored = mistake) => {
    if (stored === SOLVED) return SOLVED;
    return {
      ...stored,
      dueAt: Date.now() + (stored.misses ? LATER_MISS_DELAY_MS : FIRST_MISS_DELAY_MS),
      misses: stored.misses + 1,
      repetitions: 0,
    };
  });
}
