// The links from the lessons to the other ways to learn. Each screen for practice has a card here.

import { Bot, CalendarCheck, Crown, Flag, ScrollText, Target } from 'lucide-preact';
import { t } from '../../i18n';
import { routes } from '../../routing/routes';
import { Card, Cards } from '../../ui/Cards';

export function Practise() {
  const { title, smallGames, puzzles, computer, rules } = t.learn.practise;
  return (
    <Cards title={title} isStrip>
      <Card href={routes.smallGames.link()} picture={<Flag />} title={t.titles.smallGames} note={smallGames} />
      <Card href={routes.puzzles.link()} picture={<Target />} title={t.titles.puzzles} note={puzzles} />
      <Card href={routes.practice.link()} picture={<CalendarCheck />} {...t.learn.today} />
      <Card href={routes.computer.link()} picture={<Bot />} title={t.titles.computer} note={computer} />
      <Card href={routes.drills.link()} picture={<Crown />} {...t.learn.drills} />
      <Card href={routes.rules.link()} picture={<ScrollText />} title={t.titles.rules} note={rules} />
    </Cards>
  );
}
