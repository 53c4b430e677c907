// Whether the user last used a keyboard or a screen reader, rather than a finger or a mouse.

import { tabStorage } from '../storage/safe-storage';

let isKeyboard = tabStorage.read<boolean>('keyboard') ?? false;

function setIsKeyboard(value: boolean): void {
  if (value !== isKeyboard) tabStorage.write('keyboard', value);
  isKeyboard = value;
}

addEventListener('keydown', (event) => ['Tab', 'Enter', ' '].includes(event.key) && setIsKeyboard(true), {
  capture: true,
});
addEventListener('pointerdown', () => setIsKeyboard(false), { capture: true });
// A screen reader's click has a `detail` of 0.
addEventListener('click', (event) => event.detail === 0 && setIsKeyboard(true), { capture: true });

export const usesKeyboard = (): boolean => isKeyboard;
