// A row of a list of lines, which opens to show its position and its games.

import { useSignal } from '@preact/signals';
import { ChevronDown } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Color, GameAtPly, NamedOpening, Ply } from '../../api/protocol';
import { Diagram } from '../../board/Diagram';
import { t } from '../../i18n';
import { plyLabel, resultText } from '../../play/move-text';
import { routes } from '../../routing/routes';
import styles from './LineRow.module.css';
import { lineText } from './text';

const MAX_INDENT = 4;
const FIRST_GAMES = 6;

export function Moves({ plies }: { plies: readonly Ply[] }) {
  return (
    <span class={styles.moves}>
      <span aria-hidden="true">{lineText(plies)}</span>
      <span class="visually-hidden">{plies.map(plyLabel).join('; ')}.</span>
    </span>
  );
}

function GameLink({ game }: { game: GameAtPly }) {
  return (
    <li>
      <a href={routes.libraryGame.link(game)}>
        <span>{t.versus(game.white ?? t.colors.white, game.black ?? t.colors.black)}</span>{' '}
        <span class="muted">{[resultText(game.result), game.date].filter(Boolean).join(' · ')}</span>
      </a>
    </li>
  );
}

function Games({ games }: { games: readonly GameAtPly[] }) {
  const showsAll = useSignal(false);
  return (
    <>
      <ul class={styles.games}>
        {(showsAll.value ? games : games.slice(0, FIRST_GAMES)).map((game) => (
          <GameLink key={`${game.collection}/${game.number}`} game={game} />
        ))}
      </ul>
      {games.length > FIRST_GAMES && (
        <button type="button" class="button small" onClick={() => (showsAll.value = !showsAll.value)}>
          {showsAll.value ? t.preparation.fewerGames : t.explorer.allGames(games.length)}
        </button>
      )}
    </>
  );
}

interface Props {
  title: ComponentChildren;
  opening: NamedOpening | null;
  /** Stands at the row's end. */
  figures: ComponentChildren;
  depth?: number;
  isOpen: boolean;
  onToggle(isOpen: boolean): void;
  fen: string;
  facing: Color;
  games: readonly GameAtPly[];
  /** What the open row shows beside its diagram. */
  children: ComponentChildren;
}

export function LineRow({ title, opening, figures, depth = 0, isOpen, onToggle, fen, facing, games, children }: Props) {
  const row = useRef<HTMLLIElement>(null);
  // The list arrives too late for the browser to restore the place after going back.
  useEffect(() => void (isOpen && row.current?.scrollIntoView({ block: 'nearest' })), [isOpen]);
  return (
    <li ref={row} class={styles.row} style={{ '--depth': Math.min(depth, MAX_INDENT) }}>
      <button type="button" aria-expanded={isOpen} onClick={() => onToggle(!isOpen)}>
        <span class={styles.name}>
          <strong>{title}</strong>{' '}
          {opening && (
            <span class="muted" lang="en">
              {opening.code} {opening.name}
            </span>
          )}
        </span>{' '}
        <span class={styles.figures}>{figures}</span>
        <ChevronDown />
      </button>
      {isOpen && (
        <div class={styles.details}>
          <Diagram class={styles.diagram} fen={fen} facing={facing} />
          <div>
            {children}
            <Games games={games} />
          </div>
        </div>
      )}
    </li>
  );
}
