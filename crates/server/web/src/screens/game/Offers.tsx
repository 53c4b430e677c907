// Open offers. Takebacks are always on the left and draws on the right, so that nobody accepts the wrong one.

import { Check, Handshake, type LucideIcon, Undo2, X } from 'lucide-preact';
import { mayClaimDraw, otherColor } from '../../api/game';
import type { Color } from '../../api/protocol';
import { t } from '../../i18n';
import { classes } from '../../ui/classes';
import { IconButton } from '../../ui/IconButton';
import type { GameController } from './controller';
import styles from './Offers.module.css';

const ANSWERS = {
  takeback: { accept: 'accept_takeback', decline: 'decline_takeback' },
  draw: { accept: 'accept_draw', decline: 'decline_draw' },
} as const;

function Waiting({ icon: Icon, text }: { icon: LucideIcon; text: string }) {
  return (
    <p class={styles.waiting}>
      <Icon />
      {text}
    </p>
  );
}

function Offer({ controller, kind, by }: { controller: GameController; kind: keyof typeof ANSWERS; by: Color }) {
  const seat = controller.state.mySeat(otherColor(by));
  if (!seat) {
    return kind === 'draw' ? (
      <Waiting icon={Handshake} text={t.moves.drawOffered} />
    ) : (
      <Waiting icon={Undo2} text={t.takeback.asked} />
    );
  }
  const { accept, decline } = ANSWERS[kind];
  return (
    <div class={styles.offer}>
      <strong>{t[kind].question}</strong>
      <IconButton
        icon={Check}
        class={styles.yes}
        label={t[kind].accept}
        onClick={() => controller.act(seat, { type: accept })}
      />
      <IconButton icon={X} label={t[kind].decline} onClick={() => controller.act(seat, { type: decline })} />
    </div>
  );
}

function DrawPlace({ controller }: { controller: GameController }) {
  const { standing } = controller.state.game.value;
  const { draw_offer } = standing;
  if (draw_offer) return <Offer controller={controller} kind="draw" by={draw_offer} />;
  if (controller.state.movingSeat.value && mayClaimDraw(standing)) {
    return (
      <button
        type="button"
        class={classes(styles.offer, styles.claim)}
        onClick={() => controller.openDialog('claimDraw')}
      >
        <Handshake />
        {t.draw.claim}
      </button>
    );
  }
  return controller.sender.isOfferingDraw.value ? <Waiting icon={Handshake} text={t.draw.willOfferShort} /> : null;
}

export function Offers({ controller }: { controller: GameController }) {
  const { takeback_request } = controller.state.game.value.standing;
  return (
    <div class={styles.offers}>
      <div class={styles.forTakeback}>
        {takeback_request && <Offer controller={controller} kind="takeback" by={takeback_request} />}
      </div>
      <div class={styles.forDraw}>
        <DrawPlace controller={controller} />
      </div>
    </div>
  );
}
