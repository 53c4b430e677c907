// The one board for reading, analysing and annotating. Its address says where its game comes from.

import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Answer, isTemporary } from '../../api/answer';
import type { ListedGame, Refused } from '../../api/protocol';
import { poll, retryIfTemporary } from '../../api/retry';
import { collection } from '../../features/pgn/collection';
import { t } from '../../i18n';
import { playerToken } from '../../player/current';
import { redirect, route } from '../../routing/router';
import { matchRoute, routes } from '../../routing/routes';
import { Loading } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { AnalysisScreen } from './AnalysisScreen';
import { openFreeBoard } from './free-board';
import { parseBoardQuery } from './links';
import { Session } from './session';
import { type OpenedGame, openLibraryGame, openPgnGame, openScoresheet } from './sources';

/** One opening of an address. */
interface Visit {
  id: number;
  /** It follows the address that the board writes. */
  hash: string;
  /** For a game of the open PGN. */
  listed: ListedGame | undefined;
}

function findListed(hash: string): ListedGame | undefined {
  const { name, params } = matchRoute(hash);
  return name === 'pgnGame' ? collection.current.value?.games[Number(params.number) - 1] : undefined;
}

function openGame({ hash, listed }: Visit): Promise<Answer<OpenedGame>> {
  const { name, params } = matchRoute(hash);
  const [id, number] = [params.collection ?? '', Number(params.number)];
  if (listed?.pgn) return openPgnGame(number, listed.pgn, listed.tags);
  if (name === 'libraryGame') return openLibraryGame({ collection: id, number });
  if (name === 'libraryNewGame') return openScoresheet(id);
  return openFreeBoard(parseBoardQuery(hash).line);
}

function OpenBoard({ session, visit }: { session: Session; visit: Visit }) {
  const link = session.link.value;
  useLayoutEffect(() => session.open(), [session]);
  // A reload must open the game where it is saved now, and at the bookmark rather than at a link's position.
  useLayoutEffect(() => {
    if (location.hash !== visit.hash || link === visit.hash) return;
    history.replaceState(history.state, '', link);
    visit.hash = link;
  }, [link, visit]);
  return <AnalysisScreen session={session} />;
}

function BoardLoader({ visit, onReopen }: { visit: Visit; onReopen(): void }) {
  const session = useSignal<Session | undefined>(undefined);
  const refusal = useSignal<Refused | undefined>(undefined);
  const { name } = matchRoute(visit.hash);
  function onResult(answer: Answer<OpenedGame>): void {
    if (answer.ok) session.value = new Session(answer.value, parseBoardQuery(visit.hash), onReopen);
    else refusal.value = answer.why;
  }
  useLayoutEffect(() => {
    if (name === 'pgnGame' && !visit.listed?.pgn) return redirect(routes.pgnList.link());
    return session.peek()
      ? undefined
      : poll({ request: () => openGame(visit), onResult, nextDelayMs: retryIfTemporary });
  }, [playerToken.value]);

  if (session.value) return <OpenBoard session={session.value} visit={visit} />;
  const why = refusal.value;
  if (!why || isTemporary(why)) return <Loading title={t.titles.analysis} message={why?.message} />;
  const way = name.startsWith('library')
    ? { link: routes.library.link(), label: t.titles.library }
    : { link: routes.home.link(), label: t.goHome };
  return <Notice title={t.analysis.cannotOpen} text={why.message} {...way} />;
}

export default function AnalysisPage() {
  const visit = useRef<Visit>({ id: 0, hash: '', listed: undefined });
  const reopenings = useSignal(0);
  // `route` does not follow what the board writes in the address, but tells when the user has gone elsewhere.
  void route.value;
  const { hash } = location;
  const listed = findListed(hash);
  if (!listed && collection.isRestoring.value && matchRoute(hash).name === 'pgnGame') return <Loading />;
  const isBoard = routes[matchRoute(hash).name].page === routes.analysis.page;
  if (isBoard && (hash !== visit.current.hash || listed !== visit.current.listed)) {
    visit.current = { id: visit.current.id + 1, hash, listed };
  }
  return (
    <BoardLoader
      key={`${visit.current.id}.${reopenings.value}`}
      visit={visit.current}
      onReopen={() => reopenings.value++}
    />
  );
}
