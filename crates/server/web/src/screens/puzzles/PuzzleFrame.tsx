// The frame of a puzzle: the title, and the way back to the overview.

import { List } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { t } from '../../i18n';
import { ExerciseFrame } from '../../play/exercise/ExerciseFrame';
import { routes } from '../../routing/routes';

export function PuzzleFrame(props: { title: string; children: ComponentChildren }) {
  return <ExerciseFrame {...props} back={{ href: routes.puzzles.link(), label: t.puzzles.all, icon: <List /> }} />;
}
