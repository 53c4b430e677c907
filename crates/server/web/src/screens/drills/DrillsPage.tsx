// The list of endgame drills, or the drill that the route names.

import { CircleCheck } from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';
import type { DrillTheme } from '../../api/protocol';
import { Diagram } from '../../board/Diagram';
import { followLook } from '../../board/look';
import { t } from '../../i18n';
import { type RouteParams, routes } from '../../routing/routes';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { Header } from '../../ui/Header';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { usePlacePage } from '../../ui/scroll';
import { DrillScreen } from './DrillScreen';
import styles from './DrillsPage.module.css';
import { countSolved, PICTURES, STAGES, THEMES } from './themes';

function DrillCard({ theme }: { theme: DrillTheme }) {
  const { title, summary } = t.drills.themes[theme];
  const solved = countSolved(theme);
  return (
    <li>
      <a class="card" href={routes.drills.link({ theme })}>
        <Diagram class={styles.picture} fen={PICTURES[theme]} />
        <span class={styles.words}>
          <strong>{title}</strong>
          <span>{summary}</span>
          <span class="muted">{t.learn.progress(solved, STAGES.length)}</span>
        </span>
        {solved === STAGES.length && <CircleCheck />}
      </a>
    </li>
  );
}

function DrillList() {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  useLayoutEffect(followLook, []);
  useDoubleTapGuard();
  useTitle(t.pageTitle(t.learn.drills.title));
  usePlacePage();
  return (
    <>
      <Header />
      <main class={styles.drills}>
        <h1 ref={heading} tabIndex={-1}>
          {t.learn.drills.title}
        </h1>
        <p class="muted">{t.drills.intro}</p>
        <ul>
          {THEMES.map((theme) => (
            <DrillCard key={theme} theme={theme} />
          ))}
        </ul>
        <a href={routes.learn.link()}>{t.learn.all}</a>
      </main>
    </>
  );
}

export default function DrillsPage(params: RouteParams<'drills'>) {
  const theme = THEMES.find((theme) => theme === params.theme);
  return theme ? <DrillScreen theme={theme} /> : <DrillList />;
}
