// The frame of a lesson and of the test: the title, and the way back to all lessons.

import { List, MapIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { t } from '../../i18n';
import exerciseStyles from '../../play/exercise/Exercise.module.css';
import frame from '../../play/frame.module.css';
import { routes } from '../../routing/routes';
import { isPlayful } from '../../storage/settings';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { useTitle } from '../../ui/page';

export function LessonFrame({
  title,
  class: extra,
  children,
}: {
  title: string;
  class?: string;
  children: ComponentChildren;
}) {
  useTitle(t.pageTitle(title));
  return (
    <div class={classes(frame.page, exerciseStyles.exercise, extra)}>
      <Header />
      <main class={frame.main}>
        <div class={classes(frame.heading, exerciseStyles.heading)}>
          <h1>{title}</h1>
          <a class="icon-button" href={routes.learn.link()} aria-label={t.learn.all} title={t.learn.all}>
            {isPlayful.value ? <MapIcon /> : <List />}
          </a>
        </div>
        {children}
      </main>
    </div>
  );
}
