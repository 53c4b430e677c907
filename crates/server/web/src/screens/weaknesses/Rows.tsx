// The rows of the report, in a section for each group.

import { useSignal } from '@preact/signals';
import { useId } from 'preact/hooks';
import type { WeaknessGroup, WeaknessRow, WeaknessSource } from '../../api/protocol';
import { t } from '../../i18n';
import { classes } from '../../ui/classes';
import { rowLink } from './address';
import { countsText, rateText, rowTitle, verdictText } from './text';
import styles from './weaknesses.module.css';

interface Props {
  rows: WeaknessRow[];
  source: WeaknessSource;
}

const GROUPS = ['theme', 'phase', 'opening', 'clock', 'unwon'] as const;
/** A group shows this many rows, and any other that is a weakness, until more are asked for. */
const FIRST_ROWS = 5;

/** `scale` is the rate that fills the bar. */
export function RowFigures({ row, scale }: { row: WeaknessRow; scale?: number }) {
  const [own, opponents] = [row.own.per_hundred, row.opponents.per_hundred];
  const verdict = verdictText(row);
  const share = (rate: number) => `${(100 * rate) / (scale || 1)}%`;
  return (
    <>
      {own !== null && (
        <p class={styles.rate}>
          <strong>{rateText(row, own)}</strong> {row.group === 'unwon' ? t.weaknesses.notWon : t.weaknesses.perHundred}
        </p>
      )}
      {own !== null && scale !== undefined && (
        <div class={styles.bar} data-verdict={row.verdict} aria-hidden="true">
          <span style={{ width: share(own) }} />
          {opponents !== null && <i style={{ left: share(opponents) }} />}
        </div>
      )}
      <p class={classes('muted', styles.counts)}>{countsText(row)}</p>
      {verdict && (
        <p class={styles.verdict} data-verdict={row.verdict}>
          {verdict}
        </p>
      )}
    </>
  );
}

function Row({ row, source, scale }: { row: WeaknessRow; source: WeaknessSource; scale?: number }) {
  const title = rowTitle(row);
  const link = (view: 'drill' | 'games', text: string, isPrimary = false) => (
    <a
      class={classes('button small', isPrimary && 'primary')}
      href={rowLink(view, { source, row: row.id })}
      aria-label={t.weaknesses.linkOf(text, title)}
    >
      {text}
    </a>
  );
  return (
    <li class={styles.row}>
      <div class={styles.figures}>
        <h3>{title}</h3>
        <RowFigures row={row} scale={scale} />
      </div>
      {row.own.errors > 0 && (
        <div class={styles.actions}>
          {link('drill', t.weaknesses.drill, row.verdict === 'worse')}
          {link('games', t.weaknesses.games)}
        </div>
      )}
    </li>
  );
}

function Group({ group, rows, source }: Props & { group: Exclude<WeaknessGroup, 'all'> }) {
  const titleId = useId();
  const showsAll = useSignal(false);
  const first = rows.filter((row, index) => index < FIRST_ROWS || row.verdict === 'worse');
  const rates = rows.flatMap(({ own, opponents }) => [own.per_hundred ?? 0, opponents.per_hundred ?? 0]);
  const scale = group === 'unwon' ? 100 : Math.max(...rates);
  const { title, hint, empty } = t.weaknesses.groups[group];
  return (
    <section class={classes('card', styles.section)} aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      <p class={classes('muted', styles.hint)}>{rows.length ? hint : empty}</p>
      {rows.length > 0 && (
        <ul class={styles.list}>
          {(showsAll.value ? rows : first).map((row) => (
            <Row key={row.id} row={row} source={source} scale={scale} />
          ))}
        </ul>
      )}
      {first.length < rows.length && (
        <button
          type="button"
          class="button small"
          aria-expanded={showsAll.value}
          onClick={() => (showsAll.value = !showsAll.value)}
        >
          {showsAll.value ? t.weaknesses.fewer : t.weaknesses.more(rows.length - first.length)}
        </button>
      )}
    </section>
  );
}

function Overview({ all, rows, source }: Props & { all: WeaknessRow }) {
  const titleId = useId();
  const worse = rows.filter((row) => row.verdict === 'worse' && row !== all);
  const words = t.weaknesses;
  return (
    <section class={classes('card', styles.section)} aria-labelledby={titleId}>
      <h2 id={titleId}>{words.overview}</h2>
      <p class={classes('muted', styles.hint)}>{words.whatCounts}</p>
      <ul class={styles.list}>
        <Row row={all} source={source} />
      </ul>
      {(worse.length > 0 || all.verdict !== 'worse') && (
        <p>{worse.length ? words.standsOut : words.nothingStandsOut}</p>
      )}
      {worse.length > 0 && (
        <ul class={styles.standsOut}>
          {worse.map((row) => (
            <li key={row.id}>
              <a class="button small" href={rowLink('games', { source, row: row.id })}>
                {rowTitle(row)}
              </a>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function Rows({ rows, source }: Props) {
  const all = rows.find((row) => row.group === 'all');
  if (!all) return null;
  return (
    <>
      <Overview all={all} rows={rows} source={source} />
      {GROUPS.map((group) => (
        <Group key={group} group={group} rows={rows.filter((row) => row.group === group)} source={source} />
      ))}
    </>
  );
}
