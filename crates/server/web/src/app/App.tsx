// The root component: the current page, and the parts that outlive a change of page.

import { DropTarget } from '../features/pgn/DropTarget';
import { t } from '../i18n';
import { LiveRegion } from '../ui/announce';
import { Loading } from '../ui/Loading';
import { LoadFailure } from './LoadFailure';
import { view } from './view';

export function App() {
  const current = view.value;
  if (current.kind === 'blank') return null;
  const page = current.kind === 'page' ? current : undefined;
  return (
    <>
      {page && <page.Page key={Object.values(page.route.params)[0]} {...page.route.params} />}
      {current.kind === 'loading' && <Loading title={t.product} />}
      {current.kind === 'failed' && <LoadFailure />}
      {page && page.route.name !== 'game' && <DropTarget />}
      <LiveRegion />
    </>
  );
}
