// One collection: its games, and what can be done with it.

import { useSignal } from '@preact/signals';
import { ChevronLeft, FileUp, Pencil, Plus, Share2, Trash2 } from 'lucide-preact';
import type { ComponentType } from 'preact';
import { fetchCollection } from '../../api/library';
import type { Collection } from '../../api/protocol';
import { useLatestAnswer } from '../../api/use-latest-answer';
import { t } from '../../i18n';
import { collectionName } from '../../play/library-text';
import { me, playerToken } from '../../player/current';
import { routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import { IconButton } from '../../ui/IconButton';
import { Loading } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { DownloadButton } from './DownloadButton';
import { DeleteDialog, type DialogProps, RenameDialog, ShareDialog } from './dialogs';
import { askForImport, takesImports } from './Importing';
import styles from './library.module.css';
import { SearchScreen } from './SearchScreen';
import { collectionNote } from './text';

type OpenDialog = (dialog: ComponentType<DialogProps>) => void;

function Actions({ collection, onOpen }: { collection: Collection; onOpen: OpenDialog }) {
  const { id, kind, is_mine, games } = collection;
  return (
    <>
      {takesImports(collection) && (
        <button type="button" class={classes('button', !games && 'primary')} onClick={() => askForImport()}>
          <FileUp />
          {t.importing.title}
        </button>
      )}
      {is_mine && kind !== 'played' && (
        <a class="button" href={routes.libraryNewGame.link({ collection: id })}>
          <Plus />
          {t.library.enterGame}
        </a>
      )}
      {games > 0 && (
        <DownloadButton
          search={{ filter: { collections: [id] } }}
          name={collectionName(collection)}
          label={t.downloadPgn}
        />
      )}
      {is_mine && (
        <button type="button" class="button" onClick={() => onOpen(ShareDialog)}>
          <Share2 />
          {t.library.share}
        </button>
      )}
    </>
  );
}

function TopRow({ collection, onOpen }: { collection: Collection; onOpen: OpenDialog }) {
  return (
    <div class={styles.topRow}>
      <a href={routes.library.link()}>
        <ChevronLeft />
        {t.titles.library}
      </a>
      {takesImports(collection) && (
        <>
          <IconButton icon={Pencil} label={t.library.rename} onClick={() => onOpen(RenameDialog)} />
          <IconButton icon={Trash2} label={t.library.delete} onClick={() => onOpen(DeleteDialog)} />
        </>
      )}
    </div>
  );
}

interface Props {
  id: string;
  query: string | undefined;
  collections: Collection[];
  /** It changes when the server must be asked again. */
  version: string;
}

export function CollectionScreen({ id, query, collections, version }: Props) {
  const { value: collection, refusal } = useLatestAnswer(() => fetchCollection(id, playerToken.value), version);
  const dialog = useSignal<ComponentType<DialogProps> | undefined>(undefined);
  const open = (opened?: ComponentType<DialogProps>) => {
    dialog.value = opened;
  };
  // A private device knows its player before the server has given their token.
  const awaitsToken = me.value && !playerToken.value;
  if (!awaitsToken && refusal && ['no_such_collection', 'no_token', 'not_your_collection'].includes(refusal.code)) {
    return (
      <Notice
        title={t.library.missingTitle}
        text={t.library.missingText}
        link={routes.library.link()}
        label={t.titles.library}
      />
    );
  }
  if (!collection) return <Loading title={t.titles.library} message={awaitsToken ? undefined : refusal?.message} />;
  const { is_mine, kind } = collection;
  return (
    <>
      {' '}
      <SearchScreen
        collection={collection}
        query={query}
        collections={collections}
        note={collectionNote(collection)}
        topRow={<TopRow collection={collection} onOpen={open} />}
        actions={<Actions collection={collection} onOpen={open} />}
      >
        <p class={classes('card', 'muted', styles.empty)}>
          {is_mine && kind !== 'host' ? t.library.empty[kind] : t.library.empty.other}
        </p>
      </SearchScreen>
      {dialog.value && <dialog.value collection={collection} onClose={() => open()} />}
    </>
  );
}
