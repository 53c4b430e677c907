// An opponent's usual lines, and their worst.

import { otherColor } from '../../../api/game';
import type { OpponentGames, OpponentLine, Preparation } from '../../../api/protocol';
import { t } from '../../../i18n';
import { searchLink } from '../../../routing/library-search';
import { redirect } from '../../../routing/router';
import { routes } from '../../../routing/routes';
import { classes } from '../../../ui/classes';
import { addressWith, currentQuery } from '../address';
import { LineRow, Moves } from '../LineRow';
import styles from '../preparation.module.css';
import { scoreText } from '../text';
import { nearestSearch } from './query';

interface Props {
  games: OpponentGames;
  found: Preparation;
}

interface RowProps extends Props {
  /** Names the row in the address. */
  id: string;
  line: OpponentLine;
  depth?: number;
  sharedPlies?: number;
  note?: string;
}

function Row({ games, found, id, line, depth, sharedPlies = 0, note }: RowProps) {
  const { plies, opening, tally, transposed } = line;
  const text = t.prepare;
  const [fen = '', score, newest] = [plies[plies.length - 1]?.after.fen, scoreText(tally), line.games[0]];
  const search = nearestSearch(games, found);
  return (
    <LineRow
      title={<Moves plies={plies.slice(sharedPlies)} />}
      opening={opening}
      figures={
        <>
          <b>{t.preparation.games(tally.games)}</b> {score && <span>{text.scores(score)}</span>}{' '}
          {note && <span class="muted">{note}</span>}
        </>
      }
      depth={depth}
      isOpen={currentQuery().get('line') === id}
      onToggle={(isOpen) => redirect(addressWith({ line: isOpen ? id : undefined }))}
      fen={fen}
      facing={otherColor(games.color)}
      games={line.games}
    >
      {sharedPlies > 0 && <Moves plies={plies} />}
      <p class="muted">
        {text.results(tally.wins, tally.draws, tally.losses)} {transposed > 0 && text.transposed(transposed)}
      </p>
      <div class="button-row">
        {newest && (
          <a class="button" href={routes.libraryGame.link(newest)}>
            {t.preparation.onBoard}
          </a>
        )}
        <a class="button" href={searchLink({ ...search, filter: { ...search.filter, fen }, order: 'newest' })}>
          {text.findGames}
        </a>
      </div>
    </LineRow>
  );
}

export function Lines(props: Props) {
  const { usual, worst, min_results } = props.found;
  const text = t.prepare;
  return (
    <>
      <section class={styles.section}>
        <h2>{text.usual}</h2>
        <p class="muted">{text.usualNote}</p>
        <ul class={classes('card', styles.lines)}>
          {usual.map(({ line, depth, shared_plies }, index) => (
            <Row
              key={line.plies.map((ply) => ply.uci).join()}
              id={`usual${index}`}
              line={line}
              depth={depth}
              sharedPlies={shared_plies}
              {...props}
            />
          ))}
        </ul>
      </section>
      <section class={styles.section}>
        <h2>{text.worst}</h2>
        <p class="muted">{worst.length ? text.worstNote(min_results) : text.noWorst(min_results)}</p>
        {worst.length > 0 && (
          <ul class={classes('card', styles.lines)}>
            {worst.map(({ line, is_beyond_chance }, index) => (
              <Row
                key={line.plies.map((ply) => ply.uci).join()}
                id={`worst${index}`}
                line={line}
                note={is_beyond_chance ? text.beyondChance : text.mayBeChance}
                {...props}
              />
            ))}
          </ul>
        )}
      </section>
    </>
  );
}
