// The result of a request to the server: a value, or a refusal.

import type { Refused } from './protocol';

export type Answer<T> = { ok: true; value: T } | { ok: false; why: Refused };

/** Whether the same request may succeed later. */
export const isTemporary = ({ code }: Refused): boolean =>
  ['unreachable', 'unavailable', 'rate_limited', 'server_full', 'too_slow'].includes(code);
