// The form that gives a repertoire its lines: a PGN file, pasted text, or a collection of the library.

import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Answer } from '../../../api/answer';
import { createCollection, deleteCollection } from '../../../api/library';
import { importFile } from '../../../api/library-files';
import type { ImportReport, Repertoire } from '../../../api/protocol';
import { Choice } from '../../../features/explorer/FilterFields';
import { FileChooser, PgnText } from '../../../features/pgn/PgnFields';
import { t } from '../../../i18n';
import { collectionLabel } from '../../../play/library-text';
import { asPlayer } from '../../../player/as-player';
import { RadioChips } from '../../../ui/RadioChips';
import { Refusal } from '../../../ui/Refusal';
import { useAction } from '../../../ui/use-action';
import { onSubmit, useCollections } from '../hooks';
import styles from '../preparation.module.css';
import { type SourcePorts, saveFromPgn } from './source-controller';

const MAX_NAME_CHARS = 64;
/** Far more than the positions that a repertoire may have, so that a games database is refused before it is sent. */
const MAX_MEBIBYTES = 16;
const SHOWN_FAULTS = 5;

export function NameInput({ name, example }: { name: Signal<string>; example?: string }) {
  return (
    <label class="field">
      <span>{t.repertoire.name}</span>
      <input
        value={name.value}
        placeholder={example}
        maxLength={MAX_NAME_CHARS}
        autocomplete="off"
        onInput={({ currentTarget }) => (name.value = currentTarget.value)}
      />
    </label>
  );
}

function Faults({ report, onSkip }: { report: ImportReport; onSkip(): void }) {
  const text = t.repertoire.source;
  return (
    <>
      <div class="error" role="alert">
        <p>{text.faulty(report.faulty)}</p>
        <ul class={styles.faults}>
          {report.faults.slice(0, SHOWN_FAULTS).map(({ game, fault }) => (
            <li key={game}>{text.fault(game, fault.line, fault.token, fault.message)}</li>
          ))}
        </ul>
      </div>
      {report.added > 0 && (
        <button type="button" class="button" onClick={onSkip}>
          {text.skipFaults}
        </button>
      )}
    </>
  );
}

interface Props {
  /** For the collection that a PGN becomes. */
  name: string;
  label: string;
  save(collection: string, token: string): Promise<Answer<Repertoire>>;
  onSaved(repertoire: Repertoire): void;
  /** The fields before the source. */
  children?: ComponentChildren;
}

export function SourceForm({ name, label, save, onSaved, children }: Props) {
  const kind = useSignal<'file' | 'text' | 'collection'>('file');
  const files = useSignal<File[]>([]);
  const pasted = useSignal('');
  const collection = useSignal<string | undefined>(undefined);
  const report = useSignal<ImportReport | undefined>(undefined);
  const collections = useCollections()?.filter(({ games }) => games > 0) ?? [];
  const { run, isBusy, error } = useAction();
  const text = t.repertoire.source;

  function set<T>(field: Signal<T>, value: T): void {
    report.value = undefined;
    error.value = undefined;
    field.value = value;
  }

  function ports(token: string): SourcePorts {
    return {
      async create() {
        const created = await createCollection({ name }, token);
        return created.ok ? { ok: true, value: created.value.id } : created;
      },
      // Two chapters may differ only in their variations.
      importInto: (id, pgn) => importFile(id, pgn, { keepsDuplicates: true }, token, () => {}).answer,
      discard: (id) => deleteCollection(id, token),
      save: (id) => save(id, token),
    };
  }

  async function submit(skipsFaults = false): Promise<void> {
    const pgns: Blob[] = kind.value === 'file' ? files.value : [new Blob([pasted.value.trim()])];
    const bytes = pgns.reduce((sum, pgn) => sum + pgn.size, 0);
    const chosen = collection.value;
    report.value = undefined;
    if (kind.value === 'collection' && chosen) {
      await run(() => asPlayer((token) => save(chosen, token)), onSaved);
    } else if (kind.value === 'collection' || !bytes) {
      error.value = text.missing[kind.value];
    } else if (bytes > MAX_MEBIBYTES * 2 ** 20) {
      error.value = text.tooLarge(MAX_MEBIBYTES);
    } else {
      const send = () => asPlayer((token) => saveFromPgn(ports(token), pgns, skipsFaults));
      await run(send, (outcome) => ('report' in outcome ? set(report, outcome.report) : onSaved(outcome.repertoire)));
    }
  }

  return (
    <form class={styles.form} onSubmit={onSubmit(submit)}>
      {children}
      <RadioChips legend={text.legend} labels={text.kinds} value={kind.value} onChange={(it) => set(kind, it)} />
      {kind.value === 'file' && (
        <FileChooser
          label={t.list(files.value.map((file) => file.name)) || text.chooseFile}
          onChoose={(chosen) => set(files, chosen)}
        />
      )}
      {kind.value === 'text' && <PgnText rows={6} value={pasted.value} onChange={(typed) => set(pasted, typed)} />}
      {kind.value === 'collection' && (
        <Choice
          label={t.filters.collection}
          value={collection.value}
          choices={[
            ['', text.chooseCollection],
            ...collections.map((it): [string, string] => [it.id, collectionLabel(it)]),
          ]}
          onChoose={(id) => set(collection, id)}
        />
      )}
      <p class="muted">{text.note}</p>
      <Refusal message={error.value} />
      {report.value && <Faults report={report.value} onSkip={() => submit(true)} />}
      <button type="submit" class="button primary" aria-busy={isBusy.value}>
        {isBusy.value ? t.loading : label}
      </button>
    </form>
  );
}
