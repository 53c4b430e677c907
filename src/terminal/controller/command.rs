//! Parses a typed line into a command.

use touchmove_protocol::{Hand, Phrase};
use touchmove_rules::{Role, Square};

use crate::{
    format::review::parse_rating,
    terminal::{computer::Computer, describe::PHRASES, text::strip_controls},
};

/// The longest line that can be typed. It leaves room for a file's path.
pub const MAX_LINE_BYTES: usize = 1024;

pub const HELP: &str = "\
e4, Nf3, e2e4, O-O: Play a move. Words work too: knight to f3.
left, right: Pick one of the hidden pawns.
draw: Offer a draw with your next move.
claim, claim Nf3: Claim a draw, now or with that move.
takeback: Ask to take your move back.
accept, decline: Answer an offer or a challenge.
pause, resume: Stop the clocks, or start them again.
resign, abort: Give up, or call the game off before it has begun.
hint, hint off: Get a hint, or end hints. A person must agree first.
say, say good game: List the stickers and phrases, or send one.
mute, unmute: Stop getting stickers and phrases, or get them again.
ways: List the ways out of check.
legal, legal e2: List the legal moves, or those of one piece.
board, rank 4, file e: Read the board, a rank or a file.
find knight: Say where the knights are.
last, moves: Repeat the last move, or all of them.
status, time, score: Say how the game, the clocks or the series stand.
flip: Turn the board round.
rematch, rematch off: Play again with the colours swapped, or do not.
review, review 1500: Find the mistakes, and compare them with a rating.
save, save FILE: Write the game to a PGN file.
pgn, fen: Show the game as PGN, or the position as a FEN.
link, link seat: Show the link for others, or for your seat in a browser.
new: Start a game for two at this keyboard.
computer, computer 3: List the computer's levels, or play one.
openings, computer 3 french: List the openings, or practise one.
games, games 2: List your other games, or open one.
challenge, challenge 2: List your recent opponents, or challenge one.
me: Say who is signed in.
quit: Leave. The game is kept.";

/// Something that one player proposes and the other answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    Draw,
    Takeback,
    Pause,
    Hints,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChallengeAnswer {
    Accept { is_rated: bool },
    Decline,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Game(GameCommand),
    Query(Query),
    /// "yes" or "no", in answer to the open question, or else to an offer.
    Confirm {
        is_yes: bool,
    },
    Flip,
    /// With the rating to compare the mistakes with, if one is given.
    Review(Option<u32>),
    Pgn,
    Save(Option<String>),
    New,
    /// Plays this level, and perhaps this opening.
    Computer(Computer, Option<String>),
    ListGames,
    /// Opens the game with this number in the list.
    Open(usize),
    ListOpponents,
    /// Challenges the recent opponent with this name or number.
    Challenge(String),
    Mute(bool),
    WhoAmI,
    Quit,
    /// A command with a missing or wrong argument. The text explains its usage.
    Invalid(String),
}

/// A command that acts on the game, and so needs a seat.
#[derive(Clone, Debug, PartialEq)]
pub enum GameCommand {
    Move(String),
    Pick(Hand),
    Draw,
    /// Claims a draw, now or with this move, or claims the game from an opponent who has left.
    Claim(Option<String>),
    Takeback,
    Answer {
        accepts: bool,
        which: Option<Offer>,
    },
    Pause,
    Resume,
    Resign,
    Abort,
    Rematch,
    CancelRematch,
    Hint,
    EndHints,
    /// Accepts a challenge, and says whether the game may be rated.
    AcceptChallenge {
        is_rated: bool,
    },
    Say(Phrase),
}

/// A command that only reads the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Query {
    Board,
    Rank(u8),
    File(u8),
    Find(Role),
    Legal(Option<Square>),
    Ways,
    Last,
    Moves,
    Status,
    Time,
    Score,
    Fen,
    Link,
    SeatLink,
    Levels,
    Openings,
    Phrases,
    Help,
}

