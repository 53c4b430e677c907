// Where each of the player's games left a repertoire, and who left it.

import { useSignal } from '@preact/signals';
import { fetchDepartures } from '../../../api/preparation';
import type { Collection, Departure, DepartureKind, DepartureRequest, Repertoire } from '../../../api/protocol';
import { Choice, TextFilter } from '../../../features/explorer/FilterFields';
import { t } from '../../../i18n';
import { notation } from '../../../i18n/notation';
import { collectionLabel } from '../../../play/library-text';
import { redirect } from '../../../routing/router';
import { routes } from '../../../routing/routes';
import { classes } from '../../../ui/classes';
import { addressWith, currentQuery } from '../address';
import { onSubmit, useLoaded } from '../hooks';
import { LineRow, Moves } from '../LineRow';
import styles from '../preparation.module.css';
import { numbered } from '../text';
import { Waiting } from '../Waiting';

const KINDS: DepartureKind[] = ['you', 'opponent', 'repertoire_ended', 'game_ended'];

function headline({ kind, played, expected, plies }: Departure): string {
  const text = t.repertoire.games;
  const last = plies[plies.length - 1];
  if (played) return text[kind === 'you' ? 'youPlayed' : 'theyPlayed'](numbered(played), expected.map(notation));
  return last ? text.after(numbered(last)) : t.describe.start;
}

function Row({ repertoire, departure }: { repertoire: Repertoire; departure: Departure }) {
  const { games, board, plies, opening } = departure;
  const id = `${games[0]?.number}`;
  const drill = `${routes.repertoire.link({ id: repertoire.id, view: 'drill' })}?${new URLSearchParams({ fen: board.fen })}`;
  return (
    <LineRow
      title={headline(departure)}
      opening={opening}
      figures={<b>{t.preparation.games(games.length)}</b>}
      isOpen={currentQuery().get('line') === id}
      onToggle={(isOpen) => redirect(addressWith({ line: isOpen ? id : undefined }))}
      fen={board.fen}
      facing={repertoire.color}
      games={games}
    >
      {plies.length > 0 && <Moves plies={plies} />}
      <div class="button-row">
        {departure.can_drill && (
          <a class="button" href={drill}>
            {t.repertoire.games.drill}
          </a>
        )}
        {games[0] && (
          <a class="button" href={routes.libraryGame.link(games[0])}>
            {t.preparation.onBoard}
          </a>
        )}
      </div>
    </LineRow>
  );
}

function List({ repertoire, request }: { repertoire: Repertoire; request: DepartureRequest }) {
  const load = (token: string) => fetchDepartures(repertoire.id, request, token);
  const { value: found, why, isStale } = useLoaded(load, JSON.stringify(request));
  if (!found) return <Waiting message={why?.message} />;
  const text = t.repertoire.games;
  return (
    <div class={styles.section} aria-busy={isStale}>
      <p class="muted" role="status">
        {found.games
          ? text[found.is_cut ? 'newest' : 'compared'](found.games, repertoire.color)
          : text.none(repertoire.color)}{' '}
        {found.unrelated > 0 && text.unrelated(found.unrelated)} {found.withheld > 0 && text.withheld(found.withheld)}
      </p>
      {KINDS.map((kind) => {
        const departures = found.departures.filter((departure) => departure.kind === kind);
        const games = departures.reduce((sum, departure) => sum + departure.games.length, 0);
        return (
          games > 0 && (
            <section key={kind} class={styles.section}>
              <h3>{`${text.kinds[kind]} · ${t.preparation.games(games)}`}</h3>
              <ul class={classes('card', styles.lines)}>
                {departures.map((departure) => (
                  <Row key={departure.games[0]?.number} repertoire={repertoire} departure={departure} />
                ))}
              </ul>
            </section>
          )
        );
      })}
    </div>
  );
}

export function Departures({ repertoire, collections }: { repertoire: Repertoire; collections: Collection[] }) {
  const query = currentQuery();
  const collection = query.get('collection') || undefined;
  const player = (collection && query.get('player')) || undefined;
  const typed = useSignal(player ?? '');
  const text = t.repertoire.games;
  const others = collections.filter((it) => !(it.is_mine && it.kind === 'played') && it.games > 0);
  const show = (collection: string | undefined) =>
    redirect(addressWith({ collection, player: typed.value.trim(), line: undefined }));
  return (
    <section class={styles.section}>
      <h2>{text.title}</h2>
      <form class={styles.fields} onSubmit={onSubmit(() => show(collection))}>
        <Choice
          label={text.from}
          value={collection}
          choices={[
            ['', t.collectionKinds.played],
            ...others.map((it): [string, string] => [it.id, collectionLabel(it)]),
          ]}
          onChoose={show}
        />
        {collection && (
          <>
            <TextFilter
              name="player"
              label={text.name}
              filter={{ player: typed.value }}
              onChange={(change) => (typed.value = change.player ?? '')}
            />
            <button type="submit" class="button">
              {text.compare}
            </button>
          </>
        )}
      </form>
      {(!collection || player) && <List repertoire={repertoire} request={{ collection, player }} />}
    </section>
  );
}
