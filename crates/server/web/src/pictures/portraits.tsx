// The animals' portraits.

import type { Mood } from './ids';

export function portrait(_id: string, _mood: Mood) {
  return <circle r="40" fill="#f6c85f" />;
}
