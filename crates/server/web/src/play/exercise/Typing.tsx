// An exercise's box for typed moves, and the board whose keys lead to it.

import { language, t } from '../../i18n';
import { focusMoveBox, MoveBox } from '../MoveBox';
import type { ExerciseController } from './controller';
import { ExerciseBoard } from './Exercise';
import styles from './Typing.module.css';

export function ExerciseMoveBox({ controller }: { controller: ExerciseController }) {
  return (
    <div class={styles.typing}>
      <MoveBox onTyped={(text) => controller.moves.play(text, language)} />
    </div>
  );
}

export function TypableBoard({ controller }: { controller: ExerciseController & { repeatLastMove(): void } }) {
  const ownKeys = [t.keys.last, '/'];
  function onKey(key: string): boolean {
    if (key === t.keys.last) controller.repeatLastMove();
    else if (key === '/') focusMoveBox();
    return ownKeys.includes(key);
  }
  const keys = t.keyHelp.gameKeys.filter(([key]) => ownKeys.includes(key.toLowerCase()));
  return <ExerciseBoard controller={controller} onKey={onKey} keys={keys} />;
}
