"""Plays wrong moves in a running server's puzzles, and compares each verdict and reason with Stockfish and python-chess.

Usage: python3 refutations.py URL [--puzzles N] [--nodes N]
"""

import argparse
import json
import math
import random
import urllib.request
from collections import Counter
from typing import Any

import chess
import chess.engine

POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}
# The centipawns at which each remark counts as true. They overlap, since two engines never score alike.
STANDINGS = {
    "opponent stands better": (-math.inf, -30),
    "about level": (-200, 200),
    "still stand better": (30, math.inf),
}
MISTAKE_POINTS = 10


def post(url: str, path: str, body: dict[str, Any], token: str = "") -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    request = urllib.request.Request(f"{url.rstrip('/')}/api/{path}", json.dumps(body).encode(), headers)
    with urllib.request.urlopen(request) as response:
        return json.load(response)


def chance(centipawns: int) -> float:
    return 100 / (1 + math.exp(-0.00368208 * max(-1000, min(1000, centipawns))))


def lead(board: chess.Board, side: chess.Color) -> int:
    return sum(POINTS[piece.piece_type] * (1 if piece.color == side else -1) for piece in board.piece_map().values())


def check_reason(board: chess.Board, line: list[str], reason: str, score: int) -> tuple[str, bool] | None:
    """The kind of claim and whether it holds, or None if it only describes the reply. `score` is the solver's after the move."""
    end = board.copy()
    for uci in line:
        end.push_uci(uci)
    for words, (low, high) in STANDINGS.items():
        if words in reason:
            return "who stands better", low <= score <= high
    if "much stronger move" in reason:
        return None
    if "stalemate" in reason or "draw" in reason:
        return "draw", abs(score) <= 50
    if " mate" in reason:
        return "mate", end.is_checkmate() and end.turn == board.turn
    if "promote" in reason:
        return "promotion", any(len(uci) == 5 for uci in line[1::2])
    return "material", lead(end, board.turn) < lead(board, board.turn)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("--puzzles", type=int, default=300)
    parser.add_argument("--nodes", type=int, default=150_000)
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    args = parser.parse_args()

    rng, token = random.Random(1), post(args.url, "players", {})["token"]
    counts: Counter[tuple[str, bool]] = Counter()
    with chess.engine.SimpleEngine.popen_uci(args.stockfish) as engine:

        def score(board: chess.Board, moves: list[chess.Move] | None) -> int:
            found = engine.analyse(board, chess.engine.Limit(nodes=args.nodes), root_moves=moves)
            return found["score"].relative.score(mate_score=10_000)

        for _ in range(args.puzzles):
            puzzle = post(args.url, "me/puzzles/next", {"rating": rng.randrange(500, 1900)}, token)["puzzle"]
            board = chess.Board(puzzle["start"]["turn"]["board"]["fen"])
            request = {"id": puzzle["id"], "attempt": {"moves": []}, "is_rated": False}
            right = post(args.url, "me/puzzles/move", request, token)["status"]["right"]["uci"]
            others = [move for move in board.legal_moves if move.uci() != right]
            # People's wrong moves are mostly checks and captures.
            weights = [8 if board.is_capture(move) or board.gives_check(move) else 1 for move in others]
            [move] = rng.choices(others, weights)
            result = post(args.url, "me/puzzles/move", {**request, "attempt": {"moves": [], "move": move.uci()}}, token)
            after, status = score(board, [move]), result["status"]
            is_worse = (
                after < 9000
                if "mate" in puzzle["themes"]
                else chance(score(board, None)) - chance(after) >= MISTAKE_POINTS
            )
            claims = [(f"verdict {status['type']}", is_worse == (status["type"] == "wrong"))]
            if status["type"] == "wrong":
                claim = check_reason(board, [ply["uci"] for ply in result["plies"]], status["reason"], after)
                claims.extend([claim] if claim else [])
            counts.update(claims)
            if not all(holds for _, holds in claims):
                print(f"{puzzle['id']} {board.fen()} {board.san(move)} {after}: {status}", flush=True)
    for kind in sorted({kind for kind, _ in counts}):
        print(f"{kind}: {counts[kind, False]} false of {counts[kind, False] + counts[kind, True]}")


if __name__ == "__main__":
    main()
