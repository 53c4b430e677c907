// The whole library: its collections, the room that they take, and the tools that work on them.

import { useSignal } from '@preact/signals';
import {
  BookOpen,
  FileText,
  FileUp,
  type LucideIcon,
  Microscope,
  Plus,
  Route,
  Server,
  Swords,
  Target,
  UserSearch,
} from 'lucide-preact';
import type { Collection, CollectionKind, CollectionList, Refused } from '../../api/protocol';
import { t } from '../../i18n';
import { collectionName } from '../../play/library-text';
import { routes } from '../../routing/routes';
import { Card, Cards } from '../../ui/Cards';
import { NewCollectionDialog } from './dialogs';
import { askForImport } from './Importing';
import styles from './library.module.css';
import { SearchScreen } from './SearchScreen';
import { collectionNote, sizeText } from './text';

const ICONS: Record<CollectionKind, LucideIcon> = {
  played: Swords,
  analysis: Microscope,
  named: BookOpen,
  host: Server,
};

function Collections({ title, collections }: { title: string; collections: Collection[] }) {
  if (!collections.length) return null;
  return (
    <Cards title={title}>
      {collections.map((collection) => {
        const Icon = ICONS[collection.kind];
        return (
          <Card
            key={collection.id}
            href={routes.library.link({ collection: collection.id })}
            picture={<Icon />}
            title={collectionName(collection)}
            note={collectionNote(collection)}
          />
        );
      })}
    </Cards>
  );
}

function Storage({ used_bytes, max_bytes }: CollectionList) {
  return (
    <label class={styles.storage}>
      <progress max={max_bytes} value={used_bytes} />
      <span class="muted">{t.library.storage(sizeText(used_bytes), sizeText(max_bytes))}</span>
    </label>
  );
}

function Tools() {
  return (
    <Cards title={t.library.tools}>
      <Card
        href={routes.analysis.link()}
        picture={<Microscope />}
        title={t.titles.analysis}
        note={t.library.analysisHint}
      />
      <Card href={routes.repertoire.link()} picture={<Route />} {...t.library.repertoire} />
      <Card href={routes.prepare.link()} picture={<UserSearch />} {...t.library.prepare} />
      <Card href={routes.pgnList.link()} picture={<FileText />} title={t.titles.pgn} note={t.library.pgnHint} />
      <Card
        href={routes.weaknesses.link()}
        picture={<Target />}
        title={t.library.weaknesses}
        note={t.library.weaknessesHint}
      />
    </Cards>
  );
}

interface Props {
  query: string | undefined;
  /** Somebody who has no player has none. */
  list: CollectionList | undefined;
  refusal: Refused | undefined;
}

export function Overview({ query, list, refusal }: Props) {
  const isMaking = useSignal(false);
  const collections = list?.collections ?? [];
  const own = collections.filter(({ is_mine }) => is_mine);
  const actions = (
    <>
      <button type="button" class="button primary" onClick={() => askForImport()}>
        <FileUp />
        {t.importing.title}
      </button>
      <button
        type="button"
        class="button"
        onClick={() => {
          isMaking.value = true;
        }}
      >
        <Plus />
        {t.library.newCollection}
      </button>
      {isMaking.value && (
        <NewCollectionDialog
          onClose={() => {
            isMaking.value = false;
          }}
        />
      )}
    </>
  );
  return (
    <SearchScreen query={query} collections={collections} note={t.library.intro} actions={actions}>
      {refusal && (
        <p class="error" role="alert">
          {refusal.code === 'unreachable' ? t.connection.lost : refusal.message}
        </p>
      )}
      <Collections title={t.library.mine} collections={own} />
      {list && own.length > 0 && <Storage {...list} />}
      <Collections title={t.library.sharedWithMe} collections={collections.filter(({ is_mine }) => !is_mine)} />
      <Tools />
    </SearchScreen>
  );
}
