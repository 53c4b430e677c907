// The screen for opening a PGN, with a searchable list of its games.

import { signal, useSignal } from '@preact/signals';
import { BookOpen, Undo2 } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { collection } from '../../features/pgn/collection';
import type { PgnCollection, PgnSource } from '../../features/pgn/controller';
import { FaultRow, GameRow, GameRows } from '../../features/pgn/GameRows';
import { FileChooser, LettersChoice, PgnText } from '../../features/pgn/PgnFields';
import { describeEvent, playerName } from '../../features/pgn/tags';
import { toImport } from '../../features/pgn/to-import';
import { t } from '../../i18n';
import { normalizeText } from '../../i18n/notation';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { Header } from '../../ui/Header';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { usePlacePage } from '../../ui/scroll';
import styles from './PgnListPage.module.css';

const PAGE_SIZE = 50;
const MIN_GAMES_FOR_SEARCH = 8;

/** Tags write dates with dots, and people write them with dashes. Phones curl apostrophes. */
const searchable = (text: string) =>
  normalizeText(text)
    .replace(/[‘’]/g, "'")
    .replace(/(\d)[-/\u2011](?=\d\d)/g, '$1.');

interface KeepProps {
  source: PgnSource;
  label?: string;
  searchText?: string;
  isPrimary?: boolean;
}

function KeepButton({ source: { files, ...source }, label = t.pgn.keep, searchText, isPrimary }: KeepProps) {
  function keep(): void {
    toImport.value = { files, keep: { ...source, searchText } };
    go(routes.library.link());
  }
  return (
    <button type="button" class={classes('button', isPrimary && 'primary')} onClick={keep}>
      <BookOpen />
      {label}
    </button>
  );
}

function Offer({ text, ...button }: KeepProps & { text: string }) {
  return (
    <div class={classes('card', styles.offer)}>
      <p>{text}</p>
      <KeepButton {...button} isPrimary />
    </div>
  );
}

function OpenForm() {
  const text = useSignal('');
  function onSubmit(event: Event): void {
    event.preventDefault();
    void collection.open([new Blob([text.value])]);
  }
  const isReading = collection.isOpening.value || collection.isRestoring.value;
  return (
    <form class={styles.openForm} onSubmit={onSubmit}>
      <PgnText
        rows={collection.current.value || collection.isRestoring.value ? 2 : 7}
        value={text.value}
        onChange={(typed) => {
          text.value = typed;
        }}
      />
      <div class="button-row">
        <button type="submit" class="button primary">
          {t.pgn.open}
        </button>
        <FileChooser label={t.pgn.choose} onChoose={(files) => collection.open(files)} />
      </div>
      <div role="status">{isReading && <p class="muted">{t.pgn.opening}</p>}</div>
      {typeof collection.failure.value === 'string' && (
        <p class="error" role="alert">
          {collection.failure.value}
        </p>
      )}
      {collection.tooLarge.value && <Offer text={t.pgn.takesLarge} source={collection.tooLarge.value} />}
    </form>
  );
}

const newView = () => ({ search: signal(''), onlyFaults: signal(false), shown: signal(PAGE_SIZE) });
/** Coming back from a game finds the list as it was left. */
const views = new WeakMap<PgnCollection, ReturnType<typeof newView>>();

function viewOf(opened: PgnCollection) {
  const view = views.get(opened) ?? newView();
  views.set(opened, view);
  return view;
}

function GameList({ opened, isSilent }: { opened: PgnCollection; isSilent?: boolean }) {
  const { name, games, source } = opened;
  const { search, onlyFaults, shown } = viewOf(opened);
  const indexed = useMemo(
    () =>
      games.map((game, index) => ({
        game,
        number: index + 1,
        text: searchable(game.tags.map((tag) => tag[1]).join(' ')),
      })),
    [games],
  );
  const faults = games.filter((game) => game.fault).length;
  const summary = t.pgn.summary(games.length, faults);
  useEffect(() => announce(isSilent ? '' : summary), [summary]);

  const words = searchable(search.value).split(/[\s,]+/);
  const found = indexed.filter(
    ({ game, text }) => (game.fault || !onlyFaults.value || !faults) && words.every((word) => text.includes(word)),
  );
  const toKeep = faults < games.length ? source : undefined;
  return (
    <section class={styles.gameList}>
      <div class={styles.fileName}>
        <div>
          <h2>{name ?? t.pgn.pasted}</h2>
          <p class="muted">{summary}</p>
        </div>
        {toKeep && <KeepButton source={toKeep} />}
      </div>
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
        {source && (faults > 0 || source.language) && (
          <LettersChoice
            codes={opened.languages}
            value={source.language}
            onChoose={(code) => collection.open(source.files, code)}
          />
        )}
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
      {toKeep && search.value.trim() && (
        <Offer text={t.pgn.onlyTags} label={t.pgn.keepAndSearch} source={toKeep} searchText={search.value} />
      )}
      <GameRows>
        {found
          .slice(0, shown.value)
          .map(({ game, number }) =>
            game.fault ? (
              <FaultRow key={number} number={number} tags={game.tags} fault={game.fault} file={game.file} />
            ) : (
              <GameRow
                key={number}
                number={number}
                href={routes.pgnGame.link({ number })}
                white={playerName(game.tags, 'white')}
                black={playerName(game.tags, 'black')}
                details={[
                  [describeEvent(game.tags), t.moveCount(Math.ceil(game.plies / 2))].filter(Boolean).join(' · '),
                ]}
                result={game.result}
              />
            ),
          )}
      </GameRows>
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
  usePlacePage();
  return (
    <>
      <Header />
      <main class={styles.page}>
        <h1 ref={heading} tabIndex={-1}>
          {t.titles.pgn}
        </h1>
        {!collection.current.value && !collection.isRestoring.value && <p class="muted">{t.pgn.intro}</p>}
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
