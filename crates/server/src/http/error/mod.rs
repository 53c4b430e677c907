//! Every refusal that a client can get, with its status and code.

mod conversions;

use touchmove_library::Field;
use touchmove_protocol::Hold;
use touchmove_rules::{FenError, LanguageError, Refusal, TimeControlError, pgn};

use super::json_error::JsonError;
use crate::pgn_import::PgnLimit;

/// Why a request is refused. A variant holds facts and no wording: `sentences` has the words for each.
#[derive(Debug)]
pub enum ApiError {
    // The request itself.
    NoSuchRoute,
    WrongMethod,
    ForeignOrigin,
    NotAWebSocket,
    BodyCutShort,
    BodyTooSlow,
    BodyTooLarge { max_bytes: usize },
    NotAJsonObject,
    Json(Box<JsonError>),
    UnknownLanguage(LanguageError),
    BadQuery { name: String },

    // Creating or joining a game.
    KeyTooShort { min: usize },
    NameTooLong { max: usize },
    OddsWithFen,
    OddsWithoutBot,
    NotInSmallGame { option: &'static str },
    OptionWithoutBot,
    BotAndEngine,
    NotWithDouble { option: &'static str },
    GuestClockAlone,
    NoSuchLevel { highest: usize },
    NoSuchEngine,
    NoChess960,
    NoLines,
    NoSuchOpening { known: Vec<&'static str> },
    AmbiguousOpening { known: Vec<&'static str> },
    LinesTooLong { max: usize },
    LinesWithChess960,
    LinesWithOdds,
    LinesMissStart,
    Fen(FenError),
    Clock(TimeControlError),
    WrongInvite,
    NotChallenged,
    SeatTaken,
    UnclearClock,
    NotAgainstBot,
    NoPieceToGive { piece: String },
    NothingLeftToPlay,
    NotRatable,
    UnknownOpponent,
    SeatClaimed,

    // Players.
    NotSignedIn,
    Limited,
    WrongLink,
    NotOnDevice,
    WrongPicture,
    PictureLocked { minutes: u64 },
    DeviceInUse,
    NoSuchAnimal { known: &'static [&'static str] },
    NoSuchPicture { known: &'static [&'static str] },
    NoSuchCredential,
    BadProgressKey { max_bytes: usize },
    BadPushEndpoint,
    BadPushKeys,
    TooMany { what: Quantity, max: usize },

    // Clubs.
    NoSuchClub,
    NotCoach,
    NoSuchMember,
    NotMadeHere,
    MadeHere,
    LastCoach,
    WrongCode,
    CoachsDevice,
    MembersOnly,
    NoName,
    LongNameInList { line: usize, max: usize },
    BadBirthYear { min: u16, max: u16 },
    BadRating { max: u16 },

    // Tournaments and teaching.
    NoSuchTournament,
    RoundsOutOfRange { min: u32, max: u32 },
    UnknownTiebreak { code: String },
    BadAgeGroups { max: usize },
    NoSuchLesson,
    SystemFixed,
    NoPlaceLeft,
    TableFixed,
    FieldTooLarge { max: usize },
    TooFewPlayers,
    ResultsMissing { count: usize },
    NoMoreRounds,
    OutOfDate,
    TournamentFinished,
    TournamentTooLong,
    TooManyTournaments { max: usize },
    NothingShown,
    RoundUnderWay,
    NamedByCoach,
    StillAdjourned { count: usize },
    NoLegalMove,
    QuestionClosed,
    OwnGame,

    // Playing.
    NoSuchGame,
    NoToken,
    WrongToken,
    GuestPicks,
    NothingToPick,
    NotStarted,
    GameOver,
    StalePly { sent: usize, current: usize },
    StaleMove,
    Rules(Refusal),
    NoRematchYet,
    OpponentDeleted,
    NotAbandoned,
    TooManyActions { max: u32 },
    NoMateToShow,

    // A game that a tournament has paired.
    AlreadyOver,
    Held(Hold),
    NotInTournament,
    NoPartner,
    NoClocks,
    TooMuchTime { max_seconds: u32 },

    // Hints, analysis and review.
    NoHelp,
    NoHintsWhenRated,
    OnlyInChess,
    HelpAlreadyAsked,
    InPlay,
    NotOver,
    TooManyMoves { max: usize },

    // Puzzles and homework.
    NoSuchHomework,
    BadTaskCount { max: usize },
    NothingToFind,
    NoSuchPuzzle,
    NoSuchTheme { known: &'static [&'static str] },

    // Opening preparation.
    NoSuchRepertoire,
    RepertoireWithoutLines,
    EmptyRepertoire,
    RepertoireTooLarge { max_games: usize, max_positions: usize },
    NoGamesForDouble,

    // An uploaded PGN.
    NoGameInPgn,
    PgnTooLarge { max: usize, limit: PgnLimit },
    Unpack(pgn::UnpackError),
    Pgn(pgn::Fault),
    SeveralGames,
    MisplacedToken { index: usize },

    // The games library.
    NoSuchCollection,
    NoSuchLibraryGame,
    NotYourCollection,
    BuiltInCollection,
    PgnOrDraft,
    NoRevision,
    GameChanged,
    ImportInProgress,
    LibraryFull { max_mb: u64 },
    CollectionFull { max_mb: u64 },
    SearchTooLong,
    BadSearch(Field),
    LibraryDamaged,

    // The server's limits and failures.
    RateLimited(RateLimit),
    ServerFull(Capacity),
    Disconnected,
    Storage,
    CorruptLog,
}

/// What a client has too many of.
#[derive(Clone, Copy, Debug)]
pub enum RateLimit {
    Requests,
    NewGames,
    NewPlayers,
    TypedCodes,
    Connections,
    Sockets,
    Messages,
}

/// What a player, a device or a game has too many of.
#[derive(Clone, Copy, Debug)]
pub enum Quantity {
    Credentials,
    PlayersOnDevice,
    ProgressItems,
    Challenges,
    Invites,
    Phrases,
    Members,
    ClubDevices,
    Clubs,
    HomeworkSets,
    Collections,
    Repertoires,
    LearnedMoves,
}

/// What the server has too many of.
#[derive(Clone, Copy, Debug)]
pub enum Capacity {
    Connections,
    Games,
    Analyses,
    Reviews,
    Exercises,
    Uploads,
    Searches,
}

impl ApiError {
    /// The HTTP status, and the `code` that programs match on. Both are part of the public API.
    pub fn status_and_code(&self) -> (u16, &'static str) {
        match self {
            ApiError::BodyCutShort
            | ApiError::NotAJsonObject
            | ApiError::Json(_)
            | ApiError::NotAWebSocket
            | ApiError::UnknownLanguage(_)
            | ApiError::KeyTooShort { .. }
            | ApiError::NameTooLong { .. }
            | ApiError::OddsWithFen
            | ApiError::OddsWithoutBot
            | ApiError::NotInSmallGame { .. }
            | ApiError::OptionWithoutBot
            | ApiError::BotAndEngine
            | ApiError::NotWithDouble { .. }
            | ApiError::GuestClockAlone
            | ApiError::NoGameInPgn
            | ApiError::Unpack(_)
            | ApiError::BadQuery { .. }
            | ApiError::UnclearClock
            | ApiError::NotAgainstBot
            | ApiError::NoSuchAnimal { .. }
            | ApiError::NoSuchPicture { .. }
            | ApiError::BadPushEndpoint
            | ApiError::BadPushKeys
            | ApiError::BadProgressKey { .. } => (400, "malformed"),
            ApiError::NoToken | ApiError::NotSignedIn => (401, "no_token"),
            ApiError::WrongToken => (403, "wrong_token"),
            ApiError::WrongInvite | ApiError::NotChallenged => (403, "wrong_invite"),
            ApiError::GuestPicks => (403, "guest_picks"),
            ApiError::NoSuchGame | ApiError::NoSuchRoute | ApiError::NoMateToShow | ApiError::NoSuchCredential => {
                (404, "not_found")
            }
            ApiError::WrongMethod => (405, "wrong_method"),
            ApiError::SeatTaken | ApiError::SeatClaimed => (409, "seat_taken"),
            ApiError::StalePly { .. } | ApiError::StaleMove => (409, "stale_ply"),
            ApiError::BodyTooLarge { .. }
            | ApiError::PgnTooLarge { .. }
            | ApiError::TooManyMoves { .. }
            | ApiError::LinesTooLong { .. } => (413, "too_large"),
            ApiError::Rules(refusal) => (422, refusal.code().as_str()),
            ApiError::Fen(_) | ApiError::AlreadyOver => (422, "bad_fen"),
            ApiError::Pgn(_) => (422, "bad_pgn"),
            ApiError::Clock(_) | ApiError::NoClocks | ApiError::TooMuchTime { .. } => (422, "bad_clock"),
            ApiError::Held(_) => (422, "held"),
            ApiError::NotInTournament | ApiError::NoPartner => (422, "not_allowed"),
            ApiError::NotStarted => (422, "not_started"),
            ApiError::GameOver => (422, "game_over"),
            ApiError::NothingToPick => (422, "nothing_to_pick"),
            ApiError::NoRematchYet => (422, "no_rematch_yet"),
            ApiError::OpponentDeleted => (422, "opponent_deleted"),
            ApiError::NotAbandoned => (422, "not_abandoned"),
            ApiError::NoHelp | ApiError::NoHintsWhenRated => (422, "no_help"),
            ApiError::OnlyInChess => (422, "only_in_chess"),
            ApiError::HelpAlreadyAsked => (422, "help_already_asked"),
            ApiError::InPlay | ApiError::NotOver => (422, "in_play"),
            ApiError::TooManyActions { .. } => (422, "game_too_long"),
            ApiError::NoSuchLevel { .. } | ApiError::NoSuchEngine | ApiError::NoChess960 => (422, "no_bot"),
            ApiError::NoPieceToGive { .. } | ApiError::NothingLeftToPlay => (422, "bad_handicap"),
            ApiError::NoLines
            | ApiError::NoSuchOpening { .. }
            | ApiError::AmbiguousOpening { .. }
            | ApiError::LinesWithChess960
            | ApiError::LinesWithOdds
            | ApiError::LinesMissStart => (422, "bad_opening"),
            ApiError::NoSuchRepertoire => (404, "not_found"),
            ApiError::RepertoireWithoutLines | ApiError::EmptyRepertoire | ApiError::NoGamesForDouble => {
                (422, "bad_opening")
            }
            ApiError::RepertoireTooLarge { .. } => (413, "too_large"),
            ApiError::NotRatable => (422, "not_ratable"),
            ApiError::UnknownOpponent => (403, "unknown_opponent"),
            ApiError::Limited => (403, "limited"),
            ApiError::WrongLink => (403, "wrong_link"),
            ApiError::NotOnDevice => (403, "wrong_device"),
            ApiError::WrongPicture => (403, "wrong_picture"),
            ApiError::PictureLocked { .. } => (429, "picture_locked"),
            ApiError::DeviceInUse => (422, "device_in_use"),
            ApiError::NoSuchClub | ApiError::NoSuchMember => (404, "not_found"),
            ApiError::NotCoach => (403, "not_coach"),
            ApiError::NotMadeHere => (403, "not_made_here"),
            ApiError::MadeHere => (422, "made_here"),
            ApiError::LastCoach => (422, "last_coach"),
            ApiError::WrongCode => (403, "wrong_code"),
            ApiError::CoachsDevice => (422, "coachs_device"),
            ApiError::MembersOnly => (403, "members_only"),
            ApiError::NoName
            | ApiError::LongNameInList { .. }
            | ApiError::BadBirthYear { .. }
            | ApiError::BadRating { .. } => (400, "malformed"),
            ApiError::TooMany { .. } => (422, "too_many"),
            ApiError::NoSuchTournament | ApiError::NoSuchPuzzle | ApiError::NoSuchHomework => (404, "not_found"),
            ApiError::RoundsOutOfRange { .. }
            | ApiError::UnknownTiebreak { .. }
            | ApiError::BadAgeGroups { .. }
            | ApiError::BadTaskCount { .. }
            | ApiError::NoSuchTheme { .. }
            | ApiError::NoSuchLesson => (400, "malformed"),
            ApiError::SystemFixed
            | ApiError::NoPlaceLeft
            | ApiError::TableFixed
            | ApiError::FieldTooLarge { .. }
            | ApiError::TooFewPlayers
            | ApiError::NoMoreRounds
            | ApiError::TournamentFinished
            | ApiError::TournamentTooLong
            | ApiError::RoundUnderWay
            | ApiError::NamedByCoach
            | ApiError::NothingShown => (422, "not_allowed"),
            ApiError::ResultsMissing { .. } => (422, "results_missing"),
            ApiError::OutOfDate | ApiError::QuestionClosed => (409, "out_of_date"),
            ApiError::TooManyTournaments { .. } => (422, "too_many"),
            ApiError::NoLegalMove | ApiError::NothingToFind => (422, "game_over"),
            ApiError::OwnGame => (422, "in_play"),
            ApiError::StillAdjourned { .. } => (422, "still_adjourned"),
            ApiError::SeveralGames | ApiError::MisplacedToken { .. } | ApiError::PgnOrDraft | ApiError::NoRevision => {
                (400, "malformed")
            }
            ApiError::SearchTooLong | ApiError::BadSearch(_) => (400, "bad_search"),
            ApiError::NotYourCollection => (403, "not_your_collection"),
            ApiError::NoSuchCollection => (404, "no_such_collection"),
            ApiError::NoSuchLibraryGame => (404, "no_such_library_game"),
            ApiError::GameChanged => (409, "game_changed"),
            ApiError::ImportInProgress => (409, "import_in_progress"),
            ApiError::LibraryFull { .. } | ApiError::CollectionFull { .. } => (413, "library_full"),
            ApiError::BuiltInCollection => (422, "not_allowed"),
            ApiError::ForeignOrigin => (403, "foreign_origin"),
            ApiError::BodyTooSlow => (408, "too_slow"),
            ApiError::RateLimited(_) => (429, "rate_limited"),
            ApiError::ServerFull(_) => (429, "server_full"),
            ApiError::CorruptLog | ApiError::LibraryDamaged => (500, "damaged"),
            ApiError::Storage | ApiError::Disconnected => (503, "unavailable"),
        }
    }
}
