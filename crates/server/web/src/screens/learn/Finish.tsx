// The end of a lesson: its guide cheers, and its stars appear.

import { useEffect } from 'preact/hooks';
import { pacePorts } from '../../features/lessons/browser-ports';
import { LANDS, LESSONS, type LessonId } from '../../features/lessons/course';
import { DELAYS_MS, schedule } from '../../features/lessons/pace-controller';
import { MAX_STARS, starsOf } from '../../features/lessons/progress';
import { Stars } from '../../features/lessons/Stars';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { Animal } from '../../pictures/Animal';
import { Confetti } from '../../play/Confetti';
import { useSpeech } from '../../play/exercise/voice';
import { announce } from '../../ui/announce';
import { playSound } from '../../ui/sound';
import styles from './Finish.module.css';

export function Finish({ id, onDone }: { id: LessonId; onDone?(): void }) {
  const stars = starsOf(id);
  const summary = joinSentences(t.learn.lessonDone, `${t.learn.stars(stars, MAX_STARS)}.`);
  useSpeech(summary);
  useEffect(() => {
    announce(summary);
    playSound('end');
    return schedule(() => onDone && { delayMs: DELAYS_MS.look, take: onDone }, pacePorts);
  }, []);
  return (
    <div class={styles.finish}>
      <Confetti />
      <div class={styles.card}>
        <Animal id={LANDS[LESSONS[id].group].guide} mood="happy" size={112} />
        <Stars class={styles.earned} count={stars} />
        <h2>{t.learn.lessonDone}</h2>
      </div>
    </div>
  );
}
