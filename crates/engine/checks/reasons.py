"""Checks every reason in the output of `touchmove review --json`, by a replay with python-chess and Stockfish.

A reason is false if its line does not show what its sentence says, or if Stockfish refutes it: the material comes back,
or the other move comes to the same, or the line has a bad move and Stockfish's own does not show as much.
"""

import argparse
import json
import re
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

import chess
import chess.engine
import chess.pgn
from patterns import POSITIONAL, TACTICS, Claim
from replay import POINTS, Line, Stockfish, balance, forces_mate

# How many points of winning chance a line may stray from best play, and a draw from 50%.
MAX_CHANCE_DRIFT = 10
PIECES = re.compile(r"\b(?:(two|three|four|five|six) )?(pawn|knight|bishop|rook|queen|king)s?\b")
NUMBERS = {"": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}


def named_points(text: str) -> int:
    """The value in pawns of a trade such as "a rook for two pawns"."""
    taken, _, given = text.partition(" for ")
    return sum(
        sign * NUMBERS[count] * POINTS[chess.PIECE_NAMES.index(name)]
        for sign, part in [(1, taken), (-1, given)]
        for count, name in PIECES.findall(part)
    )


class ReasonCheck:
    """Checks one move's reason. The methods that return `str | None` say what is wrong with it, if anything."""

    def __init__(self, board: chess.Board, reviewed: dict[str, Any], stockfish: Stockfish) -> None:
        reason = reviewed["reason"]
        self.board, self.stockfish, self.theme, self.message = board, stockfish, reason["theme"], reason["message"]
        self.is_missed, self.moves, self.best_line = reason["missed"], reason["line"], reviewed["best_line"]
        self.played, self.line = reviewed["uci"], Line(board, reason["line"])
        # The side that gains something, according to the sentence.
        self.side = board.turn == self.is_missed
        roles = [chess.PIECE_NAMES.index(name) for _, name in PIECES.findall(self.message)]
        self.with_pawns = True
        self.claim = Claim(self.line, self.side, self.message, roles)

    def problem(self) -> str | None:
        if (self.moves[0] == self.played) == self.is_missed:
            return "the line begins with the wrong move"
        if self.theme in POSITIONAL:
            return self.positional() if POSITIONAL[self.theme](self.claim) else "not on the board"
        if self.theme in TACTICS:
            return self.material(None) if TACTICS[self.theme](self.claim) else "not on the board"
        if self.message.startswith("Compared"):
            return self.shortfall(named_points(self.message))
        if self.theme in ("material", "bad_trade"):
            return self.material(named_points(self.message))
        return self.mate() if self.theme in ("mate", "back_rank_mate") else self.result()

    def unsound(self) -> str | None:
        first, last = (self.stockfish.analyse(self.line.boards[ply]).chance(self.side) for ply in (1, -1))
        if abs(first - last) > MAX_CHANCE_DRIFT:
            return f"the line has a bad move: {first:.0f}% becomes {last:.0f}%"
        return None

    def positional(self) -> str | None:
        if (unsound := self.unsound()) is None:
            return None
        own = [move.uci() for move in self.stockfish.play_on(self.board, self.moves[:1], 8).moves]
        lines = (Line(self.board, own[:plies]) for plies in range(2, 9))
        return None if any(POSITIONAL[self.theme](replace(self.claim, line=line)) for line in lines) else unsound

    def mate(self) -> str | None:
        if not self.line.end.is_checkmate() or self.line.end.turn == self.side:
            return "the line does not mate"
        analysis, length = self.stockfish.analyse(self.line.boards[1]), re.search(r"mate in (\w+)", self.message)
        if length is None:
            return None if analysis.chance(self.side) > 95 else "Stockfish sees no win"
        # Stockfish's pruning can hide a short mate that begins quietly.
        if (moves := NUMBERS[length[1]] - self.is_missed) <= 2:
            return None if forces_mate(self.line.boards[1], self.side, moves) else "there is no such mate"
        if analysis.mate is None or analysis.chance(self.side) < 50:
            return "Stockfish sees no mate"
        return None if abs(analysis.mate) <= moves else "the mate takes longer"

    def result(self) -> str | None:
        end, chance = self.line.end, self.stockfish.analyse(self.line.boards[1]).chance(self.side)
        has_only_pawns = end.occupied == end.pawns | end.kings
        if self.theme == "pawn_ending":
            return None if has_only_pawns and chance > 50 + 2 * MAX_CHANCE_DRIFT else "no decided pawn ending"
        checks = [after.is_check() for _, _, after in self.claim.own_moves()]
        is_shown = {
            "stalemate": end.is_stalemate(),
            "repetition": end.is_repetition(3 if "third" in self.message else 2),
            "perpetual_check": end.is_repetition(2) and all(checks[-2:]),
            "fifty_moves": end.halfmove_clock >= 100,
            "drawn_ending": has_only_pawns or "pawn ending" not in self.message,
        }[self.theme]
        if not is_shown:
            return "not on the board"
        # The game's own third repetition needs no engine, and Stockfish does not look for it in its first position.
        is_by_rule = len(self.moves) <= 2 and (end.is_repetition(3) or end.halfmove_clock >= 100)
        return None if is_by_rule or chance > 50 - MAX_CHANCE_DRIFT else f"no draw: {chance:.0f}%"

    def balance(self, board: chess.Board) -> int:
        return balance(board, self.side, self.with_pawns)

    def bases(self) -> list[int]:
        """The side's balance before the move, and once the piece that has just captured is taken back."""
        found, earlier = [self.balance(self.board)], self.board.copy()
        if earlier.move_stack and earlier.is_capture(last := earlier.pop()):
            after = self.board.copy()
            after.remove_piece_at(last.to_square)
            found += [self.balance(after)] if self.line.captures(self.board.turn) else []
        return found

    def kept_balance(self) -> int:
        """The side's balance at the first quiet position, when Stockfish plays on from the end of the line."""
        line = self.stockfish.play_on(self.line.end, [], 4)
        return [*line.quiet_balances(self.side, 0, 99, self.with_pawns), self.balance(line.end)][0]

    def stockfish_balances(self, moves: list[str], last: int) -> list[int]:
        """The side's balances in the quiet positions of Stockfish's own play after these moves."""
        line = self.stockfish.play_on(self.board, moves, 8)
        return line.quiet_balances(self.side, 2, last, self.with_pawns) or [self.balance(line.end)]

    def material(self, named: int | None) -> str | None:
        self.with_pawns = True
        problem, gains = self.material_problem(named), {self.balance(self.line.end) - base for base in self.bases()}
        # A piece for two or three pawns is about level in points, so that claim is judged by the pieces alone.
        if problem and gains & {0, 1} and named in (*gains, None):
            self.with_pawns = False
            return self.material_problem(None) and problem
        return problem

    def material_problem(self, named: int | None) -> str | None:
        reached = self.balance(self.line.end)
        bases = [base for base in self.bases() if (reached - base == named if named is not None else reached > base)]
        if not bases or named == 0:
            return "the line does not win that"
        base = max(bases)
        enough = base + (reached - base) // 2 + 1
        if self.kept_balance() < enough:
            return "the material comes back"
        others = self.stockfish_balances([self.played] if self.is_missed else self.best_line[:1], len(self.moves) + 4)
        if min(others[-3:]) >= reached:
            return "the other move comes to the same"
        unsound = self.unsound()
        return unsound if unsound and max(self.stockfish_balances(self.moves[:1], 14)) < enough else None

    def shortfall(self, named: int) -> str | None:
        reached = self.balance(self.line.end)
        if reached - named not in Line(self.board, self.best_line).quiet_balances(self.side, 1, 12):
            return "the lines do not differ by that"
        if min(self.stockfish_balances(self.best_line[:1], 14)) >= self.kept_balance():
            return "the other move comes to the same"
        unsound = self.unsound()
        return unsound if unsound and max(self.stockfish_balances(self.moves[:1], 14)) <= reached - named else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pgn", type=Path, help="games without faults")
    parser.add_argument("reviews", type=Path, help="what `touchmove review --json` printed for them")
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    parser.add_argument(
        "--nodes", type=int, default=100_000, help="for each position; 8 times as many to confirm a false reason"
    )
    parser.add_argument("--cache", type=Path, default=Path("target/stockfish-verdicts.jsonl"))
    args = parser.parse_args()
    checked, false_count, serious = 0, 0, Counter[str | None]()
    with args.pgn.open() as games, chess.engine.SimpleEngine.popen_uci(args.stockfish) as engine:
        engines = [Stockfish(engine, nodes, args.cache) for nodes in (args.nodes, 8 * args.nodes)]
        for number, review in enumerate(map(json.loads, args.reviews.read_text().splitlines()), 1):
            game = chess.pgn.read_game(games)
            if game is None:
                sys.exit("There are more reviews than games.")
            board = game.board()
            for reviewed in review["moves"]:
                reason = reviewed["reason"]
                if reviewed["judgement"] in ("mistake", "blunder"):
                    serious[reason and reason["theme"]] += 1
                # A quick search may be wrong itself, so a longer one must confirm it.
                checks = [ReasonCheck(board, reviewed, stockfish) for stockfish in engines if reason]
                if checks and checks[0].problem() and (problem := checks[1].problem()):
                    false_count += 1
                    line = board.variation_san(checks[1].line.moves)
                    print(f"Game {number}, {line}: {reason['message']} But {problem}.")
                checked += bool(reason)
                board.push_uci(reviewed["uci"])
    print(f"{false_count} of {checked} reasons are false.")
    explained = serious.total() - serious[None]
    print(f"{explained} of {serious.total()} mistakes and blunders have one: {dict(serious.most_common())}")
    sys.exit(false_count > 0)


if __name__ == "__main__":
    main()
