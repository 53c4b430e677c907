// All the lessons, as a map for children or a list for adults, or the lesson that the route names.

import { useSignal } from '@preact/signals';
import { CircleCheck, FastForward, Palette, Play } from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';
import { followLook } from '../../board/look';
import { GROUPS, LANDS, LESSON_IDS, LESSONS, type LessonId, lessonsIn } from '../../features/lessons/course';
import { Hand } from '../../features/lessons/Hand';
import { Pictogram } from '../../features/lessons/Pictogram';
import { countSolved, isFinished, isPassed, nextLesson } from '../../features/lessons/progress';
import { LookDialog } from '../../features/look/LookDialog';
import { t } from '../../i18n';
import { Animal } from '../../pictures/Animal';
import { type RouteParams, routes } from '../../routing/routes';
import { isPlayful } from '../../storage/settings';
import { Card, Cards } from '../../ui/Cards';
import { classes } from '../../ui/classes';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { Header } from '../../ui/Header';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { RadioChips } from '../../ui/RadioChips';
import { usePlacePage } from '../../ui/scroll';
import { Badges } from './Badges';
import styles from './LearnPage.module.css';
import { LessonMap } from './LessonMap';
import { LessonScreen } from './LessonScreen';
import learnStyles from './learn.module.css';
import { PlacementScreen } from './PlacementScreen';
import { Practise } from './Practise';

/** In the address, it takes the place of a lesson's id. */
const PLACEMENT_ID = 'test';

function LessonList() {
  return (
    <>
      {GROUPS.map((group) => (
        <Cards key={group} title={t.learn.groups[group]} note={isPassed(group) ? t.learn.test.passed : undefined}>
          {lessonsIn(group).map((id) => (
            <Card
              key={id}
              href={routes.learn.link({ lesson: id })}
              picture={<Pictogram symbols={LESSONS[id].icon} />}
              title={t.lessons[id].title}
              note={t.learn.progress(countSolved(id), LESSONS[id].exercises.length)}
            >
              {isFinished(id) && <CircleCheck />}
            </Card>
          ))}
        </Cards>
      ))}
    </>
  );
}

function NextLesson({ id }: { id: LessonId }) {
  const hasBegun = LESSON_IDS.some(countSolved) || GROUPS.some(isPassed);
  const { group } = LESSONS[id];
  return (
    <a class={classes(styles.next, isPlayful.value && styles.playful)} href={routes.learn.link({ lesson: id })}>
      {isPlayful.value && <Animal id={LANDS[group].guide} mood="happy" size={64} />}
      <span>
        <strong>{hasBegun ? t.learn.continue : t.learn.begin}</strong>
        {t.learn.groups[group]}
      </span>
      <span class={styles.play}>
        <Play />
        {isPlayful.value && !hasBegun && <Hand />}
      </span>
    </a>
  );
}

function Overview() {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const isChoosingLook = useSignal(false);
  const next = nextLesson();
  useLayoutEffect(followLook, []);
  useDoubleTapGuard();
  useTitle(t.pageTitle(t.titles.learn));
  usePlacePage();
  return (
    <>
      <Header />
      <main class={learnStyles.learn}>
        <h1 ref={heading} tabIndex={-1}>
          {t.titles.learn}
        </h1>
        <div class={styles.top}>
          {next ? <NextLesson id={next} /> : <p>{t.learn.finished}</p>}
          <div class={styles.options}>
            <RadioChips
              legend={t.learn.audience}
              labels={t.learn.audiences}
              value={isPlayful.value ? 'children' : 'adults'}
              onChange={(audience) => (isPlayful.value = audience === 'children')}
            />
            <a class="button small" href={routes.learn.link({ lesson: PLACEMENT_ID })}>
              <FastForward />
              {t.learn.test.title}
            </a>
            <button type="button" class="button small" onClick={() => (isChoosingLook.value = true)}>
              <Palette />
              {t.look.title}
            </button>
          </div>
        </div>
        <Practise />
        {isPlayful.value ? <LessonMap /> : <LessonList />}
        {isPlayful.value && <Badges />}
        {isChoosingLook.value && <LookDialog onClose={() => (isChoosingLook.value = false)} />}
      </main>
    </>
  );
}

export default function LearnPage({ lesson }: RouteParams<'learn'>) {
  if (lesson === PLACEMENT_ID) return <PlacementScreen />;
  const id = LESSON_IDS.find((id) => id === lesson);
  return id ? <LessonScreen id={id} /> : <Overview />;
}
