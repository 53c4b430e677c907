import './my-games.css';
import { useSignal } from '@preact/signals';
import { ChartSpline, Download } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { isEnding, otherSeat, seatOf } from '../api/game';
import { fetchGame, pgnLink } from '../api/http';
import type { State } from '../api/protocol';
import { Diagram } from '../board/Diagram';
import { headline, seatLabel, turnLine } from '../game/words';
import { language, t } from '../i18n';
import { gameLink, reviewLink } from '../route';
import { carryOver, findMyGame, listMyGames, seatsIn } from '../storage/my-games';

const PAGE = 8;
const when = new Intl.DateTimeFormat(navigator.languages.filter((tag) => tag.startsWith(language)).concat(language), {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

/** Loads this browser's latest games, with any rematch that began while it was away. */
async function load(count: number): Promise<State[]> {
  const answers = await Promise.all(
    listMyGames()
      .slice(0, count)
      .map(({ id }) => fetchGame(id)),
  );
  const games = answers.flatMap((answer) => (answer.ok ? [answer.value] : []));
  const continued = games.filter((game) => game.next && !findMyGame(game.next));
  for (const { id, next } of continued) carryOver(id, next ?? id);
  return continued.length ? load(count) : games;
}

function Row({ game }: { game: State }) {
  const seats = seatsIn(findMyGame(game.id));
  const first = seatOf(game, 'white') ?? 'host';
  const title = t.myGames.versus(seatLabel(game, seats, first), seatLabel(game, seats, otherSeat(first)));
  const isOver = isEnding(game.status);
  const facts = [when.format(game.created_at), t.myGames.moves(Math.ceil(game.moves.length / 2))];
  const facing = seats.length === 1 && seats[0] !== first ? 'black' : 'white';
  return (
    <li class="card">
      <a href={gameLink(game.id)}>
        <Diagram fen={game.fen} facing={facing} />
        <span class="about">
          <strong>{title}</strong>
          <span class={isOver ? undefined : 'live'}>
            {isOver ? headline(game, game, seats) : turnLine(game, game, seats)}
          </span>
          <span class="soft">{facts.join(' · ')}</span>
        </span>
        <span class="verb">{isOver ? t.myGames.open : t.myGames.resume}</span>
      </a>
      {isOver && game.moves.length > 0 && (
        <a class="icon-button" href={reviewLink(game.id)} aria-label={t.review.of(title)} title={t.review.button}>
          <ChartSpline />
        </a>
      )}
      <a
        class="icon-button"
        href={pgnLink(game.id)}
        download
        aria-label={t.myGames.download(title)}
        title={t.menu.download}
      >
        <Download />
      </a>
    </li>
  );
}

export function MyGames() {
  const count = useSignal(PAGE);
  const games = useSignal<State[]>([]);
  const wanted = count.value;
  useEffect(() => {
    void load(wanted).then((loaded) => {
      games.value = loaded;
    });
  }, [wanted, games]);

  const hasOlder = listMyGames().length > wanted;
  if (!games.value.length && !hasOlder) return null;
  return (
    <section class="my-games" aria-labelledby="my-games">
      <h2 id="my-games">{t.myGames.title}</h2>
      <ul>
        {games.value.map((game) => (
          <Row key={game.id} game={game} />
        ))}
      </ul>
      {hasOlder && (
        <button
          type="button"
          class="button"
          onClick={() => {
            count.value += PAGE;
          }}
        >
          {t.myGames.more}
        </button>
      )}
    </section>
  );
}
