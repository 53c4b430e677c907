// Preparing for an opponent: their usual and worst lines, and a game against their double.

import { prepare } from '../../api/preparation';
import type { OpponentGames } from '../../api/protocol';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { UnlessInClubGame } from '../../play/UnlessInClubGame';
import { routes } from '../../routing/routes';
import { SubPage } from '../../ui/SubPage';
import { currentQuery } from './address';
import { useLoaded } from './hooks';
import { DoubleForm } from './opponent/DoubleForm';
import { Lines } from './opponent/Lines';
import { OpponentForm, Spellings } from './opponent/OpponentForm';
import { readOpponent } from './opponent/query';
import styles from './preparation.module.css';
import { scoreText } from './text';
import { Waiting } from './Waiting';

function Findings({ games }: { games: OpponentGames }) {
  const { value: found, why, isStale } = useLoaded((token) => prepare(games, token), JSON.stringify(games));
  if (!found) return <Waiting message={why?.message} />;
  const { tally, spellings, cut_at } = found;
  const text = t.prepare;
  const score = scoreText(tally);
  const figures = [
    t.preparation.games(tally.games),
    score && text.score(score),
    !!found.rating && text.rating(found.rating),
  ];
  const summary = tally.games ? joinSentences(...figures) : text.noneChosen;
  return (
    <div class={styles.section} aria-busy={isStale}>
      {spellings.length > 0 && <Spellings spellings={spellings} chosen={games.spellings} />}
      <p role="status">{spellings.length ? summary : text.noGames(games.player, games.color)}</p>
      {cut_at && <p class="caution">{text.cut(cut_at)}</p>}
      {found.withheld > 0 && <p class="caution">{text.withheld}</p>}
      {tally.games > 0 && (
        <>
          <Lines games={games} found={found} />
          <DoubleForm games={games} found={found} />
        </>
      )}
    </div>
  );
}

export default function PreparePage() {
  const games = readOpponent(currentQuery());
  return (
    <UnlessInClubGame title={t.prepare.title}>
      <SubPage title={t.prepare.title} back={{ href: routes.library.link(), label: t.titles.library }}>
        <OpponentForm games={games} />
        {games.player ? <Findings games={games} /> : <p class="muted">{t.prepare.intro}</p>}
      </SubPage>
    </UnlessInClubGame>
  );
}
