// The options that a form edits: the remembered ones, unless a dialog has a draft of its own.

import { useSignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Setup } from './new-game';
import { setup, updateSetup } from './setup';

interface EditedSetup {
  setup: { readonly value: Setup };
  updateSetup(part: Partial<Setup>): void;
}

export const SetupContext = createContext<EditedSetup>({ setup, updateSetup });

export const useSetup = (): EditedSetup => useContext(SetupContext);

/** A draft to provide as the `SetupContext`. It leaves the remembered options alone. */
export function useDraftSetup(first: Setup): EditedSetup {
  const draft = useSignal(first);
  return useMemo(() => {
    const updateSetup = (part: Partial<Setup>) => {
      draft.value = { ...draft.value, ...part };
    };
    return { setup: draft, updateSetup };
  }, [draft]);
}
