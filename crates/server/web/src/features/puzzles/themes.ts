// The themes by which puzzles can be chosen. Their names are lichess's.

import { t } from '../../i18n';

export type Theme = keyof typeof t.puzzleThemes;

export const listThemes = (): Theme[] => Object.keys(t.puzzleThemes) as Theme[];

export const isTheme = (name: string | null | undefined): name is Theme => listThemes().some((theme) => theme === name);
