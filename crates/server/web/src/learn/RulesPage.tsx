import './learn.css';
import { Printer } from 'lucide-preact';
import type { Square } from '../api/protocol';
import { Diagram } from '../board/Diagram';
import { t } from '../i18n';
import { Header } from '../ui/Header';
import { useFocusOnMount, useTitle } from '../ui/page';

type Topic = keyof typeof t.rules.topics;

/** The pieces, and the squares to dot. */
const PICTURES: Record<Topic, [string, string]> = {
  setup: ['rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR', ''],
  capture: ['8/3n4/8/8/1P1R4/8/8/8', 'd7'],
  king: ['8/8/8/8/3K4/8/8/8', 'c3 c4 c5 d3 d5 e3 e4 e5'],
  queen: ['8/8/8/8/3Q4/8/8/8', 'a4 b4 c4 e4 f4 g4 h4 d1 d2 d3 d5 d6 d7 d8 a1 b2 c3 e5 f6 g7 h8 a7 b6 c5 e3 f2 g1'],
  rook: ['8/8/8/8/3R4/8/8/8', 'a4 b4 c4 e4 f4 g4 h4 d1 d2 d3 d5 d6 d7 d8'],
  bishop: ['8/8/8/8/3B4/8/8/8', 'a1 b2 c3 e5 f6 g7 h8 a7 b6 c5 e3 f2 g1'],
  knight: ['8/8/8/8/3N4/8/8/8', 'b3 b5 c2 c6 e2 e6 f3 f5'],
  pawn: ['8/8/4n3/5P2/8/8/1P6/8', 'b3 b4 e6 f6'],
  promotion: ['8/3P4/8/8/8/8/8/8', 'd8'],
  passant: ['8/8/8/3pP3/8/8/8/8', 'd6'],
  castling: ['2kr3r/8/8/8/8/8/8/R3K2R', 'c1 g1'],
  check: ['4r3/8/8/1B6/8/8/8/4K3', 'e8 e2 d1 d2 f1 f2'],
  checkmate: ['R5k1/5ppp/8/8/8/8/8/6K1', ''],
  draws: ['7k/5Q2/8/8/8/8/8/K7', ''],
};

export function RulesPage() {
  const heading = useFocusOnMount<HTMLHeadingElement>();
  useTitle(t.pageTitle(t.rules.title));
  return (
    <>
      <Header />
      <main class="learn">
        <h1 ref={heading} tabIndex={-1}>
          {t.rules.title}
        </h1>
        <button type="button" class="button print" onClick={() => print()}>
          <Printer />
          {t.rules.print}
        </button>
        <div class="rules-sheet">
          {(Object.keys(PICTURES) as Topic[]).map((topic) => (
            <section key={topic}>
              <Diagram fen={PICTURES[topic][0]} dots={PICTURES[topic][1].split(' ') as Square[]} />
              <div>
                <h2>{t.rules.topics[topic][0]}</h2>
                <p>{t.rules.topics[topic][1]}</p>
              </div>
            </section>
          ))}
        </div>
      </main>
    </>
  );
}
