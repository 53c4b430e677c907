"""What `pgn convert` writes, as python-chess reads it."""

import io
import json
import os
import subprocess
import unittest
from pathlib import Path

import chess.pgn

SAMPLES = sorted((Path(__file__).parents[2] / "crates/rules/tests/cases/pgn").glob("*.pgn"))


def convert(to):
    command = [os.environ["TOUCHMOVE"], "pgn", "convert", "--to", to, *SAMPLES]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False).stdout


class Export(unittest.TestCase):
    def test_every_sample_is_read_without_complaint_as_the_same_game(self):
        written = io.StringIO(convert("pgn"))
        games = [game for game in map(json.loads, convert("jsonl").splitlines()) if "error" not in game]
        self.assertGreater(len(games), 60)
        for expected in games:
            game = chess.pgn.read_game(written)
            moves = [move.uci() for move in game.mainline_moves()]
            self.assertEqual((game.errors, moves, game.headers["Result"]), ([], expected["uci"], expected["result"]))
        self.assertIsNone(chess.pgn.read_game(written))
