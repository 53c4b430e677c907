// "Your weaknesses": the report, or the games or the drill of one of its rows.

import { t } from '../../i18n';
import { UnlessInClubGame } from '../../play/UnlessInClubGame';
import { me, playerToken } from '../../player/current';
import { type RouteParams, routes } from '../../routing/routes';
import { Loading } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { parseQuery } from './address';
import { ReportScreen } from './ReportScreen';
import { RowScreen } from './RowScreen';

export default function WeaknessesPage({ view, query }: RouteParams<'weaknesses'>) {
  const request = parseQuery(query);
  const token = playerToken.value;
  const { title, noGames } = t.weaknesses;
  if (!me.value) return <Notice title={title} text={noGames} link={routes.library.link()} label={t.titles.library} />;
  if (!token) return <Loading title={title} message={t.connection.lost} />;
  return (
    <UnlessInClubGame title={title}>
      {view ? (
        <RowScreen key={query} request={request} token={token} isDrill={view === 'drill'} />
      ) : (
        <ReportScreen source={request.source} token={token} />
      )}
    </UnlessInClubGame>
  );
}
