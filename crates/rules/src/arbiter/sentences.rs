//! The catalogue of refusals in English: one sentence each, for a child to follow.

use std::fmt::{self, Display, Formatter};

use super::reason::{Placed, Reason};
use crate::board::Role;

impl Display for Placed {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.role, self.square)
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&sentence(self))
    }
}

fn sentence(reason: &Reason) -> String {
    use Reason::*;
    match reason {
        Unreadable { quoted } => format!("{quoted} does not look like a move: try e4, Nf3, e2e4 or O-O."),
        Ambiguous { to, spellings, .. } => {
            format!("More than one of your pieces can go to {to}, so say which: {}.", spellings.join(" or "))
        }
        AmbiguousCastling => "You can castle on either side, so say which: O-O or O-O-O.".into(),
        EmptySquare(square) => format!("There is no piece on {square}."),
        NoSuchPiece(role) => format!("You have no {role} on the board."),
        NoSuchPieceThere(role) => format!("You have no {role} where that move starts."),
        OtherPieceThere { named, found } => format!("You have a {found}, not a {named}."),
        NoPawnReaches(to) => format!("You have no pawn that can go to {to} that way."),
        NotYourPiece { piece, turn } => format!("The {piece} is {}'s, and it is {turn}'s turn.", !*turn),
        OwnPieceOnTarget { piece, .. } => {
            format!("Your own {} is on {}, and you cannot capture your own pieces.", piece.role, piece.square)
        }
        StaysPut(piece) => format!("Your {piece} has to move to a different square."),
        WrongPattern { piece, .. } => how_it_moves(piece.role).into(),
        PawnBackwards { .. } => "A pawn only moves forwards, never backwards or sideways.".into(),
        PawnCaptureSpelling { from, to } => {
            format!("To capture with a pawn, start with its file: {}x{to}.", from.file_letter())
        }
        PawnCapturesAhead { to, .. } => {
            format!("There is nothing to capture on {to}, and pawns only capture diagonally.")
        }
        EnPassantLanding { to, .. } => format!("To take that pawn en passant, move your pawn behind it, to {to}."),
        FromAnotherPosition(piece) => format!("That move was chosen in another position, not for your {piece}."),
        CastleIntoCheck { to, attacker } => {
            format!("You cannot castle into check: the {attacker} would attack your king on {to}.")
        }
        PawnTooFar { .. } => "A pawn moves one square forwards, or two on its first move.".into(),
        CastleOntoRook { rook, .. } => format!("To castle in Chess960, move your king onto the rook on {rook}."),
        CastleSpelling { wing, .. } => {
            format!("Your king cannot go there by itself: to castle, write {}.", wing.pick("O-O", "O-O-O"))
        }
        PathBlocked { piece, blocker } => format!("Your {} cannot jump over the {blocker}.", piece.role),
        PawnBlocked { blocker, is_enemy: true, .. } => {
            format!("Your pawn is blocked by the {blocker}: pawns only capture diagonally.")
        }
        PawnBlocked { blocker, .. } => format!("Your pawn cannot jump over your {blocker}."),
        PawnNothingToCapture { to, .. } => {
            format!("A pawn only moves diagonally to capture, and there is nothing to capture on {to}.")
        }
        PawnDoubleStepUsed { .. } => "A pawn can only move two squares on its very first move.".into(),
        EnPassantExpired { victim, .. } => {
            format!("You can only take the pawn on {victim} en passant straight after it moves two squares.")
        }
        PromotionRequired { to, .. } => {
            format!("Choose what your pawn becomes on {to}: a queen, rook, bishop or knight.")
        }
        PromotionTo { role: Role::Pawn, .. } => "Your pawn must change: choose a queen, rook, bishop or knight.".into(),
        PromotionTo { role, .. } => format!("A pawn cannot become a {role}: choose a queen, rook, bishop or knight."),
        PromotionTooEarly { .. } => "A pawn is only promoted when it reaches the far end of the board.".into(),
        PromotionOfPiece(piece) => format!("Only a pawn can be promoted, not a {}.", piece.role),
        CastleKingMoved { .. } => "You cannot castle, because your king has already moved.".into(),
        CastleRookMissing { wing, .. } => {
            format!("You cannot castle {}: that rook has moved or been captured.", wing.pick("kingside", "queenside"))
        }
        CastleRightLost { rook, king_is_unmoved: true, .. } => {
            format!("You cannot castle with the rook on {rook}, because it has already moved.")
        }
        CastleRightLost { rook, .. } => {
            format!("You cannot castle: your king or the rook on {rook} has already moved.")
        }
        CastlePathBlocked { blocker } => format!("You cannot castle while the {blocker} is in the way."),
        CastleInCheck { attacker, .. } => format!("You cannot castle while the {attacker} has your king in check."),
        CastleThroughCheck { crossed, attacker } => {
            format!("You cannot castle through check: the {attacker} attacks {crossed}, which your king would cross.")
        }
        KingIntoCheck { to, attacker } if attacker.role == Role::King => {
            format!("Your king cannot go to {to}: the two kings may never stand next to each other.")
        }
        KingIntoCheck { to, attacker } => format!("Your king cannot go to {to}: the {attacker} would attack it there."),
        KingTakesGuarded { victim, guard } => format!("Your king cannot take the {victim}: the {guard} protects it."),
        Pinned { piece, attacker, .. } => {
            format!("Your {} is pinned: the {attacker} would attack your king.", piece.role)
        }
        EnPassantExposes { attacker, .. } => {
            format!("You cannot take en passant here: the {attacker} would attack your king.")
        }
        CheckNotAnswered { attacker, .. } => {
            format!("Your king is in check from the {attacker}, and this move does not save it.")
        }
        DoubleCheck { attackers: [first, second], .. } => {
            format!("Both the {first} and the {second} give check, so your king has to move.")
        }
        GameOver => "The game is over.".into(),
        NotYourTurn => "It is not your turn.".into(),
        NoDrawOffer => "Your opponent has not offered a draw.".into(),
        DrawOfferTooSoon { moves } => format!("You can offer another draw after {}.", count(*moves, "more move")),
        AgreementTooEarly => "A draw can only be agreed once both players have moved.".into(),
        WrongClaim { occurrences, quiet_moves } => format!(
            "A claim needs a position 3 times (now {occurrences}) or 50 moves with no capture or pawn move (now {quiet_moves})."
        ),
        NothingToTakeBack => "You have no move to take back yet.".into(),
        TakebackAlreadyAsked => "A takeback has already been asked for at this move.".into(),
        NoTakebackRequest => "Your opponent has not asked to take a move back.".into(),
        Paused => "The game is paused until you both agree to resume.".into(),
        NoClockRunning => "No clock is running, so take as long as you like.".into(),
        PauseAlreadyAsked => "You have already asked for a pause at this move.".into(),
        TooLateToAbort => "Both players have moved, so the game can no longer be aborted.".into(),
    }
}

fn how_it_moves(role: Role) -> &'static str {
    match role {
        Role::Pawn => "A pawn moves straight ahead, and captures one square diagonally forwards.",
        Role::Knight => "A knight moves in an L shape: two squares one way, then one to the side.",
        Role::Bishop => "A bishop only moves diagonally.",
        Role::Rook => "A rook only moves in straight lines: forwards, backwards or sideways.",
        Role::Queen => "A queen moves along one straight line or one diagonal, without turning.",
        Role::King => "A king moves just one square, in any direction.",
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
