// A game's terms in a few words, for a list or a notice. The game's own screen spells them out.

import type { GameSummary } from '../../api/protocol';
import { t } from '../../i18n';
import { describeClocks } from './time-control';

type Terms = Pick<
  GameSummary,
  'time_control' | 'days' | 'chess960' | 'small_game' | 'rated' | 'handicap' | 'assists' | 'tuned'
>;

/** For example, "3 days a move · Chess960 · Rated". */
export function describeTerms(terms: Terms): string {
  const { time_control, days, chess960, small_game, rated, handicap, assists, tuned } = terms;
  const hasHelp = [assists.host, assists.guest].some((help) => Object.values(help).includes(true));
  const hasOdds = tuned || hasHelp || handicap.host.length + handicap.guest.length > 0;
  return [
    small_game && t.smallGames.names[small_game],
    days ? t.setup.daysPerMove(days) : describeClocks(time_control, null),
    chess960 && t.setup.startChoices.chess960,
    hasOdds && t.setup.withOdds,
    rated && t.setup.rated,
  ]
    .filter(Boolean)
    .join(' · ');
}
