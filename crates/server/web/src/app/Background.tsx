// What goes on behind every screen once there is a player, or something to keep for one. A newcomer never loads it.

import { useEffect } from 'preact/hooks';
import { followLook } from '../board/look';
import { keepSendingAbandonedWork } from '../features/analysis/saving';
import { myClubs } from '../live/feed';
import { Live } from '../live/Live';
import { keepResendingMoves } from '../play/resend';
import { me, player } from '../player/current';
import { keepForgetting } from '../player/forget';
import { keepInSync } from '../player/keep-in-sync';
import { loadPlayerParts } from '../screens/home/load-parts';
import { lazy } from '../ui/lazy';

const Follower = lazy(async () => (await import('../features/club/member/Follower')).Follower, ['board', 'member']);

export function Background() {
  useEffect(keepInSync, []);
  useEffect(followLook, []);
  useEffect(() => keepForgetting(player), []);
  useEffect(keepResendingMoves, []);
  useEffect(keepSendingAbandonedWork, []);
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
