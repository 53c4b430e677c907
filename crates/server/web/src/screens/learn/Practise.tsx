// The links from the lessons to the other ways to learn. Each screen for practice has a card here.

import { Bot, Crown, Flag, ScrollText } from 'lucide-preact';
import { t } from '../../i18n';
import { routes } from '../../routing/routes';
import { Card, Cards } from './Cards';

export function Practise() {
  const { title, smallGames, computer, rules } = t.learn.practise;
  return (
    <Cards title={title} isStrip>
      <Card href={routes.smallGames.link()} picture={<Flag />} title={t.titles.smallGames} note={smallGames} />
      <Card href={routes.computer.link()} picture={<Bot />} title={t.titles.computer} note={computer} />
      <Card href={routes.drills.link()} picture={<Crown />} {...t.learn.drills} />
      <Card href={routes.rules.link()} picture={<ScrollText />} title={t.titles.rules} note={rules} />
    </Cards>
  );
}
