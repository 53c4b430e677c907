"""Compares a UCI engine's scores and moves with the Syzygy tables, on random positions of three and four pieces."""

import argparse
import random
import shlex
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.engine
import chess.syzygy

MIN_WINNING_CENTIPAWNS = 150


def random_boards(material: str, seed: int) -> Iterator[chess.Board]:
    """Legal positions of a material such as KRvKN, with a move to play and nothing to take."""
    white, black = material.split("v")
    generator = random.Random(f"{material} {seed}")
    while True:
        board = chess.Board(None)
        board.turn = generator.choice(chess.COLORS)
        for square, symbol in zip(generator.sample(chess.SQUARES, 4), white + black.lower(), strict=False):
            board.set_piece_at(square, chess.Piece.from_symbol(symbol))
        if board.is_valid() and any(board.legal_moves) and not any(board.generate_legal_captures()):
            yield board if generator.random() < 0.5 else board.mirror()


def classify(board: chess.Board, tables: chess.syzygy.Tablebase, played: chess.engine.PlayResult) -> Iterator[str]:
    """Yields the counters that a position adds to: its kind, and then each thing that the engine got wrong."""
    truth, score = tables.probe_wdl(board), played.info["score"].relative.score(mate_score=30_000)
    yield "draws" if truth == 0 else "wins"
    if truth == 0 and abs(score) >= MIN_WINNING_CENTIPAWNS:
        yield "draws scored as wins"
    if truth != 0 and score * truth < MIN_WINNING_CENTIPAWNS * abs(truth):
        yield "wins not scored so"
    after = board.copy()
    after.push(played.move or chess.Move.null())
    if -tables.probe_wdl(after) < truth:
        yield "moves that spoil the result"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=Path, help="a folder of Syzygy tables")
    parser.add_argument("engine", help="its command, such as 'touchmove uci'")
    parser.add_argument("--material", nargs="+", help="such as KRvKN; by default, each table")
    parser.add_argument("--positions", type=int, default=100, help="for each material")
    parser.add_argument("--nodes", type=int, default=32_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--verbose", action="store_true", help="print each position that the engine gets wrong")
    args = parser.parse_args()
    total: Counter[str] = Counter()
    with (
        chess.syzygy.open_tablebase(str(args.tables)) as tables,
        chess.engine.SimpleEngine.popen_uci(shlex.split(args.engine)) as engine,
    ):
        for material in args.material or sorted(table.stem for table in args.tables.glob("*.rtbw")):
            counts: Counter[str] = Counter()
            for _, board in zip(range(args.positions), random_boards(material, args.seed), strict=False):
                played = engine.play(board, chess.engine.Limit(nodes=args.nodes), info=chess.engine.INFO_SCORE)
                found = list(classify(board, tables, played))
                counts.update(found)
                if args.verbose and found[1:]:
                    print(" ", board.fen(), played.info["score"].relative, found[1:])
            print(material, dict(sorted(counts.items())), flush=True)
            total += counts
    print("All", dict(sorted(total.items())))


if __name__ == "__main__":
    main()
