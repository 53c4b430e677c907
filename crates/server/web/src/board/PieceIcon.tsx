// A piece on its own, in the same drawing as on the board.

import '../styles/pieces.css';
import { h } from 'preact';
import type { Color, Role } from '../api/protocol';
import { classes } from '../ui/classes';
import styles from './PieceIcon.module.css';

/** Screen readers skip the icon, so name the piece in the text beside it. */
export function PieceIcon({ color, role, class: extra }: { color: Color; role: Role; class?: string }) {
  return (
    <span class={classes('cg-wrap', styles.piece, extra)} aria-hidden="true">
      {h('piece', { class: `${color} ${role}` })}
    </span>
  );
}
