// The links from the lessons to the other ways to learn. Each screen for practice has a card here.

import { Bot, ScrollText } from 'lucide-preact';
import { t } from '../../i18n';
import { routes } from '../../routing/routes';
import { Card, Cards } from './Cards';

export function Practise() {
  const { title, computer, rules } = t.learn.practise;
  return (
    <Cards title={title} isStrip>
      <Card href={routes.computer.link()} picture={<Bot />} title={t.titles.computer} note={computer} />
      <Card href={routes.rules.link()} picture={<ScrollText />} title={t.titles.rules} note={rules} />
    </Cards>
  );
}
