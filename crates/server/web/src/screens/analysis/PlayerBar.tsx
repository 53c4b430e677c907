// A player's name and rating from the tags, and their time from the game's clock marks.

import type { Color } from '../../api/protocol';
import { PieceIcon } from '../../board/PieceIcon';
import type { Tags } from '../../features/analysis/study';
import { playerName, rating } from '../../features/pgn/tags';
import { t } from '../../i18n';
import { clockText } from '../../play/move-text';
import playerBar from '../../play/players.module.css';
import { clockAt, type Step } from '../../play/steps';
import { classes } from '../../ui/classes';
import styles from './PlayerBar.module.css';

export function PlayerBar({
  tags,
  step,
  color,
  place,
}: {
  tags: Tags;
  step: Step;
  color: Color;
  place: 'near' | 'far';
}) {
  const clock = clockAt(step, color);
  const name = playerName(tags, color);
  return (
    <div class={classes(playerBar.player, playerBar[place], styles.bar, step.board.turn === color && playerBar.toMove)}>
      <span class={classes(playerBar.side, styles.side)}>
        <PieceIcon class={playerBar.piece} color={color} role="king" />
      </span>
      <bdi class={classes(playerBar.name, styles.name)}>{name}</bdi>
      <span class="visually-hidden">{t.players.plays(color)}</span>
      <span class={classes('muted', styles.rating)}>{rating(tags, color)}</span>
      {clock !== undefined && (
        <span class={classes(playerBar.clock, styles.clock)} role="timer" aria-label={t.players.clock(name)}>
          {clockText(clock, { hasTenths: false })}
        </span>
      )}
    </div>
  );
}
