export interface ExerciseText {
  intro: string;
  prompt: string;
  answers?: string[];
  /** After a wrong tap or answer. */
  help?: string;
}

export interface LessonText {
  title: string;
  exercises: ExerciseText[];
}
