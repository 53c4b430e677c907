"""The engine, with python-chess as its client."""

import os
import time
import unittest

import chess
from chess.engine import Limit, Mate, SimpleEngine


class Uci(unittest.TestCase):
    def setUp(self):
        self.engine = SimpleEngine.popen_uci([os.environ["TOUCHMOVE"], "uci"], timeout=60)
        self.addCleanup(self.engine.quit)

    def test_a_whole_game_with_clocks_pondering_and_threads(self):
        self.engine.configure({"Threads": 2, "Hash": 4, "Move Overhead": 0})
        board = chess.Board("6k1/8/8/8/8/8/8/R3K3 w Q - 0 1")
        clocks = Limit(white_clock=60, black_clock=60, white_inc=1, black_inc=1, remaining_moves=40, depth=14)
        while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
            board.push(
                self.engine.play(board, clocks, ponder=True).move if board.turn else next(iter(board.legal_moves))
            )
        self.assertEqual(board.result(), "1-0")

    def test_each_limit(self):
        board = chess.Board()
        self.assertEqual(self.engine.analyse(board, Limit(depth=7))["depth"], 7)
        self.assertEqual(self.engine.analyse(board, Limit(nodes=5000))["nodes"], 5000)
        self.assertGreaterEqual(self.engine.analyse(board, Limit(time=0.2))["time"], 0.15)
        mate = self.engine.analyse(chess.Board("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"), Limit(mate=2))
        self.assertEqual((mate["score"].relative, mate["pv"][0].uci()), (Mate(2), "a1a6"))

    def test_several_lines_among_chosen_moves(self):
        allowed = [chess.Move.from_uci(uci) for uci in ["g2g4", "e2e4", "b1a3", "f2f3"]]
        lines = self.engine.analyse(chess.Board(), Limit(depth=8), multipv=3, root_moves=allowed)
        firsts, scores = [line["pv"][0] for line in lines], [line["score"].relative for line in lines]
        self.assertEqual((firsts[0].uci(), len(set(firsts) & set(allowed))), ("e2e4", 3))
        self.assertEqual(scores, sorted(scores, reverse=True))

    def test_an_endless_search_waits_for_stop_even_with_nothing_left_to_find(self):
        with self.engine.analysis(chess.Board("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")) as analysis:
            next(info for info in analysis if info.get("depth", 0) > 20)
            time.sleep(0.3)
            analysis.stop()
            self.assertEqual(analysis.wait().move.uci(), "a1a8")

    def test_chess960_castles_by_taking_the_rook(self):
        board = chess.Board("2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", chess960=True)
        self.assertEqual(self.engine.play(board, Limit(depth=4)).move.uci(), "b1a1")

    def test_a_finished_game_has_no_move(self):
        mated = chess.Board("R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1")
        self.assertEqual(self.engine.analyse(mated, Limit(depth=3))["score"].relative, Mate(0))

    def test_limited_strength_searches_little_and_varies_its_moves(self):
        self.engine.configure({"UCI_LimitStrength": True, "UCI_Elo": self.engine.options["UCI_Elo"].min})
        found = [self.engine.analyse(chess.Board(), Limit(time=5)) for _ in range(40)]
        self.assertLess(max(info["nodes"] for info in found), 1000)
        self.assertGreater(len({info["pv"][0] for info in found}), 2)
