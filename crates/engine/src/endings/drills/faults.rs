//! Why a move gave the result away. The tables say that it did. A reason is given only if it is proved on the board,
//! together with a reply that keeps the computer's new result.

use std::cmp::Reverse;

use touchmove_rules::{Color, Move, Position, Role, Square};

use super::{
    Node, Theme,
    forcing::{Target, force},
    goal,
    ideas::{SIXTH_RANK, distance_to_blockade, follows_philidor, is_sixth_rank_crossed},
    pawn_ending::{Pawn, can_enter_square, is_opposition},
};
use crate::{
    endings::{dead::is_trivially_dead, outcome::Outcome, piece_count, side::Side, tablebases::Tablebases},
    types::bitboard::{bit, distance, squares},
};

/// Why a move gave the result away. A count of moves is the most that the computer needs, its reply included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The computer is stalemated.
    Stalemate,
    /// The pawn has become this piece, which cannot mate.
    CannotMate(Role),
    /// The move or its reply brings a position for the third time.
    Repetition,
    /// The win would now take longer than the fifty-move rule allows.
    FiftyMoves,
    /// The computer mates in so many moves.
    Mated(u32),
    /// The computer wins this man in so many moves.
    Falls(Role, u32),
    /// The computer's pawn promotes in so many moves.
    Promotes(u32),
    /// The rooks are exchanged.
    RookTrade,
    /// Within so many moves the rooks are exchanged, unless the player loses the rook or is mated.
    ForcedTrade(u32),
    /// The player's king is outside the square with these corners, and the pawn runs.
    OutsideSquare([Square; 4]),
    /// The pawn could have run, but now the reply steps into the square with these corners.
    LetIntoSquare([Square; 4]),
    /// The reply takes the opposition, which decides. The kings are then on these squares.
    Opposition([Square; 2]),
    /// The player's king can no longer reach these key squares with its pawn safe.
    KeySquaresDenied(Vec<Square>),
    /// The computer's king cannot be kept from these key squares.
    KeySquaresReached(Vec<Square>),
    /// The reply brings Black's king into the path of White's pawn.
    Blockade(Square),
    /// The reply brings Black's king next to White's pawn, or to the square in front of it.
    KingReturns(Square),
    /// The reply brings White's king to the sixth rank, where it supports its pawn.
    KingAdvances(Square),
    /// The player's king has left the pawn's path, where it could have stayed.
    LeftPawnsPath,
    /// The sixth rank is crossed, and the player's rook has not gone behind the pawn, which would have held.
    PassiveRook,
    /// Black's pawn, on a rook's or a bishop's file, is or gets one step from promoting with its king beside it.
    StalematePawn,
    /// None of the others could be proved.
    Unexplained,
}

/// A fault with the reply that shows it.
type Proof = Option<(Fault, Move)>;

struct Case {
    before: Position,
    played: Move,
    after: Position,
    /// The player's result now.
    result: Outcome,
    better: Option<Move>,
    /// The replies that are known to keep that result, the most purposeful first.
    replies: Vec<Move>,
}

/// `result` is what the player gets after `played`, and `better` is a move that kept the goal.
pub fn explain(
    theme: Theme,
    before: &Node,
    played: Move,
    result: Outcome,
    better: Option<Move>,
) -> (Fault, Option<Move>) {
    let node = before.play(played);
    let after = node.position;
    let tables = Tablebases::for_drills();
    if after.is_stalemate() {
        return (Fault::Stalemate, None);
    } else if let Some(role) = played.promotion().filter(|_| is_trivially_dead(&after)) {
        return (Fault::CannotMate(role), None);
    } else if node.repetitions() >= 2 {
        return (Fault::Repetition, None);
    } else if tables.outcome(&after).is_some_and(|outcome| !outcome >= goal(&before.position)) {
        let repeats = after.legal_moves().into_iter().find(|&reply| node.play(reply).repetitions() >= 2);
        return (if repeats.is_some() { Fault::Repetition } else { Fault::FiftyMoves }, repeats);
    }
    let case = Case { before: before.position, played, after, result, better, replies: best_replies(&node, result) };
    let max_moves = if piece_count(&after) == 3 { 5 } else { 3 };
    let proof = case
        .forced(1)
        .or_else(|| case.rook_trade())
        .or_else(|| case.pawn_rule(theme))
        .or_else(|| (2..=max_moves).find_map(|moves| case.forced(moves)))
        .or_else(|| case.king_returns())
        .or_else(|| case.philidor_rule())
        .or_else(|| (2..=max_moves).find_map(|moves| case.forced_trade(moves)))
        .or_else(|| case.stalemate_pawn());
    proof.map_or((Fault::Unexplained, case.replies.first().copied()), |(fault, reply)| (fault, Some(reply)))
}

