// The choice of pieces and board, each shown as it would look, and of whether the page is playful.

import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { boardVariables, pieceVariables } from '../../board/look';
import { PieceIcon } from '../../board/PieceIcon';
import { t } from '../../i18n';
import { boardColors, isPlayful, pieceSet, type Setting } from '../../storage/settings';
import { classes } from '../../ui/classes';
import { Dialog } from '../../ui/Dialog';
import radioChipsStyles from '../../ui/RadioChips.module.css';
import styles from './LookDialog.module.css';

function Sample({ variables }: { variables: Record<string, string> }) {
  return (
    <i class={styles.sample} style={variables}>
      <PieceIcon color="black" role="knight" />
      <PieceIcon color="black" role="queen" />
      <PieceIcon color="white" role="king" />
      <PieceIcon color="white" role="pawn" />
    </i>
  );
}

interface ChoicesProps<T extends string> {
  legend: string;
  setting: Setting<T>;
  names: Record<T, string>;
  sample(choice: T): ComponentChildren;
}

function Choices<T extends string>({ legend, setting, names, sample }: ChoicesProps<T>) {
  const group = useId();
  return (
    <fieldset class={styles.choices}>
      <legend>{legend}</legend>
      <div class={classes(radioChipsStyles.chips, styles.row)}>
        {setting.choices.map((choice) => (
          <label key={choice}>
            <input
              type="radio"
              name={group}
              checked={choice === setting.value}
              onChange={() => (setting.value = choice)}
            />
            <span>
              {sample(choice)}
              {names[choice]}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function LookDialog({ onClose }: { onClose(): void }) {
  const { title, pieces, sets, board, boards, playful } = t.look;
  return (
    <Dialog title={title} onClose={onClose}>
      <Choices
        legend={pieces}
        setting={pieceSet}
        names={sets}
        sample={(set) => <Sample variables={pieceVariables(set)} />}
      />
      <Choices
        legend={board}
        setting={boardColors}
        names={boards}
        sample={(colors) => <Sample variables={boardVariables(colors)} />}
      />
      <label class="checkbox-label">
        <input type="checkbox" checked={isPlayful.value} onChange={() => (isPlayful.value = !isPlayful.value)} />
        {playful}
      </label>
    </Dialog>
  );
}
