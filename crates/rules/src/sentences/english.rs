//! The sentences in English.

use std::fmt::{self, Display, Formatter};

use super::{
    grammar::count,
    phrases::{MAX_COMMENT_MIB, MAX_GAME_MIB, MAX_TAG_KIB, alternatives, unless_english},
};
use crate::{
    arbiter::{Code, PlacedPiece, Reason, Refusal},
    board::{Color, Role},
    game::{ReplayErrorKind, TimeControlErrorKind},
    notation::{Counter, FenErrorKind, Language, MAX_FEN_BYTES},
    pgn::{
        FaultKind, FileFormat, UnpackError,
        limits::{MAX_VARIATION_DEPTH, MAX_WORD_BYTES},
    },
    position::SetupError,
};

pub fn refusal(refusal: &Refusal) -> String {
    use Reason::*;
    let letters = refusal.letters().unwrap_or(Language::ENGLISH);
    match refusal.reason() {
        Unreadable { typed } => {
            let example = letters.respell("Nf3");
            format!("\"{typed}\" does not look like a move: try e4, {example}, e2e4 or O-O.")
        }
        Ambiguous { to, spellings, .. } => {
            format!(
                "More than one of your pieces can go to {to}, so say which: {}.",
                alternatives(spellings, letters, " or ")
            )
        }
        AmbiguousCapture { spellings, .. } => {
            format!(
                "More than one of your pawns can capture that way, so say which: {}.",
                alternatives(spellings, letters, " or ")
            )
        }
        AmbiguousCastling => "You can castle on either side, so say which: O-O or O-O-O.".into(),
        EmptySquare(square) => format!("There is no piece on {square}."),
        NoSuchPiece(role) => format!("You have no {role} on the board."),
        NoSuchPieceThere(role) => format!("You have no {role} where that move starts."),
        OtherPieceThere { named, found } => format!("You have a {found}, not a {named}."),
        NoPawnReaches(to) => format!("You have no pawn that can go to {to} that way."),
        NoSuchVictim { named, to } => format!("Your opponent has no {named} on {to} for you to capture."),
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
        PromotionTo { role, .. } => {
            format!("A pawn cannot become a {role}: choose a queen, rook, bishop or knight.")
        }
        PromotionTooEarly { .. } => "A pawn is only promoted when it reaches the far end of the board.".into(),
        PromotionOfPiece(piece) => format!("Only a pawn can be promoted, not a {}.", piece.role),
        CastleWithoutKing => "There is no king in this game, so there is no castling.".into(),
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
        KingIntoCheck { to, attacker } => {
            format!("Your king cannot go to {to}: the {attacker} would attack it there.")
        }
        KingTakesGuarded { victim, guard } => {
            format!("Your king cannot take the {victim}: the {guard} protects it.")
        }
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
        DrawOfferTooSoon { moves } => {
            format!("You can offer another draw after {}.", count(*moves, "more move", "more moves"))
        }
        AgreementTooEarly => "A draw can only be agreed once both players have moved.".into(),
        WrongClaim { occurrences, quiet_moves } => format!(
            "A claim needs a position 3 times (now {occurrences}) \
             or 50 moves with no capture or pawn move (now {quiet_moves})."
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

pub fn fen(kind: &FenErrorKind) -> String {
    use FenErrorKind::*;
    match kind {
        Empty => "The FEN is empty.".into(),
        TooLong => format!("The FEN is too long: the limit is {MAX_FEN_BYTES} bytes."),
        RankCount(ranks) => format!("A FEN needs 8 ranks with \"/\" between them, but this has {ranks}."),
        RankLength { rank, squares } => {
            let length = if *squares < 8 { "short" } else { "long" };
            format!("Rank {rank} is too {length}: it has {squares} squares, not 8.")
        }
        PieceLetter { rank, found } => format!(
            "Rank {rank} has \"{found}\", which is not a piece letter (KQRBNP, kqrbnp) \
             or a number from 1 to 8."
        ),
        Turn(found) => format!("The side to move must be \"w\" or \"b\", not \"{found}\"."),
        Castling(found) => {
            format!("The castling rights must be letters from KQkq, the rooks' files or \"-\", not \"{found}\".")
        }
        EnPassant(found) => format!("The en passant field must be a square or \"-\", not \"{found}\"."),
        BadCounter { counter, found } => {
            let name = match counter {
                Counter::HalfmoveClock => "halfmove clock",
                Counter::MoveNumber => "move number",
            };
            format!("The {name} must be a whole number from 0 to {}, not \"{found}\".", u32::MAX)
        }
        TrailingText(found) => format!("A FEN ends with the move number, but this one goes on with \"{found}\"."),
        Impossible(cause) => setup(cause),
    }
}

fn setup(cause: &SetupError) -> String {
    use SetupError::*;
    match *cause {
        NoKing(color) => format!("{color} has no king."),
        SeveralKings(color, kings) => format!("{color} has {kings} kings, and must have exactly one."),
        PawnOnEndRank(square) => {
            format!("A pawn stands on {square}, but no pawn can be on the first or last rank.")
        }
        KingsTouch(one, other) => {
            format!("The kings stand next to each other, on {one} and {other}, so the side not to move is in check.")
        }
        WaitingSideInCheck { waiting, checker } => {
            format!("{waiting} is in check from {checker}, but it is {}'s turn to move.", !waiting)
        }
    }
}

pub fn pgn(kind: &FaultKind) -> String {
    use FaultKind::*;
    match kind {
        Move { turn, number, refusal, language } => {
            let verdict = match refusal.code() {
                Code::Unreadable => "cannot be read",
                Code::Ambiguous => "is ambiguous",
                _ => "is illegal",
            };
            let letters = unless_english(*language, format!(", with {language} piece letters"));
            format!("{turn}'s move {number} {verdict}{letters}. {refusal}")
        }
        PassInCheck(color) => format!("{color} is in check, and cannot pass."),
        MissingMove(Color::White, number) => format!("White's move {number} is missing before this move."),
        MissingMove(Color::Black, number) => format!("Black's move {number} is missing before this number."),
        CutShort => "The game is cut short after this move number.".into(),
        KnightOrNovelty => {
            "This can be a knight's move, or a novelty sign and a pawn's move: close the gap, or write $146.".into()
        }
        TwoLanguages(one, other) => format!(
            "The moves are legal with {one} and with {other} piece letters, but differ: \
             say which language it is."
        ),
        OpenComment => "This comment is never closed with \"}\".".into(),
        OpenCommentOrQuotation => {
            "This comment runs into another game. Close it with \"}\" or, if it quotes that game, \
             end the quotation and this game with their results."
                .into()
        }
        OpenVariation => "This variation is never closed with \")\".".into(),
        NoVariation => "This closes a variation, but none is open.".into(),
        EarlyVariation => "A variation must come after the move that it replaces.".into(),
        Glyph => "A glyph is \"$\" and a number from 0 to 255.".into(),
        Tag => "This tag is not whole: it should look like [Name \"value\"].".into(),
        Fen(error) => format!("The FEN tag is not a playable position. {error}"),
        Variant => "This variant has other rules: only standard chess and Chess960 can be read.".into(),
        TwoResults { marker, tag } => format!("The moves end with {marker}, but the Result tag says {tag}."),
        NoGame => "There is no game here: PGN has tags such as [Event \"…\"], or moves such as 1. e4.".into(),
        ZeroBytes => "This text has zero bytes. Save it as UTF-8, or name its encoding, such as utf-16le.".into(),
        TooManyPlies(limit) => format!("This game has more than the limit of {limit} plies, with its variations."),
        LongGame => format!("This game is longer than the limit of {MAX_GAME_MIB} MiB."),
        LongComment => format!("This comment is not closed within the limit of {MAX_COMMENT_MIB} MiB."),
        LongTag => format!("This tag is longer than the limit of {MAX_TAG_KIB} KiB."),
        LongWord => format!("This word is longer than the limit of {MAX_WORD_BYTES} bytes."),
        DeepVariation => format!("Variations are nested deeper than the limit of {MAX_VARIATION_DEPTH}."),
    }
}

pub fn time_control(kind: TimeControlErrorKind) -> String {
    match kind {
        TimeControlErrorKind::Initial => "The initial time must be from 1 second to 3 hours.".into(),
        TimeControlErrorKind::Days => "The days for each move must be a whole number from 1 to 14.".into(),
        TimeControlErrorKind::Increment => "The increment must be from 0 seconds to 3 hours.".into(),
    }
}

pub fn unknown_language(typed: &str, codes: &str) -> String {
    format!("\"{typed}\" is not a known language. The codes are {codes}.")
}

pub fn unknown_encoding(typed: &str, examples: &str) -> String {
    format!("\"{typed}\" is not a known encoding. Some that are: {examples}.")
}

pub fn replay(ply: usize, kind: &ReplayErrorKind) -> String {
    let cause = match kind {
        ReplayErrorKind::GameOver(outcome) => outcome.to_string(),
        ReplayErrorKind::IllegalMove { uci } => format!("{uci:?} is not legal"),
    };
    format!("An event does not fit the game at ply {ply}: {cause}")
}

pub fn unpack(error: &UnpackError) -> String {
    format!("The file cannot be read: {}.", unpack_clause(error))
}

pub fn unpack_clause(error: &UnpackError) -> String {
    use FileFormat::*;
    use UnpackError::*;
    match error {
        WrongFormat(Zip) => "it is a zip archive or an office document, so unpack it or save it as plain text".into(),
        WrongFormat(Bzip2) => "it is compressed with bzip2, so unpack it first".into(),
        WrongFormat(Xz) => "it is compressed with xz, so unpack it first".into(),
        WrongFormat(SevenZip) => "it is a 7z archive, so unpack it first".into(),
        WrongFormat(Rar) => "it is a rar archive, so unpack it first".into(),
        WrongFormat(Rtf) => "it is rich text (RTF), so save it as plain text".into(),
        WrongFormat(Office) => "it is an office document, so save it as plain text".into(),
        WrongFormat(Pdf) => "it is a PDF, so copy its text into a plain file".into(),
        WrongFormat(Utf32) => "it is in UTF-32, so save it as UTF-8".into(),
        Truncated => "the compressed data is cut short".into(),
        Corrupt(cause) => format!("the compressed data cannot be unpacked ({cause})"),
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

impl Display for PlacedPiece {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.role, self.square)
    }
}
