// Choosing a collection, and whose games in it to look at.

import { useSignal } from '@preact/signals';
import { useEffect, useId } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { listCollections, searchGames } from '../../api/library';
import type { SearchResult, WeaknessSource } from '../../api/protocol';
import { poll, retryIfTemporary } from '../../api/retry';
import { useAnswer } from '../../api/use-answer';
import { t } from '../../i18n';
import { collectionLabel } from '../../play/library-text';
import { redirect } from '../../routing/router';
import { reportLink } from './address';
import { commonestNames } from './names';
import styles from './weaknesses.module.css';

interface Props {
  source: WeaknessSource;
  token: string;
}

/** How many of a collection's games the suggested names come from. */
const SAMPLE_SIZE = 200;

function NameField({ source: { collection = '', player }, token }: Props) {
  const typed = useSignal<string | undefined>(undefined);
  const suggested = useSignal<ReturnType<typeof commonestNames> | undefined>(undefined);
  const listId = useId();
  const filter = { collections: [collection] };
  useEffect(
    () =>
      poll<Answer<SearchResult>>({
        request: () => searchGames({ filter, order: 'newest', limit: SAMPLE_SIZE }, token),
        onResult(answer) {
          if (answer.ok) suggested.value = commonestNames(answer.value.games);
        },
        nextDelayMs: retryIfTemporary,
      }),
    [token],
  );
  const name = typed.value ?? player ?? suggested.value?.owner ?? '';
  function submit(event: Event): void {
    event.preventDefault();
    redirect(reportLink({ collection, player: name.trim() }));
    typed.value = undefined;
  }
  return (
    <form class={styles.name} onSubmit={submit}>
      <label class="field">
        <span>{t.filters.player}</span>
        <input
          required
          list={listId}
          maxLength={100}
          autocomplete="off"
          value={name}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
      </label>
      <datalist id={listId}>
        {suggested.value?.names.map((one) => (
          <option key={one} value={one} />
        ))}
      </datalist>
      <button type="submit" class={name.trim() === player ? 'button' : 'button primary'}>
        {t.weaknesses.show}
      </button>
    </form>
  );
}

export function SourceForm({ source, token }: Props) {
  const list = useAnswer(() => listCollections(token), token);
  const all = list?.ok ? list.value.collections : [];
  const others = all.filter(({ kind, is_mine }) => kind !== 'played' || !is_mine);
  const { collection = '' } = source;
  // A collection that was reached by its link is in nobody's list.
  const isUnlisted = collection && !others.some(({ id }) => id === collection);
  return (
    <div class={styles.source}>
      <label class="field">
        <span>{t.filters.collection}</span>
        <select
          value={collection}
          onChange={(event) => redirect(reportLink({ collection: event.currentTarget.value }))}
        >
          <option value="">{t.collectionKinds.played}</option>
          {others.map((other) => (
            <option key={other.id} value={other.id}>
              {collectionLabel(other)}
            </option>
          ))}
          {isUnlisted && <option value={collection}>{list ? t.weaknesses.otherCollection : t.loading}</option>}
        </select>
      </label>
      {collection && <NameField key={collection} source={source} token={token} />}
    </div>
  );
}
