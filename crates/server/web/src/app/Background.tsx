// What goes on behind every screen once there is a player, or something to keep for one. A newcomer never loads it.

import { useEffect } from 'preact/hooks';
import { poll } from '../api/retry';
import { followLook } from '../board/look';
import { myClubs } from '../live/feed';
import { Live } from '../live/Live';
import { keepResendingMoves } from '../play/resend';
import { me, player, playerToken } from '../player/current';
import { keepForgetting } from '../player/forget';
import { keepInSync } from '../player/keep-in-sync';
import { loadPlayerParts } from '../screens/home/load-parts';
import { hasUnsentGames } from '../storage/unsent-games';
import { lazy, loadInTurn } from '../ui/lazy';

const Follower = lazy(async () => (await import('../features/club/member/Follower')).Follower, ['board', 'member']);

const UNSENT_GAMES_CHECK_MS = 5000;

async function sendUnsentGames(): Promise<void> {
  if (!playerToken.peek() || !hasUnsentGames()) return;
  const saving = await loadInTurn(() => import('../features/analysis/saving'), []).catch(console.error);
  await saving?.sendAbandonedWork();
}

export function Background() {
  useEffect(keepInSync, []);
  useEffect(followLook, []);
  useEffect(() => keepForgetting(player), []);
  useEffect(keepResendingMoves, []);
  useEffect(() => poll({ request: sendUnsentGames, nextDelayMs: () => UNSENT_GAMES_CHECK_MS }), []);
  // Home can then list the games even if the connection is lost before it is first shown.
  useEffect(() => void loadPlayerParts(), []);
  if (!me.value) return null;
  return (
    <>
      <Live />
      {!!myClubs.value?.length && <Follower />}
    </>
  );
}
