// The list of lessons, or the lesson that the route names.

import { ArrowRight, CircleCheck, ScrollText } from 'lucide-preact';
import { PieceIcon } from '../../board/PieceIcon';
import { t } from '../../i18n';
import { type RouteParams, routes } from '../../routing/routes';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { Header } from '../../ui/Header';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { countSolved, isFinished, LESSON_IDS, LESSONS, type LessonId } from './course';
import { LessonScreen } from './LessonScreen';
import styles from './learn.module.css';

const GROUPS = [...new Set(LESSON_IDS.map((id) => LESSONS[id].group))];

function LessonCard({ id }: { id: LessonId }) {
  const { icon, exercises } = LESSONS[id];
  return (
    <li>
      <a class="card" href={routes.learn.link({ lesson: id })}>
        <span class={styles.icon}>
          <PieceIcon color="white" role={icon} />
        </span>
        <span>
          <strong>{t.lessons[id].title}</strong>
          <span class="muted">{t.learn.progress(countSolved(id), exercises.length)}</span>
        </span>
        {isFinished(id) && <CircleCheck />}
      </a>
    </li>
  );
}

function LessonList() {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const next = LESSON_IDS.find((id) => !isFinished(id));
  useDoubleTapGuard();
  useTitle(t.pageTitle(t.titles.learn));
  return (
    <>
      <Header />
      <main class={styles.learn}>
        <h1 ref={heading} tabIndex={-1}>
          {t.titles.learn}
        </h1>
        <p class="muted">{next ? t.learn.intro : t.learn.finished}</p>
        <div class="button-row">
          {next && (
            <a class="button primary" href={routes.learn.link({ lesson: next })}>
              {LESSON_IDS.some(countSolved) ? t.learn.continue : t.learn.begin}
              <ArrowRight />
            </a>
          )}
          <a class="button" href={routes.rules.link()}>
            <ScrollText />
            {t.titles.rules}
          </a>
        </div>
        {GROUPS.map((group) => (
          <section key={group}>
            <h2>{t.learn.groups[group]}</h2>
            <ul>
              {LESSON_IDS.filter((id) => LESSONS[id].group === group).map((id) => (
                <LessonCard key={id} id={id} />
              ))}
            </ul>
          </section>
        ))}
      </main>
    </>
  );
}

export default function LearnPage({ lesson }: RouteParams<'learn'>) {
  const id = LESSON_IDS.find((id) => id === lesson);
  return id ? <LessonScreen id={id} /> : <LessonList />;
}
