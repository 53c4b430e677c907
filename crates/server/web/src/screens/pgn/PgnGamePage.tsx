// One game of the open PGN, to step through.

import { useSignal } from '@preact/signals';
import { ArrowUpDown, ChartSpline, ChevronLeft, ChevronRight, Info, List, Play } from 'lucide-preact';
import { useCallback, useMemo } from 'preact/hooks';
import { otherColor } from '../../api/game';
import type { Color, ListedGame, PgnGame } from '../../api/protocol';
import { PieceIcon } from '../../board/PieceIcon';
import { ReadOnlyBoard } from '../../board/ReadOnlyBoard';
import { collection } from '../../features/pgn/collection';
import { describeEvent, pairing, playerName, rating } from '../../features/pgn/tags';
import { usePgnGame } from '../../features/pgn/use-pgn-game';
import { t } from '../../i18n';
import frame from '../../play/frame.module.css';
import { stepForKey } from '../../play/keys';
import { clockText } from '../../play/move-text';
import playerBar from '../../play/players.module.css';
import { Scoresheet } from '../../play/Scoresheet';
import { StepButtons } from '../../play/StepButtons';
import { clockAt, type Step } from '../../play/steps';
import { redirect } from '../../routing/router';
import { type RouteParams, routes } from '../../routing/routes';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { Dialog } from '../../ui/Dialog';
import { Header } from '../../ui/Header';
import { IconButton } from '../../ui/IconButton';
import { useGlobalKeys } from '../../ui/keys';
import { Loading } from '../../ui/Loading';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { ToolbarButton } from '../../ui/ToolbarButton';
import toolbarButtonStyles from '../../ui/ToolbarButton.module.css';
import { browserPorts } from './browser-ports';
import { PgnGameController } from './controller';
import styles from './PgnGamePage.module.css';
import { PlayOn } from './PlayOn';

interface Props {
  number: number;
  listed: ListedGame;
  game: PgnGame;
}

function PlayerBar({
  listed,
  step,
  color,
  place,
}: {
  listed: ListedGame;
  step: Step;
  color: Color;
  place: 'near' | 'far';
}) {
  const clock = clockAt(step, color);
  const name = playerName(listed.tags, color);
  return (
    <div class={classes(playerBar.player, playerBar[place], step.board.turn === color && playerBar.toMove)}>
      <span class={playerBar.side}>
        <PieceIcon class={playerBar.piece} color={color} role="king" />
      </span>
      <bdi class={classes(playerBar.name, styles.name)}>{name}</bdi>
      <span class="visually-hidden">{t.players.plays(color)}</span>
      <span class={classes('muted', styles.rating)}>{rating(listed.tags, color)}</span>
      {clock !== undefined && (
        <span class={classes(playerBar.clock, styles.clock)} role="timer" aria-label={t.players.clock(name)}>
          {clockText(clock, { hasTenths: false })}
        </span>
      )}
    </div>
  );
}

function GameNavigation({ number, listed }: Omit<Props, 'game'>) {
  const games = collection.current.value?.games ?? [];
  const previousNumber = games.findLastIndex((game, index) => game.pgn && index + 1 < number) + 1;
  const nextNumber = games.findIndex((game, index) => game.pgn && index + 1 > number) + 1;
  const neighbourButton = (icon: typeof ChevronLeft, label: string, to: number) =>
    games.length > 1 && (
      <IconButton
        icon={icon}
        label={label}
        dimmed={!to}
        onClick={() => to && redirect(routes.pgnGame.link({ number: to }))}
      />
    );
  return (
    <nav class={styles.header} aria-label={t.pgn.games}>
      <p>
        {games.length > 1 && <strong>{t.pgn.counter(number, games.length)}</strong>}
        <bdi class="muted">{describeEvent(listed.tags)}</bdi>
      </p>
      {neighbourButton(ChevronLeft, t.pgn.previousGame, previousNumber)}
      {neighbourButton(ChevronRight, t.pgn.nextGame, nextNumber)}
      <a class="icon-button" href={routes.pgnList.link()} aria-label={t.pgn.allGames} title={t.pgn.allGames}>
        <List />
      </a>
    </nav>
  );
}

