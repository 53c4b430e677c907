"""Compares a UCI engine with the Syzygy tables on random positions of three and four men, and plays out its wins."""

import argparse
import random
import shlex
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.engine
import chess.syzygy

MIN_WINNING_CENTIPAWNS = 1000


def random_boards(material: str, seed: int) -> Iterator[chess.Board]:
    """Legal positions of a material such as KRvKN, in either colour, with a move to play."""
    white, black = material.split("v")
    generator = random.Random(f"{material} {seed}")
    while True:
        board = chess.Board(None)
        board.turn = generator.choice(chess.COLORS)
        for square, symbol in zip(generator.sample(chess.SQUARES, 4), white + black.lower(), strict=False):
            board.set_piece_at(square, chess.Piece.from_symbol(symbol))
        if board.is_valid() and any(board.legal_moves):
            yield board if generator.random() < 0.5 else board.mirror()


def after(board: chess.Board, move: chess.Move | None) -> chess.Board:
    following = board.copy()
    following.push(move or chess.Move.null())
    return following


def faults(board: chess.Board, tables: chess.syzygy.Tablebase, played: chess.engine.PlayResult) -> Iterator[str]:
    truth, score = tables.probe_wdl(board), played.info["score"].relative.score(mate_score=30_000)
    if truth == 0 and score != 0:
        yield "draws not scored 0"
    if truth != 0 and score * truth < MIN_WINNING_CENTIPAWNS * abs(truth):
        yield "wins and losses not scored so"
    if -tables.probe_wdl(after(board, played.move)) < truth:
        yield "moves that spoil the result"


def converts(
    board: chess.Board, tables: chess.syzygy.Tablebase, engine: chess.engine.SimpleEngine, limit: chess.engine.Limit
) -> bool:
    """Whether the engine, to move, mates a defender who puts off each capture and pawn move for as long as it can."""

    def resistance(move: chess.Move) -> tuple[int, int]:
        following = after(board, move)
        return -tables.probe_wdl(following), 0 if board.is_zeroing(move) else tables.probe_dtz(following)

    winner = board.turn
    while any(board.legal_moves) and not board.is_fifty_moves() and not board.is_repetition():
        move = engine.play(board, limit).move if board.turn == winner else max(board.legal_moves, key=resistance)
        board = after(board, move)
    return board.is_checkmate() and board.turn != winner


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=Path, help="a folder of Syzygy tables")
    parser.add_argument("engine", help="its command, such as 'touchmove uci'")
    parser.add_argument("--material", nargs="+", help="such as KRvKN; by default, each table")
    parser.add_argument("--positions", type=int, default=100, help="for each material")
    parser.add_argument("--games", type=int, default=5, help="the longest wins of each material to play out")
    parser.add_argument("--nodes", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    limit = chess.engine.Limit(nodes=args.nodes)
    counts: Counter[str] = Counter()
    wrong: Counter[str] = Counter()
    with (
        chess.syzygy.open_tablebase(str(args.tables)) as tables,
        chess.engine.SimpleEngine.popen_uci(shlex.split(args.engine)) as engine,
    ):

        def record(board: chess.Board, kind: str, found: list[str]) -> None:
            counts[kind] += 1
            wrong.update(found)
            if found:
                print(board.fen(), found, flush=True)

        for material in args.material or sorted(table.stem for table in args.tables.glob("*.rtbw")):
            boards = [
                board for _, board in zip(range(args.positions), random_boards(material, args.seed), strict=False)
            ]
            for board in boards:
                played = engine.play(board, limit, info=chess.engine.INFO_SCORE)
                record(board, "positions", list(faults(board, tables, played)))
            wins = [board for board in boards if tables.probe_wdl(board) > 0]
            for board in sorted(wins, key=tables.probe_dtz, reverse=True)[: args.games]:
                record(board, "games", [] if converts(board, tables, engine, limit) else ["wins not converted"])
    print("Checked:", dict(counts), "Wrong:", dict(wrong))
    raise SystemExit(bool(wrong))


if __name__ == "__main__":
    main()
