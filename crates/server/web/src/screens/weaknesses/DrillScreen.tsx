// Goes through a row's errors, ten at a time, for the player to find a better move in each.

import { useSignal } from '@preact/signals';
import { List, SkipForward } from 'lucide-preact';
import type { WeaknessRequest, WeaknessRow } from '../../api/protocol';
import { MistakeExercise } from '../../features/mistakes/MistakeExercise';
import { t } from '../../i18n';
import { ExerciseFrame } from '../../play/exercise/ExerciseFrame';
import { IconButton } from '../../ui/IconButton';
import { Notice } from '../../ui/Notice';
import { reportLink, rowLink } from './address';
import type { Exercise } from './exercises';
import { gameLink, PlayItOut } from './links';
import { rowTitle } from './text';
import styles from './weaknesses.module.css';

const ROUND_LENGTH = 10;

interface Props {
  row: WeaknessRow;
  exercises: Exercise[];
  request: WeaknessRequest;
}

export function DrillScreen({ row, exercises, request }: Props) {
  const place = useSignal({ first: 0, index: 0 });
  const { first, index } = place.value;
  const round = exercises.slice(first, first + ROUND_LENGTH);
  const exercise = round[index];
  const words = t.weaknesses;
  const back = { href: reportLink(request.source), label: words.back, icon: <List /> };
  if (!exercise) {
    const left = exercises.length - first - round.length;
    return (
      <Notice title={words.drillOver} text={words.comeBack} link={back.href} label={back.label}>
        {left > 0 && (
          <button
            type="button"
            class="button"
            onClick={() => (place.value = { first: first + round.length, index: 0 })}
          >
            {words.drillMore(Math.min(left, ROUND_LENGTH))}
          </button>
        )}
        <a class="button" href={rowLink('games', request)}>
          {words.games}
        </a>
      </Notice>
    );
  }
  const onNext = () => (place.value = { first, index: index + 1 });
  return (
    <ExerciseFrame
      key={exercise.mistake.fen}
      title={rowTitle(row)}
      back={back}
      action={<IconButton icon={SkipForward} label={t.mistakes.skip} onClick={onNext} />}
    >
      <MistakeExercise
        mistake={exercise.mistake}
        nextLabel={index + 1 < round.length ? t.learn.next : t.mistakes.finish}
        onNext={onNext}
      >
        <span>{t.mistakes.counter(index + 1, round.length)}</span>
        {row.group === 'unwon' ? (
          <PlayItOut game={exercise.game} moment={exercise.moment} class={styles.footerLink} />
        ) : (
          <a class={styles.footerLink} href={gameLink(exercise)}>
            {words.seeGame}
          </a>
        )}
      </MistakeExercise>
    </ExerciseFrame>
  );
}
