// The page's address as another device would reach it.

import { fetchServerInfo } from '../api/http';
import type { ServerInfo } from '../api/protocol';
import { useAnswer } from '../api/use-answer';

interface SharedAddress {
  base: string;
  isLocalOnly: boolean;
}

type Addresses = Partial<Pick<ServerInfo, 'lan_url' | 'local_url'>>;

const isLoopback = ({ hostname }: URL) => /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(hostname);
const isNumeric = ({ hostname }: URL) => /^(\d+(\.\d+){3}|\[.*\])$/.test(hostname);

const needsServer = (here: URL, isLasting: boolean) => isLoopback(here) || (isLasting && isNumeric(here));

/** A lasting address uses the name that the server announces, rather than a number that the router may change. */
export function chooseAddress(here: URL, { lan_url, local_url }: Addresses, isLasting: boolean): SharedAddress {
  const better = (isLasting && needsServer(here, true) && local_url) || (isLoopback(here) && lan_url);
  return { base: better || here.origin + here.pathname, isLocalOnly: !better && isLoopback(here) };
}

/** It is undefined until the server has answered, where that is needed. */
export function useSharedAddress(isLasting = false): SharedAddress | undefined {
  const here = new URL(location.href);
  const answer = useAnswer<Addresses>(
    async () => (needsServer(here, isLasting) ? fetchServerInfo() : { ok: true, value: {} }),
    here.origin,
  );
  return answer?.ok ? chooseAddress(here, answer.value, isLasting) : undefined;
}
