// What follows a player through every screen: the feed, the count of waiting games, and the notice of a challenge.

import { useEffect } from 'preact/hooks';
import { playerToken } from '../player/current';
import { ChallengeNotice } from './ChallengeNotice';
import { followPlayer, openGames } from './feed';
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
  const waitingIds = openGames.value?.filter(waitsForYou).map(({ id }) => id);
  useEffect(followPlayer, []);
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
  return <ChallengeNotice />;
}
