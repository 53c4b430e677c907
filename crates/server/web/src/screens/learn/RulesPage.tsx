// The rules of chess on one printable sheet.

import { Printer } from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../i18n';
import { classes } from '../../ui/classes';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { Header } from '../../ui/Header';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { usePlacePage } from '../../ui/scroll';
import diagrams from './diagrams.json';
import learnStyles from './learn.module.css';
import { type DiagramSpec, RuleDiagram } from './RuleDiagram';
import styles from './RulesPage.module.css';

type Topic = keyof typeof t.rules.topics;

const DIAGRAMS: Record<Topic, DiagramSpec> = diagrams;

export default function RulesPage() {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  useTitle(t.pageTitle(t.titles.rules));
  usePlacePage();
  useDoubleTapGuard();
  // The printed sheet restyles the whole document, and Safari 15 has no :has().
  useLayoutEffect(() => {
    document.documentElement.classList.add(classes(styles.rulesPage));
    return () => document.documentElement.classList.remove(classes(styles.rulesPage));
  }, []);
  return (
    <>
      <Header />
      <main class={learnStyles.learn}>
        <h1 ref={heading} tabIndex={-1}>
          {t.titles.rules}
        </h1>
        <button type="button" class={classes('button', styles.print)} onClick={() => print()}>
          <Printer />
          {t.rules.print}
        </button>
        <div class={styles.rulesSheet}>
          {(Object.keys(DIAGRAMS) as Topic[]).map((topic) => (
            <section key={topic}>
              <RuleDiagram {...DIAGRAMS[topic]} />
              <div>
                <h2>{t.rules.topics[topic][0]}</h2>
                <p>{t.rules.topics[topic][1]}</p>
              </div>
            </section>
          ))}
        </div>
      </main>
    </>
  );
}
