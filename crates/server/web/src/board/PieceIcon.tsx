import '../styles/pieces.css';
import { h } from 'preact';
import type { Color, Role } from '../api/protocol';
import { classes } from '../ui/classes';
import styles from './PieceIcon.module.css';

/** A piece on its own, drawn by the board's own style sheet. It is decoration: say what it is nearby. */
export function PieceIcon({ color, role, class: extra }: { color: Color; role: Role; class?: string }) {
  return (
    <span class={classes('cg-wrap', styles.piece, extra)} aria-hidden="true">
      {h('piece', { class: `${color} ${role}` })}
    </span>
  );
}