function DetailsDialog({ listed, step, onClose }: { listed: ListedGame; step: Step; onClose(): void }) {
  const rows = (pairs: [string, string][]) => (
    <dl class={styles.facts}>
      {pairs.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd dir="auto">{value}</dd>
        </div>
      ))}
    </dl>
  );
  return (
    <Dialog title={t.details} onClose={onClose}>
      {rows([...listed.tags, [t.pgn.fen, step.board.fen]])}
      <h3>{t.keyHelp.keysTitle}</h3>
      {rows(t.keyHelp.stepKeys)}
    </Dialog>
  );
}

function PgnGameScreen({ number, listed, game }: Props) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const controller = useMemo(() => new PgnGameController(game, listed.pgn, browserPorts), [game, listed.pgn]);
  const dialog = useSignal<'play' | 'details' | undefined>(undefined);
  const step = controller.step.value;
  const facing = controller.facing.value;
  useTitle(t.pageTitle(pairing(listed.tags)));

  const goTo = useCallback((chosen: Step) => controller.goTo(chosen), [controller]);
  const showDialog = (shown: typeof dialog.value) => {
    dialog.value = shown;
  };
  function onKey(key: string): boolean {
    const next = stepForKey(controller.step.value, key);
    if (next) goTo(next);
    else if (key === t.keys.flip) controller.flip();
    else if (key === '?') showDialog('details');
    else return false;
    return true;
  }
  useGlobalKeys(onKey);

  return (
    <div class={classes(frame.page, styles.page)}>
      <Header />
      <main class={frame.main}>
        <h1 ref={heading} class="visually-hidden" tabIndex={-1}>
          {pairing(listed.tags)}
        </h1>
        <PlayerBar listed={listed} step={step} color={otherColor(facing)} place="far" />
        <div class={frame.boardArea}>
          <ReadOnlyBoard
            board={step.board}
            facing={facing}
            lastMove={step.ply?.played}
            marks={controller.marks.value}
            onRead={announce}
            onKey={onKey}
          />
        </div>
        <PlayerBar listed={listed} step={step} color={facing} place="near" />
        <div class={classes(frame.panel, styles.panel)}>
          <GameNavigation number={number} listed={listed} />
          <Scoresheet game={game} steps={controller.steps} current={step} empty={t.pgn.noMoves} onChoose={goTo} />
          <section class={frame.toolbar} aria-label={t.board.actions}>
            {game.line.plies.length > 0 && (
              <a class={toolbarButtonStyles.tool} href={routes.pgnReview.link({ number })}>
                <ChartSpline />
                {t.titles.review}
              </a>
            )}
            <ToolbarButton icon={Play} label={t.pgn.play} title={t.pgn.playOn} onClick={() => showDialog('play')} />
            <ToolbarButton icon={ArrowUpDown} label={t.board.flip} onClick={() => controller.flip()} />
            <ToolbarButton icon={Info} label={t.details} onClick={() => showDialog('details')} />
            <StepButtons current={step} onChoose={goTo} />
          </section>
        </div>
        {dialog.value === 'play' && (
          <PlayOn board={step.board} chess960={game.chess960} facing={facing} onClose={() => showDialog(undefined)} />
        )}
        {dialog.value === 'details' && (
          <DetailsDialog listed={listed} step={step} onClose={() => showDialog(undefined)} />
        )}
      </main>
    </div>
  );
}

export default function PgnGamePage(params: RouteParams<'pgnGame'>) {
  const number = Number(params.number);
  const { listed, game, error } = usePgnGame(number);
  if (!listed || !game) return <Loading message={error} />;
  return <PgnGameScreen number={number} listed={listed} game={game} />;
}
