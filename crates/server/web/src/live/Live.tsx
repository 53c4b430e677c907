// What follows a player through every screen: the feed, the count of waiting games, and the notice of a challenge.

import { useEffect } from 'preact/hooks';
import { playerToken } from '../player/current';
import { ChallengeNotice } from './ChallengeNotice';
import { followPlayer, openGames } from './feed';
import { clearNotifications, push } from './push';
import { waitsForYou } from './summary';
import { showCount } from './tab-count';

export function Live() {
  const token = playerToken.value;
  const waitingIds = openGames.value?.filter(waitsForYou).map(({ id }) => id);
  const count = waitingIds?.length;
  useEffect(followPlayer, []);
  useEffect(() => void push.renew(), [token]);
  useEffect(() => {
    if (count === undefined) return;
    const show = () => showCount(count);
    show();
    // While the page is out of view, the service worker may put its own estimate on the badge.
    document.addEventListener('visibilitychange', show);
    return () => document.removeEventListener('visibilitychange', show);
  }, [count]);
  useEffect(() => () => showCount(0), [token]);
  useEffect(() => void (waitingIds && clearNotifications(waitingIds)), [waitingIds?.join()]);
  return <ChallengeNotice />;
}
