// The dialog that starts another game on one device, with an earlier game's second player and terms.

import type { GameSummary } from '../../api/protocol';
import { t } from '../../i18n';
import { NextGameDialog } from './NextGameDialog';

/** It needs the `fair` bundle of messages. */
export function PlayAgainHereDialog({ last, onClose }: { last: GameSummary; onClose(): void }) {
  const name = last.opponent_name ?? undefined;
  return (
    <NextGameDialog
      title={t.fair.playAgainHere(name)}
      partner={{ name: name ?? '' }}
      partnerName={name}
      last={last}
      startLabel={t.setup.startHere}
      onClose={onClose}
    />
  );
}
