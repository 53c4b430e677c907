// The ways on from a position of a row: to its game, and to playing it out.

import { updateSetup } from '../../features/setup/setup';
import { t } from '../../i18n';
import { routes } from '../../routing/routes';
import type { Place } from './exercises';

export const gameLink = ({ game: { collection, number, color }, moment }: Place): string =>
  `${routes.libraryGame.link({ collection, number })}?ply=${moment.ply}&side=${color}`;

/** It leads to the choice of a computer opponent, with the position and the colour filled in. */
export function PlayItOut({ game, moment, class: className }: Place & { class?: string }) {
  const fillIn = () => updateSetup({ start: 'fen', fen: moment.fen, isFen960: game.chess960, color: game.color });
  return (
    <a class={className} href={routes.computer.link()} onClick={fillIn}>
      {t.weaknesses.playItOut}
    </a>
  );
}
