// What becomes of a PGN that was dropped or pasted. It is loaded with the first one.

import { route } from '../../routing/router';
import { collection } from './collection';
import { toImport } from './to-import';

export { PasteNotice } from './PasteNotice';

export function receive(pgn: Blob[] | string): void {
  const isText = typeof pgn === 'string';
  if (route.peek().name === 'library') toImport.value = { files: isText ? [new Blob([pgn])] : pgn };
  else void (isText ? collection.openPasted(pgn) : collection.open(pgn));
}
