// The player's repertoires, one of them, or its drill.

import { t } from '../../i18n';
import { UnlessInClubGame } from '../../play/UnlessInClubGame';
import type { RouteParams } from '../../routing/routes';
import { currentQuery } from './address';
import { DrillScreen } from './repertoire/DrillScreen';
import { ListScreen } from './repertoire/ListScreen';
import { RepertoireScreen } from './repertoire/RepertoireScreen';

function Screen({ id, view }: RouteParams<'repertoire'>) {
  if (!id) return <ListScreen />;
  if (!view) return <RepertoireScreen id={id} />;
  const fen = currentQuery().get('fen') ?? undefined;
  return <DrillScreen key={view + fen} id={id} isLearning={view === 'learn'} fen={fen} />;
}

export default function RepertoirePage(params: RouteParams<'repertoire'>) {
  return (
    <UnlessInClubGame title={t.repertoire.title}>
      <Screen {...params} />
    </UnlessInClubGame>
  );
}
