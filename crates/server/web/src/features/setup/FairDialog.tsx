// "Make it fair": the stronger player gives up pieces or time, the other gets help, or the odds tune themselves.

import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { PieceIcon } from '../../board/PieceIcon';
import { t } from '../../i18n';
import { classes } from '../../ui/classes';
import { Dialog } from '../../ui/Dialog';
import { RadioChips } from '../../ui/RadioChips';
import dialogForm from './dialog-form.module.css';
import styles from './FairDialog.module.css';
import { HELP_KINDS } from './odds-text';
import { divideTime, divisibleClock, EVEN, hasOdds, type Pairing, TIME_DIVISORS } from './pairing';
import { describePairing, describeRemembered, type Rival } from './pairing-text';
import { PIECES } from './pieces';
import setupStyles from './setup.module.css';
import { useSetup } from './setup-context';
import { describeTime } from './time-control';

interface PartProps {
  pairing: Pairing;
  change(part: Partial<Pairing>): void;
}

function Tuning({ pairing, change, rival }: PartProps & { rival: Rival }) {
  const hintId = useId();
  return (
    <div class={styles.tuning}>
      <label class="checkbox-label">
        <input
          type="checkbox"
          checked={pairing.isTuned}
          aria-describedby={hintId}
          onChange={() => change({ isTuned: !pairing.isTuned })}
        />
        {t.fair.tune}
      </label>
      <p id={hintId} class="muted">
        {t.fair.tuneHint} {rival.isOpen && t.fair.keptByName}
      </p>
      {rival.remembered && !pairing.isTuned && (
        <p class={styles.remembered}>{t.fair.remembered(describeRemembered(rival))}</p>
      )}
    </div>
  );
}

function Pieces({ pairing: { squares }, change }: PartProps) {
  const { setup } = useSetup();
  const toggle = (square: string) =>
    change({ squares: squares.includes(square) ? squares.filter((other) => other !== square) : [...squares, square] });
  return (
    <fieldset>
      <legend>{t.fair.givePieces}</legend>
      <div class={styles.pieces}>
        {Object.entries(PIECES).map(([square, role]) => {
          const hasFile = role === 'pawn' || (role !== 'queen' && setup.value.start !== 'chess960');
          const file = hasFile ? square.charAt(0) : undefined;
          return (
            <label key={square}>
              <input
                type="checkbox"
                aria-label={file ? t.fair.onFile(t.roles[role], file) : t.roles[role]}
                checked={squares.includes(square)}
                onChange={() => toggle(square)}
              />
              <span aria-hidden="true">
                <PieceIcon class={styles.piece} color="white" role={role} />
                <small>{file}</small>
              </span>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

function Time({ pairing, change }: PartProps) {
  const { setup } = useSetup();
  const clock = divisibleClock(setup.value);
  if (!clock) return <p class={classes('muted', styles.note)}>{t.fair.needsClock}</p>;
  return (
    <RadioChips
      class={styles.times}
      legend={t.fair.giveTime}
      labels={Object.fromEntries(TIME_DIVISORS.map((divisor) => [divisor, describeTime(divideTime(clock, divisor))]))}
      value={String(pairing.timeDivisor)}
      onChange={(divisor) => change({ timeDivisor: Number(divisor) })}
    />
  );
}

function Help({ pairing: { help }, change }: PartProps) {
  return (
    <fieldset>
      <legend>{t.fair.giveHelp}</legend>
      <div class={styles.help}>
        {HELP_KINDS.map((kind) => (
          <label key={kind} class="checkbox-label">
            <input
              type="checkbox"
              checked={help[kind]}
              onChange={() => change({ help: { ...help, [kind]: !help[kind] } })}
            />
            {t.fair.help[kind]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface Props {
  pairing: Signal<Pairing>;
  rival: Rival;
  onClose(): void;
  /** The buttons that start the game. */
  children: ComponentChildren;
}

export function FairDialog({ pairing, rival, onClose, children }: Props) {
  const { setup } = useSetup();
  const change = (part: Partial<Pairing>) => {
    pairing.value = { ...pairing.value, ...part };
  };
  const parts = { pairing: pairing.value, change };
  const hasPieces = setup.value.start !== 'fen';
  return (
    <Dialog title={t.fair.title} onClose={onClose}>
      <div class={classes(setupStyles.options, dialogForm.form)}>
        {hasPieces && <Tuning {...parts} rival={rival} />}
        <RadioChips
          class={styles.stronger}
          legend={t.fair.whoIsStronger}
          labels={{ host: t.fair.me, guest: (!rival.isOpen && rival.name) || t.fair.myOpponent }}
          value={pairing.value.stronger}
          onChange={(stronger) => change({ stronger, isStrongerChosen: true })}
        />
        {hasPieces ? <Pieces {...parts} /> : <p class={classes('muted', styles.note)}>{t.fair.noPiecesFromFen}</p>}
        <Time {...parts} />
        <Help {...parts} />
      </div>
      <div class={dialogForm.footer}>
        <div class={styles.outcome}>
          <p role="status">{describePairing(pairing.value, setup.value, rival) || t.fair.even}</p>
          <button
            type="button"
            class="button small"
            aria-disabled={!hasOdds(pairing.value, setup.value)}
            onClick={() => change({ ...EVEN, isRated: pairing.value.isRated })}
          >
            {t.fair.clear}
          </button>
        </div>
        {children}
      </div>
    </Dialog>
  );
}
