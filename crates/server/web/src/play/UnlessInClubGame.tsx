// What stands in for a screen that would help a member in their club game.

import type { ComponentChildren } from 'preact';
import { t } from '../i18n';
import { isEngineWithheld, unaidedGame } from '../live/fair-play';
import { Loading } from '../ui/Loading';
import { Notice } from '../ui/Notice';

/** The server cannot see a wooden board, nor the first moves of any game. */
export function UnlessInClubGame({ title, children }: { title: string; children: ComponentChildren }) {
  const link = unaidedGame.value;
  if (link) return <Notice title={title} text={t.unaided.text} link={link} label={t.unaided.open} />;
  return isEngineWithheld.value ? <Loading title={title} /> : children;
}
