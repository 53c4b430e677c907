// The box that takes any search, and the fields for a precise one.

import { useSignal } from '@preact/signals';
import { Pencil, SlidersHorizontal } from 'lucide-preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { GameFilter } from '../../api/protocol';
import { Diagram } from '../../board/Diagram';
import { Choice, DateAndRatingFilters, PlayerFilters, TextFilter } from '../../features/explorer/FilterFields';
import { t } from '../../i18n';
import { classes } from '../../ui/classes';
import styles from './Search.module.css';
import { givenFields, type SearchController } from './search-controller';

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
  const searchedFen = controller.found.last.value?.question.filter.fen;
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
      {searchedFen && filter.fen && <Diagram class={styles.diagram} fen={searchedFen.trim()} />}
    </>
  );
}

export function SearchForm(props: Props) {
  const { controller, label, isBackFromEditor } = props;
  const { text = '', chess960: _, ...fields } = controller.search.value.filter;
  const inUse = Object.keys(givenFields(fields)).length;
  const isOpen = useSignal(inUse > 0 || isBackFromEditor);
  const box = useRef<HTMLInputElement>(null);
  const [fieldsId, hintId] = [useId(), useId()];
  const terms = controller.isFiltered.value ? (controller.found.last.value?.value.terms ?? []) : [];

  function onSubmit(event: Event): void {
    event.preventDefault();
    controller.submit();
  }
  function clear(): void {
    controller.clear();
    box.current?.focus();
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
            value={text}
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
          class={classes('button', inUse > 0 && 'primary')}
          aria-expanded={isOpen.value}
          aria-controls={fieldsId}
          onClick={() => {
            isOpen.value = !isOpen.value;
          }}
        >
          <SlidersHorizontal />
          {t.filters.title(inUse)}
        </button>
      </div>
      <p id={hintId} class={classes('muted', styles.terms)}>
        {terms.length ? t.search.readAs : t.search.hint}
        {terms.map(({ kind, text }) => (
          <span key={kind + text}>
            {t.search.terms[kind]} <bdi>{text}</bdi>
          </span>
        ))}
      </p>
      <div id={fieldsId} class={classes('card', styles.fields)} hidden={!isOpen.value}>
        <Fields {...props} />
        <div class={styles.buttons}>
          <button type="submit" class="button primary">
            {t.search.submit}
          </button>
          <button type="button" class="button" onClick={clear}>
            {t.filters.clear}
          </button>
        </div>
      </div>
    </form>
  );
}
