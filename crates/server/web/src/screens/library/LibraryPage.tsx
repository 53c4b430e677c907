// The library's screen.

import { Library } from 'lucide-preact';
import { listCollections } from '../../api/library';
import { useAnswer } from '../../api/use-answer';
import { t } from '../../i18n';
import { collectionLabel, numberText } from '../../play/library-text';
import { playerToken } from '../../player/current';
import { routes } from '../../routing/routes';
import { Card, Cards } from '../../ui/Cards';
import { Header } from '../../ui/Header';
import { Loading } from '../../ui/Loading';

export default function LibraryPage() {
  const token = playerToken.value;
  const list = useAnswer(() => listCollections(token), token ?? '');
  if (!list?.ok) return <Loading title={t.titles.library} message={list?.why.message} />;
  return (
    <>
      <Header />
      <main>
        <Cards title={t.titles.library}>
          {list.value.collections.map((collection) => (
            <Card
              key={collection.id}
              href={routes.library.link({ collection: collection.id })}
              picture={<Library />}
              title={collectionLabel(collection)}
              note={numberText(collection.games)}
            />
          ))}
        </Cards>
      </main>
    </>
  );
}
