// The box that takes any search, and the fields for a precise one.

import { useSignal } from '@preact/signals';
import { Pencil, SlidersHorizontal, X } from 'lucide-preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { GameFilter } from '../../api/protocol';
import { Diagram } from '../../board/Diagram';
import { Choice, DateAndRatingFilters, PlayerFilters, TextFilter } from '../../features/explorer/FilterFields';
import { t } from '../../i18n';
import { tabStorage } from '../../storage/safe-storage';
import { classes } from '../../ui/classes';
import { IconButton } from '../../ui/IconButton';
import styles from './Search.module.css';
import { givenFields, type SearchController } from './search-controller';

const OPEN_KEY = 'library.fields-open';
const MAX_TEXT_LENGTH = 2000;

interface Props {
  controller: SearchController;
  label: string;
  /** Whether the position editor has just closed. */
  isBackFromEditor: boolean;
  onSetUp(): void;
}

function Fields({ controller, isBackFromEditor, onSetUp }: Props) {
  const { filter } = controller.search.value;
  const props = { filter, onChange: (change: GameFilter) => controller.type(change) };
  const setUp = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => void (isBackFromEditor && setUp.current?.focus()), []);
  return (
    <>
      <PlayerFilters {...props} />
      <TextFilter name="opponent" label={t.search.opponent} {...props} />
      <TextFilter name="event" label={t.search.event} {...props} />
      <DateAndRatingFilters {...props} />
      <Choice
        label={t.search.result}
        value={filter.result}
        choices={[['', t.search.anyResult], ...Object.entries(t.search.results)]}
        onChoose={(result) => controller.type({ result })}
      />
      <TextFilter name="material" label={t.search.material} example="KRP v KR" {...props} />
      <div class={styles.wide}>
        <TextFilter name="opening" label={t.search.opening} example="Sicilian, B20-B99" {...props} />
      </div>
      <div class={styles.position}>
        <TextFilter
          name="fen"
          label={t.search.position}
          filter={filter}
          onChange={(change) => controller.type({ ...change, chess960: undefined })}
        />
        <button ref={setUp} type="button" class="button" onClick={onSetUp}>
          <Pencil />
          {t.search.setUp}
        </button>
      </div>
    </>
  );
}

/** Each field that is in use, as its name and its value. */
function describeFields({ text: _, chess960, ...fields }: GameFilter): [string, string][] {
  const labels: Record<string, string> = {
    player: t.filters.player,
    color: fields.player ? t.filters.color : t.filters.myColor,
    since: t.filters.since,
    until: t.filters.until,
    min_rating: t.filters.min_rating,
    max_rating: t.filters.max_rating,
    opponent: t.search.opponent,
    event: t.search.event,
    result: t.search.result,
    material: t.search.material,
    opening: t.search.opening,
    fen: t.search.position,
  };
  const shown = { ...fields, color: fields.color && t.colors[fields.color] };
  return Object.entries(shown).flatMap(([name, value]) => (value ? [[labels[name] ?? name, String(value)]] : []));
}

const Chips = ({ chips }: { chips: [string, string][] }) => (
  <>
    {chips.map(([name, value]) => (
      <span key={name + value}>
        {name} <bdi>{value}</bdi>
      </span>
    ))}
  </>
);

export function SearchForm(props: Props) {
  const { controller, label } = props;
  const { filter } = controller.search.value;
  const inUse = describeFields(givenFields(filter));
  // It is kept so that going back finds the list where it was on the screen.
  const isOpen = useSignal(tabStorage.read<boolean>(OPEN_KEY) ?? false);
  const box = useRef<HTMLInputElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  const [fieldsId, hintId] = [useId(), useId()];
  const last = controller.isFiltered.value && !controller.found.refusal.value ? controller.found.last.value : undefined;
  const terms = last?.value.terms ?? [];
  const searchedFen = last?.question.filter.fen?.trim();

  function setOpen(value: boolean): void {
    isOpen.value = value;
    tabStorage.write(OPEN_KEY, value);
  }
  /** The fields are folded away, since on a phone they hide the games. */
  function onSubmit(event: Event): void {
    event.preventDefault();
    controller.submit();
    if (isOpen.value && document.activeElement !== box.current) toggle.current?.focus();
    setOpen(false);
  }
  function clear(): void {
    controller.clear();
    toggle.current?.focus();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: the oldest browsers have no `search` element.
    <form role="search" class={styles.form} onSubmit={onSubmit}>
      <div class={styles.box}>
        <label class="field">
          <span>{label}</span>
          <input
            ref={box}
            type="search"
            value={filter.text ?? ''}
            maxLength={MAX_TEXT_LENGTH}
            aria-describedby={hintId}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => controller.type({ text: event.currentTarget.value })}
          />
        </label>
        <button
          type="button"
          class={classes('button', inUse.length > 0 && 'primary')}
          ref={toggle}
          aria-expanded={isOpen.value}
          aria-controls={fieldsId}
          onClick={() => setOpen(!isOpen.value)}
        >
          <SlidersHorizontal />
          {t.filters.title(inUse.length)}
        </button>
      </div>
      <p id={hintId} class={classes('muted', styles.terms)}>
        {terms.length ? t.search.readAs : t.search.hint}
        <Chips chips={terms.map(({ kind, text }) => [t.search.terms[kind], text])} />
      </p>
      <div id={fieldsId} class={classes('card', styles.fields)} hidden={!isOpen.value}>
        <Fields {...props} />
        <div class={classes('button-row', styles.buttons)}>
          <button type="submit" class="button primary">
            {t.search.submit}
          </button>
          <button type="button" class="button" onClick={clear}>
            {t.filters.clear}
          </button>
        </div>
      </div>
      {inUse.length > 0 && (
        <div class={styles.inUse}>
          {searchedFen && <Diagram class={styles.diagram} fen={searchedFen} />}
          {!isOpen.value && (
            <p class={styles.terms}>
              <Chips chips={inUse} />
              <IconButton icon={X} label={t.filters.clear} onClick={clear} />
            </p>
          )}
        </div>
      )}
    </form>
  );
}
