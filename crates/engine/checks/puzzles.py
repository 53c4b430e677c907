"""Compares a sample of puzzles with Stockfish.

Usage: touchmove puzzles export | python3 puzzles.py [--sample N] [--nodes N] [--stockfish PROGRAM]
"""

import argparse
import csv
import random
import sys

import chess
import chess.engine

CLEAR_CENTIPAWNS = 100
MATE_CENTIPAWNS = 10_000


def smallest_lead(engine: chess.engine.SimpleEngine, fen: str, moves: list[str], nodes: int) -> int | None:
    """The least by which a solver's move beats the next best, or None if Stockfish prefers another move."""
    board = chess.Board(fen)
    lead = MATE_CENTIPAWNS
    for ply, uci in enumerate(moves):
        board_before = board.copy()
        move = board.push_uci(uci)
        if ply % 2 == 0 or board.is_checkmate() or board_before.legal_moves.count() == 1:
            continue
        lines = engine.analyse(board_before, chess.engine.Limit(nodes=nodes), multipv=2, game=fen)
        if lines[0]["pv"][0] != move:
            return None
        best, second = (line["score"].relative.score(mate_score=MATE_CENTIPAWNS) for line in lines)
        lead = min(lead, best - second)
    return lead


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--nodes", type=int, default=1_000_000)
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    args = parser.parse_args()

    rows = random.Random(args.seed).sample(list(csv.DictReader(sys.stdin)), args.sample)
    agreed = clear = 0
    with chess.engine.SimpleEngine.popen_uci(args.stockfish) as engine:
        for row in rows:
            lead = smallest_lead(engine, row["FEN"], row["Moves"].split(), args.nodes)
            agreed += lead is not None
            if lead is not None and lead >= CLEAR_CENTIPAWNS:
                clear += 1
            else:
                fault = "another move is best" if lead is None else f"best by only {lead}"
                print(f"{row['PuzzleId']} {row['FEN']} {row['Moves']}: {fault}", flush=True)
    print(f"Stockfish agrees with every move in {agreed} of {len(rows)}, and by a pawn or more in {clear}.")


if __name__ == "__main__":
    main()
