// Gives a repertoire the lines of a PGN, by way of a new collection.

import type { Answer } from '../../../api/answer';
import type { ImportReport, Repertoire } from '../../../api/protocol';

export interface SourcePorts {
  /** Makes a collection, and gives its id. */
  create(): Promise<Answer<string>>;
  importInto(collection: string, pgn: Blob): Promise<Answer<ImportReport>>;
  discard(collection: string): Promise<unknown>;
  save(collection: string): Promise<Answer<Repertoire>>;
}

/** Either the repertoire, or the faults that kept it from being saved. */
export type Outcome = { repertoire: Repertoire } | { report: ImportReport };

/** A chapter that was silently left out would be a gap in the repertoire, so faults stop it unless `skipsFaults`. */
export async function saveFromPgn(ports: SourcePorts, pgns: Blob[], skipsFaults: boolean): Promise<Answer<Outcome>> {
  const created = await ports.create();
  if (!created.ok) return created;
  const collection = created.value;
  for (const pgn of pgns) {
    const imported = await ports.importInto(collection, pgn);
    if (!imported.ok || (imported.value.faulty > 0 && !skipsFaults)) {
      await ports.discard(collection);
      return imported.ok ? { ok: true, value: { report: imported.value } } : imported;
    }
  }
  const saved = await ports.save(collection);
  if (saved.ok) return { ok: true, value: { repertoire: saved.value } };
  // If only the answer was lost, the repertoire is using the collection.
  if (saved.why.code !== 'unreachable') await ports.discard(collection);
  return saved;
}
