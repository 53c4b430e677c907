// The choice of games, how far their reviews have got, and the rows so far.

import { useEffect } from 'preact/hooks';
import type { Weaknesses, WeaknessSource } from '../../api/protocol';
import { fetchWeaknesses } from '../../api/weaknesses';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { routes } from '../../routing/routes';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { SubPage } from '../../ui/SubPage';
import { reportLink } from './address';
import { ReportController } from './controller';
import { Rows } from './Rows';
import { SourceForm } from './SourceForm';
import styles from './weaknesses.module.css';

interface Props {
  source: WeaknessSource;
  token: string;
}

/** The last report is kept, so that going back from a row shows it at once and at the same place. */
let last: { key: string; controller: ReportController } | undefined;

function controllerFor({ source, token }: Props): ReportController {
  const key = `${token} ${reportLink(source)}`;
  if (last?.key !== key) {
    const fetchReport = () => fetchWeaknesses(source, token);
    last = { key, controller: new ReportController({ fetchReport, onComplete: () => announce(t.weaknesses.ready) }) };
  }
  return last.controller;
}

function Progress({ report, source }: { report: Weaknesses; source: WeaknessSource }) {
  const { reviewed, waiting, skipped, withheld, names } = report;
  const words = t.weaknesses;
  if (reviewed + waiting + skipped + withheld === 0) {
    const ifNamed = source.player ? words.noGamesOf(source.player) : words.noGames;
    return <p role="status">{source.collection && !source.player ? words.chooseName : ifNamed}</p>;
  }
  const needsName = source.collection && !source.player && reviewed + waiting + withheld === 0;
  if (needsName) return <p role="status">{words.chooseName}</p>;
  return (
    <div class={styles.progress}>
      {waiting > 0 && <progress value={reviewed} max={reviewed + waiting} aria-label={words.progress} />}
      <p class="muted">
        {joinSentences(
          waiting ? words.reviewing(reviewed, reviewed + waiting) : reviewed > 0 && words.reviewed(reviewed),
          skipped > 0 && words.skipped(skipped),
          withheld > 0 && words.withheld(withheld),
        )}
      </p>
      {source.player && names.length > 1 && <p class="caution">{words.severalNames(names.join('; '))}</p>}
    </div>
  );
}

export function ReportScreen({ source, token }: Props) {
  const controller = controllerFor({ source, token });
  useEffect(() => controller.follow(), [controller]);
  const [report, refusal] = [controller.report.value, controller.refusal.value];
  return (
    <SubPage title={t.weaknesses.title} back={{ href: routes.library.link(), label: t.titles.library }}>
      <div class={classes('card', styles.section)}>
        <SourceForm source={source} token={token} />
        {refusal && (
          <p class="error" role="alert">
            {refusal.message}
          </p>
        )}
        {report ? <Progress report={report} source={source} /> : !refusal && <p class="muted">{t.loading}</p>}
      </div>
      {report && <Rows rows={report.rows} source={source} />}
    </SubPage>
  );
}
