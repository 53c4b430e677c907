// The choice of an opening for the computer to play: a well-known one, or the player's own lines.

import { useSignal } from '@preact/signals';
import { useId, useRef } from 'preact/hooks';
import type { BotOpening, Color, Role } from '../../api/protocol';
import { t } from '../../i18n';
import { classes } from '../../ui/classes';
import styles from './OpeningOptions.module.css';
import { ANY, chosenOpening, loadOwnLines, mainLine, OWN, opening, setOwnLines } from './opening';

const COLORS: readonly Color[] = ['white', 'black'];
const ROLES: Record<string, Role> = { K: 'king', Q: 'queen', R: 'rook', B: 'bishop', N: 'knight' };

const inOwnLetters = (pgn: string) =>
  pgn.replace(/[KQRBN]/g, (letter) => t.letters[ROLES[letter] ?? 'king'].toUpperCase());

function OwnLines() {
  const fileInput = useRef<HTMLInputElement>(null);
  const error = useSignal<string | undefined>(undefined);
  async function onFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    // Otherwise the same file could not be chosen again, once it has been mended.
    input.value = '';
    error.value = undefined;
    if (file) error.value = await loadOwnLines(file);
  }
  return (
    <>
      <label class="field">
        <span>{t.computer.opening.ownLabel}</span>
        <textarea
          rows={4}
          value={opening.value.ownLines}
          placeholder={inOwnLetters('1. e4 e5 2. Nf3 (2. Bc4 Nf6) Nc6')}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => {
            error.value = setOwnLines(event.currentTarget.value);
          }}
        />
      </label>
      <button type="button" class="button" onClick={() => fileInput.current?.click()}>
        {t.computer.opening.chooseFile}
      </button>
      <input ref={fileInput} type="file" hidden onChange={(event) => onFile(event.currentTarget)} />
      {error.value && (
        <p class="error" role="alert">
          {error.value}
        </p>
      )}
    </>
  );
}

export function OpeningOptions({ listed, isAllowed }: { listed: BotOpening[]; isAllowed: boolean }) {
  const id = useId();
  const text = t.computer.opening;
  const choice = isAllowed ? chosenOpening(listed) : ANY;
  const lines = listed.find(({ name }) => name === choice)?.lines;
  return (
    <div class={styles.opening}>
      <label class={styles.legend} for={id}>
        {text.legend}
      </label>
      <select
        id={id}
        value={choice}
        disabled={!isAllowed}
        onChange={({ currentTarget }) => opening.update((latest) => ({ ...latest, choice: currentTarget.value }))}
      >
        <option value={ANY}>{text.any}</option>
        <option value={OWN}>{text.own}</option>
        {COLORS.map((side) => (
          <optgroup key={side} label={text.groups[side]}>
            {listed
              .filter(({ color }) => color === side)
              .map(({ name }) => (
                <option key={name} value={name}>
                  {text.name(name)}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      {choice === OWN && <OwnLines />}
      {lines && (
        <>
          <p class={styles.hint}>{text.mainLine}</p>
          <ol class={styles.moves}>
            {mainLine(lines).map((move) => (
              <li key={move}>{inOwnLetters(move)}</li>
            ))}
          </ol>
        </>
      )}
      {!isAllowed && <p class={classes('muted', styles.hint)}>{text.notAllowed}</p>}
      {choice !== ANY && <p class={classes('muted', styles.hint)}>{text.hint}</p>}
    </div>
  );
}
