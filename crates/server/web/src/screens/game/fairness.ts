// Verifies the hidden pawns in the page. It uses a hash library, because plain HTTP has no `crypto.subtle`.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Color, HiddenPawns } from '../../api/protocol';

/** `unseen`: the reveal is consistent, but this browser did not see the commitment before the pick. */
export type Fairness = 'fair' | 'unseen' | 'unfair';

export const commitmentPreimage = (hands: HiddenPawns): string => `${hands.white_in}:${hands.nonce}`;

/** `seen` is the commitment as this browser saw it before the pick, if it did. */
export function verifyReveal(hands: HiddenPawns, pickerColor: Color | null, seen: string | undefined): Fairness {
  const matchesCommitment = bytesToHex(sha256(utf8ToBytes(commitmentPreimage(hands)))) === (seen ?? hands.commitment);
  const matchesColor = pickerColor === (hands.picked === hands.white_in ? 'white' : 'black');
  if (!matchesCommitment || !matchesColor) return 'unfair';
  return seen ? 'fair' : 'unseen';
}
