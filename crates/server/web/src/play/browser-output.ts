// The `Output` that the real page uses.

import { announce } from '../ui/announce';
import { playMove, playSound } from '../ui/sound';
import type { Output } from './output';

export const browserOutput: Output = { announce, playSound, playMove };
