// The moves played in a position, with how often and how well.

import type { ComponentChildren } from 'preact';
import type { Color, Exploration, ResultCounts } from '../../api/protocol';
import { language, t } from '../../i18n';
import { notation } from '../../i18n/notation';
import { numberText } from '../../play/library-text';
import { scoreOf } from './controller';
import styles from './Explorer.module.css';

const PERCENT = new Intl.NumberFormat(language, { style: 'percent' });
const shareText = (share: number) => (share > 0 && share < 0.005 ? `<${PERCENT.format(0.01)}` : PERCENT.format(share));

function ResultBar({ white, draws, black }: ResultCounts) {
  const finished = white + draws + black;
  if (!finished) return null;
  const part = (count: number, look: string | undefined) =>
    count > 0 && (
      <span class={look} style={{ flexGrow: count }}>
        {Math.round((100 * count) / finished)}
      </span>
    );
  const text = t.explorer.shares(shareText(white / finished), shareText(draws / finished), shareText(black / finished));
  return (
    <span class={styles.bar} role="img" aria-label={text} title={text}>
      {part(white, styles.white)}
      {part(draws, styles.draws)}
      {part(black, styles.black)}
    </span>
  );
}

function Counts({ counts, turn, children }: { counts: ResultCounts; turn: Color; children?: ComponentChildren }) {
  const score = scoreOf(counts, turn);
  return (
    <>
      <td>{numberText(counts.games)}</td>
      <td class="muted">{children}</td>
      <td class={styles.results}>
        <ResultBar {...counts} />
      </td>
      <td>{score !== undefined && PERCENT.format(score / 100)}</td>
    </>
  );
}

interface Props {
  exploration: Exploration;
  turn: Color;
  onPlay(uci: string): void;
}

export function MoveTable({ exploration, turn, onPlay }: Props) {
  return (
    <table class={styles.moves}>
      <caption class="visually-hidden">{t.explorer.caption(turn)}</caption>
      <thead>
        <tr>
          <th scope="col">{t.explorer.move}</th>
          <th scope="col">{t.explorer.games}</th>
          <th scope="col">
            <span class="visually-hidden">{t.explorer.share}</span>
          </th>
          <th scope="col" class={styles.results}>
            {t.explorer.results}
          </th>
          <th scope="col" title={t.explorer.caption(turn)}>
            {t.explorer.score}
          </th>
        </tr>
      </thead>
      <tbody>
        {exploration.moves.map((move) => (
          <tr key={move.uci} onClick={() => onPlay(move.uci)}>
            <th scope="row">
              <button type="button" aria-label={`${notation(move)}, ${t.move(move)}`}>
                {notation(move)}
              </button>
            </th>
            <Counts counts={move} turn={turn}>
              {shareText(move.games / exploration.games)}
            </Counts>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t.explorer.all}</th>
          <Counts counts={exploration} turn={turn} />
        </tr>
      </tfoot>
    </table>
  );
}
