// Editing, downloading, replacing, renaming and deleting a repertoire.

import { type Signal, useSignal } from '@preact/signals';
import type { Answer } from '../../../api/answer';
import { download } from '../../../api/http';
import { deleteCollection } from '../../../api/library';
import { changeRepertoire, deleteRepertoire } from '../../../api/preparation';
import type { Collection, Repertoire } from '../../../api/protocol';
import { t } from '../../../i18n';
import { asPlayer } from '../../../player/as-player';
import { redirect } from '../../../routing/router';
import { routes } from '../../../routing/routes';
import { Dialog } from '../../../ui/Dialog';
import { Refusal } from '../../../ui/Refusal';
import { saveFile } from '../../../ui/save-file';
import { useAction } from '../../../ui/use-action';
import { onSubmit } from '../hooks';
import styles from '../preparation.module.css';
import { NameInput, SourceForm } from './SourceForm';

interface Props {
  repertoire: Repertoire;
  /** Where its lines are, if the player can read them. */
  collection: Collection | undefined;
  onChanged(): void;
}

type DialogProps = Props & { onClose(): void };

/** It starts unticked, since the collection may hold work that exists nowhere else. */
function DeleteCollection({ collection, isTicked }: { collection?: Collection; isTicked: Signal<boolean> }) {
  if (!collection?.is_mine || collection.kind !== 'named') return null;
  return (
    <label class="checkbox-label">
      <input type="checkbox" checked={isTicked.value} onChange={() => (isTicked.value = !isTicked.value)} />
      {t.repertoire.deleteCollection(collection.name)}
    </label>
  );
}

function RenameDialog({ repertoire, onChanged, onClose }: DialogProps) {
  const name = useSignal(repertoire.name);
  const { run, error } = useAction();
  const rename = () =>
    run(() => asPlayer((token) => changeRepertoire(repertoire.id, { name: name.value }, token)), onChanged);
  return (
    <Dialog title={t.repertoire.rename} onClose={onClose}>
      <form class={styles.form} onSubmit={onSubmit(rename)}>
        <NameInput name={name} />
        <Refusal message={error.value} />
        <button type="submit" class="button primary">
          {t.repertoire.rename}
        </button>
      </form>
    </Dialog>
  );
}

function ReplaceDialog({ repertoire, collection: old, onChanged, onClose }: DialogProps) {
  const deletesOld = useSignal(false);
  async function save(collection: string, token: string): Promise<Answer<Repertoire>> {
    const changed = await changeRepertoire(repertoire.id, { collection }, token);
    if (changed.ok && deletesOld.value && old && old.id !== collection) await deleteCollection(old.id, token);
    return changed;
  }
  return (
    <Dialog title={t.repertoire.replace} ignoresBackdrop onClose={onClose}>
      <SourceForm name={repertoire.name} label={t.repertoire.replace} save={save} onSaved={onChanged}>
        <p>{t.repertoire.replacing}</p>
        <DeleteCollection collection={old} isTicked={deletesOld} />
      </SourceForm>
    </Dialog>
  );
}

function DeleteDialog({ repertoire, collection, onClose }: DialogProps) {
  const deletesLines = useSignal(false);
  const { run, error } = useAction();
  async function send(token: string): Promise<Answer<boolean>> {
    const lines = deletesLines.value && collection ? await deleteCollection(collection.id, token) : undefined;
    if (lines?.ok === false && lines.why.code !== 'no_such_collection') return lines;
    const deleted = await deleteRepertoire(repertoire.id, token);
    return deleted.ok || deleted.why.code === 'not_found' ? { ok: true, value: true } : deleted;
  }
  const confirm = () =>
    run(
      () => asPlayer(send),
      () => redirect(routes.repertoire.link()),
    );
  return (
    <Dialog title={t.repertoire.deleteTitle(repertoire.name)} onClose={onClose}>
      <p>{t.repertoire.deleting}</p>
      <DeleteCollection collection={collection} isTicked={deletesLines} />
      <Refusal message={error.value} />
      <div class="button-row">
        <button type="button" class="button" onClick={onClose}>
          {t.cancel}
        </button>
        <button type="button" class="button danger" onClick={confirm}>
          {t.repertoire.delete}
        </button>
      </div>
    </Dialog>
  );
}

const DIALOGS = { replace: ReplaceDialog, rename: RenameDialog, delete: DeleteDialog };

export function Manage({ repertoire, collection, onChanged }: Props) {
  const open = useSignal<keyof typeof DIALOGS | undefined>(undefined);
  const { run, error } = useAction();
  const OpenDialog = open.value && DIALOGS[open.value];
  const close = () => (open.value = undefined);
  async function save({ id }: Collection): Promise<void> {
    const fetchPgn = () => asPlayer((token) => download(`library/collections/${id}/pgn`, token));
    await run(fetchPgn, (pgn) => saveFile(pgn, `${repertoire.name}.pgn`));
  }
  return (
    <div class={styles.section}>
      <div class="button-row">
        {collection && (
          <>
            <a class="button" href={routes.library.link({ collection: collection.id })}>
              {collection.is_mine ? t.repertoire.edit : t.repertoire.read}
            </a>
            <button type="button" class="button" onClick={() => save(collection)}>
              {t.downloadPgn}
            </button>
          </>
        )}
        {(Object.keys(DIALOGS) as (keyof typeof DIALOGS)[]).map((name) => (
          <button key={name} type="button" class="button" onClick={() => (open.value = name)}>
            {t.repertoire[name]}
          </button>
        ))}
      </div>
      <Refusal message={error.value} />
      {OpenDialog && (
        <OpenDialog
          repertoire={repertoire}
          collection={collection}
          onChanged={() => {
            close();
            onChanged();
          }}
          onClose={close}
        />
      )}
    </div>
  );
}
