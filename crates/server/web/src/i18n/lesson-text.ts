export interface ExerciseText {
  say: string;
  ask: string;
  answers?: string[];
  /** After a wrong tap or answer. */
  help?: string;
  /** After the right move. */
  moral?: string;
}

export interface LessonText {
  title: string;
  exercises: ExerciseText[];
}
