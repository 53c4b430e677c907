// The progress of an import, and then its report.

import { X } from 'lucide-preact';
import { useEffect, useId } from 'preact/hooks';
import type { ImportReport } from '../../api/protocol';
import { FaultRow, GameRows } from '../../features/pgn/GameRows';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { IconButton } from '../../ui/IconButton';
import type { FileOutcome, ImportProgress } from './import-controller';
import { filledLink, importer } from './importer';
import styles from './library.module.css';
import { sizeText } from './text';

/** A longer list of faults starts folded, so that the games stay in view. */
const MAX_UNFOLDED_FAULTS = 3;

/** The button that was pressed goes with its card. */
const focusHeading = () => document.querySelector<HTMLElement>('main h1')?.focus();

function Progress({ name = t.pgn.pasted, file, files, sent, size }: ImportProgress) {
  const title = t.importing.running(name, file, files);
  useEffect(() => announce(title), [title]);
  function cancel(): void {
    importer.cancel();
    focusHeading();
  }
  return (
    <section class={classes('card', styles.importStatus)} aria-label={t.importing.title}>
      <strong>{title}</strong>
      <progress aria-label={title} max={size || 1} value={sent} />
      <div class={styles.spread}>
        <span class="muted">
          {sent < size ? t.importing.sent(sizeText(sent), sizeText(size)) : t.importing.finishing}
        </span>
        <button type="button" class="button" onClick={cancel}>
          {t.cancel}
        </button>
      </div>
    </section>
  );
}

function outcomeText({ report, refusal, stop }: FileOutcome): string {
  if (stop) return t.importing.stops[stop];
  if (!report) return joinSentences(refusal, t.importing.nothingAdded);
  const { added, duplicates, faulty } = report;
  return joinSentences(
    t.importing.added(added),
    duplicates > 0 && t.importing.duplicates(duplicates),
    faulty > 0 && t.importing.faulty(faulty),
  );
}

function Faults({ faults, faulty }: ImportReport) {
  return (
    <details class={styles.fold} open={faults.length <= MAX_UNFOLDED_FAULTS}>
      <summary>{faults.length < faulty ? t.importing.firstFaults(faults.length) : t.importing.faults}</summary>
      <GameRows>
        {faults.map(({ game, tags, fault }) => (
          <FaultRow key={game} number={game} tags={tags} fault={fault} />
        ))}
      </GameRows>
    </details>
  );
}

/** A report stays through changes of screen, and is read out once. */
const announced = new WeakSet<FileOutcome[]>();

function Report({ outcomes, current }: { outcomes: FileOutcome[]; current: string | undefined }) {
  const titleId = useId();
  const unfinished = importer.unfinished.value;
  const link = importer.filled.value?.collection === current ? undefined : filledLink();
  useEffect(() => {
    if (!announced.has(outcomes)) announce(joinSentences(...outcomes.map(outcomeText)));
    announced.add(outcomes);
  }, [outcomes]);
  function close(): void {
    importer.dismiss();
    focusHeading();
  }
  function retry(): void {
    if (unfinished) void importer.start(unfinished);
    focusHeading();
  }
  return (
    <section class={classes('card', styles.importStatus)} aria-labelledby={titleId}>
      <div class={styles.spread}>
        <h2 id={titleId}>{t.importing.report}</h2>
        <IconButton icon={X} label={t.close} onClick={close} />
      </div>
      {outcomes.map((outcome, index) => (
        <div key={index}>
          <p class={outcome.report ? undefined : 'error'}>
            <strong>
              <bdi>{outcome.name ?? t.pgn.pasted}</bdi>
            </strong>
            <br />
            {outcomeText(outcome)}
          </p>
          {!!outcome.report?.faults.length && <Faults {...outcome.report} />}
        </div>
      ))}
      {link && (
        <a class="button" href={link}>
          {t.importing.show}
        </a>
      )}
      {unfinished && (
        <button type="button" class="button" onClick={retry}>
          {t.importing.retry}
        </button>
      )}
    </section>
  );
}

/** `current` is the collection on the screen. */
export function ImportStatus({ current }: { current: string | undefined }) {
  const [progress, outcomes] = [importer.progress.value, importer.outcomes.value];
  if (progress) return <Progress {...progress} />;
  return outcomes ? <Report outcomes={outcomes} current={current} /> : null;
}
