// The frame of a lesson and of the test: the title, and the way back to all lessons.

import { List, MapIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { t } from '../../i18n';
import { ExerciseFrame } from '../../play/exercise/ExerciseFrame';
import { routes } from '../../routing/routes';
import { isPlayful } from '../../storage/settings';

export function LessonFrame(props: { title: string; class?: string; children: ComponentChildren }) {
  const icon = isPlayful.value ? <MapIcon /> : <List />;
  return <ExerciseFrame {...props} back={{ href: routes.learn.link(), label: t.learn.all, icon }} />;
}
