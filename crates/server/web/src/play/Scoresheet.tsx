// A game with its comments and variations, laid out as in a book.

import type { ComponentChild } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { PgnGame, PgnLine } from '../api/protocol';
import { t } from '../i18n';
import { classes } from '../ui/classes';
import { evaluationText, glyphText, moveNumberText, pgnPlyLabel, pgnPlyNotation, resultText } from './move-text';
import styles from './Scoresheet.module.css';
import { type Step, type Steps, stripCommands } from './steps';

interface Props {
  game: PgnGame;
  steps: Steps;
  current: Step;
  /** The text to show if there are no moves. */
  empty: string;
  hidesResult?: boolean;
  onChoose(step: Step): void;
}

/** Deeper variations are not indented further, or they would leave no width. */
const MAX_INDENT_DEPTH = 4;

const renderComments = (comments: readonly string[]): ComponentChild[] =>
  comments.map(stripCommands).flatMap((text) =>
    text
      ? [
          <p class={styles.comment} dir="auto">
            {text}
          </p>,
        ]
      : [],
  );

function renderLine(line: PgnLine, depth: number, { steps, onChoose }: Pick<Props, 'steps' | 'onChoose'>) {
  const parts = renderComments(line.preface);
  let followsMove = false;
  for (const ply of line.plies) {
    const step = steps.byPly.get(ply);
    const evaluation = evaluationText(ply);
    parts.push(
      <button
        type="button"
        data-step={step?.index}
        tabIndex={-1}
        aria-label={pgnPlyLabel(ply)}
        onClick={() => step && onChoose(step)}
      >
        {(ply.color === 'white' || !followsMove) && <span class={styles.number}>{moveNumberText(ply)} </span>}
        {pgnPlyNotation(ply)}
        {glyphText(ply)}
        {evaluation && <small> {evaluation}</small>}
      </button>,
    );
    const annotations = renderComments(ply.comments);
    for (const variation of ply.variations) {
      annotations.push(
        <div class={classes(styles.variation, depth >= MAX_INDENT_DEPTH && styles.deep)}>
          {renderLine(variation, depth + 1, { steps, onChoose })}
        </div>,
        ...renderComments(variation.afterword),
      );
    }
    parts.push(...annotations);
    followsMove = annotations.length === 0;
  }
  return parts;
}

/** The moves are rendered once, and only the highlight is updated, since a repertoire can have thousands. */
export function Scoresheet({ game, steps, current, empty, hidesResult, onChoose }: Props) {
  const sheet = useRef<HTMLElement>(null);
  const text = useMemo(() => renderLine(game.line, 0, { steps, onChoose }), [game, steps, onChoose]);

  useLayoutEffect(() => {
    const element = sheet.current;
    const button = element?.querySelector<HTMLElement>(`[data-step="${current.index}"]`);
    if (!element) return;
    // The move goes near the top, so that its comment can be read below it.
    element.scrollTo({ top: button ? button.offsetTop - element.clientHeight / 5 : 0 });
    if (document.activeElement?.matches('[data-step]')) (button ?? element).focus({ preventScroll: true });
    button?.setAttribute('aria-current', 'true');
    return () => button?.removeAttribute('aria-current');
  }, [current]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it.
    <section ref={sheet} class={styles.scoresheet} aria-label={t.moves.title} tabIndex={0}>
      {text}
      {game.line.plies.length === 0 && <p class={styles.comment}>{empty}</p>}
      {!hidesResult && <p class={styles.outcome}>{resultText(game.result)}</p>}
    </section>
  );
}
