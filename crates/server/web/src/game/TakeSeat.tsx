import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { fetchGame } from '../api/http';
import { t } from '../i18n';
import { gameLink, redirect } from '../route';
import { saveMyGame, sitAsGuest } from '../storage/my-games';
import { Loading } from './Loading';

const RETRY_MS = 1500;

/** Keeps the seats that a link from another device carries, and takes them out of the address. */
export function TakeSeat({ id, tokens }: { id: string; tokens: string }) {
  const problem = useSignal<string | undefined>(undefined);
  useEffect(() => {
    let timer: number | undefined;
    let isWanted = true;
    async function take(): Promise<void> {
      const carried = tokens.split('.');
      for (const token of carried) {
        const answer = await fetchGame(id, token);
        if (!isWanted) return;
        if (!answer.ok || !answer.value.seat) {
          problem.value = answer.ok ? t.seat.wrongLink : answer.why.message;
          if (!answer.ok && answer.why.code !== 'not_found') timer = setTimeout(take, RETRY_MS);
          return;
        }
        saveMyGame(id, { tokens: { [answer.value.seat]: token }, oneDevice: carried.length === 2 });
        if (answer.value.seat === 'guest') sitAsGuest(id, token);
      }
      redirect(gameLink(id));
    }
    void take();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [id, tokens, problem]);
  return <Loading problem={problem.value} />;
}
