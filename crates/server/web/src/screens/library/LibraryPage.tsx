// The library's page: all of its collections, or one.

import { useEffect } from 'preact/hooks';
import type { Answer } from '../../api/answer';
import { unreachable } from '../../api/http';
import { listCollections } from '../../api/library';
import type { CollectionList } from '../../api/protocol';
import { useLatestAnswer } from '../../api/use-latest-answer';
import { t } from '../../i18n';
import { me, playerToken } from '../../player/current';
import type { RouteParams } from '../../routing/routes';
import { Loading } from '../../ui/Loading';
import { CollectionScreen } from './CollectionScreen';
import { libraryChanges, noteLibraryChange } from './importer';
import { Overview } from './Overview';

/** Looking makes no player: somebody who has one on another device may be about to sign in. */
async function fetchList(): Promise<Answer<CollectionList>> {
  if (playerToken.value) return listCollections(playerToken.value);
  return me.value
    ? { ok: false, why: unreachable() }
    : { ok: true, value: { collections: [], used_bytes: 0, max_bytes: 0 } };
}

/** Another tab or device may have changed the library meanwhile. */
function refreshOnReturn(): () => void {
  const refresh = () => !document.hidden && noteLibraryChange();
  addEventListener('visibilitychange', refresh);
  return () => removeEventListener('visibilitychange', refresh);
}

export default function LibraryPage({ collection, query }: RouteParams<'library'>) {
  const version = `${playerToken.value} ${libraryChanges.value}`;
  const { value: list, refusal } = useLatestAnswer(fetchList, version);
  useEffect(refreshOnReturn, []);
  if (collection) {
    return <CollectionScreen id={collection} query={query} collections={list?.collections ?? []} version={version} />;
  }
  if (!list && !refusal) return <Loading title={t.titles.library} />;
  return <Overview query={query} list={list} refusal={refusal} />;
}
