export interface ExerciseText {
  say: string;
  ask: string;
  answers?: string[];
  /** After a wrong tap or answer. */
  help?: string;
}

export interface LessonText {
  title: string;
  exercises: ExerciseText[];
}
