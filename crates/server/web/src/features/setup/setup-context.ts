// The options that a form edits: the remembered ones, unless a dialog has a draft of its own.

import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Setup } from './new-game';
import { setup, updateSetup } from './setup';

interface EditedSetup {
  setup: { readonly value: Setup };
  updateSetup(part: Partial<Setup>): void;
}

export const SetupContext = createContext<EditedSetup>({ setup, updateSetup });

export const useSetup = (): EditedSetup => useContext(SetupContext);
