// What the sections of the profile are made of.

import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { t } from '../../i18n';
import { classes } from '../../ui/classes';
import { Dialog } from '../../ui/Dialog';
import { Refusal } from '../../ui/Refusal';
import { useAction } from '../../ui/use-action';
import styles from './profile.module.css';

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  const titleId = useId();
  return (
    <section class={classes('card', styles.section)} aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      {children}
    </section>
  );
}

interface SwitchProps {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): Promise<Answer<unknown>>;
}

/** A checkbox that the server keeps. It changes at once, and goes back if the server refuses. */
export function Switch({ label, isOn, onChange }: SwitchProps) {
  const wanted = useSignal<boolean | undefined>(undefined);
  const { run, error } = useAction();
  async function toggle(event: Event): Promise<void> {
    if (wanted.value !== undefined) return event.preventDefault();
    wanted.value = !isOn;
    await run(() => onChange(!isOn));
    wanted.value = undefined;
  }
  return (
    <>
      <label class="checkbox-label">
        <input type="checkbox" checked={wanted.value ?? isOn} onClick={toggle} />
        {label}
      </label>
      <Refusal message={error.value} />
    </>
  );
}

interface ConfirmProps {
  title: string;
  /** The text of the button that does it. */
  label: string;
  action(): Promise<Answer<unknown>>;
  onDone(): unknown;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, label, action, onDone, onClose, children }: ConfirmProps) {
  const { run, error } = useAction();
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <Refusal message={error.value} />
      <div class="button-row">
        <button type="button" class="button" onClick={onClose}>
          {t.cancel}
        </button>
        <button type="button" class="button danger" onClick={() => run(action, onDone)}>
          {label}
        </button>
      </div>
    </Dialog>
  );
}
