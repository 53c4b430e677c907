// Takebacks are always on the left and draws on the right, so that nobody accepts one meaning the other.

import { Check, Handshake, type LucideIcon, Undo2, X } from 'lucide-preact';
import { otherColor } from '../../api/game';
import type { Color } from '../../api/protocol';
import { t } from '../../i18n';
import { IconButton } from '../../ui/IconButton';
import type { Table } from './controller';

const ANSWERS = {
  takeback: { accept: 'accept_takeback', decline: 'decline_takeback' },
  draw: { accept: 'accept_draw', decline: 'decline_draw' },
} as const;

function Waiting({ icon: Icon, text }: { icon: LucideIcon; text: string }) {
  return (
    <p class="waiting">
      <Icon />
      {text}
    </p>
  );
}

function Offer({ table, kind, by }: { table: Table; kind: keyof typeof ANSWERS; by: Color }) {
  const seat = table.mySeat(otherColor(by));
  if (!seat) {
    return kind === 'draw' ? (
      <Waiting icon={Handshake} text={t.draw.offered} />
    ) : (
      <Waiting icon={Undo2} text={t.takeback.asked} />
    );
  }
  const { accept, decline } = ANSWERS[kind];
  return (
    <div class="offer">
      <strong>{t[kind].question}</strong>
      <IconButton icon={Check} class="yes" label={t[kind].accept} onClick={() => table.act(seat, { type: accept })} />
      <IconButton icon={X} label={t[kind].decline} onClick={() => table.act(seat, { type: decline })} />
    </div>
  );
}

function DrawPlace({ table }: { table: Table }) {
  const { draw_offer, claims, claiming_moves } = table.game.value.standing;
  if (draw_offer) return <Offer table={table} kind="draw" by={draw_offer} />;
  if (table.mover.value && claims.length + claiming_moves.length > 0) {
    return (
      <button type="button" class="offer claim" onClick={() => table.open('claim')}>
        <Handshake />
        {t.draw.claim}
      </button>
    );
  }
  return table.isOfferingDraw.value ? <Waiting icon={Handshake} text={t.draw.armedShort} /> : null;
}

export function Offers({ table }: { table: Table }) {
  const { takeback_request } = table.game.value.standing;
  return (
    <div class="offers">
      <div class="for-takeback">
        {takeback_request && <Offer table={table} kind="takeback" by={takeback_request} />}
      </div>
      <div class="for-draw">
        <DrawPlace table={table} />
      </div>
    </div>
  );
}
