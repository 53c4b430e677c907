import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { type Answer, readGame } from '../api/http';
import type { Listed, RecordedGame } from '../api/protocol';
import { libraryLink, redirect } from '../route';
import { library } from './library';

/** A game of the open PGN, once the server has read it. If there is no such game, it goes to the list. */
export function useRecord(number: number) {
  const listed = library.value?.games[number - 1];
  const read = useSignal<{ listed: Listed; answer: Answer<RecordedGame> } | undefined>(undefined);
  useEffect(() => {
    if (!listed?.pgn) return redirect(libraryLink);
    let isWanted = true;
    void readGame(listed.pgn).then((answer) => {
      if (isWanted) read.value = { listed, answer };
    });
    return () => {
      isWanted = false;
    };
  }, [listed, read]);

  const answer = read.value?.listed === listed ? read.value?.answer : undefined;
  return { listed, answer };
}
