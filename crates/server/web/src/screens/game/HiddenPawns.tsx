// The two hands that hide a pawn each. Picking one decides the colours.

import { ShieldAlert, ShieldCheck } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { pickingSeat } from '../../api/game';
import type { Color, Hand } from '../../api/protocol';
import { PieceIcon } from '../../board/PieceIcon';
import { t } from '../../i18n';
import { joinSentences } from '../../i18n/sentences';
import { seatLabel, statusText } from '../../play/status-text';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { useFocusOnMount } from '../../ui/page';
import { playSound } from '../../ui/sound';
import type { GameController } from './controller';
import coversStyles from './covers.module.css';
import styles from './HiddenPawns.module.css';

const REVEAL_DURATION_MS = 3200;

/** From the little finger to the forefinger: the left edge, and the length when stretched out. */
const FINGERS = [
  { x: 17, length: 52 },
  { x: 36.5, length: 64 },
  { x: 56, length: 70 },
  { x: 75.5, length: 63 },
];

/** A hand with its palm towards the viewer. The style sheet opens and closes it. */
function HandDrawing({ holds }: { holds: Color | undefined }) {
  return (
    <span class={styles.hand}>
      <svg viewBox="0 0 130 200" aria-hidden="true">
        <rect class={styles.skin} x="34" y="130" width="46" height="40" />
        <g class={styles.stretched}>
          {FINGERS.map(({ x, length }) => (
            <rect key={x} class={styles.skin} x={x} y={88 - length} width="19.5" height={length + 10} rx="9.75" />
          ))}
          <rect
            class={styles.skin}
            x="84"
            y="76"
            width="21"
            height="62"
            rx="10.5"
            transform="translate(-7) rotate(27 94 130)"
          />
        </g>
        <path class={styles.skin} d="M17 78v36c0 22 16 36 39 36s39-14 39-36V78" />
        <g class={styles.curled}>
          {FINGERS.map(({ x, length }) => (
            <rect
              key={x}
              class={styles.skin}
              x={x}
              y={86 - length * 0.4}
              width="19.5"
              height={length * 0.62 + 10}
              rx="9.75"
            />
          ))}
          <path class={styles.skin} d="M92 132c9-8 13-18 10-26-2-6-8-8-15-8H59a10.5 10.5 0 0 0 0 21h14c-5 3-8 7-9 12" />
        </g>
        <rect class={styles.sleeve} x="24" y="164" width="66" height="70" rx="6" />
        <rect class={styles.cuff} x="27" y="154" width="60" height="15" rx="5" />
      </svg>
      {holds && <PieceIcon class={styles.piece} color={holds} role="pawn" />}
    </span>
  );
}

function caption(controller: GameController): string {
  const { details } = controller.state.game.value;
  const { seats } = controller.state;
  const picker = pickingSeat(details);
  const pickerName = seatLabel(details, seats, picker);
  const onlySeat = seats.length === 1 ? seats[0] : undefined;
  const color = details.players[onlySeat ?? picker].color;
  if (color) return onlySeat ? t.hiddenPawns.youAre(color) : t.hiddenPawns.theyAre(pickerName, color);
  if (seats.length === 2) return t.hiddenPawns.pickNamed(pickerName);
  return onlySeat === picker ? t.hiddenPawns.pick : t.hiddenPawns.waiting(pickerName);
}

export function HiddenPawns({ controller }: { controller: GameController }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const { details, standing } = controller.state.game.value;
  const { picked, white_in } = details.hands ?? {};
  const verdict = controller.pawnPick.verify();
  const text = caption(controller);
  const isPicker = controller.state.seats.includes(pickingSeat(details));

  const announcement = verdict
    ? joinSentences(
        text,
        t.hiddenPawns.verdicts[verdict],
        statusText(details, { ...standing, turn: details.start.turn }, controller.state.seats),
      )
    : text;
  useEffect(() => announce(announcement), [announcement]);
  useEffect(() => {
    // The warning of an unfair pick stays until it is dismissed.
    if (!verdict || verdict === 'unfair') return;
    playSound('start');
    const timer = setTimeout(() => controller.endAnimation(), REVEAL_DURATION_MS);
    return () => clearTimeout(timer);
  }, [controller, verdict]);

  function hand(side: Hand) {
    return (
      <button
        type="button"
        class={classes(
          side === 'right' && styles.right,
          picked ? styles.open : styles.closed,
          picked === side && styles.picked,
        )}
        aria-label={t.hiddenPawns.sides[side]}
        disabled={!isPicker}
        onClick={() => !picked && controller.pawnPick.pick(side)}
      >
        <HandDrawing holds={white_in && (side === white_in ? 'white' : 'black')} />
      </button>
    );
  }

  return (
    <div class={coversStyles.cover}>
      <section class={classes(coversStyles.coverCard, styles.hiddenPawns)}>
        <h2 ref={heading} tabIndex={-1}>
          {picked ? text : t.status.picking}
        </h2>
        {verdict ? (
          <p class={classes(styles.verdict, verdict === 'unfair' && styles.unfair)}>
            {verdict === 'unfair' ? <ShieldAlert /> : <ShieldCheck />}
            {t.hiddenPawns.verdicts[verdict]}
          </p>
        ) : (
          <p class="muted">{text}</p>
        )}
        <div class={styles.hands}>
          {!picked && (
            <span class={styles.pair}>
              <PieceIcon class={styles.piece} color="white" role="pawn" />
              <PieceIcon class={styles.piece} color="black" role="pawn" />
            </span>
          )}
          {hand('left')}
          {hand('right')}
        </div>
        {picked && (
          <button
            type="button"
            class={classes('button primary small', styles.begin)}
            onClick={() => controller.endAnimation()}
          >
            {t.hiddenPawns.play}
          </button>
        )}
      </section>
    </div>
  );
}
