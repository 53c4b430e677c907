// Whether two who share a device sit on opposite sides of it.

import { storedSignal } from '../../storage/safe-storage';

export const faceToFace = storedSignal('face-to-face', false);
