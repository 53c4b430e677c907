// The page's own check of the hidden pawns. A plain-HTTP address has no crypto.subtle, hence the library.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Color, Hands } from '../../api/protocol';

export type Verdict = 'fair' | 'unseen' | 'unfair';

export const revealedText = (hands: Hands): string => `${hands.white_in}:${hands.nonce}`;

/** `seen` is the commitment as this browser saw it before the pick, if it did. */
export function checkHands(hands: Hands, pickersColor: Color | null, seen: string | undefined): Verdict {
  const sealFits = bytesToHex(sha256(utf8ToBytes(revealedText(hands)))) === (seen ?? hands.commitment);
  const colorFits = pickersColor === (hands.picked === hands.white_in ? 'white' : 'black');
  if (!sealFits || !colorFits) return 'unfair';
  return seen ? 'fair' : 'unseen';
}
