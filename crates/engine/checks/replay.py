"""Replays a reason's line with python-chess, and analyses positions with Stockfish."""

import json
import math
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.engine

POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}


def balance(board: chess.Board, side: chess.Color, with_pawns: bool = True) -> int:
    """The side's lead in material, in pawns."""
    pieces = board.piece_map(mask=board.occupied if with_pawns else board.occupied & ~board.pawns)
    return sum(POINTS[piece.piece_type] * (1 if piece.color == side else -1) for piece in pieces.values())


def forces_mate(board: chess.Board, side: chess.Color, moves: int) -> bool:
    """Whether a side mates within so many of its moves, by exhaustive search."""
    if moves == 0 or not any(board.legal_moves):
        return board.is_checkmate() and board.turn != side

    def holds_after(move: chess.Move) -> bool:
        after = board.copy(stack=False)
        after.push(move)
        return forces_mate(after, side, moves - (board.turn == side))

    return (any if board.turn == side else all)(map(holds_after, board.legal_moves))


class Line:
    """A line of moves, with the board before each. A move that is not legal raises ValueError."""

    def __init__(self, start: chess.Board, moves: list[str]) -> None:
        self.boards = [start.copy(stack=100)]
        self.moves: list[chess.Move] = []
        for text in moves:
            self.boards.append(self.boards[-1].copy())
            self.moves.append(self.boards[-1].push_uci(text))
        self.end = self.boards[-1]

    def plies_of(self, side: chess.Color) -> list[int]:
        return [ply for ply in range(len(self.moves)) if self.boards[ply].turn == side]

    def captures(self, side: chess.Color) -> list[tuple[int, chess.PieceType, chess.Square]]:
        """The ply, the kind of piece and the square of each capture by a side."""
        return [
            (ply, self.boards[ply].piece_type_at(self.moves[ply].to_square) or chess.PAWN, self.moves[ply].to_square)
            for ply in self.plies_of(side)
            if self.boards[ply].is_capture(self.moves[ply])
        ]

    def quiet_balances(self, side: chess.Color, first: int, last: int, with_pawns: bool = True) -> list[int]:
        """The side's balance at each ply from `first` to `last` that has no check, and no capture or promotion next."""
        return [
            balance(board, side, with_pawns)
            for board, move in list(zip(self.boards, self.moves, strict=False))[first : last + 1]
            if not (board.is_check() or board.is_capture(move) or move.promotion)
        ]


@dataclass
class Analysis:
    """Stockfish's score and best line in one position. The score is for the side to move."""

    turn: chess.Color
    centipawns: int
    mate: int | None
    line: list[str]

    def chance(self, side: chess.Color) -> float:
        centipawns = max(-1000, min(1000, self.centipawns)) * (1 if side == self.turn else -1)
        return 100 / (1 + math.exp(-0.00368208 * centipawns))


class Stockfish:
    """Stockfish, with its analyses cached in a file between runs."""

    def __init__(self, engine: chess.engine.SimpleEngine, nodes: int, cache: Path) -> None:
        self.engine, self.nodes, self.cache = engine, nodes, cache
        lines = cache.read_text().splitlines() if cache.exists() else []
        self.analyses = {key: Analysis(**analysis) for key, analysis in map(json.loads, lines)}

    def analyse(self, board: chess.Board) -> Analysis:
        key = f"{self.nodes} {board.fen()}"
        if key not in self.analyses:
            # The lines of a search that is cut short have only their first moves.
            with self.engine.analysis(board, chess.engine.Limit(nodes=self.nodes), game=key) as search:
                reports = [info for info in search if "score" in info]
            exact = [info for info in reports if not (info.get("lowerbound") or info.get("upperbound"))]
            info = (exact or reports)[-1]
            score, line = info["score"].relative, [move.uci() for move in info.get("pv", [])]
            self.analyses[key] = Analysis(board.turn, score.score(mate_score=30_000), score.mate(), line)
            with self.cache.open("a") as file:
                print(json.dumps([key, vars(self.analyses[key])]), file=file)
        return self.analyses[key]

    def play_on(self, start: chess.Board, moves: list[str], plies: int) -> Line:
        """Extends `moves` with Stockfish's own, until the line has `plies` or the game is over."""
        line = Line(start, moves)
        while len(moves) < plies and any(line.end.legal_moves):
            moves = moves + self.analyse(line.end).line
            line = Line(start, moves)
        return line
