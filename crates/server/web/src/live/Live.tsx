// What follows a player through every screen: the feed, the count of waiting games, and the notices.

import { useEffect } from 'preact/hooks';
import { playerToken } from '../player/current';
import { followPlayer, lastFinished, openGames } from './feed';
import { keepMarks } from './marks';
import { NewsNotice } from './NewsNotice';
import { rematchRequests } from './news';
import { clearNotifications, push } from './push';
import { waitsForYou } from './summary';
import { showCount } from './tab-count';

function showWaiting(gameIds: readonly string[]): void {
  showCount(gameIds.length);
  // The notification of a result stays until the player has looked.
  if (!document.hidden) void clearNotifications(gameIds);
}

export function Live() {
  const token = playerToken.value;
  const [open, finished = []] = [openGames.value, lastFinished.value];
  const waitingIds = open && [...open.filter(waitsForYou), ...rematchRequests({ open, finished })].map(({ id }) => id);
  useEffect(followPlayer, []);
  useEffect(keepMarks, []);
  useEffect(() => {
    void push.renew();
    return () => showCount(0);
  }, [token]);
  useEffect(() => {
    if (!waitingIds) return;
    const show = () => showWaiting(waitingIds);
    show();
    // While the page is out of view, the service worker may put its own estimate on the badge.
    document.addEventListener('visibilitychange', show);
    return () => document.removeEventListener('visibilitychange', show);
  }, [token, waitingIds?.join()]);
  return <NewsNotice />;
}
