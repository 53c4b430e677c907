// For somebody who is shown their own game as a spectator: how to sign in, and get back to it.

import { t } from '../../i18n';
import { me, player } from '../../player/current';
import { displayName } from '../../player/name';
import { go, redirect, route } from '../../routing/router';
import { routes } from '../../routing/routes';

/** Signing in ends on the first screen, so this goes on from there. Leaving for any other screen calls it off. */
function signInAndReturn(link: string): void {
  if (me.peek()) player.leave();
  go(routes.who.link());
  const stopWaiting = me.subscribe((entered) => entered && redirect(link));
  addEventListener('hashchange', function stopOnceElsewhere() {
    if (['who', 'signIn'].includes(route.peek().name)) return;
    stopWaiting();
    removeEventListener('hashchange', stopOnceElsewhere);
  });
}

export function MySeat({ id }: { id: string }) {
  return (
    <>
      <p>{me.value ? t.mySeat.somebodyElse(displayName(me.value)) : t.mySeat.unknown}</p>
      <p class="muted">{t.mySeat.how}</p>
      <button type="button" class="button primary" onClick={() => signInAndReturn(routes.game.link({ id }))}>
        {t.playing.signIn}
      </button>
    </>
  );
}
