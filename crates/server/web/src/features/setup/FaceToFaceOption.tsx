// The choice of sitting face to face, before a game on one device.

import { t } from '../../i18n';
import { faceToFace } from './face-to-face';

export function FaceToFaceOption() {
  return (
    <label class="checkbox-label">
      <input
        type="checkbox"
        checked={faceToFace.value}
        onChange={() => {
          faceToFace.value = !faceToFace.value;
        }}
      />
      {t.fair.faceToFace}
    </label>
  );
}
