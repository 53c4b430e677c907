// The editor of a game's tags and result. Like every other change, each is saved as it is typed.

import { useSignal } from '@preact/signals';
import { Plus, X } from 'lucide-preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { DERIVED_TAGS, type Study } from '../../features/analysis/study';
import { t } from '../../i18n';
import { resultText } from '../../play/move-text';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { Dialog } from '../../ui/Dialog';
import { IconButton } from '../../ui/IconButton';
import { RadioChips } from '../../ui/RadioChips';
import { Refusal } from '../../ui/Refusal';
import type { AnalysisController } from './controller';
import styles from './dialogs.module.css';
import type { Session } from './session';
import { describeSlips } from './slips';
import { isTagName, shownValue, storedValue } from './tag-values';

const USUAL_TAGS = ['White', 'WhiteElo', 'Black', 'BlackElo', 'Event', 'Round', 'Site', 'Date'] as const;
const MAX_VALUE_CHARS = 255;
/** A date that is half typed is no slip, so warnings wait for a pause. */
const WARNING_DELAY_MS = 600;

const isUsual = (name: string) => (USUAL_TAGS as readonly string[]).includes(name);

function TagField({ controller, name, label }: { controller: AnalysisController; name: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const stored = controller.study.value.tags.findLast(([known]) => known === name)?.[1];
  const toStored = (text: string) => storedValue(name, text) || (isUsual(name) ? undefined : '');
  useLayoutEffect(() => {
    if (field.current && toStored(field.current.value) !== stored) field.current.value = shownValue(stored ?? '');
  }, [stored]);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        ref={field}
        name={name}
        dir="auto"
        maxLength={MAX_VALUE_CHARS}
        autocomplete="off"
        spellcheck={false}
        inputMode={name.endsWith('Elo') ? 'numeric' : undefined}
        placeholder={name === 'Date' ? t.filters.dateExample : undefined}
        onInput={(event) => controller.setTag(name, toStored(event.currentTarget.value))}
      />
    </label>
  );
}

function NewTag({ controller, onAdded }: { controller: AnalysisController; onAdded(name: string): void }) {
  const field = useRef<HTMLInputElement>(null);
  const error = useSignal<string | undefined>(undefined);
  function add(event: Event): void {
    event.preventDefault();
    const typed = field.current?.value.trim() ?? '';
    const taken = [...USUAL_TAGS, ...DERIVED_TAGS, ...controller.study.value.tags.map(([name]) => name)];
    const known = taken.find((name) => name.toLowerCase() === typed.toLowerCase());
    error.value = known ? t.tags.exists(known) : isTagName(typed) ? undefined : t.tags.badName;
    if (error.value || !field.current) return;
    field.current.value = '';
    controller.setTag(typed, '');
    onAdded(typed);
  }
  return (
    <>
      <form class={styles.row} onSubmit={add}>
        <label class="field">
          <span>{t.tags.newTag}</span>
          <input ref={field} placeholder="Annotator" maxLength={64} autocomplete="off" spellcheck={false} />
        </label>
        <button type="submit" class="icon-button" aria-label={t.tags.add} title={t.tags.add}>
          <Plus />
        </button>
      </form>
      <Refusal message={error.value} />
    </>
  );
}

function Slips({ study }: { study: Study }) {
  const text = useSignal('');
  useEffect(() => {
    const timer = setTimeout(() => {
      text.value = describeSlips(study).join(' ');
    }, WARNING_DELAY_MS);
    return () => clearTimeout(timer);
  }, [study, text]);
  return <Refusal message={text.value} />;
}

export function TagsDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const { controller, source, isScoresheet } = session;
  const { tags, game } = controller.study.value;
  const body = useRef<HTMLDivElement>(null);
  const focused = useSignal<string | undefined>(isScoresheet.value ? 'White' : undefined);
  const isHidden = (name: string) =>
    isUsual(name) || DERIVED_TAGS.includes(name) || (name === 'Variant' && game.chess960);
  const others = [...new Set(tags.map(([name]) => name))].filter((name) => !isHidden(name));
  const results = {
    '1-0': resultText('1-0'),
    '1/2-1/2': resultText('1/2-1/2'),
    '0-1': resultText('0-1'),
    '*': t.tags.noResult,
  };
  useLayoutEffect(
    () => body.current?.querySelector<HTMLElement>(`[name="${focused.value}"]`)?.focus(),
    [focused.value],
  );

  function finish(): void {
    isScoresheet.value = false;
    onClose();
  }
  function enterAnother(collection: string): void {
    isScoresheet.value = false;
    go(routes.libraryNewGame.link({ collection }));
  }
  const address = session.keeper.address.value;
  return (
    <Dialog title={t.tags.title} onClose={onClose}>
      <div ref={body} class={styles.body}>
        <div class={styles.tags}>
          {USUAL_TAGS.map((name) => (
            <TagField key={name} controller={controller} name={name} label={t.tags.names[name]} />
          ))}
        </div>
        <RadioChips
          class={styles.results}
          legend={t.tags.result}
          labels={results}
          value={game.result as keyof typeof results}
          onChange={(result) => controller.setResult(result)}
        />
        <Slips study={controller.study.value} />
        {others.map((name) => (
          <div key={name} class={styles.row}>
            <TagField controller={controller} name={name} label={name} />
            <IconButton icon={X} label={t.tags.remove(name)} onClick={() => controller.setTag(name, undefined)} />
          </div>
        ))}
        <NewTag
          controller={controller}
          onAdded={(name) => {
            focused.value = name;
          }}
        />
      </div>
      <div class="button-row">
        {isScoresheet.value && source.kind !== 'free' && address && (
          <button type="button" class="button" onClick={() => enterAnother(address.collection)}>
            {t.scoresheet.another}
          </button>
        )}
        <button type="button" class="button primary" onClick={finish}>
          {t.tags.done}
        </button>
      </div>
    </Dialog>
  );
}
