// The shape of a lesson's texts, in any language.

export interface ExerciseText {
  intro: string;
  prompt: string;
  answers?: string[];
  /** Shown after a wrong tap or answer. */
  help?: string;
}

export interface LessonText {
  title: string;
  exercises: ExerciseText[];
}
