// Saves the board's game in one of the player's collections, or in a new one, and goes to it there.

import { useSignal } from '@preact/signals';
import { useMemo, useRef } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { drawId } from '../../api/draw-id';
import { addGame, createCollection, deleteGame, fetchLibraryGame, listCollections } from '../../api/library';
import type { Collection, SavedGame } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { asPlayer } from '../../features/analysis/saving';
import { toDraft } from '../../features/analysis/study';
import { t } from '../../i18n';
import { collectionName } from '../../play/library-text';
import { playerToken } from '../../player/current';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { Dialog } from '../../ui/Dialog';
import { Refusal } from '../../ui/Refusal';
import { saveBookmark } from './bookmark';
import styles from './dialogs.module.css';
import { clearFreeBoard } from './free-board';
import type { Session } from './session';
import { ok } from './sources';

const MAX_NAME_CHARS = 80;

/** The analyses hold what has not been put elsewhere, so a game moves out of them. From anywhere else it is copied. */
const isMoved = ({ source }: Session) =>
  source.kind === 'free' ||
  (source.kind === 'library' && source.collection.kind === 'analysis' && source.collection.is_mine);

async function leaveOldPlace(session: Session, token: string): Promise<void> {
  const { keeper, source } = session;
  const address = keeper.address.value;
  if (address && !isMoved(session)) return;
  keeper.discard();
  if (source.kind === 'free') clearFreeBoard();
  if (!address) return;
  // A version that another tab has written since is not in the new place, so it stays.
  const stored = await fetchLibraryGame(address, token);
  if (stored.ok && stored.value.revision === keeper.revision) await deleteGame(address, token);
}

export function SaveToDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const { controller, keeper } = session;
  const token = playerToken.value;
  const list = useAnswer<{ collections: Collection[] }>(
    async () => (token ? listCollections(token) : ok({ collections: [] })),
    token ?? '',
  );
  const name = useRef<HTMLInputElement>(null);
  const isSaving = useSignal(false);
  const error = useSignal<string | undefined>(undefined);
  // A second try after a lost answer adds nothing twice.
  const keys = useMemo(() => new Map<string, string>(), []);
  const keyFor = (target: string) => keys.get(target) ?? keys.set(target, drawId()).get(target);

  async function store(
    find: (token: string) => Promise<Answer<Collection>>,
    token: string,
  ): Promise<Answer<SavedGame>> {
    const collection = await find(token);
    if (!collection.ok) return collection;
    const { id } = collection.value;
    const saved = await addGame(id, { draft: toDraft(controller.study.value), key: keyFor(`game ${id}`) }, token);
    if (!saved.ok) return saved;
    await leaveOldPlace(session, token);
    announce(t.saving.savedIn(collectionName(collection.value)));
    return saved;
  }

  async function save(find: (token: string) => Promise<Answer<Collection>>): Promise<void> {
    if (isSaving.value) return;
    isSaving.value = true;
    const answer = await asPlayer((token) => store(find, token));
    isSaving.value = false;
    error.value = answer.ok ? undefined : answer.why.message;
    if (!answer.ok) return;
    const link = routes.libraryGame.link(answer.value);
    saveBookmark({ source: link, place: controller.place.value, facing: controller.facing.value });
    go(link);
  }

  function saveInNew(event: Event): void {
    event.preventDefault();
    const typed = name.current?.value.trim() ?? '';
    void save((token) => createCollection({ name: typed, key: keyFor(`collection ${typed}`) }, token));
  }

  const isTarget = ({ id, is_mine, kind }: Collection) =>
    is_mine && kind !== 'played' && id !== keeper.address.value?.collection;
  // An edit while the request is under way would be left behind.
  const close = () => isSaving.value || onClose();
  return (
    <Dialog title={t.saving.saveTo} onClose={close}>
      <div class={styles.body}>
        {keeper.address.value && (
          <p class={classes('muted', styles.note)}>{isMoved(session) ? t.saving.moves : t.saving.makesCopy}</p>
        )}
        {!list?.ok && (
          <p class="muted" role="status">
            {list?.why.message ?? t.loading}
          </p>
        )}
        {list?.ok &&
          list.value.collections.filter(isTarget).map((collection) => (
            <button
              key={collection.id}
              type="button"
              class={classes('button', styles.collection)}
              aria-disabled={isSaving.value}
              onClick={() => save(async () => ok(collection))}
            >
              <bdi>{collectionName(collection)}</bdi>
              <small>{t.saving.games(collection.games)}</small>
            </button>
          ))}
        <form class={styles.row} onSubmit={saveInNew}>
          <label class="field">
            <span>{t.saving.newCollection}</span>
            <input ref={name} required maxLength={MAX_NAME_CHARS} autocomplete="off" />
          </label>
          <button type="submit" class="button primary" aria-disabled={isSaving.value}>
            {t.saving.save}
          </button>
        </form>
        <Refusal message={error.value} />
      </div>
    </Dialog>
  );
}
