"""For each theme, a test of whether the line shows what the reason's sentence says. No engine is used here."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import chess
from replay import POINTS, Line


@dataclass
class Claim:
    """What a sentence says that `side` does in `line`."""

    line: Line
    side: chess.Color
    message: str
    # The pieces that the sentence names, in order.
    roles: list[chess.PieceType]

    @property
    def square(self) -> chess.Square:
        """The square that the sentence names."""
        return chess.parse_square(re.findall(r"\b[a-h][1-8]\b", self.message)[0])

    def own_moves(self) -> Iterator[tuple[chess.Board, chess.Move, chess.Board]]:
        for ply in self.line.plies_of(self.side):
            yield self.line.boards[ply], self.line.moves[ply], self.line.boards[ply + 1]

    def combinations(self) -> Iterator[tuple[chess.Board, chess.Move, chess.Board, chess.Move, chess.PieceType]]:
        """For each capture: the board, the side's previous move, the board after that, the capture and its victim."""
        boards, moves = self.line.boards, self.line.moves
        for ply, victim, _ in self.line.captures(self.side):
            if ply >= 2:
                yield boards[ply - 2], moves[ply - 2], boards[ply - 1], moves[ply], victim

    def enemies(self, board: chess.Board, role: chess.PieceType) -> chess.SquareSet:
        return board.pieces(role, not self.side)

    def has_moved_to(self, square: chess.Square) -> bool:
        """Whether the line has brought the side's piece there."""
        return any(
            after.piece_at(square) == self.line.end.piece_at(square) != before.piece_at(square)
            for before, _, after in self.own_moves()
        )

    def last_move_is(self, role: chess.PieceType) -> bool:
        return self.line.moves[-1].to_square == self.square and self.line.end.piece_at(self.square) == chess.Piece(
            role, self.side
        )


def after_null_move(board: chess.Board) -> chess.Board:
    after = board.copy(stack=False)
    after.push(chess.Move.null())
    return after


def without(board: chess.Board, square: chess.Square) -> chess.Board:
    after = board.copy(stack=False)
    after.remove_piece_at(square)
    return after


def exchange_gain(board: chess.Board, square: chess.Square) -> int:
    """What the side to move wins by capturing on a square, if it wants to."""
    gains = [0]
    for move in board.generate_legal_captures(to_mask=chess.BB_SQUARES[square]):
        after = board.copy(stack=False)
        after.push(move)
        gains.append(POINTS[board.piece_type_at(square) or chess.PAWN] - exchange_gain(after, square))
    return max(gains)


def rank_for(side: chess.Color, square: chess.Square) -> int:
    return chess.square_rank(square if side == chess.WHITE else chess.square_mirror(square)) + 1


def fork(claim: Claim) -> bool:
    other, target_role = claim.roles[0], claim.roles[-1]
    return any(
        capture.from_square == move.to_square
        and victim == target_role
        and capture.to_square in after.attacks(move.to_square)
        and any(square != capture.to_square for square in after.attacks(move.to_square) & claim.enemies(after, other))
        for _, move, after, capture, victim in claim.combinations()
    )


def pin(claim: Claim) -> bool:
    return any(
        (victim, capture.to_square) == (claim.roles[0], claim.square)
        and without(after, capture.to_square).attackers(claim.side, behind) - after.attackers(claim.side, behind)
        for _, _, after, capture, victim in claim.combinations()
        for behind in claim.enemies(after, claim.roles[1])
    )


def skewer(claim: Claim) -> bool:
    return any(
        victim == claim.roles[1]
        and capture.from_square == move.to_square
        and chess.SquareSet.between(move.to_square, capture.to_square) & claim.enemies(after, claim.roles[0])
        for _, move, after, capture, victim in claim.combinations()
    )


def discovered_attack(claim: Claim) -> bool:
    return any(
        victim == claim.roles[0] and move.from_square in chess.SquareSet.between(attacker, target)
        for _, move, after, capture, victim in claim.combinations()
        for target in (claim.enemies(after, chess.KING) if "check" in claim.message else [capture.to_square])
        for attacker in after.attackers(claim.side, target)
        if attacker != move.to_square
    )


def trapped_piece(claim: Claim) -> bool:
    def is_safe(board: chess.Board, flight: chess.Move) -> bool:
        after = board.copy(stack=False)
        after.push(flight)
        return exchange_gain(after, flight.to_square) <= POINTS[board.piece_type_at(flight.to_square) or chess.KING]

    def can_be_attacked(board: chess.Board) -> bool:
        """Whether the piece is attacked, or can be with one move."""
        attacker_to_move = after_null_move(board)
        for move in [chess.Move.null(), *attacker_to_move.legal_moves]:
            attacker_to_move.push(move)
            if attacker_to_move.is_attacked_by(claim.side, claim.square):
                return True
            attacker_to_move.pop()
        return False

    return any(victim == claim.roles[0] for _, victim, _ in claim.line.captures(claim.side)) and any(
        claim.square in claim.enemies(after, claim.roles[0])
        and not after.is_check()
        and can_be_attacked(after)
        and not any(is_safe(after, flight) for flight in after.legal_moves if flight.from_square == claim.square)
        for _, _, after in claim.own_moves()
    )


def removed_defender(claim: Claim) -> bool:
    boards = claim.line.boards
    return any(
        (victim, square) == (claim.roles[0], claim.square)
        and boards[ply - 2].attackers(not claim.side, square) & claim.enemies(boards[ply - 2], claim.roles[1])
        and not boards[ply].attackers(not claim.side, square)
        for ply, victim, square in claim.line.captures(claim.side)
        if ply >= 2
    )


