// What happens now for a member: the wait, their board and opponent, the bye, or the result.

import { Coffee, Hourglass, type LucideIcon, Play, Timer } from 'lucide-preact';
import { otherColor } from '../../api/game';
import type { AssignedBoard, Color, MemberUpdate, Profile } from '../../api/protocol';
import { PieceIcon } from '../../board/PieceIcon';
import { t } from '../../i18n';
import { Animal, type Mood } from '../../pictures/Animal';
import { levelAnimal } from '../../pictures/ids';
import { displayName } from '../../player/name';
import { routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import styles from './ClubPage.module.css';
import { outcomeFor } from './outcome';

function Message({ icon: Icon, title, text }: { icon: LucideIcon; title: string; text: string }) {
  return (
    <>
      <Icon class={styles.symbol} />
      <h2>{title}</h2>
      <p class="muted">{text}</p>
    </>
  );
}

function Side({ animal, color, mood }: { animal: string | undefined; color: Color; mood?: Mood }) {
  return (
    <span class={styles.side}>
      <Animal id={animal} size={88} mood={mood} />
      <PieceIcon class={styles.king} color={color} role="king" />
    </span>
  );
}

function describeState({ result, color, is_adjourned, mode, game }: AssignedBoard): string {
  if (result) return t.member.outcomes[outcomeFor(color, result)];
  if (is_adjourned) return mode === 'wood' ? t.member.adjournedOnWood : t.member.adjourned;
  return game || mode === 'wood' ? t.member.modes[mode] : t.member.awaitsResult;
}

function Pairing({ member, board }: { member: Profile; board: AssignedBoard }) {
  const { number, color, bot_level, result } = board;
  const opponent = bot_level === null ? board.opponent : { name: null, animal: levelAnimal(bot_level) };
  const hasWon = (side: Color) => result && outcomeFor(side, result) === 'won';
  return (
    <>
      <div class={styles.pairing} aria-hidden="true">
        <Side animal={member.animal} color={color} mood={hasWon(color) ? 'happy' : undefined} />
        <span class={styles.number}>{number}</span>
        <Side
          animal={opponent?.animal}
          color={otherColor(color)}
          mood={hasWon(otherColor(color)) ? 'happy' : undefined}
        />
      </div>
      <h2>{t.member.pairing(number, color, opponent ? displayName(opponent) : t.member.somebody)}</h2>
      <p class={result ? styles.outcome : 'muted'}>{describeState(board)}</p>
    </>
  );
}

function BoardLink({ board: { game, result, is_adjourned, mode, clock } }: { board: AssignedBoard }) {
  if (game) {
    const isOpen = !result && !is_adjourned;
    return (
      <a class={classes('button', isOpen && 'primary')} href={routes.game.link({ id: game })}>
        {isOpen && <Play />}
        {isOpen ? t.member.openGame : t.member.seeGame}
      </a>
    );
  }
  if (mode !== 'wood' || result || is_adjourned) return null;
  const link = routes.clock.link(clock ? { seconds: clock.initial, increment: clock.increment } : {});
  return (
    <a class={classes('button', clock && 'primary')} href={link}>
      <Timer />
      {t.member.clock}
    </a>
  );
}

export function Now({ member, update: { assignment, tournaments } }: { member: Profile; update: MemberUpdate }) {
  const tournament = tournaments.find(({ id }) => id === assignment?.tournament);
  const round = tournament?.rounds_planned && assignment && t.tournament.round(assignment.round);
  return (
    <section class={classes('card', styles.now)}>
      <div role="status">
        {tournament && <p class={styles.event}>{round ? `${tournament.name} · ${round}` : tournament.name}</p>}
        {/* A practice round is not among the tournaments. */}
        {assignment && !tournament && <p class={styles.event}>{t.member.practice}</p>}
        {!assignment && <Message icon={Hourglass} title={t.member.waiting} text={t.member.opensItself} />}
        {assignment && !assignment.board && <Message icon={Coffee} title={t.member.bye} text={t.member.byeHint} />}
        {assignment?.board && <Pairing member={member} board={assignment.board} />}
      </div>
      {assignment?.board && <BoardLink board={assignment.board} />}
    </section>
  );
}
