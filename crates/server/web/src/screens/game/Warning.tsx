// The dialog that asks before a move that would lose a piece.

import type { RiskyMove } from '../../api/protocol';
import { t } from '../../i18n';
import { Dialog } from '../../ui/Dialog';
import type { GameController } from './controller';

export function Warning({ controller, risk: { move, reply } }: { controller: GameController; risk: RiskyMove }) {
  const dismiss = () => controller.help.dismissWarning();
  return (
    <Dialog title={t.help.warning} isBelowBoard onClose={dismiss}>
      <p>{t.help.risk(reply.captured ?? 'pawn', reply.to, reply.role, reply.from)}</p>
      <div class="button-row">
        <button type="button" class="button primary" onClick={dismiss}>
          {t.help.thinkAgain}
        </button>
        <button type="button" class="button" onClick={() => controller.moves.play(move.uci)}>
          {t.help.playAnyway}
        </button>
      </div>
    </Dialog>
  );
}
