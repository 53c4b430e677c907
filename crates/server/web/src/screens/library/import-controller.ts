// Importing files into a collection, one after another. The server adds all of a file's games or none of them.

import { batch, signal } from '@preact/signals';
import type { Answer } from '../../api/answer';
import type { ImportOptions, Transfer } from '../../api/library-files';
import type { Collection, ImportReport, NewCollection } from '../../api/protocol';

/** The server's limit, checked here too so that a huge file is not sent first. */
export const MAX_FILE_BYTES = 2 ** 30;

export interface ImportJob extends ImportOptions {
  files: Blob[];
  /** The id of a collection, or one to make. */
  target: string | NewCollection;
  /** What to search the collection for afterwards. */
  searchText?: string;
}

/**
 * Why a file has no report. Nothing of it was added, except perhaps with `unanswered`: all of it had been sent, so the
 * server may have finished.
 */
export type Stop = 'cutOff' | 'cancelled' | 'unanswered' | 'notStarted' | 'tooLarge' | 'empty';

export interface FileOutcome {
  /** Pasted text has none. */
  name: string | undefined;
  report?: ImportReport;
  refusal?: string;
  stop?: Stop;
}

export interface ImportProgress {
  name: string | undefined;
  /** From 1. */
  file: number;
  files: number;
  sent: number;
  size: number;
}

/** What is left of an import if the page is reloaded. This is a stored format. */
export interface ImportNote {
  outcomes: FileOutcome[];
  /** The collection that was made for it, while that has got nothing. */
  unused?: string;
}

export interface ImportPorts {
  server: {
    createCollection(collection: NewCollection): Promise<Answer<Collection>>;
    /** Removes the collection if it has no games. */
    removeIfEmpty(id: string): Promise<unknown>;
    importFile(id: string, file: Blob, options: ImportOptions, onSent: (bytes: number) => void): Transfer<ImportReport>;
  };
  note: { load(): ImportNote | undefined; save(note: ImportNote | undefined): void };
  onFinished(): void;
}

export const nameOf = (file: Blob): string | undefined => (file instanceof File ? file.name : undefined);

const notStarted = (file: Blob): FileOutcome => ({ name: nameOf(file), stop: 'notStarted' });

const canBeSent = ({ size }: Blob) => size > 0 && size <= MAX_FILE_BYTES;

const hasGames = ({ report }: FileOutcome) => report !== undefined && report.added + report.duplicates > 0;

function noteOf({ target }: ImportJob, collection: string | undefined, outcomes: FileOutcome[]): ImportNote {
  const mayHaveGames = outcomes.some((outcome) => hasGames(outcome) || outcome.stop === 'unanswered');
  return { outcomes, unused: typeof target === 'string' || mayHaveGames ? undefined : collection };
}

interface Run {
  isCancelled: boolean;
  transfer?: Transfer<ImportReport>;
}

export class ImportController {
  readonly progress = signal<ImportProgress | undefined>(undefined);
  /** What became of each file of the last import. */
  readonly outcomes = signal<FileOutcome[] | undefined>(undefined);
  /** The last import, with only the files that are worth sending again. */
  readonly unfinished = signal<ImportJob | undefined>(undefined);
  /** The collection that has the games of the last import, if it had any. */
  readonly filled = signal<{ collection: string; searchText?: string } | undefined>(undefined);
  private run: Run | undefined;

  constructor(private readonly ports: ImportPorts) {
    const note = ports.note.load();
    this.outcomes.value = note?.outcomes;
    ports.note.save(note && { outcomes: note.outcomes });
    if (note?.unused) void ports.server.removeIfEmpty(note.unused).then(ports.onFinished);
  }

  /** It does nothing while another import is running. */
  async start(job: ImportJob): Promise<void> {
    const [first] = job.files;
    if (this.run || !first) return;
    const run: Run = { isCancelled: false };
    this.run = run;
    this.dismiss();
    this.showProgress(job, first, 0);

    const { target } = job;
    const { server } = this.ports;
    const made =
      typeof target === 'string'
        ? ({ ok: true, value: { id: target } } as const)
        : await server.createCollection(target);
    const outcomes = made.ok
      ? await this.sendAll(job, made.value.id, run)
      : job.files.map((file, index) => (index ? notStarted(file) : { name: nameOf(file), refusal: made.why.message }));
    const collection = made.ok ? made.value.id : undefined;
    const note = noteOf(job, collection, outcomes);
    if (note.unused) await server.removeIfEmpty(note.unused);
    if (this.run !== run) return;

    this.run = undefined;
    // A reload fails every request first, the removal included.
    this.ports.note.save(note);
    const files = job.files.filter((file, index) => !outcomes[index]?.report && canBeSent(file));
    batch(() => {
      this.progress.value = undefined;
      this.outcomes.value = outcomes;
      if (collection && outcomes.some(hasGames)) this.filled.value = { collection, searchText: job.searchText };
      this.unfinished.value = files.length ? { ...job, files } : undefined;
    });
    this.ports.onFinished();
  }

  cancel(): void {
    if (!this.run) return;
    this.run.isCancelled = true;
    this.run.transfer?.cancel();
  }

  dismiss(): void {
    this.outcomes.value = this.unfinished.value = this.filled.value = undefined;
    this.ports.note.save(undefined);
  }

  /** Stops, and leaves nothing for the next player to see. */
  forget(): void {
    this.cancel();
    this.dismiss();
    this.run = this.progress.value = undefined;
  }

  private showProgress({ files }: ImportJob, file: Blob, sent: number): void {
    this.progress.value = {
      name: nameOf(file),
      file: files.indexOf(file) + 1,
      files: files.length,
      sent,
      size: file.size,
    };
  }

  private async sendAll(job: ImportJob, collection: string, run: Run): Promise<FileOutcome[]> {
    const outcomes = job.files.map(notStarted);
    for (const [index, file] of job.files.entries()) {
      if (run.isCancelled) break;
      const name = nameOf(file);
      if (!canBeSent(file)) {
        outcomes[index] = { name, stop: file.size ? 'tooLarge' : 'empty' };
        continue;
      }
      let stop: Stop = 'cutOff';
      const onSent = (sent: number) => {
        if (this.run !== run) return;
        if (sent >= file.size) stop = 'unanswered';
        outcomes[index] = { name, stop };
        this.ports.note.save(noteOf(job, collection, outcomes));
        this.showProgress(job, file, sent);
      };
      onSent(0);
      run.transfer = this.ports.server.importFile(collection, file, job, onSent);
      const answer = await run.transfer.answer;
      if (answer.ok) outcomes[index] = { name, report: answer.value };
      else if (answer.why.code !== 'unreachable') outcomes[index] = { name, refusal: answer.why.message };
      else {
        outcomes[index] = { name, stop: run.isCancelled && stop === 'cutOff' ? 'cancelled' : stop };
        break;
      }
    }
    return outcomes;
  }
}
