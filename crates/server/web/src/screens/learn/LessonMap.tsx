// The lessons as a map: a land for each group, with its guide and a trail that winds through its lessons.

import { GROUPS, type Group, LANDS, LESSONS, type LessonId, lessonsIn } from '../../features/lessons/course';
import { Pictogram } from '../../features/lessons/Pictogram';
import { countSolved, isFinished, isPassed, nextLesson, starsOf } from '../../features/lessons/progress';
import { Stars } from '../../features/lessons/Stars';
import { t } from '../../i18n';
import { Animal } from '../../pictures/Animal';
import { routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import styles from './LessonMap.module.css';

const ROW_PX = 146;

/** Where a land's stops are, with `x` and `width` in per cent and `y` in pixels. Every other row runs backwards. */
function placesOf(count: number) {
  const columns = count === 4 ? 2 : 3;
  const width = 100 / columns;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const column = row % 2 ? columns - 1 - (index % columns) : index % columns;
    return { x: (column + 0.5) * width, y: 44 + row * ROW_PX + (column % 2) * 14, width, heading: row % 2 ? -1 : 1 };
  });
}

type Place = ReturnType<typeof placesOf>[number];

/** It comes in from the left edge, curves through the places, and leaves by the edge that it is heading for. */
function trail(places: Place[]): string {
  const pull = ({ width, heading }: Place) => 0.56 * width * heading;
  const curves = places.map((to, index) => {
    const from = places[index - 1];
    const leg = from ? `C${from.x + pull(from)} ${from.y} ${to.x - pull(to)} ${to.y}` : `M0 ${to.y}L`;
    return `${leg} ${to.x} ${to.y}${index === places.length - 1 ? `h${100 * to.heading}` : ''}`;
  });
  return curves.join('');
}

/** A cloud and two trees, at the right of a land's sky. */
function Scenery() {
  const tree = 'M0 0v-9M0-44 11-26H6L15-9H-15L-6-26h-5z';
  return (
    <svg class={styles.scenery} viewBox="0 0 110 90" aria-hidden="true">
      <path class={styles.cloud} d="M10 24a7 7 0 0 1 2-13 10 10 0 0 1 19-1 7 7 0 0 1 6 14z" />
      <path d={tree} transform="translate(90 76)" />
      <path d={tree} transform="translate(66 82) scale(0.68)" />
    </svg>
  );
}

function Stop({ id, place, isNext }: { id: LessonId; place: Place; isNext: boolean }) {
  const { icon, exercises } = LESSONS[id];
  const { x, y, width } = place;
  return (
    <li style={{ left: `${x}%`, top: `${y}px`, width: `${width - 2}%` }}>
      <a
        class={classes(styles.stop, isFinished(id) && styles.finished)}
        href={routes.learn.link({ lesson: id })}
        aria-current={isNext && 'step'}
      >
        <Pictogram class={styles.disc} symbols={icon} />
        <span class={styles.name}>{t.lessons[id].title}</span>
        <span class="visually-hidden">{t.learn.progress(countSolved(id), exercises.length)}</span>
        {isFinished(id) && <Stars class={styles.earned} count={starsOf(id)} />}
      </a>
    </li>
  );
}

function Land({ group, next }: { group: Group; next: LessonId | undefined }) {
  const { guide, hue } = LANDS[group];
  const lessons = lessonsIn(group);
  const places = placesOf(lessons.length);
  const height = Math.max(...places.map(({ y }) => y)) + 100;
  return (
    <section class={styles.land} style={{ '--hue': hue }}>
      <svg class={styles.hills} viewBox="0 0 400 90" preserveAspectRatio="none" aria-hidden="true">
        <path opacity="0.5" d="M0 60Q70 20 150 55T290 45T400 30V90H0z" />
        <path d="M0 75Q90 50 190 74T400 58V90H0z" />
      </svg>
      <Scenery />
      <header>
        <Animal id={guide} mood={lessons.every(isFinished) ? 'happy' : 'calm'} size={60} />
        <div>
          <h2>{t.learn.groups[group]}</h2>
          {isPassed(group) && <p>{t.learn.test.passed}</p>}
        </div>
      </header>
      <div class={styles.ground} style={{ height: `${height}px` }}>
        <svg class={styles.trail} viewBox={`0 0 100 ${height}`} preserveAspectRatio="none" aria-hidden="true">
          <path d={trail(places)} />
          <path d={trail(places)} />
        </svg>
        <ol>
          {lessons.map((id, index) => (
            <Stop key={id} id={id} place={places[index] as Place} isNext={id === next} />
          ))}
        </ol>
      </div>
    </section>
  );
}

export function LessonMap() {
  const next = nextLesson();
  return (
    <div class={styles.map}>
      {GROUPS.map((group) => (
        <Land key={group} group={group} next={next} />
      ))}
    </div>
  );
}
