// The player's puzzle rating, the ways to train, and the themes with how each has gone.

import {
  ArrowBigUpDash,
  BrickWall,
  CalendarCheck,
  Crown,
  Eye,
  Flame,
  Gift,
  HandGrab,
  Lock,
  type LucideIcon,
  Magnet,
  Pin,
  Play,
  Rocket,
  RotateCcw,
  ShieldOff,
  Shrink,
  Sword,
  Swords,
  Timer,
  Trophy,
  Utensils,
  Zap,
} from 'lucide-preact';
import type { PuzzleRecord } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { fetchPuzzleRecord } from '../../features/puzzles/server';
import { listThemes, type Theme } from '../../features/puzzles/themes';
import { t } from '../../i18n';
import { routes } from '../../routing/routes';
import { Card, Cards } from '../../ui/Cards';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { Header } from '../../ui/Header';
import { useFocusOnMount, useTitle } from '../../ui/page';
import { RadioChips } from '../../ui/RadioChips';
import { usePlacePage } from '../../ui/scroll';
import { bestScore } from './browser-ports';
import { readDifficulty, saveDifficulty } from './difficulty';
import styles from './puzzles.module.css';
import type { RunKind } from './run-controller';

/** A number stands for the moves of a mate. */
const PICTURES: Record<Theme, LucideIcon | number> = {
  mateIn1: 1,
  mateIn2: 2,
  mateIn3: 3,
  mate: Trophy,
  backRankMate: BrickWall,
  smotheredMate: Shrink,
  hangingPiece: HandGrab,
  fork: Utensils,
  pin: Pin,
  skewer: Sword,
  discoveredAttack: Eye,
  doubleCheck: Zap,
  trappedPiece: Lock,
  capturingDefender: ShieldOff,
  deflection: Magnet,
  sacrifice: Gift,
  promotion: ArrowBigUpDash,
  opening: Rocket,
  middlegame: Swords,
  endgame: Crown,
};

function ThemeCard({ theme, record }: { theme: Theme; record?: PuzzleRecord }) {
  const Picture = PICTURES[theme];
  const { tried = 0, solved = 0 } = record?.themes.find((it) => it.theme === theme) ?? {};
  const picture = typeof Picture === 'number' ? <b class={styles.mateIn} aria-hidden>{`#${Picture}`}</b> : <Picture />;
  return (
    <Card href={routes.puzzles.link({ mode: theme })} picture={picture} {...t.puzzleThemes[theme]}>
      {tried > 0 && (
        <span class={styles.tally} role="img" aria-label={t.puzzles.solvedOf(solved, tried)}>
          {solved}/{tried}
        </span>
      )}
    </Card>
  );
}

function RunCard({ kind, icon: Icon }: { kind: RunKind; icon: LucideIcon }) {
  const [{ title, note }, best] = [t.puzzles[kind], bestScore(kind)];
  const href = routes.puzzles.link({ mode: kind });
  return <Card href={href} picture={<Icon />} title={title} note={best ? t.puzzles.best(best) : note} />;
}

export function Overview() {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const answer = useAnswer(fetchPuzzleRecord, '');
  const record = answer?.ok ? answer.value : undefined;
  useDoubleTapGuard();
  useTitle(t.pageTitle(t.titles.puzzles));
  usePlacePage();
  return (
    <>
      <Header />
      <main class={styles.overview}>
        <h1 ref={heading} tabIndex={-1}>
          {t.titles.puzzles}
        </h1>
        {answer?.ok === false && (
          <p class="caution" role="status">
            {answer.why.message}
          </p>
        )}
        <div class={styles.top}>
          <a class={styles.start} href={routes.puzzles.link({ mode: 'rated' })}>
            <span>
              <strong>{t.puzzles.atYourLevel}</strong>
              {record?.tried
                ? `${t.puzzles.yourRating} ${t.puzzles.rating(record.rating.value, record.rating.is_provisional)} · ${t.puzzles.solvedOf(record.solved, record.tried)}`
                : t.puzzles.beginsEasy}
            </span>
            <Play />
          </a>
          <RadioChips
            legend={t.puzzles.difficulty}
            labels={t.puzzles.difficulties}
            value={readDifficulty()}
            onChange={saveDifficulty}
          />
        </div>
        <Cards title={t.learn.practise.title}>
          <Card href={routes.practice.link()} picture={<CalendarCheck />} {...t.learn.today} />
          <RunCard kind="streak" icon={Flame} />
          <RunCard kind="timed" icon={Timer} />
          {record && record.due > 0 && (
            <Card
              href={routes.puzzles.link({ mode: 'due' })}
              picture={<RotateCcw />}
              title={t.puzzles.due.title}
              note={t.puzzles.due.count(record.due)}
            />
          )}
        </Cards>
        <Cards title={t.puzzles.byTheme}>
          {listThemes().map((theme) => (
            <ThemeCard key={theme} theme={theme} record={record} />
          ))}
        </Cards>
        <p class="muted">{t.puzzles.origin}</p>
      </main>
    </>
  );
}
