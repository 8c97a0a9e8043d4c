"""Drives `sixfold uci` as python-chess does, which checks every move and line that it is told."""

import logging
import os
import unittest

import chess
from chess.engine import Cp, Limit, Mate, SimpleEngine


class Complaints(logging.Handler):
    """python-chess logs an illegal `pv` or a malformed line, and carries on."""

    def __init__(self):
        super().__init__(logging.WARNING)
        self.heard = []

    def emit(self, record):
        self.heard.append(record.getMessage())


class Uci(unittest.TestCase):
    def setUp(self):
        complaints = Complaints()
        logging.getLogger("chess.engine").addHandler(complaints)
        self.addCleanup(lambda: self.assertEqual(complaints.heard, []))
        self.engine = SimpleEngine.popen_uci([os.environ["SIXFOLD_CLI"], "uci"], timeout=60)
        self.addCleanup(self.engine.quit)

    def test_a_mate_comes_with_its_whole_line(self):
        board = chess.Board("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1")
        info = self.engine.analyse(board, Limit(mate=2))
        self.assertEqual(info["score"].white(), Mate(2))
        for move in info["pv"]:
            board.push(move)
        self.assertTrue(board.is_checkmate())

    def test_several_lines_are_ranked_and_distinct(self):
        lines = self.engine.analyse(chess.Board(), Limit(depth=8), multipv=3)
        scores = [line["score"].white() for line in lines]
        self.assertEqual(scores, sorted(scores, reverse=True))
        self.assertEqual(len({line["pv"][0] for line in lines}), 3)
        self.assertTrue(all(len(line["pv"]) >= 4 for line in lines))

    def test_only_the_named_moves_are_searched(self):
        named = [chess.Move.from_uci(text) for text in ("a2a3", "h2h3")]
        lines = self.engine.analyse(chess.Board(), Limit(depth=5), multipv=3, root_moves=named)
        self.assertCountEqual([line["pv"][0] for line in lines], named)

    def test_an_ended_game_has_a_score(self):
        for fen, score in [
            ("7k/6Q1/5K2/8/8/8/8/8 b - - 0 1", Mate(0)),
            ("7k/8/6Q1/8/8/8/8/K7 b - - 0 1", Cp(0)),
        ]:
            info = self.engine.analyse(chess.Board(fen), Limit(depth=5))
            self.assertEqual(info["score"].relative, score)

    def test_an_endless_analysis_deepens_until_it_is_stopped(self):
        with self.engine.analysis(chess.Board()) as analysis:
            next(info for info in analysis if info.get("depth") == 8)
            analysis.stop()
            self.assertIn(analysis.wait().move, chess.Board().legal_moves)

    def test_full_strength_on_a_clock_beats_the_least_rating(self):
        board = chess.Board()
        self.engine.configure({"Move Overhead": 20, "Hash": 8, "UCI_Elo": 800})
        while not board.is_game_over(claim_draw=True):
            limit = Limit(white_clock=3, black_clock=3, remaining_moves=30)
            options = {"UCI_LimitStrength": board.turn == chess.BLACK}
            played = self.engine.play(board, limit, info=chess.engine.INFO_ALL, options=options)
            self.assertEqual(played.info["pv"][0], played.move)
            self.assertTrue(board.turn == chess.WHITE or played.info["depth"] == 1)
            board.push(played.move)
        self.assertEqual(board.result(), "1-0")


unittest.main()
