// Everything at a game's address: the invitation, the game itself, or the news that there is none.

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { Connection } from '../api/connection';
import { fetchGame } from '../api/http';
import { useAnswer } from '../api/retry';
import { t } from '../i18n';
import { gameLink, homeLink, redirect } from '../route';
import { findJoinKey, findMyGame, seatsIn, tokensIn } from '../storage/my-games';
import { Loading } from '../ui/Loading';
import { Notice } from '../ui/Notice';
import { GameScreen } from './GameScreen';
import { Join } from './Join';
import { Table } from './table';

const NotFound = () => (
  <Notice title={t.game.notFound} text={t.game.notFoundHint} link={homeLink} label={t.result.newGame} />
);

function Connected({ id }: { id: string }) {
  const table = useSignal<Table | undefined>(undefined);
  const connection = useSignal<Connection | undefined>(undefined);
  useEffect(() => {
    const mine = findMyGame(id);
    const seats = seatsIn(mine);
    const opened: Connection = new Connection(id, tokensIn(mine), (game) => {
      if (table.value) table.value.receive(game);
      else table.value = new Table(game, seats, opened);
    });
    connection.value = opened;
    return () => opened.close();
  }, [id, table, connection]);
  if (table.value) return <GameScreen table={table.value} />;
  return <Loading problem={connection.value?.isLost.value ? t.connection.lost : undefined} />;
}

export function GamePage({ id, invite }: { id: string; invite: string | undefined }) {
  // A socket cannot tell a missing game from a missing server, so the game is first asked for plainly.
  const answer = useAnswer(() => fetchGame(id), id);
  // This browser may have joined without hearing the answer, and can then ask for its seat again.
  const mayHaveJoined = findJoinKey(id) !== undefined && !findMyGame(id)?.tokens.guest;
  const isInviteSpent =
    invite !== undefined && answer?.ok === true && answer.value.status !== 'waiting' && !mayHaveJoined;
  useEffect(() => {
    if (isInviteSpent) redirect(gameLink(id));
  }, [id, isInviteSpent]);

  if (!answer) return <Loading />;
  if (!answer.ok) return answer.why.code === 'not_found' ? <NotFound /> : <Loading problem={answer.why.message} />;
  return invite && !isInviteSpent ? <Join game={answer.value} invite={invite} /> : <Connected id={id} />;
}
