// The screen for opening a PGN, with a searchable list of its games.

import { useSignal } from '@preact/signals';
import { FileUp, TriangleAlert, Undo2 } from 'lucide-preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { ListedGame, PgnFault } from '../../api/protocol';
import { collection } from '../../features/pgn/collection';
import type { PgnCollection, PgnEntry } from '../../features/pgn/controller';
import { describeEvent, pairing } from '../../features/pgn/tags';
import { language, t } from '../../i18n';
import { normalizeText } from '../../i18n/notation';
import { resultText } from '../../play/move-text';
import { routes } from '../../routing/routes';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { useFocusOnMount, useTitle } from '../../ui/page';
import styles from './PgnListPage.module.css';

const PAGE_SIZE = 50;
const MIN_GAMES_FOR_SEARCH = 8;

function OpenForm() {
  const text = useSignal('');
  const fileInput = useRef<HTMLInputElement>(null);
  function onSubmit(event: Event): void {
    event.preventDefault();
    void collection.open([new Blob([text.value])]);
  }
  function onChosen({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    void collection.open([...(currentTarget.files ?? [])]);
    // Clear the input, so that choosing the same file again, after correcting it, fires another event.
    currentTarget.value = '';
  }
  return (
    <form class={styles.openForm} onSubmit={onSubmit}>
      <label class="field">
        <span>{t.pgn.paste}</span>
        <textarea
          rows={collection.current.value ? 2 : 7}
          value={text.value}
          placeholder={t.pgn.example}
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => {
            text.value = event.currentTarget.value;
          }}
        />
      </label>
      <div class="button-row">
        <button type="submit" class="button primary">
          {t.pgn.open}
        </button>
        <button type="button" class="button" onClick={() => fileInput.current?.click()}>
          <FileUp />
          {t.pgn.choose}
        </button>
      </div>
      <input ref={fileInput} type="file" multiple hidden onChange={onChosen} />
      <div role="status">{collection.isOpening.value && <p class="muted">{t.pgn.opening}</p>}</div>
      {typeof collection.failure.value === 'string' && (
        <p class="error" role="alert">
          {collection.failure.value}
        </p>
      )}
    </form>
  );
}

function UnreadableGame({ game, fault, number }: { game: PgnEntry; fault: PgnFault; number: number }) {
  return (
    <li class={classes('card', styles.unreadable)}>
      <span class={classes('muted', styles.ordinal)}>{number}</span>
      <span class={styles.details}>
        {game.tags.length > 0 && <bdi class={styles.pairing}>{pairing(game.tags)}</bdi>}
        <span class={styles.reason}>
          <TriangleAlert />
          {t.pgn.fault(game.file, fault.line, fault.column, fault.message)}
        </span>
        <code>
          {fault.before}
          <mark>{fault.token}</mark>
          {fault.after}
        </code>
      </span>
    </li>
  );
}

function ReadableGame({ game, number }: { game: ListedGame; number: number }) {
  const details = [describeEvent(game.tags), t.moveCount(Math.ceil(game.plies / 2))].filter(Boolean);
  return (
    <li class="card">
      <a href={routes.pgnGame.link({ number })}>
        <span class={classes('muted', styles.ordinal)}>{number}</span>
        <span class={styles.details}>
          <bdi class={styles.pairing}>{pairing(game.tags)}</bdi>
          <bdi class="muted">{details.join(' · ')}</bdi>
        </span>
        <strong>{resultText(game.result)}</strong>
      </a>
    </li>
  );
}

function LanguageChoice({ opened: { source, languages: codes } }: { opened: PgnCollection }) {
  if (!source) return null;
  const names = new Intl.DisplayNames(language, { type: 'language' });
  const choices = codes.map((code) => ({ code, name: names.of(code) ?? code }));
  return (
    <label class="field">
      <span>{t.pgn.letters}</span>
      <select
        value={source.language ?? ''}
        onChange={(event) => collection.open(source.files, event.currentTarget.value || undefined)}
      >
        <option value="">{t.pgn.detect}</option>
        {choices
          .sort((a, b) => a.name.localeCompare(b.name))
          .map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
      </select>
    </label>
  );
}

function GameList({ opened, isSilent }: { opened: PgnCollection; isSilent?: boolean }) {
  const { name, games, source } = opened;
  const search = useSignal('');
  const onlyFaults = useSignal(false);
  const shown = useSignal(PAGE_SIZE);
  const indexed = useMemo(
    () =>
      games.map((game, index) => ({
        game,
        number: index + 1,
        text: normalizeText(game.tags.map((tag) => tag[1]).join(' ')),
      })),
    [games],
  );
  const faults = games.filter((game) => game.fault).length;
  const summary = t.pgn.summary(games.length, faults);
  useEffect(() => announce(isSilent ? '' : summary), [summary]);

  const words = normalizeText(search.value).split(/[\s,]+/);
  const found = indexed.filter(
    ({ game, text }) => (game.fault || !onlyFaults.value || !faults) && words.every((word) => text.includes(word)),
  );
  return (
    <section class={styles.gameList}>
      <h2>{name ?? t.pgn.pasted}</h2>
      <p class="muted">{summary}</p>
      <div class={styles.filters}>
        {games.length >= MIN_GAMES_FOR_SEARCH && (
          <label class="field">
            <span>{t.pgn.search}</span>
            <input
              type="search"
              value={search.value}
              onInput={(event) => {
                search.value = event.currentTarget.value;
                shown.value = PAGE_SIZE;
              }}
            />
          </label>
        )}
        {(faults > 0 || source?.language) && <LanguageChoice opened={opened} />}
      </div>
      {faults > 0 && games.length >= MIN_GAMES_FOR_SEARCH && (
        <label class="checkbox-label">
          <input
            type="checkbox"
            checked={onlyFaults.value}
            onChange={(event) => {
              onlyFaults.value = event.currentTarget.checked;
            }}
          />
          {t.pgn.onlyFaults}
        </label>
      )}
      <div role="status">{search.value && <p class="muted">{t.pgn.found(found.length)}</p>}</div>
      <ul>
        {found
          .slice(0, shown.value)
          .map(({ game, number }) =>
            game.fault ? (
              <UnreadableGame key={number} game={game} fault={game.fault} number={number} />
            ) : (
              <ReadableGame key={number} game={game} number={number} />
            ),
          )}
      </ul>
      {found.length > shown.value && (
        <button
          type="button"
          class="button"
          onClick={() => {
            shown.value += 4 * PAGE_SIZE;
          }}
        >
          {t.pgn.more}
        </button>
      )}
    </section>
  );
}

export default function PgnListPage() {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const unreadable = typeof collection.failure.value === 'object' ? collection.failure.value : undefined;
  useTitle(t.pageTitle(t.titles.pgn));
  return (
    <>
      <Header />
      <main class={styles.page}>
        <h1 ref={heading} tabIndex={-1}>
          {t.titles.pgn}
        </h1>
        {!collection.current.value && <p class="muted">{t.pgn.intro}</p>}
        <OpenForm />
        {unreadable && <GameList key={unreadable} opened={unreadable} />}
        {collection.previous.value && (
          <button type="button" class={classes('button', styles.reopen)} onClick={() => collection.reopenPrevious()}>
            <Undo2 />
            {t.pgn.reopen(collection.previous.value.name)}
          </button>
        )}
        {collection.current.value && (
          <GameList
            key={collection.current.value}
            opened={collection.current.value}
            isSilent={unreadable !== undefined}
          />
        )}
      </main>
    </>
  );
}
