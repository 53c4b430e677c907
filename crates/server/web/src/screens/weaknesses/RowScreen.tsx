// One row of the report: its games with the positions that went wrong, or the drill of those.

import { useMemo } from 'preact/hooks';
import { isTemporary } from '../../api/answer';
import type { WeaknessGame, WeaknessRequest } from '../../api/protocol';
import { retryIfTemporary } from '../../api/retry';
import { useAnswer } from '../../api/use-answer';
import { fetchWeakness } from '../../api/weaknesses';
import { Diagram } from '../../board/Diagram';
import { t } from '../../i18n';
import { resultText } from '../../play/move-text';
import { classes } from '../../ui/classes';
import { Loading } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { SubPage } from '../../ui/SubPage';
import { reportLink, rowLink } from './address';
import { DrillScreen } from './DrillScreen';
import { exercisesOf } from './exercises';
import { gameLink, PlayItOut } from './links';
import { RowFigures } from './Rows';
import { momentText, momentTitle, pairingText, rowTitle } from './text';
import styles from './weaknesses.module.css';

function Game({ game, offersPlay }: { game: WeaknessGame; offersPlay: boolean }) {
  return (
    <li class={classes('card', styles.section)}>
      <div>
        <h2 class={styles.pairing}>{pairingText(game)}</h2>
        <p class={classes('muted', styles.hint)}>{[resultText(game.result), game.date].filter(Boolean).join(' · ')}</p>
      </div>
      <ul class={styles.list}>
        {game.moments.map((moment) => (
          <li key={moment.ply} class={styles.moment}>
            <a href={gameLink({ game, moment })}>
              <Diagram fen={moment.fen} facing={game.color} class={styles.diagram} />
              <span>
                <strong>{momentTitle(game, moment)}</strong> {momentText(moment)}
              </span>
            </a>
            {offersPlay && <PlayItOut game={game} moment={moment} class="button small" />}
          </li>
        ))}
      </ul>
    </li>
  );
}

interface Props {
  request: WeaknessRequest;
  token: string;
  isDrill: boolean;
}

export function RowScreen({ request, token, isDrill }: Props) {
  const answer = useAnswer(() => fetchWeakness(request, token), '', retryIfTemporary);
  const exercises = useMemo(() => (answer?.ok ? exercisesOf(answer.value.games) : []), [answer]);
  const words = t.weaknesses;
  const back = { href: reportLink(request.source), label: words.back };
  const notice = (text: string) => <Notice title={words.title} text={text} link={back.href} label={back.label} />;
  if (answer && !answer.ok && !isTemporary(answer.why)) return notice(answer.why.message);
  if (!answer?.ok) return <Loading title={words.title} message={answer?.why.message} />;
  const { row, games } = answer.value;
  if (!row || !games.length) return notice(words.noErrors);
  // A win that went with no single error is no exercise, but the list offers to play it out.
  if (isDrill && exercises.length) return <DrillScreen row={row} exercises={exercises} request={request} />;
  return (
    <SubPage title={rowTitle(row)} back={back}>
      <div class={classes('card', styles.section, styles.row)}>
        <div class={styles.figures}>
          <RowFigures row={row} />
        </div>
        {exercises.length > 0 && (
          <a class="button primary" href={rowLink('drill', request)}>
            {words.drill}
          </a>
        )}
      </div>
      <ul class={styles.games}>
        {games.map((game) => (
          <Game key={game.number} game={game} offersPlay={row.group === 'unwon'} />
        ))}
      </ul>
    </SubPage>
  );
}
