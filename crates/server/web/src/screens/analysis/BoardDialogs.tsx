// The board's dialogs, of which one is open at a time.

import { useSignal } from '@preact/signals';
import { deleteGame } from '../../api/library';
import { t } from '../../i18n';
import { playerToken } from '../../player/current';
import { redirect } from '../../routing/router';
import { DefinitionList } from '../../ui/DefinitionList';
import { Dialog } from '../../ui/Dialog';
import { Refusal } from '../../ui/Refusal';
import { MoreDialog } from './Actions';
import { listLink } from './BoardHeading';
import { ExportDialog } from './ExportDialog';
import { clearFreeBoard } from './free-board';
import { keyHelp } from './keys';
import { PlayOn } from './PlayOn';
import { SaveToDialog } from './SaveToDialog';
import type { Session } from './session';
import { TagsDialog } from './TagsDialog';

/** Deletes the library's game or, for a game that cannot be changed at its source, the changes to it. */
function DeleteDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const { keeper, source } = session;
  const error = useSignal<string | undefined>(undefined);
  const address = keeper.address.value;
  const title = address ? t.analysis.actions.deleteGame : t.analysis.actions.discard;
  async function confirm(): Promise<void> {
    const answer = address && (await deleteGame(address, playerToken.peek()));
    if (answer && !answer.ok && answer.why.code !== 'no_such_library_game') {
      error.value = answer.why.message;
      return;
    }
    keeper.discard();
    if (source.kind === 'free') clearFreeBoard();
    if (source.kind === 'free' || !address) session.reopen();
    else redirect(listLink(source));
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{address ? t.analysis.actions.deleteWarning : t.analysis.actions.discardWarning}</p>
      <Refusal message={error.value} />
      <div class="button-row">
        <button type="button" class="button" onClick={onClose}>
          {t.cancel}
        </button>
        <button type="button" class="button danger" onClick={confirm}>
          {title}
        </button>
      </div>
    </Dialog>
  );
}

export function BoardDialogs({ session }: { session: Session }) {
  const { step, game, facing } = session.controller;
  const props = { session, onClose: () => session.show(undefined) };
  switch (session.dialog.value) {
    case 'more':
      return <MoreDialog session={session} />;
    case 'tags':
      return <TagsDialog {...props} />;
    case 'share':
      return <ExportDialog {...props} />;
    case 'save':
      return <SaveToDialog {...props} />;
    case 'delete':
      return <DeleteDialog {...props} />;
    case 'play':
      return (
        <PlayOn board={step.value.board} chess960={game.value.chess960} facing={facing.value} onClose={props.onClose} />
      );
    case 'keys':
      return (
        <Dialog title={t.keyHelp.keysTitle} onClose={props.onClose}>
          <DefinitionList variant="keys" rows={keyHelp()} />
          <h3>{t.keyHelp.onBoard}</h3>
          <DefinitionList variant="keys" rows={t.keyHelp.boardKeys} />
        </Dialog>
      );
    default:
      return null;
  }
}