def hanging_piece(claim: Claim) -> bool:
    ply, victim, square = claim.line.captures(claim.side)[0]
    is_defended = claim.line.boards[ply].is_attacked_by(not claim.side, square)
    return (victim, square) == (claim.roles[0], claim.square) and not (is_defended and "undefended" in claim.message)


def underdefended_piece(claim: Claim) -> bool:
    ply = claim.line.captures(claim.side)[0][0]
    return hanging_piece(claim) and claim.line.boards[ply + 1].is_attacked_by(not claim.side, claim.square)


def recapture(claim: Claim) -> bool:
    before = claim.line.boards[0].copy()
    last = before.pop()
    return before.is_capture(last) and last.to_square == claim.square and hanging_piece(claim)


def mate_threat(claim: Claim) -> bool:
    def mates(move: chess.Move) -> bool:
        after = after_null_move(claim.line.end)
        after.push(move)
        return move.to_square == claim.square and after.is_checkmate()

    return claim.line.end.turn != claim.side and any(map(mates, after_null_move(claim.line.end).legal_moves))


def castling(claim: Claim) -> bool:
    before, move = claim.line.boards[-2], claim.line.moves[-1]
    return (
        before.has_castling_rights(not claim.side)
        and move.from_square == before.king(not claim.side)
        and (before.is_check() or before.is_capture(move))
    )


def king_attack(claim: Claim) -> bool:
    board = claim.line.end
    king = claim.enemies(board, chess.KING)
    around = board.attacks(next(iter(king))) | king
    wanted = [role for role in claim.roles if role != chess.KING]
    attackers = {
        square: piece.piece_type
        for square, piece in board.piece_map().items()
        if piece.color == claim.side and board.attacks(square) & around
    }
    has_come = any(role in wanted and claim.has_moved_to(square) for square, role in attackers.items())
    return has_come and all(list(attackers.values()).count(role) >= (2 if len(wanted) == 1 else 1) for role in wanted)


def passed_pawn(claim: Claim) -> bool:
    return claim.last_move_is(chess.PAWN) and not any(
        abs(chess.square_file(pawn) - chess.square_file(claim.square)) <= 1
        and rank_for(claim.side, pawn) > rank_for(claim.side, claim.square)
        for pawn in claim.enemies(claim.line.end, chess.PAWN)
    )


def tempo(claim: Claim) -> bool:
    board, (move, flight) = claim.line.boards[-2], claim.line.moves[-2:]
    return (
        flight.from_square == claim.square
        and claim.square in claim.enemies(board, claim.roles[0]) & board.attacks(move.to_square)
        and exchange_gain(after_null_move(board), claim.square) > 0
    )


def active_king(claim: Claim) -> bool:
    def from_centre(board: chess.Board) -> int:
        kings = board.pieces(chess.KING, claim.side)
        return min(
            chess.square_manhattan_distance(king, to) for king in kings for to in chess.SquareSet(chess.BB_CENTER)
        )

    start, end = claim.line.boards[0], claim.line.end
    return end.king(claim.side) == claim.square and from_centre(end) < from_centre(start)


def activity(claim: Claim) -> bool:
    def mobility(board: chess.Board, square: chess.Square) -> int:
        return len(board.attacks(square) & ~board.occupied_co[bool(board.color_at(square))])

    def lead(board: chess.Board) -> int:
        pieces = chess.SquareSet(board.occupied & ~board.pawns & ~board.kings)
        return sum(mobility(board, square) * (1 if board.color_at(square) == claim.side else -1) for square in pieces)

    start, end = claim.line.boards[0], claim.line.end
    return (
        claim.square in end.pieces(claim.roles[0], claim.side)
        and claim.has_moved_to(claim.square)
        and any(mobility(end, claim.square) > mobility(start, was) for was in start.pieces(claim.roles[0], claim.side))
        and lead(end) > lead(start)
    )


def bishop_pair(claim: Claim) -> bool:
    start, end = claim.line.boards[0], claim.line.end
    bishops = [
        claim.enemies(start, chess.BISHOP),
        claim.enemies(end, chess.BISHOP),
        end.pieces(chess.BISHOP, claim.side),
    ]
    return list(map(len, bishops)) == [2, 1, 2]


# Themes that also claim material.
TACTICS: dict[str, Callable[[Claim], bool]] = {
    "fork": fork,
    "pin": pin,
    "skewer": skewer,
    "discovered_attack": discovered_attack,
    "trapped_piece": trapped_piece,
    "removed_defender": removed_defender,
    "hanging_piece": hanging_piece,
    "underdefended_piece": underdefended_piece,
    "recapture": recapture,
    "promotion": lambda claim: any(move.promotion for _, move, _ in claim.own_moves()),
}

POSITIONAL: dict[str, Callable[[Claim], bool]] = {
    "mate_threat": mate_threat,
    "exposed_king": lambda claim: sum(after.is_check() for _, _, after in claim.own_moves()) >= 2,
    "castling": castling,
    "king_attack": king_attack,
    "passed_pawn": passed_pawn,
    "seventh_rank": lambda claim: claim.last_move_is(chess.ROOK) and rank_for(claim.side, claim.square) == 7,
    "bishop_pair": bishop_pair,
    "pawn_break": lambda claim: (
        claim.last_move_is(chess.PAWN)
        and bool(claim.line.end.attacks(claim.square) & claim.enemies(claim.line.end, chess.PAWN))
    ),
    "tempo": tempo,
    "activity": activity,
    "active_king": active_king,
    "centre": lambda claim: claim.last_move_is(chess.PAWN) and claim.square in chess.SquareSet(chess.BB_CENTER),
}
