// The page's own check of the hidden pawns. A plain-HTTP address has no crypto.subtle, hence the library.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Color, Hands } from '../../api/protocol';

export type Fairness = 'fair' | 'unseen' | 'unfair';

export const commitmentPreimage = (hands: Hands): string => `${hands.white_in}:${hands.nonce}`;

/** `seen` is the commitment as this browser saw it before the pick, if it did. */
export function verifyReveal(hands: Hands, pickerColor: Color | null, seen: string | undefined): Fairness {
  const matchesCommitment = bytesToHex(sha256(utf8ToBytes(commitmentPreimage(hands)))) === (seen ?? hands.commitment);
  const matchesColor = pickerColor === (hands.picked === hands.white_in ? 'white' : 'black');
  if (!matchesCommitment || !matchesColor) return 'unfair';
  return seen ? 'fair' : 'unseen';
}
