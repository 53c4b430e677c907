// Reaches the box for typed moves from outside its component.

import styles from './MoveEntry.module.css';

const findField = () => document.querySelector<HTMLInputElement>(`.${styles.entry} input`);

export const focusMoveEntry = (): void => findField()?.focus();

export const selectInMoveEntry = (length: number): void => findField()?.setSelectionRange(0, length);

export const isInEmptyMoveEntry = ({ target }: Event): boolean => target === findField() && !findField()?.value;
