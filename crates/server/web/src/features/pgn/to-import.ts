// Files on their way to the library's screen, which takes them from here.

import { signal } from '@preact/signals';

export interface FilesToImport {
  files: Blob[];
  /** With this the import starts at once, into a new collection. Without it, the user is asked where to. */
  keep?: {
    /** The same key gives the same collection. */
    key: string;
    language?: string;
    /** What to search the collection for afterwards. */
    searchText?: string;
  };
}

export const toImport = signal<FilesToImport | undefined>(undefined);
