// Choosing whose games to look at: a name, a colour, collections, dates and spellings.

import { useSignal } from '@preact/signals';
import { Search } from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameFilter, OpponentGames, Spelling } from '../../../api/protocol';
import { TextFilter } from '../../../features/explorer/FilterFields';
import { t } from '../../../i18n';
import { collectionLabel, numberText } from '../../../play/library-text';
import { go, redirect } from '../../../routing/router';
import { classes } from '../../../ui/classes';
import { RadioChips } from '../../../ui/RadioChips';
import { addressWith } from '../address';
import { onSubmit, useCollections } from '../hooks';
import styles from '../preparation.module.css';

interface ChecksProps {
  legend: string;
  choices: { value: string; label: string; games: number; isChosen: boolean }[];
  onChange(chosen: string[]): void;
}

function Checks({ legend, choices, onChange }: ChecksProps) {
  const toggled = (value: string) => choices.filter((it) => it.isChosen !== (it.value === value)).map((it) => it.value);
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class={styles.checks}>
        {choices.map(({ value, label, games, isChosen }) => (
          <label key={value} class="checkbox-label">
            <input type="checkbox" checked={isChosen} onChange={() => onChange(toggled(value))} />
            <span>
              <bdi>{label}</bdi> <span class="muted">({numberText(games)})</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** With none ticked, all count. So one tap picks one person out of many. */
export function Spellings({ spellings, chosen = [] }: { spellings: Spelling[]; chosen: string[] | undefined }) {
  const [only, second] = spellings;
  if (only?.is_chosen && !second) return <h2>{only.name}</h2>;
  return (
    <div class={styles.form}>
      <Checks
        legend={t.prepare.spellings(spellings.length)}
        choices={spellings.map(({ name, games }) => ({
          value: name,
          label: name,
          games,
          isChosen: chosen.includes(name),
        }))}
        onChange={(spelling) => redirect(addressWith({ spelling, line: undefined, rating: undefined }))}
      />
    </div>
  );
}

export function OpponentForm({ games }: { games: OpponentGames }) {
  const { player, since, until, color, collections: chosen = [] } = games;
  const typed = useSignal<GameFilter>({ player, since, until });
  const collections = useCollections()?.filter((it) => it.games > 0 || chosen.includes(it.id)) ?? [];
  const isNarrowed = useSignal(!!(since || until || chosen.length));
  useLayoutEffect(() => {
    typed.value = { player, since, until };
  }, [player, since, until]);

  /** Another person is a new step in the history. */
  function show(fields: Parameters<typeof addressWith>[0] = {}): void {
    const { player: name = '', since, until } = typed.value;
    const all = { player: name.trim(), since, until, line: undefined, ...fields };
    if (all.player === player) redirect(addressWith(all));
    else go(addressWith({ ...all, spelling: undefined, rating: undefined }));
  }
  const fields = {
    filter: typed.value,
    onChange(change: GameFilter) {
      typed.value = { ...typed.value, ...change };
    },
  };
  return (
    <form class={classes('card', styles.form)} onSubmit={onSubmit(show)}>
      <div class={styles.fields}>
        <TextFilter name="player" label={t.prepare.name} example={t.prepare.nameExample} {...fields} />
        <RadioChips
          class={styles.pair}
          legend={t.prepare.color}
          labels={t.colors}
          value={color}
          onChange={(color) => show({ color })}
        />
      </div>
      <details open={isNarrowed.value} onToggle={({ currentTarget }) => (isNarrowed.value = currentTarget.open)}>
        <summary>{t.prepare.narrow}</summary>
        <div class={styles.form}>
          {collections.length > 0 && (
            <Checks
              legend={t.prepare.collections}
              choices={collections.map((it) => ({
                value: it.id,
                label: collectionLabel(it),
                games: it.games,
                isChosen: chosen.includes(it.id),
              }))}
              onChange={(collection) => show({ collection })}
            />
          )}
          <div class={styles.fields}>
            <TextFilter name="since" label={t.filters.since} example={t.filters.dateExample} {...fields} />
            <TextFilter name="until" label={t.filters.until} example={t.filters.dateExample} {...fields} />
          </div>
        </div>
      </details>
      <button type="submit" class="button primary">
        <Search />
        {t.prepare.show}
      </button>
    </form>
  );
}
