// The game screen's dialogs. The controller names the one that is open.

import type { ComponentChildren, ComponentType } from 'preact';
import { COLORS, otherColor } from '../../api/game';
import type { Action, Seat } from '../../api/protocol';
import { LookDialog } from '../../features/look/LookDialog';
import { t } from '../../i18n';
import { displayName } from '../../play/status-text';
import { routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import { DefinitionList } from '../../ui/DefinitionList';
import { Dialog } from '../../ui/Dialog';
import { ShareLink } from '../../ui/ShareLink';
import type { DialogName, GameController } from './controller';
import { commitmentPreimage } from './fairness';
import hiddenPawnsStyles from './HiddenPawns.module.css';
import { Menu } from './Menu';
import { MySeat } from './MySeat';
import { OtherDevice } from './OtherDevice';
import { PartnerDialog } from './Partner';
import { PossibleMate } from './PossibleMate';
import { TermsList } from './Proposal';
import { describeAllTerms } from './terms-text';

interface Props {
  controller: GameController;
}

/** A button that confirms an action. */
interface Choice {
  label: string;
  seat: Seat | undefined;
  action: Action;
}

interface ConfirmProps extends Props {
  title: string;
  text: string;
  choices: Choice[];
  tone: 'danger' | 'primary';
  cancelLabel?: string;
}

function GameDialog({ controller, title, children }: Props & { title: string; children: ComponentChildren }) {
  return (
    <Dialog title={title} onClose={() => controller.closeDialog()}>
      {children}
    </Dialog>
  );
}

function ConfirmDialog({ controller, title, text, choices, tone, cancelLabel = t.resign.keepPlaying }: ConfirmProps) {
  function confirm({ seat, action }: Choice): void {
    controller.closeDialog();
    void controller.act(seat, action);
  }
  return (
    <GameDialog controller={controller} title={title}>
      <p>{text}</p>
      <div class="button-row">
        {choices.map((choice) => (
          <button
            key={choice.seat + choice.label}
            type="button"
            class={`button ${tone}`}
            onClick={() => confirm(choice)}
          >
            {choice.label}
          </button>
        ))}
      </div>
      <button type="button" class="button" onClick={() => controller.closeDialog()}>
        {cancelLabel}
      </button>
    </GameDialog>
  );
}

/** Cancels the game before it starts, aborts it in the first moves, and resigns it after that. */
function ResignDialog({ controller }: Props) {
  const { state } = controller;
  const { details, standing } = state.game.value;
  const side = controller.dialogSide.value;
  const seat = side ?? state.actingSeat.value;
  if (standing.status !== 'ongoing') {
    const isChallenge = details.challenge && standing.status === 'waiting';
    const cancelText = details.bot ? t.resign.abortText : t.invite.cancelText;
    return (
      <ConfirmDialog
        controller={controller}
        title={isChallenge ? t.challenge.withdrawTitle : t.invite.cancelTitle}
        text={details.challenge ? t.challenge.withdrawText : cancelText}
        choices={[{ label: isChallenge ? t.challenge.withdraw : t.invite.cancel, seat, action: { type: 'abort' } }]}
        tone="danger"
        cancelLabel={details.bot ? t.resign.keepPlaying : t.invite.keepWaiting}
      />
    );
  }
  if (seat && standing.may[seat].abort) {
    return (
      <ConfirmDialog
        controller={controller}
        title={t.resign.abortTitle}
        text={t.resign.abortText}
        choices={[{ label: t.resign.abort, seat, action: { type: 'abort' } }]}
        tone="danger"
      />
    );
  }
  const choices: Choice[] = [];
  for (const color of COLORS) {
    const seat = state.mySeat(color, side);
    const label = state.seats.length === 2 ? t.resign.named(displayName(details, color)) : t.resign.button;
    if (seat) choices.push({ label, seat, action: { type: 'resign' } });
  }
  return (
    <ConfirmDialog
      controller={controller}
      title={t.resign.title}
      text={t.resign.text}
      choices={choices}
      tone="danger"
    />
  );
}

/** Claims a draw in the position on the board or, failing that, with a move that would allow the claim. */
function ClaimDrawDialog({ controller }: Props) {
  const { claims, claiming_moves } = controller.state.game.value.standing;
  const seat = controller.state.movingSeat.value;
  const [claim] = claims;
  const choices: Choice[] = claim
    ? [{ label: t.draw.claim, seat, action: { type: 'claim_draw' } }]
    : claiming_moves.map(({ san, uci }) => ({ label: san, seat, action: { type: 'claim_draw', move: uci } }));
  const text = claim ? t.draw.claimNow[claim] : t.draw.claimWithMove;
  return <ConfirmDialog controller={controller} title={t.draw.claim} text={text} choices={choices} tone="primary" />;
}

function AcceptDrawDialog({ controller }: Props) {
  const { details, standing } = controller.state.game.value;
  const offerer = standing.draw_offer ?? standing.turn;
  const seat = controller.state.mySeat(otherColor(offerer));
  return (
    <ConfirmDialog
      controller={controller}
      title={t.draw.acceptTitle}
      text={t.draw.offers(displayName(details, offerer))}
      choices={[{ label: t.draw.accept, seat, action: { type: 'accept_draw' } }]}
      tone="primary"
    />
  );
}

function ClaimAbandonedDialog({ controller }: Props) {
  return (
    <ConfirmDialog
      controller={controller}
      title={t.absence.title}
      text={t.absence.text}
      choices={[{ label: t.absence.confirm, seat: controller.state.seats[0], action: { type: 'claim_abandoned' } }]}
      tone="primary"
      cancelLabel={t.invite.keepWaiting}
    />
  );
}

function OtherDeviceDialog({ controller }: Props) {
  return (
    <GameDialog controller={controller} title={t.seat.title}>
      <OtherDevice id={controller.state.game.value.details.id} />
    </GameDialog>
  );
}

function MySeatDialog({ controller }: Props) {
  return (
    <GameDialog controller={controller} title={t.mySeat.title}>
      <MySeat id={controller.state.game.value.details.id} />
    </GameDialog>
  );
}

function TermsDialog({ controller }: Props) {
  const { details, standing } = controller.state.game.value;
  return (
    <GameDialog controller={controller} title={t.fair.terms}>
      <TermsList terms={describeAllTerms(details, standing, controller.state.seats)} />
      {details.tuned && <p class="muted">{t.fair.tuneHint}</p>}
      {details.bot?.following && <p class="muted">{t.computer.following.rules}</p>}
    </GameDialog>
  );
}

function WatchLinkDialog({ controller }: Props) {
  return (
    <GameDialog controller={controller} title={t.invite.watchTitle}>
      <ShareLink link={routes.game.link({ id: controller.state.game.value.details.id })} />
    </GameDialog>
  );
}

function KeyHelpDialog({ controller }: Props) {
  return (
    <GameDialog controller={controller} title={t.keyHelp.title}>
      <h3>{t.keyHelp.onBoard}</h3>
      <DefinitionList variant="keys" rows={[...t.keyHelp.boardKeys, ...t.keyHelp.gameKeys]} />
      <h3>{t.keyHelp.inBox}</h3>
      <DefinitionList variant="keys" rows={t.keyHelp.typed} />
    </GameDialog>
  );
}

function FairnessDialog({ controller }: Props) {
  const { hands } = controller.state.game.value.details;
  const fairness = controller.pawnPick.verify();
  if (!hands || !fairness) return null;
  const rows: [string, string][] = [
    [t.hiddenPawns.commitment, hands.commitment],
    [t.hiddenPawns.revealed, commitmentPreimage(hands)],
  ];
  return (
    <GameDialog controller={controller} title={t.hiddenPawns.fairnessTitle}>
      <p class={classes(hiddenPawnsStyles.verdict, fairness === 'unfair' && hiddenPawnsStyles.unfair)}>
        {t.hiddenPawns.verdicts[fairness]}
      </p>
      <p>{t.hiddenPawns.fairnessText}</p>
      <DefinitionList variant="hashes" rows={rows} />
    </GameDialog>
  );
}

function MenuDialog({ controller }: Props) {
  return (
    <GameDialog controller={controller} title={t.menu.title}>
      <Menu controller={controller} />
    </GameDialog>
  );
}

function PossibleMateDialog({ controller }: Props) {
  return (
    <GameDialog controller={controller} title={t.possibleMate.title}>
      <PossibleMate controller={controller} />
    </GameDialog>
  );
}

const DIALOGS: Record<DialogName, ComponentType<Props>> = {
  resign: ResignDialog,
  claimDraw: ClaimDrawDialog,
  acceptDraw: AcceptDrawDialog,
  claimAbandoned: ClaimAbandonedDialog,
  otherDevice: OtherDeviceDialog,
  terms: TermsDialog,
  mySeat: MySeatDialog,
  partner: PartnerDialog,
  watchLink: WatchLinkDialog,
  keyHelp: KeyHelpDialog,
  fairness: FairnessDialog,
  look: ({ controller }) => <LookDialog onClose={() => controller.closeDialog()} />,
  menu: MenuDialog,
  possibleMate: PossibleMateDialog,
};

export function Dialogs({ controller }: Props) {
  const name = controller.dialog.value;
  if (!name) return null;
  const OpenDialog = DIALOGS[name];
  return <OpenDialog controller={controller} />;
}
