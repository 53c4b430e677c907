// What an invitation and a challenge have in common: who asks, on what terms, and the consent to a rated game.

import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { GameState } from '../../api/protocol';
import { Diagram } from '../../board/Diagram';
import { t } from '../../i18n';
import { Animal } from '../../pictures/Animal';
import { classes } from '../../ui/classes';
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

export function Proposal({ game, title, children }: { game: GameState; title: string; children: ComponentChildren }) {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const { host, guest } = game.players;
  useTitle(t.pageTitle(title));
  // Until the colours are settled, the board has all its pieces, and would belie the odds.
  const showsBoard = guest.color !== null || !hasPieceOdds(game);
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
        <TermsList terms={describeAllTerms(game, game, ['guest'])} />
        {children}
      </main>
    </>
  );
}
