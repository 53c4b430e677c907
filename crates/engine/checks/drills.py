"""Plays endgame drills on a running server, and checks each verdict, reply and reason.

Up to four men the truth comes from the Syzygy tables, and with five from Stockfish, which is given those tables.
"""

import argparse
import json
import random
import time
import urllib.request
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import chess
import chess.engine
import chess.syzygy

THEMES = ["square", "opposition", "key_squares", "queen_against_pawn", "two_bishops", "lucena", "philidor"]
STAGES = 4
MIN_WINNING_CENTIPAWNS = 200

Json = dict[str, Any]
Target = Callable[[chess.Board, chess.Move], bool]


def after(board: chess.Board, move: chess.Move) -> chess.Board:
    following = board.copy()
    following.push(move)
    return following


class Oracle:
    def __init__(self, tables: chess.syzygy.Tablebase, engine: chess.engine.SimpleEngine, nodes: int) -> None:
        self.tables, self.engine, self.nodes = tables, engine, nodes

    def result(self, board: chess.Board, player: chess.Color, effort: int = 1) -> int:
        """1, 0 or -1, as the player wins, draws or loses."""
        if board.is_repetition():
            return 0
        if len(board.piece_map()) <= 4:
            distance = self.tables.probe_dtz(board)
            # Syzygy rounds some distances down by a ply. A loser's is even, since the winner moves last.
            plies = distance if distance > 0 else -distance + distance % 2
            if board.halfmove_clock + plies > 100 and not board.is_checkmate():
                return 0
            return self.tables.probe_wdl(board) // 2 * (1 if board.turn == player else -1)
        info = self.engine.analyse(board, chess.engine.Limit(nodes=self.nodes * effort))
        score = info["score"].pov(player).score(mate_score=30_000)
        return (score >= MIN_WINNING_CENTIPAWNS) - (score <= -MIN_WINNING_CENTIPAWNS)

    def agrees(self, board: chess.Board, player: chess.Color, claimed: int) -> bool:
        """Stockfish gets a second, longer search before it is said to disagree."""
        return any(self.result(board, player, effort) == claimed for effort in (1, 50))


def forces(board: chess.Board, move: chess.Move, moves: int, target: Target) -> bool:
    """Whether this move reaches the target within so many moves, whatever the answers."""
    if target(board, move):
        return True
    following = after(board, move)
    answered = (after(following, answer) for answer in following.legal_moves)
    return (
        moves > 1
        and any(following.legal_moves)
        and all(any(forces(later, own, moves - 1, target) for own in later.legal_moves) for later in answered)
    )


def is_true(fault: Json, board: chess.Board, reply: chess.Move | None, oracle: Oracle) -> bool | None:
    """Whether the reason is true after the mistake, or `None` if it only describes a move."""
    player, kind = not board.turn, fault["type"]
    if kind == "stalemate":
        return board.is_stalemate()
    if kind == "cannot_mate":
        return board.is_insufficient_material()
    if kind == "fifty_moves":
        return oracle.result(board, player) == 0 and oracle.tables.probe_wdl(board) < 0
    replied = after(board, reply) if reply else board
    if kind == "repetition":
        return replied.is_repetition()
    targets: dict[str, Target] = {
        "mated": lambda before, move: after(before, move).is_checkmate(),
        "falls": lambda before, move: before.piece_type_at(move.to_square) == chess.PIECE_NAMES.index(fault["role"]),
        "forced_trade": lambda before, move: (
            before.piece_type_at(move.to_square) == chess.ROOK or after(before, move).is_checkmate()
        ),
        "promotes": lambda _, move: move.promotion is not None,
    }
    if kind in targets:
        return reply is not None and forces(board, reply, fault["moves"], targets[kind])
    if kind == "opposition":
        kings = [chess.parse_square(name) for name in fault["squares"]]
        passed = after(replied, chess.Move.null())
        faces = kings == [replied.king(not player), replied.king(player)] and chess.square_distance(*kings) % 2 == 0
        return faces and oracle.result(passed, player) > oracle.result(replied, player)
    if kind in ("outside_square", "let_into_square"):
        first, last = (chess.parse_square(fault["corners"][index]) for index in (0, 2))
        king = (board if kind == "outside_square" else replied).king(chess.BLACK) or 0
        lines = (chess.square_file, chess.square_rank)
        is_inside = all(min(line(first), line(last)) <= line(king) <= max(line(first), line(last)) for line in lines)
        return is_inside if kind == "let_into_square" else not is_inside
    if kind in ("key_squares_denied", "key_squares_reached"):
        return all(is_key_square(board, chess.parse_square(name), oracle) for name in fault["squares"])
    return None


