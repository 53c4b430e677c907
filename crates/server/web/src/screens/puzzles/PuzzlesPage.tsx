// The ways to solve puzzles, or the one that the route names.

import { isTheme } from '../../features/puzzles/themes';
import type { RouteParams } from '../../routing/routes';
import { Overview } from './Overview';
import { RunScreen } from './RunScreen';
import { TrainingScreen } from './TrainingScreen';

export default function PuzzlesPage({ mode, id }: RouteParams<'puzzles'>) {
  if (mode === 'streak' || mode === 'timed') return <RunScreen kind={mode} />;
  if (mode === 'rated' || mode === 'due' || isTheme(mode)) return <TrainingScreen key={id} mode={mode} firstId={id} />;
  return <Overview />;
}
