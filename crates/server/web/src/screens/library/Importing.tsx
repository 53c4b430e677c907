// The ways into an import: a button, files dropped or pasted on the screen, and a PGN that is to be kept.

import { useLayoutEffect } from 'preact/hooks';
import type { Collection } from '../../api/protocol';
import { toImport } from '../../features/pgn/to-import';
import { ImportDialog } from './ImportDialog';
import { ImportStatus } from './ImportStatus';
import { importer, isImporting } from './importer';
import { suggestName } from './text';

export const takesImports = ({ is_mine, kind }: Collection): boolean => is_mine && kind === 'named';

export function askForImport(files: Blob[] = []): void {
  toImport.value = { files };
}

function close(): void {
  toImport.value = undefined;
}

export function Importing({ collections, current }: { collections: Collection[]; current?: string }) {
  const waiting = toImport.value;
  const keep = waiting?.keep;
  useLayoutEffect(() => {
    if (!keep) return;
    const { files } = waiting;
    if (isImporting.value) return askForImport(files);
    close();
    const { key, ...options } = keep;
    void importer.start({ files, target: { name: suggestName(files), key }, ...options });
  }, [keep]);
  useLayoutEffect(() => close, []);
  // The import may have been asked for from far down a list.
  useLayoutEffect(() => void (isImporting.value && scrollTo(0, 0)), [isImporting.value]);
  return (
    <>
      <ImportStatus current={current} />
      {waiting && !keep && (
        <ImportDialog
          files={waiting.files}
          collections={collections.filter(takesImports)}
          current={current}
          onFiles={askForImport}
          onClose={close}
        />
      )}
    </>
  );
}
