import './lesson.css';
import { useSignal } from '@preact/signals';
import { ArrowRight, Check, List, RotateCcw, Speech } from 'lucide-preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Board } from '../board/Board';
import { PromotionChooser } from '../board/PromotionChooser';
import { sentences } from '../game/words';
import { t } from '../i18n';
import { computerLink, go, learnLink, lessonLink } from '../route';
import { Header } from '../ui/Header';
import { IconButton } from '../ui/IconButton';
import { usesKeyboard } from '../ui/modality';
import { useFocusOnMount, useTitle } from '../ui/page';
import { Attempt } from './attempt';
import { isSolved, LESSON_IDS, LESSONS, type LessonId, markSolved } from './course';
import { hush, readAloud, voice } from './voice';

function Stage({ attempt }: { attempt: Attempt }) {
  const [scene, promotion] = [attempt.scene.value, attempt.promotion.value];
  return (
    <div class="stage">
      <Board
        scene={scene}
        marks={attempt.marks.value}
        epoch={0}
        inert={false}
        onMove={(from, to) => attempt.move(from, to)}
        onRefused={(from, to) => attempt.move(from, to)}
        onPress={(square) => attempt.tap(square)}
        onPremove={() => {}}
        onPremoveDropped={() => {}}
        onRead={(text) => attempt.tell({ tone: 'plain', text })}
        onKey={() => false}
      />
      {promotion && (
        <PromotionChooser
          square={promotion.to}
          color={scene.turn}
          facing={scene.facing}
          onChoose={(letter) => attempt.promote(letter)}
        />
      )}
    </div>
  );
}

function Actions({ attempt, next, onNext }: { attempt: Attempt; next: string; onNext(): void }) {
  const main = useRef<HTMLButtonElement>(null);
  const [isDone, isStuck] = [attempt.isSolved.value, attempt.isStuck.value];
  useLayoutEffect(() => {
    if ((isDone || isStuck) && usesKeyboard()) main.current?.focus();
  }, [isDone, isStuck]);
  return (
    <div class="actions">
      {!isDone &&
        attempt.text.answers?.map((answer, index) => (
          <button key={answer} type="button" class="button answer" onClick={() => attempt.answer(index)}>
            {answer}
          </button>
        ))}
      {isDone ? (
        <button ref={main} type="button" class="button primary" onClick={onNext}>
          {next}
          <ArrowRight />
        </button>
      ) : (
        (isStuck || attempt.hasMoved.value) && (
          <button
            ref={main}
            type="button"
            class={isStuck ? 'button primary' : 'button'}
            onClick={() => attempt.restart()}
          >
            <RotateCcw />
            {isStuck ? t.learn.tryAgain : t.learn.startAgain}
          </button>
        )
      )}
    </div>
  );
}

/** The words take the focus, so that a screen reader says each exercise as it comes. */
function Words({ attempt }: { attempt: Attempt }) {
  const element = useFocusOnMount<HTMLDivElement>();
  const { say, ask } = attempt.text;
  const [feedback, rings] = [attempt.feedback.value, attempt.rings.value];
  useEffect(() => hush, []);
  return (
    <div class="words">
      <div ref={element} tabIndex={-1}>
        <p class={feedback && 'gives-way'}>{say}</p>
        <p class="ask">{ask}</p>
        {rings.length > 0 && <p class="unseen">{t.learn.rings(rings)}</p>}
        {feedback && <p class={`feedback ${feedback.tone}`}>{feedback.text}</p>}
      </div>
      {voice.value && (
        <IconButton
          icon={Speech}
          label={t.learn.readAloud}
          onClick={() => readAloud(feedback?.text ?? sentences(say, ask, ...(attempt.text.answers ?? [])))}
        />
      )}
    </div>
  );
}

export function LessonPage({ id }: { id: LessonId }) {
  const [{ exercises }, { title, exercises: texts }] = [LESSONS[id], t.lessons[id]];
  const current = useSignal(
    Math.max(
      exercises.findIndex((_, index) => !isSolved(id, index)),
      0,
    ),
  );
  const index = current.value;
  const attempt = useMemo(() => {
    const [exercise, text] = [exercises[index], texts[index]];
    return exercise && text && new Attempt(exercise, text, () => markSolved(id, index));
  }, [id, index, exercises, texts]);
  useTitle(t.pageTitle(title));

  const [isLast, following] = [index === exercises.length - 1, LESSON_IDS[LESSON_IDS.indexOf(id) + 1]];
  const next = !isLast ? t.learn.next : following ? t.learn.nextLesson : t.computer.title;
  function onNext(): void {
    if (isLast) go(following ? lessonLink(following) : computerLink);
    else current.value++;
  }
  if (!attempt) return null;
  return (
    <div class="game-page lesson">
      <Header />
      <main class="game">
        <div class="lesson-head">
          <h1>{title}</h1>
          <a class="icon-button" href={learnLink} aria-label={t.learn.all} title={t.learn.all}>
            <List />
          </a>
        </div>
        <div class="panel">
          <Words key={index} attempt={attempt} />
        </div>
        <Stage key={index} attempt={attempt} />
        <Actions attempt={attempt} next={next} onNext={onNext} />
        <nav class="steps" aria-label={t.learn.exercises}>
          {texts.map(({ say }, step) => (
            <button
              key={say}
              type="button"
              class={isSolved(id, step) ? 'solved' : undefined}
              aria-current={step === index && 'step'}
              aria-label={t.learn.exercise(step + 1, isSolved(id, step))}
              onClick={() => {
                current.value = step;
              }}
            >
              {isSolved(id, step) ? <Check /> : step + 1}
            </button>
          ))}
        </nav>
      </main>
    </div>
  );
}