fn best_replies(node: &Node, result: Outcome) -> Vec<Move> {
    let mut moves = node.moves().unwrap_or_default();
    moves.retain(|exact| exact.outcome == !result);
    moves.sort_by_key(|exact| {
        let after = node.position.play_unchecked(exact.legal);
        (Reverse(exact.merit()), !after.is_check(), distance_to_blockade(&after))
    });
    moves.into_iter().map(|exact| exact.legal).collect()
}

fn has_capture_on(position: &Position, square: Square) -> bool {
    position.legal_moves().iter().any(|legal| legal.to() == square)
}

impl Case {
    /// A mate, the loss of a man or a promotion, within so many moves.
    fn forced(&self, moves: u32) -> Proof {
        let prove = |fault, target: Target| Some((fault, force(&self.after, moves, target, self.result)?));
        let computer = self.after.turn();
        let pieces = |position: &Position| Side { position, color: computer }.points();
        // A piece that is given for one of the same value is exchanged, and not lost.
        let wins = |role: Role, position: &Position, legal: Move| {
            let given = pieces(&self.before).saturating_sub(pieces(position));
            let taken_back = || has_capture_on(&position.play_unchecked(legal), legal.to());
            let cost = || given + if taken_back() { legal.role().points().into() } else { 0 };
            position.captured_by(legal) == Some(role) && (role == Role::Pawn || cost() < role.points().into())
        };
        let mut roles = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn]
            .into_iter()
            .filter(|&role| Side { position: &self.after, color: !computer }.bits(role) != 0);
        let mates: Target = &|position, legal| position.play_unchecked(legal).is_checkmate();
        (self.result == Outcome::Loss)
            .then(|| prove(Fault::Mated(moves), mates))
            .flatten()
            .or_else(|| {
                roles.find_map(|role| prove(Fault::Falls(role, moves), &|position, legal| wins(role, position, legal)))
            })
            .or_else(|| prove(Fault::Promotes(moves), &|_, legal| legal.promotion().is_some()))
    }

    fn reply(&self, shows_fault: impl Fn(Move, &Position) -> bool) -> Option<Move> {
        self.replies.iter().copied().find(|&reply| shows_fault(reply, &self.after.play_unchecked(reply)))
    }

    fn rook_trade(&self) -> Proof {
        let has_taken = self.before.captured_by(self.played) == Some(Role::Rook);
        let reply = self.reply(|reply, next| {
            let is_taken_back = reply.role() == Role::Rook && has_capture_on(next, reply.to());
            self.after.captured_by(reply) == Some(Role::Rook) && (has_taken || is_taken_back)
        })?;
        Some((Fault::RookTrade, reply))
    }

    fn forced_trade(&self, moves: u32) -> Proof {
        let takes_rook: Target = &|position, legal| {
            position.captured_by(legal) == Some(Role::Rook) || position.play_unchecked(legal).is_checkmate()
        };
        let has_rooks = self.after.role_bits(Role::Rook).count_ones() == 2;
        Some((Fault::ForcedTrade(moves), has_rooks.then(|| force(&self.after, moves, takes_rook, self.result))??))
    }

    /// Where several rules explain a move, the drill's own comes first.
    fn pawn_rule(&self, theme: Theme) -> Proof {
        let pawn = Pawn::alone(&self.after)?;
        let (square, opposition, keys) = (|| self.square(pawn), || self.opposition(), || self.key_squares(pawn));
        match theme {
            Theme::KeySquares => keys().or_else(square).or_else(opposition),
            _ => square().or_else(opposition).or_else(keys),
        }
    }

    fn square(&self, pawn: Pawn) -> Proof {
        let king = |position: &Position| position.king(Color::Black);
        let best = self.before.play_unchecked(self.better?);
        if self.after.turn() == Color::White {
            let can_run = !pawn.has_in_square(king(&self.after)) && !pawn.has_in_path(self.after.king(Color::White));
            let reply = self.reply(|reply, next| reply.role() == Role::Pawn && !can_enter_square(next));
            let reply = reply.filter(|_| can_run && pawn.has_in_square(king(&best)))?;
            return Some((Fault::OutsideSquare(pawn.corners(king(&self.after))), reply));
        }
        let could_run = self.better?.role() == Role::Pawn && !can_enter_square(&best);
        let was_outside = !pawn.has_in_square(king(&self.after));
        let reply = self.reply(|_, next| pawn.has_in_square(king(next))).filter(|_| could_run && was_outside)?;
        Some((Fault::LetIntoSquare(pawn.corners(king(&self.after))), reply))
    }

    fn opposition(&self) -> Proof {
        let reply = self.reply(|reply, next| reply.role() == Role::King && is_opposition(next))?;
        Some((Fault::Opposition([reply.to(), self.after.king(self.before.turn())]), reply))
    }

    fn key_squares(&self, pawn: Pawn) -> Proof {
        let keys = Some(pawn.key_squares()).filter(|&keys| keys != 0)?;
        if self.after.turn() == Color::Black {
            // A king that got there would win, and the position is drawn.
            let is_away = keys & bit(self.after.king(Color::White)) == 0;
            return self.reply(|_, _| is_away).map(|reply| (Fault::KeySquaresDenied(squares(keys).collect()), reply));
        }
        let arrives: Target = &|position, legal| {
            legal.role() == Role::King
                && keys & bit(legal.to()) != 0
                && position.piece_at(pawn.0) == self.after.piece_at(pawn.0)
        };
        let reply = (1..=5).find_map(|moves| force(&self.after, moves, arrives, self.result))?;
        Some((Fault::KeySquaresReached(squares(keys).collect()), reply))
    }

    fn king_returns(&self) -> Proof {
        let pawn = Pawn::of(&self.after).filter(|_| self.after.turn() == Color::Black)?;
        let enters = |area: &dyn Fn(Square) -> bool| {
            self.reply(|reply, _| reply.role() == Role::King && area(reply.to()) && !area(reply.from()))
        };
        let is_near = |king| distance(king, pawn.0).min(distance(king, pawn.on_rank(pawn.0.rank() + 1))) <= 1;
        let blockade = enters(&|king| pawn.has_in_path(king)).map(|reply| (Fault::Blockade(reply.to()), reply));
        blockade.or_else(|| enters(&is_near).map(|reply| (Fault::KingReturns(reply.to()), reply)))
    }

    fn philidor_rule(&self) -> Proof {
        let pawn =
            Pawn::of(&self.after).filter(|_| piece_count(&self.after) == 5 && self.after.turn() == Color::White)?;
        let (better, best_reply) = (self.better?, *self.replies.first()?);
        let is_in_path = |legal| pawn.has_in_path(self.before.play_unchecked(legal).king(Color::Black));
        let advance = self.reply(|reply, _| {
            let is_crossing = reply.from().rank() < SIXTH_RANK && reply.to().rank() == SIXTH_RANK;
            reply.role() == Role::King && is_crossing && distance(reply.to(), pawn.0) == 1
        });
        let stays_in_front = is_sixth_rank_crossed(&self.before)
            && follows_philidor(&self.before, better)
            && Side { position: &self.after, color: Color::Black }
                .squares(Role::Rook)
                .all(|rook| rook.rank() >= pawn.0.rank());
        if pawn.has_in_path(self.before.king(Color::Black)) && is_in_path(better) && !is_in_path(self.played) {
            Some((Fault::LeftPawnsPath, best_reply))
        } else if stays_in_front {
            Some((Fault::PassiveRook, advance.unwrap_or(best_reply)))
        } else {
            advance.map(|reply| (Fault::KingAdvances(reply.to()), reply))
        }
    }

    fn stalemate_pawn(&self) -> Proof {
        let reply = self.reply(|_, next| {
            let mut pawns = Side { position: next, color: Color::Black }.squares(Role::Pawn);
            pawns.any(|pawn| {
                pawn.rank() == 1 && [0, 2, 5, 7].contains(&pawn.file()) && distance(pawn, next.king(Color::Black)) == 1
            })
        });
        reply.filter(|_| self.result == Outcome::Draw).map(|reply| (Fault::StalematePawn, reply))
    }
}
