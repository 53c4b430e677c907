import './dialogs.css';
import type { ComponentChildren } from 'preact';
import { otherColor } from '../../api/game';
import type { Action, Seat } from '../../api/protocol';
import { t } from '../../i18n';
import { gameLink, seatLink } from '../../routing/router';
import { findMyGame, tokensIn } from '../../storage/my-games';
import { Terms } from '../../ui/DefinitionList';
import { Dialog } from '../../ui/Dialog';
import { ShareLink } from '../../ui/ShareLink';
import type { DialogName, Table } from './controller';
import { revealedText } from './fairness';
import { Menu } from './Menu';
import { PossibleMate } from './PossibleMate';
import { who } from './words';

interface Choice {
  label: string;
  seat: Seat | undefined;
  action: Action;
}

interface Question {
  table: Table;
  text: string;
  choices: Choice[];
  tone: 'danger' | 'primary';
  otherwise?: string;
}

function Confirm({ table, text, choices, tone, otherwise = t.resign.keepPlaying }: Question) {
  const choose = ({ seat, action }: Choice) => {
    table.open(undefined);
    void table.act(seat, action);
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
      <button type="button" class="button" onClick={() => table.open(undefined)}>
        {otherwise}
      </button>
    </>
  );
}

type Content = [title: string, body: ComponentChildren];

function resign(table: Table): Content {
  const { details, standing } = table.game.value;
  const actor = table.actor.value;
  if (standing.status !== 'ongoing') {
    const choices: Choice[] = [{ label: t.invite.cancel, seat: actor, action: { type: 'abort' } }];
    return [
      t.invite.cancelTitle,
      <Confirm
        key="cancel"
        table={table}
        text={t.invite.cancelText}
        choices={choices}
        tone="danger"
        otherwise={t.invite.keepWaiting}
      />,
    ];
  }
  if (actor && standing.may[actor].abort) {
    const choices: Choice[] = [{ label: t.resign.abort, seat: actor, action: { type: 'abort' } }];
    return [
      t.resign.abortTitle,
      <Confirm key="abort" table={table} text={t.resign.abortText} choices={choices} tone="danger" />,
    ];
  }
  const choices = (['white', 'black'] as const).flatMap((color): Choice[] => {
    const seat = table.mySeat(color);
    const label = table.seats.length === 2 ? t.resign.named(who(details, color)) : t.resign.button;
    return seat ? [{ label, seat, action: { type: 'resign' } }] : [];
  });
  return [t.resign.title, <Confirm key="resign" table={table} text={t.resign.text} choices={choices} tone="danger" />];
}

function claim(table: Table): Content {
  const { claims, claiming_moves } = table.game.value.standing;
  const [seat, onBoard] = [table.mover.value, claims[0]];
  const choices: Choice[] = onBoard
    ? [{ label: t.draw.claim, seat, action: { type: 'claim_draw' } }]
    : claiming_moves.map(({ san, uci }) => ({ label: san, seat, action: { type: 'claim_draw', move: uci } }));
  const text = onBoard ? t.draw.claimNow[onBoard] : t.draw.claimWithMove;
  return [t.draw.claim, <Confirm key="claim" table={table} text={text} choices={choices} tone="primary" />];
}

function accept(table: Table): Content {
  const { details, standing } = table.game.value;
  const offerer = standing.draw_offer ?? standing.turn;
  const choices: Choice[] = [
    { label: t.draw.accept, seat: table.mySeat(otherColor(offerer)), action: { type: 'accept_draw' } },
  ];
  return [
    t.draw.acceptTitle,
    <Confirm key="accept" table={table} text={t.draw.offers(who(details, offerer))} choices={choices} tone="primary" />,
  ];
}

function abandoned(table: Table): Content {
  const choices: Choice[] = [{ label: t.absence.confirm, seat: table.seats[0], action: { type: 'claim_abandoned' } }];
  return [
    t.absence.title,
    <Confirm
      key="abandoned"
      table={table}
      text={t.absence.text}
      choices={choices}
      tone="primary"
      otherwise={t.invite.keepWaiting}
    />,
  ];
}

function MoveSeat({ id }: { id: string }) {
  return (
    <>
      <p>{t.seat.warning}</p>
      <ShareLink link={seatLink(id, tokensIn(findMyGame(id)))} />
    </>
  );
}

function Help() {
  return (
    <>
      <h3>{t.help.onBoard}</h3>
      <Terms class="keys" rows={[...t.help.boardKeys, ...t.help.gameKeys]} />
      <h3>{t.help.inBox}</h3>
      <Terms class="keys" rows={t.help.typed} />
    </>
  );
}

function Proof({ table }: { table: Table }) {
  const [hands, verdict] = [table.game.value.details.hands, table.verdict()];
  if (!hands || !verdict) return null;
  const rows: [string, string][] = [
    [t.hands.seal, hands.commitment],
    [t.hands.revealed, revealedText(hands)],
  ];
  return (
    <>
      <p class={`verdict ${verdict}`}>{t.hands.verdicts[verdict]}</p>
      <p>{t.hands.proofText}</p>
      <Terms class="proof" rows={rows} />
    </>
  );
}

const CONTENTS: Record<DialogName, (table: Table) => Content> = {
  resign,
  claim,
  accept,
  abandoned,
  seat: (table) => [t.seat.title, <MoveSeat key="seat" id={table.game.value.details.id} />],
  menu: (table) => [t.menu.title, <Menu key="menu" table={table} />],
  mate: (table) => [t.mate.title, <PossibleMate key="mate" table={table} />],
  help: () => [t.help.title, <Help key="help" />],
  watch: (table) => [t.invite.watchTitle, <ShareLink key="watch" link={gameLink(table.game.value.details.id)} />],
  proof: (table) => [t.hands.proof, <Proof key="proof" table={table} />],
};

export function Dialogs({ table }: { table: Table }) {
  const name = table.dialog.value;
  if (!name) return null;
  const [title, body] = CONTENTS[name](table);
  return (
    <Dialog key={name} title={title} onClose={() => table.open(undefined)}>
      {body}
    </Dialog>
  );
}
