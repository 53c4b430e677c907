// The dialogs that make, rename, share and delete a collection.

import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { drawId } from '../../api/draw-id';
import { changeCollection, createCollection, deleteCollection } from '../../api/library';
import type { Collection, CollectionChange } from '../../api/protocol';
import { t } from '../../i18n';
import { myClubs } from '../../live/feed';
import { collectionName } from '../../play/library-text';
import { ensurePlayer, playerToken } from '../../player/current';
import { go, redirect } from '../../routing/router';
import { routes } from '../../routing/routes';
import { announce } from '../../ui/announce';
import { Dialog } from '../../ui/Dialog';
import { Refusal } from '../../ui/Refusal';
import { ShareLink } from '../../ui/ShareLink';
import { useAction } from '../../ui/use-action';
import { importer, noteLibraryChange } from './importer';
import styles from './library.module.css';
import { MAX_NAME_LENGTH } from './text';

interface NameProps {
  value: string;
  isRequired?: boolean;
  onChange(name: string): void;
}

export function CollectionNameField({ value, isRequired, onChange }: NameProps) {
  return (
    <label class="field">
      <span>{t.library.name}</span>
      <input
        value={value}
        required={isRequired}
        autofocus={isRequired}
        maxLength={MAX_NAME_LENGTH}
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface NameDialogProps {
  title: string;
  action: string;
  initial: string;
  save(name: string): Promise<Answer<Collection>>;
  onSaved(collection: Collection): void;
  onClose(): void;
}

function NameDialog({ title, action, initial, save, onSaved, onClose }: NameDialogProps) {
  const name = useSignal(initial);
  const { run, error } = useAction();
  function onSubmit(event: Event): void {
    event.preventDefault();
    void run(() => save(name.value.trim()), onSaved);
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class={styles.form} onSubmit={onSubmit}>
        <CollectionNameField
          value={name.value}
          isRequired
          onChange={(typed) => {
            name.value = typed;
          }}
        />
        <Refusal message={error.value} />
        <button type="submit" class="button primary">
          {action}
        </button>
      </form>
    </Dialog>
  );
}

export function NewCollectionDialog({ onClose }: { onClose(): void }) {
  const key = useMemo(drawId, []);
  async function save(name: string): Promise<Answer<Collection>> {
    const token = await ensurePlayer();
    return token.ok ? createCollection({ name, key }, token.value) : token;
  }
  return (
    <NameDialog
      title={t.library.newCollection}
      action={t.library.create}
      initial=""
      save={save}
      onSaved={({ id }) => go(routes.library.link({ collection: id }))}
      onClose={onClose}
    />
  );
}

export interface DialogProps {
  collection: Collection;
  onClose(): void;
}

export function RenameDialog({ collection, onClose }: DialogProps) {
  return (
    <NameDialog
      title={t.library.rename}
      action={t.library.rename}
      initial={collection.name}
      save={(name) => changeCollection(collection.id, { name }, playerToken.value)}
      onSaved={() => {
        noteLibraryChange();
        onClose();
      }}
      onClose={onClose}
    />
  );
}

const isShared = ({ link, clubs }: Collection) => link !== null || clubs.length > 0;

export function DeleteDialog({ collection, onClose }: DialogProps) {
  const { run, error } = useAction();
  const name = collectionName(collection);
  async function remove(): Promise<Answer<unknown>> {
    const answer = await deleteCollection(collection.id, playerToken.value);
    // Another tab, or a request whose answer was lost, has done it already.
    return !answer.ok && answer.why.code === 'no_such_collection' ? { ok: true, value: null } : answer;
  }
  function onDeleted(): void {
    importer.dismiss();
    announce(t.library.deleted(name));
    redirect(routes.library.link());
  }
  return (
    <Dialog title={t.library.deleteTitle(name)} onClose={onClose}>
      <p>{t.library.deleteText(collection.games)}</p>
      {isShared(collection) && <p>{t.library.deleteShared}</p>}
      <Refusal message={error.value} />
      <div class="button-row">
        <button type="button" class="button" onClick={onClose}>
          {t.cancel}
        </button>
        <button type="button" class="button danger" onClick={() => run(remove, onDeleted)}>
          {t.library.deleteForGood}
        </button>
      </div>
    </Dialog>
  );
}

function Switch({ label, isOn, onChange }: { label: string; isOn: boolean; onChange(isOn: boolean): void }) {
  // The box changes only when the server has said so.
  function onClick(event: Event): void {
    event.preventDefault();
    onChange(!isOn);
  }
  return (
    <label class="checkbox-label">
      <input type="checkbox" checked={isOn} onClick={onClick} />
      {label}
    </label>
  );
}

export function ShareDialog({ collection: initial, onClose }: DialogProps) {
  const latest = useSignal(initial);
  const { run, error } = useAction();
  const collection = latest.value;
  const clubs = myClubs.value ?? [];
  const change = (fields: CollectionChange) =>
    run(
      () => changeCollection(collection.id, fields, playerToken.value),
      (changed) => {
        latest.value = changed;
        noteLibraryChange();
      },
    );
  const shareWith = (club: string, isOn: boolean) =>
    change({ clubs: clubs.map(({ id }) => id).filter((id) => (id === club ? isOn : collection.clubs.includes(id))) });
  return (
    <Dialog title={t.sharing.title(collectionName(collection))} onClose={onClose}>
      <p class="muted" role="status">
        {isShared(collection) ? t.sharing.isShared : t.sharing.isPrivate}
      </p>
      <div>
        {clubs.map(({ id, name }) => (
          <Switch
            key={id}
            label={t.sharing.club(name)}
            isOn={collection.clubs.includes(id)}
            onChange={(isOn) => shareWith(id, isOn)}
          />
        ))}
        <Switch label={t.sharing.byLink} isOn={!!collection.link} onChange={(isOn) => change({ by_link: isOn })} />
      </div>
      {collection.link && (
        <>
          <ShareLink key={collection.link} link={routes.library.link({ collection: collection.link })} isLasting />
          <p class="muted">{t.sharing.linkEnds}</p>
        </>
      )}
      <Refusal message={error.value} />
      <button
        type="button"
        class="button"
        aria-disabled={!isShared(collection)}
        onClick={() => change({ by_link: false, clubs: [] })}
      >
        {t.sharing.stop}
      </button>
    </Dialog>
  );
}
