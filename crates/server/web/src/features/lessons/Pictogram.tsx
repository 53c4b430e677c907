// The pictures that stand for lessons, tasks and answers, for those who cannot read them.

import {
  ArrowBigUpDash,
  Baby,
  BrickWall,
  Castle,
  ChevronsUp,
  CircleQuestionMark,
  DoorOpen,
  Eye,
  Feather,
  FlagTriangleRight,
  Footprints,
  Gem,
  Grid3x3,
  Hand,
  Handshake,
  Hourglass,
  Lock,
  type LucideIcon,
  Pin,
  Play,
  Repeat,
  Rocket,
  Scale,
  Shield,
  ShieldOff,
  SkipForward,
  SquareArrowDownRight,
  Sword,
  Swords,
  Target,
  Trophy,
  Turtle,
  Users,
  Utensils,
  Zap,
} from 'lucide-preact';
import type { Goal, Role } from '../../api/protocol';
import { PieceIcon } from '../../board/PieceIcon';
import { classes } from '../../ui/classes';
import type { Exercise } from './course';
import styles from './Pictogram.module.css';
import { Star } from './Stars';

const ICONS: Partial<Record<string, LucideIcon>> = {
  again: Repeat,
  baby: Baby,
  board: Grid3x3,
  castle: Castle,
  centre: Target,
  check: Zap,
  climb: ChevronsUp,
  corner: SquareArrowDownRight,
  door: DoorOpen,
  eye: Eye,
  feather: Feather,
  finish: FlagTriangleRight,
  fork: Utensils,
  gem: Gem,
  hand: Hand,
  handshake: Handshake,
  hourglass: Hourglass,
  lock: Lock,
  pin: Pin,
  play: Play,
  question: CircleQuestionMark,
  rocket: Rocket,
  scale: Scale,
  shield: Shield,
  skip: SkipForward,
  steps: Footprints,
  sword: Sword,
  swords: Swords,
  team: Users,
  trophy: Trophy,
  turtle: Turtle,
  unshielded: ShieldOff,
  up: ArrowBigUpDash,
  wall: BrickWall,
};

const LETTERS: Record<Role, string> = { king: 'K', queen: 'Q', rook: 'R', bishop: 'B', knight: 'N', pawn: 'P' };

const GOAL_PICTURES: Partial<Record<Goal['type'], string>> = {
  any_move: 'hand',
  best_square: 'N centre',
  protect: 'shield',
  develop: 'rocket',
  promote: 'P up',
  castle: 'castle',
  check: 'k check',
  flee: 'K door',
  block: 'shield',
  mate: 'mated',
  mate_in_two: 'mated',
  hunt: 'mated',
  stalemate: 'k lock',
  refusal: 'question',
};

/** What the exercise asks for. The goals that are not listed are about capturing. */
export function taskPicture({ goal, piece, squares }: Exercise): string {
  if (!goal) return piece ? LETTERS[piece] : squares ? 'hand' : 'question';
  if (goal.type === 'visit' || goal.type === 'arrive') return `${LETTERS[goal.role]} star`;
  return GOAL_PICTURES[goal.type] ?? 'swords';
}

export function drawSymbol(name: string) {
  const role = (Object.keys(LETTERS) as Role[]).find((role) => LETTERS[role] === name.toUpperCase());
  const Icon = ICONS[name];
  if (role) return <PieceIcon color={name === LETTERS[role] ? 'white' : 'black'} role={role} />;
  if (Icon) return <Icon />;
  if (name === 'star') return <Star />;
  if (name === 'mated') return <PieceIcon class={styles.mated} color="black" role="king" />;
  return /^\d+×$/.test(name) ? <b>{name}</b> : undefined;
}

/** `symbols` are separated by spaces: a piece's letter as in a FEN, an icon's name, `star`, `mated`, or a count like `3×`. */
export function Pictogram({ symbols, class: extra }: { symbols: string; class?: string }) {
  return (
    <span class={classes(styles.pictogram, extra)} aria-hidden="true">
      {symbols.split(' ').map(drawSymbol)}
    </span>
  );
}
