// What an invitation and a challenge have in common: who asks, on what terms, and the consent to a rated game.

import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { GameState, Handicap } from '../../api/protocol';
import { Diagram } from '../../board/Diagram';
import { useRememberedOdds } from '../../features/setup/use-remembered-odds';
import { t } from '../../i18n';
import { Animal } from '../../pictures/Animal';
import { me } from '../../player/current';
import { classes } from '../../ui/classes';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { Header } from '../../ui/Header';
import noticeStyles from '../../ui/Notice.module.css';
import { useFocusOnMount, useTitle } from '../../ui/page';
import styles from './Proposal.module.css';
import { describeAllTerms, hasPieceOdds } from './terms-text';

export function TermsList({ terms }: { terms: string[] }) {
  return (
    <ul class={styles.terms} aria-label={t.fair.terms}>
      {terms.map((term) => (
        <li key={term}>{term}</li>
      ))}
    </ul>
  );
}

export function RatingConsent({ agrees }: { agrees: Signal<boolean> }) {
  const hintId = useId();
  return (
    <div class={styles.consent}>
      <label class="checkbox-label">
        <input
          type="checkbox"
          checked={agrees.value}
          aria-describedby={hintId}
          onChange={() => {
            agrees.value = !agrees.value;
          }}
        />
        {t.fair.agreeToRating}
      </label>
      <p id={hintId} class="muted">
        {t.fair.ratingConsent}
      </p>
    </div>
  );
}

/** A tuned invitation has its pieces only once it is taken up. The reader's own history tells them before that. */
function useRecalledOdds(game: GameState): Handicap | undefined {
  const host = game.players.host.player;
  const isOpen = game.tuned && !game.challenge && !hasPieceOdds(game) && host && host.id !== me.value?.id;
  const mine = useRememberedOdds(isOpen ? { opponent: host.id } : undefined);
  return mine === undefined ? undefined : { host: mine?.guest ?? [], guest: mine?.host ?? [] };
}

export function Proposal({ game, title, children }: { game: GameState; title: string; children: ComponentChildren }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const { host, guest } = game.players;
  useTitle(t.pageTitle(title));
  useDoubleTapGuard();
  const recalled = useRecalledOdds(game);
  // Until the colours are settled, the board has all its pieces, and would belie the odds.
  const showsBoard = recalled
    ? !hasPieceOdds({ ...game, handicap: recalled })
    : guest.color !== null || !hasPieceOdds(game);
  return (
    <>
      <Header />
      <main class={classes('card', noticeStyles.notice, styles.proposal)}>
        <div class={styles.pictures}>
          {host.player && <Animal id={host.player.animal} mood="happy" size={96} />}
          {showsBoard && <Diagram class={styles.diagram} fen={game.fen} facing={guest.color ?? 'white'} />}
        </div>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <TermsList terms={describeAllTerms(game, game, ['guest'], recalled)} />
        {children}
      </main>
    </>
  );
}
