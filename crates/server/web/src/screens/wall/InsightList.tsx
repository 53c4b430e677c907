// What the class does not know, from the arbiter's refusals and the reviews of its games.

import { BookOpen, GraduationCap, Play, Send } from 'lucide-preact';
import type { Ref } from 'preact';
import { useId, useState } from 'preact/hooks';
import { commandMeeting } from '../../api/meetings';
import type { Insight } from '../../api/protocol';
import { Diagram } from '../../board/Diagram';
import { teachPosition } from '../../features/club/position-to-teach';
import { useCommand } from '../../features/club/use-command';
import { lessonFor } from '../../features/lessons/topics';
import { t } from '../../i18n';
import { displayName } from '../../player/name';
import { routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import { RadioChips } from '../../ui/RadioChips';
import { Refusal } from '../../ui/Refusal';
import type { Profiles } from './entries';
import styles from './InsightList.module.css';
import { describeInsight, positionOf } from './insight-text';
import { useInsights } from './use-insights';

const PERIOD_DAYS = { today: 1, week: 7, term: 120 };
const SHOWN_AT_FIRST = 6;

interface Props {
  club: string;
  profiles: Profiles;
  /** The lesson that the tablets have now. */
  sentLesson: string | undefined;
  heading: Ref<HTMLHeadingElement>;
}

function Item({ club, profiles, sentLesson, insight }: Omit<Props, 'heading'> & { insight: Insight }) {
  const command = useCommand();
  const sentenceId = useId();
  const lesson = lessonFor(insight.topic);
  const isSent = lesson === sentLesson;
  const names = insight.players.map((id) => {
    const profile = profiles.get(id);
    return profile ? displayName(profile) : t.wall.formerMember;
  });
  return (
    <li class={classes('card', styles.item)}>
      <Diagram fen={insight.fen} class={styles.diagram} />
      <div class={styles.words}>
        <p id={sentenceId} class={styles.sentence}>
          {describeInsight(insight)}
        </p>
        <details>
          <summary aria-describedby={sentenceId}>{`${t.insights.times(insight.times)} · ${t.insights.who}`}</summary>
          <p>{t.list(names)}</p>
        </details>
      </div>
      <div class={styles.buttons}>
        {lesson && (
          <>
            <a class="button small" href={routes.learn.link({ lesson })}>
              <BookOpen />
              {t.insights.lesson(t.lessons[lesson].title)}
            </a>
            <button
              type="button"
              class={classes('button small', isSent && 'primary')}
              aria-describedby={sentenceId}
              onClick={() =>
                command.run((token) =>
                  commandMeeting(club, isSent ? { type: 'resume' } : { type: 'open_lesson', lesson }, token),
                )
              }
            >
              {isSent ? <Play /> : <Send />}
              {isSent ? t.wall.bell.resume : t.insights.send}
            </button>
          </>
        )}
        <button
          type="button"
          class="button small"
          aria-describedby={sentenceId}
          onClick={() => teachPosition(club, positionOf(insight))}
        >
          <GraduationCap />
          {t.insights.show}
        </button>
        <Refusal message={command.error} />
      </div>
    </li>
  );
}

export function InsightList({ club, profiles, sentLesson, heading }: Props) {
  const [period, setPeriod] = useState<keyof typeof PERIOD_DAYS>('today');
  const [isWhole, setIsWhole] = useState(false);
  const { insights: found, error } = useInsights(club, PERIOD_DAYS[period]);
  const all = found?.insights ?? [];
  const shown = isWhole ? all : all.slice(0, SHOWN_AT_FIRST);
  return (
    <section class={styles.insights}>
      <div class={styles.head}>
        <h2 ref={heading} tabIndex={-1}>
          {t.insights.title}
        </h2>
        <RadioChips
          class={styles.periods}
          legend={t.insights.period}
          labels={t.insights.periods}
          value={period}
          onChange={(choice) => setPeriod(choice)}
        />
      </div>
      {error && <p class="error">{error}</p>}
      {!found && !error && <p class="muted">{t.loading}</p>}
      {found && all.length === 0 && <p class="muted">{t.insights.none}</p>}
      <ul class={styles.list}>
        {shown.map((insight) => (
          <Item
            key={`${insight.kind} ${insight.topic}`}
            club={club}
            profiles={profiles}
            sentLesson={sentLesson}
            insight={insight}
          />
        ))}
      </ul>
      {all.length > SHOWN_AT_FIRST && (
        <button type="button" class="button" aria-expanded={isWhole} onClick={() => setIsWhole(!isWhole)}>
          {isWhole ? t.insights.fewer : t.insights.more(all.length - SHOWN_AT_FIRST)}
        </button>
      )}
      {found && found.reviewed + found.unreviewed > 0 && (
        <small class="muted">
          {found.unreviewed > 0 ? t.insights.reviewing(found.unreviewed) : t.insights.reviewed(found.reviewed)}
        </small>
      )}
    </section>
  );
}