impl Command {
    /// Returns `None` for a blank line. A line that is not a command is taken as a move, for the rules crate to read.
    pub fn parse(line: &str) -> Option<Command> {
        let line = strip_controls(line);
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let given = Some(rest.trim().to_owned()).filter(|rest| !rest.is_empty());
        let argument = rest.trim().to_lowercase();
        let or_else = |command: Option<Command>, usage: &str| command.unwrap_or(Command::Invalid(usage.into()));
        let query = |query: Option<Query>, usage| or_else(query.map(Command::Query), usage);
        Some(match (word.to_lowercase().as_str(), argument.as_str()) {
            ("", _) => return None,
            ("left", "" | "hand") => Command::Game(GameCommand::Pick(Hand::Left)),
            ("right", "" | "hand") => Command::Game(GameCommand::Pick(Hand::Right)),
            ("draw", "") | ("offer", "draw" | "a draw") => Command::Game(GameCommand::Draw),
            ("claim", "draw" | "a draw") => Command::Game(GameCommand::Claim(None)),
            ("claim", _) => Command::Game(GameCommand::Claim(given)),
            ("takeback" | "undo", "") | ("take", "back") => Command::Game(GameCommand::Takeback),
            ("rematch", "off") | ("decline" | "cancel" | "withdraw", "rematch") => {
                Command::Game(GameCommand::CancelRematch)
            }
            ("accept", kind @ ("rated" | "unrated")) => {
                Command::Game(GameCommand::AcceptChallenge { is_rated: kind == "rated" })
            }
            (word @ ("accept" | "decline"), name) => match parse_offer(name) {
                None if !name.is_empty() => Command::Invalid("Say which offer: draw, takeback, pause or hints.".into()),
                which => Command::Game(GameCommand::Answer { accepts: word == "accept", which }),
            },
            ("pause", "") => Command::Game(GameCommand::Pause),
            ("resume", "") => Command::Game(GameCommand::Resume),
            ("resign", "") => Command::Game(GameCommand::Resign),
            ("abort", "") => Command::Game(GameCommand::Abort),
            ("rematch", "") => Command::Game(GameCommand::Rematch),
            ("yes" | "y", "") => Command::Confirm { is_yes: true },
            ("no" | "n", "") => Command::Confirm { is_yes: false },
            ("board" | "position", "") => Command::Query(Query::Board),
            ("rank", digit) => {
                query(index_in(digit, "12345678").map(Query::Rank), "Name a rank from 1 to 8, as in: rank 4.")
            }
            ("file", letter) => {
                query(index_in(letter, "abcdefgh").map(Query::File), "Name a file from a to h, as in: file e.")
            }
            ("find", name) => query(parse_role(name).map(Query::Find), "Name a piece, as in: find knight."),
            ("legal", "" | "moves") => Command::Query(Query::Legal(None)),
            ("moves" | "history", "") => Command::Query(Query::Moves),
            ("legal" | "moves", square) => {
                query(Square::from_name(square).map(|from| Query::Legal(Some(from))), "Name a square, as in: legal e2.")
            }
            ("ways", "" | "out") => Command::Query(Query::Ways),
            ("last", "") => Command::Query(Query::Last),
            ("status", "") => Command::Query(Query::Status),
            ("time" | "clock", "") => Command::Query(Query::Time),
            ("score", "") => Command::Query(Query::Score),
            ("fen", "") => Command::Query(Query::Fen),
            ("link", "") => Command::Query(Query::Link),
            ("link", "seat") => Command::Query(Query::SeatLink),
            ("help" | "?", _) => Command::Query(Query::Help),
            ("computer", "") => Command::Query(Query::Levels),
            ("computer", _) => parse_computer(rest.trim()).unwrap_or_else(Command::Invalid),
            ("openings", "") => Command::Query(Query::Openings),
            ("games", "") => Command::ListGames,
            ("games", number) => {
                or_else(number.parse().ok().map(Command::Open), "Give a game's number, as in: games 2.")
            }
            ("hint" | "hints", "") => Command::Game(GameCommand::Hint),
            ("hint" | "hints", "off") => Command::Game(GameCommand::EndHints),
            ("challenge" | "opponents", "") => Command::ListOpponents,
            ("challenge", _) => Command::Challenge(rest.trim().into()),
            ("say", "") => Command::Query(Query::Phrases),
            ("say", words) => or_else(
                parse_phrase(words).map(|phrase| Command::Game(GameCommand::Say(phrase))),
                "There is no free chat. Type say for what you can send.",
            ),
            (word @ ("mute" | "unmute"), "") => Command::Mute(word == "mute"),
            ("me" | "whoami", "") => Command::WhoAmI,
            ("flip", "") => Command::Flip,
            ("review", "") => Command::Review(None),
            ("review", rating) => parse_rating(rating).map(Some).map_or_else(Command::Invalid, Command::Review),
            ("pgn", "") => Command::Pgn,
            ("save", _) => Command::Save(given),
            ("new", "" | "game") => Command::New,
            ("quit" | "exit" | "q", "") => Command::Quit,
            _ => Command::Game(GameCommand::Move(line.into())),
        })
    }
}

/// Parses a level, and any opening after it.
fn parse_computer(typed: &str) -> Result<Command, String> {
    let (level, opening) = typed.split_once(char::is_whitespace).unzip();
    Ok(Command::Computer(Computer::parse(level.unwrap_or(typed))?, opening.map(String::from)))
}

/// Goes by the letters alone, so that "Good game!" and "thumbs-up" are understood too.
fn parse_phrase(typed: &str) -> Option<Phrase> {
    let letters = |text: &str| text.replace(|c: char| !c.is_alphabetic(), "");
    let typed = letters(typed.strip_prefix("i ").unwrap_or(typed));
    PHRASES.into_iter().find(|(words, _)| letters(words) == typed).map(|(_, phrase)| phrase)
}

fn parse_offer(name: &str) -> Option<Offer> {
    Some(match name {
        "draw" => Offer::Draw,
        "takeback" => Offer::Takeback,
        "pause" => Offer::Pause,
        "hint" | "hints" => Offer::Hints,
        "rematch" => Offer::Rematch,
        _ => return None,
    })
}

/// The index of `sign` in `signs`, if it is a single one of them.
fn index_in(sign: &str, signs: &str) -> Option<u8> {
    signs.find(sign).filter(|_| sign.len() == 1).map(|index| index as u8)
}

fn parse_role(name: &str) -> Option<Role> {
    let by_letter = index_in(name, "pnbrqk").map(|index| Role::ALL[usize::from(index)]);
    by_letter.or(Role::ALL.into_iter().find(|role| name.starts_with(role.as_str())))
}
