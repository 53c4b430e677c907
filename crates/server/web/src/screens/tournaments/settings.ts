// A new tournament's settings, and what follows from the number of players.

import type { PairingSystem, TournamentSettings } from '../../api/protocol';
import { language, t } from '../../i18n';

const MIN_SUGGESTED_ROUNDS = 3;

/** An odd field takes a round more, since each player sits one out. */
export const roundsToMeetAll = (players: number): number => (players % 2 ? players : Math.max(players - 1, 0));

/** Enough rounds to leave one player with a perfect score, but no more than there are opponents for. */
export function suggestRounds(players: number): number {
  if (players < 2) return MIN_SUGGESTED_ROUNDS;
  return Math.min(Math.max(Math.ceil(Math.log2(players)), MIN_SUGGESTED_ROUNDS), roundsToMeetAll(players));
}

/** Buchholz tells players apart only where they meet different opponents equally often. */
export const tiebreaksFor = (system: PairingSystem): string[] =>
  system === 'swiss' ? ['BH/C1', 'BH', 'BH/C2', 'BH/M1', 'SB', 'DE', 'WIN'] : ['DE', 'WIN', 'SB', 'KS'];

/** A tournament of the same name gets a number, so that the list tells them apart. */
export function suggestName(taken: string[], now = new Date()): string {
  const base = t.tournamentForm.defaultName(
    now.toLocaleDateString(language === 'en' ? 'en-GB' : language, { day: 'numeric', month: 'long', year: 'numeric' }),
  );
  let name = base;
  for (let number = 2; taken.includes(name); number++) name = `${base} (${number})`;
  return name;
}

export const defaultSettings = (name: string, players: number): TournamentSettings => ({
  name,
  system: 'swiss',
  rounds: suggestRounds(players),
  is_double: false,
  // A round then takes under half an hour, and the increment spares beginners a loss on time.
  clock: { initial: 600, increment: 5 },
  fen: null,
  takebacks: false,
  hints: false,
  mode: 'two_devices',
  bye_bot: null,
  tiebreaks: [],
  age_groups: [],
});

/** The form remembers the choices for every system and game. This drops those that the chosen ones do not have. */
export function toSend(settings: TournamentSettings): TournamentSettings {
  const { name, system, rounds, is_double, fen, small_game, hints, bye_bot, tiebreaks } = settings;
  return {
    ...settings,
    name: name.trim(),
    rounds: system === 'swiss' ? rounds : null,
    is_double: system === 'all_play_all' && is_double,
    fen: (!small_game && fen?.trim()) || null,
    hints: hints && !small_game,
    bye_bot: system === 'ladder' ? null : bye_bot,
    tiebreaks: tiebreaks.filter((code) => system === 'swiss' || !code.startsWith('BH')),
  };
}

const MAX_FILE_STEM = 60;

/** A name that every file system takes, such as `Spring-Cup-standings.csv`. */
export function fileNameFor(tournament: string, file: string): string {
  const words = tournament.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  const stem = [...words.join('-')].slice(0, MAX_FILE_STEM).join('').replace(/-$/, '');
  return stem ? `${stem}-${file}` : file;
}
