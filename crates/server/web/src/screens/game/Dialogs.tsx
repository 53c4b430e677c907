import type { ComponentChildren } from 'preact';
import { otherColor } from '../../api/game';
import type { Action, Seat } from '../../api/protocol';
import { t } from '../../i18n';
import { displayName } from '../../play/status-text';
import { routes } from '../../routing/routes';
import { findMyGame, tabTokens } from '../../storage/my-games';
import { classes } from '../../ui/classes';
import { DefinitionList } from '../../ui/DefinitionList';
import { Dialog } from '../../ui/Dialog';
import { ShareLink } from '../../ui/ShareLink';
import type { DialogName, GameController } from './controller';
import { commitmentPreimage } from './fairness';
import hiddenPawnsStyles from './HiddenPawns.module.css';
import { Menu } from './Menu';
import { PossibleMate } from './PossibleMate';

interface Choice {
  label: string;
  seat: Seat | undefined;
  action: Action;
}

interface ConfirmProps {
  controller: GameController;
  text: string;
  choices: Choice[];
  tone: 'danger' | 'primary';
  cancelLabel?: string;
}

function Confirm({ controller, text, choices, tone, cancelLabel = t.resign.keepPlaying }: ConfirmProps) {
  const choose = ({ seat, action }: Choice) => {
    controller.closeDialog();
    void controller.act(seat, action);
  };
  return (
    <>
      <p>{text}</p>
      <div class="button-row">
        {choices.map((choice) => (
          <button
            key={choice.seat + choice.label}
            type="button"
            class={`button ${tone}`}
            onClick={() => choose(choice)}
          >
            {choice.label}
          </button>
        ))}
      </div>
      <button type="button" class="button" onClick={() => controller.closeDialog()}>
        {cancelLabel}
      </button>
    </>
  );
}

type Content = [title: string, body: ComponentChildren];

function resignDialog(controller: GameController): Content {
  const { details, standing } = controller.state.game.value;
  const actingSeat = controller.state.actingSeat.value;
  if (standing.status !== 'ongoing') {
    const choices: Choice[] = [{ label: t.invite.cancel, seat: actingSeat, action: { type: 'abort' } }];
    return [
      t.invite.cancelTitle,
      <Confirm
        key="cancel"
        controller={controller}
        text={t.invite.cancelText}
        choices={choices}
        tone="danger"
        cancelLabel={t.invite.keepWaiting}
      />,
    ];
  }
  if (actingSeat && standing.may[actingSeat].abort) {
    const choices: Choice[] = [{ label: t.resign.abort, seat: actingSeat, action: { type: 'abort' } }];
    return [
      t.resign.abortTitle,
      <Confirm key="abort" controller={controller} text={t.resign.abortText} choices={choices} tone="danger" />,
    ];
  }
  const choices = (['white', 'black'] as const).flatMap((color): Choice[] => {
    const seat = controller.state.mySeat(color);
    const label = controller.state.seats.length === 2 ? t.resign.named(displayName(details, color)) : t.resign.button;
    return seat ? [{ label, seat, action: { type: 'resign' } }] : [];
  });
  return [
    t.resign.title,
    <Confirm key="resign" controller={controller} text={t.resign.text} choices={choices} tone="danger" />,
  ];
}

function claimDrawDialog(controller: GameController): Content {
  const { claims, claiming_moves } = controller.state.game.value.standing;
  const [seat, onBoard] = [controller.state.movingSeat.value, claims[0]];
  const choices: Choice[] = onBoard
    ? [{ label: t.draw.claim, seat, action: { type: 'claim_draw' } }]
    : claiming_moves.map(({ san, uci }) => ({ label: san, seat, action: { type: 'claim_draw', move: uci } }));
  const text = onBoard ? t.draw.claimNow[onBoard] : t.draw.claimWithMove;
  return [t.draw.claim, <Confirm key="claim" controller={controller} text={text} choices={choices} tone="primary" />];
}

function acceptDrawDialog(controller: GameController): Content {
  const { details, standing } = controller.state.game.value;
  const offerer = standing.draw_offer ?? standing.turn;
  const choices: Choice[] = [
    { label: t.draw.accept, seat: controller.state.mySeat(otherColor(offerer)), action: { type: 'accept_draw' } },
  ];
  return [
    t.draw.acceptTitle,
    <Confirm
      key="accept"
      controller={controller}
      text={t.draw.offers(displayName(details, offerer))}
      choices={choices}
      tone="primary"
    />,
  ];
}

function claimAbandonedDialog(controller: GameController): Content {
  const choices: Choice[] = [
    { label: t.absence.confirm, seat: controller.state.seats[0], action: { type: 'claim_abandoned' } },
  ];
  return [
    t.absence.title,
    <Confirm
      key="abandoned"
      controller={controller}
      text={t.absence.text}
      choices={choices}
      tone="primary"
      cancelLabel={t.invite.keepWaiting}
    />,
  ];
}

function SeatTransfer({ id }: { id: string }) {
  return (
    <>
      <p>{t.seat.warning}</p>
      <ShareLink link={routes.seat.link({ id, tokens: tabTokens(findMyGame(id)).join('.') })} />
    </>
  );
}

function KeyHelp() {
  return (
    <>
      <h3>{t.keyHelp.onBoard}</h3>
      <DefinitionList variant="keys" rows={[...t.keyHelp.boardKeys, ...t.keyHelp.gameKeys]} />
      <h3>{t.keyHelp.inBox}</h3>
      <DefinitionList variant="keys" rows={t.keyHelp.typed} />
    </>
  );
}

function FairnessProof({ controller }: { controller: GameController }) {
  const [hands, verdict] = [controller.state.game.value.details.hands, controller.pawnPick.verify()];
  if (!hands || !verdict) return null;
  const rows: [string, string][] = [
    [t.hiddenPawns.seal, hands.commitment],
    [t.hiddenPawns.revealed, commitmentPreimage(hands)],
  ];
  return (
    <>
      <p class={classes(hiddenPawnsStyles.verdict, verdict === 'unfair' && hiddenPawnsStyles.unfair)}>
        {t.hiddenPawns.verdicts[verdict]}
      </p>
      <p>{t.hiddenPawns.proofText}</p>
      <DefinitionList variant="proof" rows={rows} />
    </>
  );
}

const CONTENTS: Record<DialogName, (controller: GameController) => Content> = {
  resign: resignDialog,
  claim: claimDrawDialog,
  accept: acceptDrawDialog,
  abandoned: claimAbandonedDialog,
  seat: (controller) => [t.seat.title, <SeatTransfer key="seat" id={controller.state.game.value.details.id} />],
  menu: (controller) => [t.menu.title, <Menu key="menu" controller={controller} />],
  mate: (controller) => [t.possibleMate.title, <PossibleMate key="mate" controller={controller} />],
  help: () => [t.keyHelp.title, <KeyHelp key="help" />],
  watch: (controller) => [
    t.invite.watchTitle,
    <ShareLink key="watch" link={routes.game.link({ id: controller.state.game.value.details.id })} />,
  ],
  proof: (controller) => [t.hiddenPawns.proof, <FairnessProof key="proof" controller={controller} />],
};

export function Dialogs({ controller }: { controller: GameController }) {
  const name = controller.dialog.value;
  if (!name) return null;
  const [title, body] = CONTENTS[name](controller);
  return (
    <Dialog key={name} title={title} onClose={() => controller.closeDialog()}>
      {body}
    </Dialog>
  );
}
