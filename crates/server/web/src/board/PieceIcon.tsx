import '@lichess-org/chessground/assets/chessground.base.css';
import '@lichess-org/chessground/assets/chessground.cburnett.css';
import './board.css';
import { h } from 'preact';
import type { Color, Role } from '../api/protocol';

/** A piece on its own, drawn by the board's own style sheet. It is decoration: say what it is nearby. */
export function PieceIcon({ color, role }: { color: Color; role: Role }) {
  return (
    <span class="cg-wrap piece-icon" aria-hidden="true">
      {h('piece', { class: `${color} ${role}` })}
    </span>
  );
}