def is_key_square(board: chess.Board, key: chess.Square, oracle: Oracle) -> bool:
    """Whether White's king wins there, wherever Black's is, unless it attacks the pawn."""
    pawn = board.pieces(chess.PAWN, chess.WHITE).pop()
    for other in (square for square in chess.SQUARES if chess.square_distance(square, pawn) > 1):
        placed = chess.Board(None)
        placed.set_piece_map({at: chess.Piece.from_symbol(man) for at, man in ((pawn, "P"), (key, "K"), (other, "k"))})
        if placed.is_valid() and oracle.result(placed, chess.WHITE) < 1:
            return False
    return True


def claims(board: chess.Board, result: Json, oracle: Oracle) -> Iterator[tuple[str, bool]]:
    """What the answer to a move in this position claims, and whether each is so."""
    player, status, goal = board.turn, result["status"], int(result["is_to_win"])
    played, *replies = (chess.Move.from_uci(ply["uci"]) for ply in result["plies"])
    moved, reply = after(board, played), next(iter(replies), None)
    is_mistake = status["type"] == "mistake"
    claimed = -int(status["loses"]) if is_mistake else goal
    outcomes = [("move stopped" if is_mistake else "move allowed", moved, claimed)]
    if reply:
        if after(moved, reply).is_repetition():
            # Tables know no history, so only the reply shows that draw.
            outcomes.clear()
        outcomes.append(("reply", after(moved, reply), claimed))
    if is_mistake and status["better"]:
        outcomes.append(("better move", after(board, chess.Move.from_uci(status["better"]["uci"])), goal))
    for name, position, outcome in outcomes:
        men = "five men" if len(position.piece_map()) == 5 else "up to four men"
        yield f"{men}: {name}", oracle.agrees(position, player, outcome)
    if is_mistake:
        truth = is_true(status["fault"], moved, reply, oracle)
        yield f"reason{' (not checked)' if truth is None else ''}: {status['fault']['type']}", truth is not False


class Server:
    def __init__(self, url: str) -> None:
        self.url = url
        self.seconds: list[float] = []

    def ask(self, body: Json) -> Json:
        request = urllib.request.Request(
            f"{self.url}/api/drill", json.dumps(body).encode(), {"Content-Type": "application/json"}
        )
        started = time.monotonic()
        with urllib.request.urlopen(request) as response:
            result: Json = json.load(response)
        self.seconds.append(time.monotonic() - started)
        return result


def play(server: Server, drill: Json, generator: random.Random) -> Iterator[tuple[chess.Board, Json]]:
    """At each turn tries a move at random, and goes on with it or with the hint. Yields each answer and its position."""
    result = server.ask({**drill, "moves": []})
    board = chess.Board(result["board"]["fen"])
    while result["status"]["type"] == "go_on" and result["status"]["hint"]:
        status, moves = result["status"], [move.uci() for move in board.move_stack]
        for move in (generator.choice(status["legal"]), status["hint"]["uci"]):
            result = server.ask({**drill, "moves": moves, "move": move})
            yield board, result
            if result["status"]["type"] != "mistake" and generator.random() < 0.25:
                break
        for ply in result["plies"]:
            board.push_uci(ply["uci"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="the server's, such as http://localhost:6464")
    parser.add_argument("tables", type=Path, help="a folder of Syzygy tables for three and four men")
    parser.add_argument("--stockfish", default="stockfish")
    parser.add_argument("--nodes", type=int, default=20_000)
    parser.add_argument("--themes", nargs="+", default=THEMES)
    parser.add_argument("--drills", type=int, default=3, help="for each stage")
    args = parser.parse_args()
    server, generator = Server(args.url), random.Random(1)
    counts: Counter[str] = Counter()
    wrong: Counter[str] = Counter()
    with (
        chess.syzygy.open_tablebase(str(args.tables)) as tables,
        chess.engine.SimpleEngine.popen_uci(args.stockfish) as engine,
    ):
        engine.configure({"SyzygyPath": str(args.tables)})
        oracle = Oracle(tables, engine, args.nodes)
        stages = ((theme, stage) for theme in args.themes for stage in range(STAGES))
        for drill in ({"theme": t, "stage": s, "seed": seed} for t, s in stages for seed in range(args.drills)):
            for board, result in play(server, drill, generator):
                for claim, holds in claims(board, result, oracle):
                    counts[claim] += 1
                    if not holds:
                        wrong[claim] += 1
                        print(claim, board.fen(), [ply["san"] for ply in result["plies"]], result["status"], flush=True)
    for claim, count in sorted(counts.items()):
        print(f"{claim}: {count} checked, {wrong[claim]} wrong")
    seconds = sorted(server.seconds)
    print(f"An answer took {1000 * seconds[len(seconds) // 2]:.0f} ms, and at most {1000 * seconds[-1]:.0f} ms.")
    raise SystemExit(bool(wrong))


if __name__ == "__main__":
    main()
