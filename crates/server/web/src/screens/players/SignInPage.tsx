// The page of a personal link: it takes the code out of the address and the history, and hands it on.

import { useEffect } from 'preact/hooks';
import { t } from '../../i18n';
import { redirect } from '../../routing/router';
import { type RouteParams, routes } from '../../routing/routes';
import { Loading } from '../../ui/Loading';
import { openedCode } from './opened-link';

export default function SignInPage({ code }: RouteParams<'signIn'>) {
  useEffect(() => {
    openedCode.value = code;
    redirect(routes.who.link());
  }, [code]);
  return <Loading title={t.playing.signIn} />;
}
