// The form for an import: which games, into which collection, and how.

import { useSignal } from '@preact/signals';
import { X } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { drawId } from '../../api/draw-id';
import { listPgnGames } from '../../api/http';
import type { Collection } from '../../api/protocol';
import { useLatestAnswer } from '../../api/use-latest-answer';
import { Choice } from '../../features/explorer/FilterFields';
import { FileChooser, LettersChoice, PgnText } from '../../features/pgn/PgnFields';
import { t } from '../../i18n';
import { Dialog } from '../../ui/Dialog';
import { IconButton } from '../../ui/IconButton';
import { Refusal } from '../../ui/Refusal';
import { CollectionNameField } from './dialogs';
import { nameOf } from './import-controller';
import { importer, isImporting } from './importer';
import styles from './library.module.css';
import { sizeText, suggestName } from './text';

function ChosenFiles({ files, onChange }: { files: Blob[]; onChange(files: Blob[]): void }) {
  return (
    <ul class={styles.files}>
      {files.map((file, index) => {
        const name = nameOf(file) ?? t.pgn.pasted;
        return (
          <li key={index}>
            <bdi>{name}</bdi>
            <span class="muted">{sizeText(file.size)}</span>
            <IconButton
              icon={X}
              label={t.importing.remove(name)}
              onClick={() => onChange(files.filter((other) => other !== file))}
            />
          </li>
        );
      })}
    </ul>
  );
}

interface Props {
  files: Blob[];
  /** The collections that take imports. */
  collections: Collection[];
  /** The collection on the screen. */
  current: string | undefined;
  onFiles(files: Blob[]): void;
  onClose(): void;
}

export function ImportDialog({ files, collections, current, onFiles, onClose }: Props) {
  const form = useSignal({
    text: '',
    target: current,
    name: undefined as string | undefined,
    keepsDuplicates: false,
    language: undefined as string | undefined,
    hasTried: false,
  });
  const change = (fields: Partial<typeof form.value>) => {
    form.value = { ...form.value, ...fields };
  };
  const key = useMemo(drawId, []);
  // The server names its languages in every listing, even that of an empty file.
  const languages = useLatestAnswer(() => listPgnGames(new Blob(), undefined), '').value?.languages ?? [];
  const {
    text,
    name = files.length || text ? suggestName(files) : '',
    keepsDuplicates,
    language,
    hasTried,
  } = form.value;
  const target = collections.find(({ id }) => id === form.value.target)?.id;
  const all = text.trim() ? [...files, new Blob([text])] : files;
  const obstacle = isImporting.value ? t.importing.oneAtATime : all.length ? undefined : t.importing.nothingChosen;

  function onSubmit(event: Event): void {
    event.preventDefault();
    change({ hasTried: true });
    if (obstacle) return;
    const collection = target ?? { name: name.trim() || suggestName(files), key };
    void importer.start({ files: all, target: collection, keepsDuplicates, language });
    onClose();
  }

  return (
    <Dialog title={t.importing.title} ignoresBackdrop onClose={onClose}>
      <form class={styles.form} onSubmit={onSubmit}>
        <p class="muted">{t.importing.intro}</p>
        <FileChooser label={t.importing.choose} onChoose={(chosen) => onFiles([...files, ...chosen])} />
        {files.length > 0 && <ChosenFiles files={files} onChange={onFiles} />}
        {(!files.length || text) && <PgnText rows={3} value={text} onChange={(typed) => change({ text: typed })} />}
        {collections.length > 0 && (
          <Choice
            label={t.importing.target}
            value={target}
            choices={[
              ['', t.library.newCollection],
              ...collections.map(({ id, name }): [string, string] => [id, name]),
            ]}
            onChoose={(chosen) => change({ target: chosen })}
          />
        )}
        {!target && <CollectionNameField value={name} onChange={(typed) => change({ name: typed })} />}
        <LettersChoice codes={languages} value={language} onChoose={(code) => change({ language: code })} />
        <label class="checkbox-label">
          <input
            type="checkbox"
            checked={keepsDuplicates}
            onChange={(event) => change({ keepsDuplicates: event.currentTarget.checked })}
          />
          {t.importing.keepDuplicates}
        </label>
        <Refusal message={hasTried ? obstacle : undefined} />
        <button type="submit" class="button primary">
          {t.importing.start}
        </button>
      </form>
    </Dialog>
  );
}
