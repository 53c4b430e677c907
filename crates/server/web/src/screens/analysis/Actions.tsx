// What can be done with the game as a whole. All of it is in the More dialog, and a wide screen has the usual part in a row.

import {
  ArrowUpDown,
  ChartSpline,
  CircleHelp,
  FilePlus2,
  FolderInput,
  Keyboard,
  Library,
  ListX,
  type LucideIcon,
  Pencil,
  Play,
  RotateCcw,
  Share2,
  Tags,
  Trash2,
  Undo2,
} from 'lucide-preact';
import { handOver, handToReview } from '../../features/analysis/hand-over';
import { blankGame, type StartPosition } from '../../features/analysis/tree';
import { t } from '../../i18n';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { Dialog } from '../../ui/Dialog';
import toolbarButton from '../../ui/ToolbarButton.module.css';
import styles from './Actions.module.css';
import { focusMoveEntry } from './move-field';
import type { Session } from './session';
import { fetchBlankStudy } from './sources';

interface Action {
  icon: LucideIcon;
  label: string;
  /** The label in the row, for an action that is there. */
  short?: string;
  /** Where it leads, after `run`. */
  href?: string;
  run?(): void;
}

/** Starts afresh on the free board, by default from the usual position. */
export async function startNewBoard(session: Session, origin?: StartPosition): Promise<void> {
  const { controller, source } = session;
  const blank = origin ? undefined : await fetchBlankStudy();
  if (blank && !blank.ok) return controller.feedback.showRefusal(blank.why);
  const start = origin ?? blank?.value.game;
  if (start) handOver({ game: blankGame(start), place: [], facing: controller.facing.value, kind: 'new' });
  if (source.kind === 'free') session.reopen();
  else go(routes.analysis.link());
}

function reviewAction({ controller, source, keeper, link }: Session): Action {
  const isAsInFile = source.kind === 'pgn' && keeper.state.value.kind === 'untouched';
  return {
    icon: ChartSpline,
    label: t.titles.review,
    short: t.titles.review,
    href: routes.pgnReview.link(isAsInFile ? source : {}),
    run: () => isAsInFile || handToReview(controller.study.value, link.value),
  };
}

function listActions(session: Session): Action[] {
  const { controller, keeper, source } = session;
  const dialog = (name: Parameters<Session['show']>[0]) => () => session.show(name);
  const { actions } = t.analysis;
  const all: (Action | false | undefined)[] = [
    { icon: FolderInput, label: t.saving.saveTo, short: t.saving.save, run: dialog('save') },
    { icon: Tags, label: t.tags.title, short: t.details, run: dialog('tags') },
    { icon: Share2, label: t.exporting.title, short: t.exporting.short, run: dialog('share') },
    controller.game.value.line.plies.length > 0 && reviewAction(session),
    { icon: Play, label: t.pgn.playOn, short: t.pgn.play, run: dialog('play') },
    { icon: ArrowUpDown, label: t.board.flipTitle, short: t.board.flip, run: () => controller.flip() },
    // The dialog gives the focus back to its button as it closes.
    { icon: Keyboard, label: t.moves.type, run: () => setTimeout(focusMoveEntry) },
    controller.canUndo.value && { icon: Undo2, label: t.analysis.undo, run: () => controller.undo() },
    { icon: Pencil, label: t.editor.title, run: dialog('setUp') },
    { icon: FilePlus2, label: t.analysis.newBoard, run: () => startNewBoard(session) },
    source.kind === 'free' && {
      icon: Library,
      label: t.titles.library,
      href: routes.library.link({ collection: keeper.address.value?.collection }),
    },
    { icon: CircleHelp, label: t.keyHelp.keysTitle, run: dialog('keys') },
    controller.step.value.branch.fork && {
      icon: ListX,
      label: actions.deleteVariation,
      run: () => controller.deleteVariation(),
    },
    source.kind !== 'free' &&
      keeper.state.value.kind === 'local' && { icon: RotateCcw, label: actions.discard, run: dialog('delete') },
    keeper.address.value && { icon: Trash2, label: actions.deleteGame, run: dialog('delete') },
  ];
  return all.filter((action) => !!action);
}

function ActionButton({ icon: Icon, label, href, run, ...rest }: Action & { class?: string; title?: string }) {
  const shared = { class: rest.class, title: rest.title, onClick: run };
  const content = [<Icon key="icon" />, label];
  return href ? (
    <a href={href} {...shared}>
      {content}
    </a>
  ) : (
    <button type="button" {...shared}>
      {content}
    </button>
  );
}

export function ActionRow({ session }: { session: Session }) {
  return (
    <div class={styles.row}>
      {listActions(session).map(
        ({ short, label, ...action }) =>
          short && <ActionButton key={label} {...action} class={toolbarButton.tool} label={short} title={label} />,
      )}
    </div>
  );
}

export function MoreDialog({ session }: { session: Session }) {
  const close = () => session.show(undefined);
  function choose({ href, run }: Action): void {
    if (!href) close();
    run?.();
  }
  return (
    <Dialog title={t.analysis.more} onClose={close}>
      <div class={styles.menu}>
        {listActions(session).map((action) => (
          <ActionButton key={action.label} {...action} class="button" run={() => choose(action)} />
        ))}
      </div>
    </Dialog>
  );
}
