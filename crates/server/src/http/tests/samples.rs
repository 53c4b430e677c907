//! A value of every refusal and close reason.

use std::{io, time::Duration};

use touchmove_library::Field;
use touchmove_protocol::Hold;
use touchmove_rules::{
    Language, Position, TimeControl,
    pgn::{self, FileFormat, UnpackError},
};

use crate::{
    http::{
        close_reason::CloseReason,
        error::{ApiError, Capacity, Quantity, RateLimit},
        json_error::{JsonError, JsonErrorKind, JsonType, Place},
    },
    pgn_import::PgnLimit,
};

/// Lists one value of each variant of an enum. It does not compile if a variant is left out.
macro_rules! every {
    ($enum:ident: $($variant:ident $(($($tuple:tt)*))? $({$($named:tt)*})?),* $(,)?) => {{
        let _is_exhaustive = |value: &$enum| match value { $($enum::$variant { .. } => ()),* };
        vec![$($enum::$variant $(($($tuple)*))? $({$($named)*})?),*]
    }};
}

/// Stands for serde's report in [`json_error`]. It has the same numbers as the place.
const SERDE_REPORT: &str = "whatever serde wrote at line 3 column 14";

fn json_error(kind: JsonErrorKind) -> ApiError {
    let (field, place) = (Some("clock.initial".into()), Some(Place { line: 3, column: 14 }));
    ApiError::Json(Box::new(JsonError { kind, field, place, serde_report: SERDE_REPORT.into() }))
}

pub fn json_errors() -> Vec<ApiError> {
    let known = || vec!["white".to_owned(), "black".to_owned()];
    let mut kinds = every!(JsonErrorKind:
        Truncated, Syntax, MissingField("ply".into()),
        DuplicateField("ply".into()), UnknownField { name: "red".into(), known: known() },
        UnknownVariant { name: "red".into(), known: known() },
        WrongValue { found: "null".into(), expected: JsonType::Number }, InvalidSquare,
        UnknownLanguage("xx".parse::<Language>().unwrap_err()), Other,
    );
    for expected in every!(JsonType: String, Boolean, Number, Unsigned { max: 255 }, Array, Object) {
        kinds.push(JsonErrorKind::WrongValue { found: "[…]".into(), expected });
    }
    kinds.into_iter().map(json_error).collect()
}

fn pgn_fault() -> pgn::Fault {
    let batch = pgn::Reader::new(&b"1. e5 *"[..]).next_batch().unwrap().unwrap();
    batch.games().next().unwrap().unwrap_err()
}

/// One refusal of each variant, and one for each thing that a limit counts.
pub fn refusals() -> Vec<ApiError> {
    let mut refusals = every!(ApiError:
        BodyCutShort, NotAJsonObject, Json(Box::new(serde_json::from_str::<bool>("").unwrap_err().into())),
        NotAWebSocket, UnknownLanguage("xx".parse::<Language>().unwrap_err()), KeyTooShort { min: 22 },
        NameTooLong { max: 64 }, OddsWithFen, OddsWithoutBot, BotAndEngine, GuestClockAlone, NoGameInPgn, NoToken,
        WrongToken, WrongInvite, GuestPicks, NoSuchGame, NoMateToShow, NoSuchRoute, WrongMethod, SeatTaken,
        StalePly { sent: 5, current: 7 }, StaleMove, BodyTooLarge { max_bytes: 8192 },
        PgnTooLarge { max: 999, limit: PgnLimit::Games }, Unpack(UnpackError::WrongFormat(FileFormat::Pdf)),
        Pgn(pgn_fault()), Rules(Position::default().read_move("Bc4").unwrap_err()),
        Fen("8/8/8/8/8/8/8/4K3 w".parse::<Position>().unwrap_err()),
        Clock(TimeControl::new(Duration::ZERO, Duration::ZERO).unwrap_err()),
        OpponentDeleted, NotChallenged,
        AlreadyOver, Held(Hold::Paused), NotInTournament, NoPartner, NoClocks, TooMuchTime { max_seconds: 3600 },
        NotStarted, GameOver, NothingToPick, NoRematchYet, NotAbandoned, TooManyActions { max: 5000 },
        NoSuchLevel { highest: 12 }, NoSuchEngine, NoHelp, HelpAlreadyAsked, InPlay, NotOver, TooManyMoves { max: 500 },
        OptionWithoutBot, NoLines, LinesTooLong { max: 5000 }, LinesWithChess960, LinesWithOdds, LinesMissStart,
        NoSuchOpening { known: vec!["x"] }, AmbiguousOpening { known: vec!["x"] },
        NoChess960, ForeignOrigin, BodyTooSlow, RateLimited(RateLimit::Requests), ServerFull(Capacity::Games),
        Disconnected, Storage, CorruptLog,
        BadQuery { name: "x=1".into() }, UnclearClock, NotAgainstBot, NoPieceToGive { piece: "e1".into() },
        NotInSmallGame { option: "x" }, OnlyInChess,
        NothingLeftToPlay, NotRatable, UnknownOpponent, SeatClaimed, NoHintsWhenRated, NotSignedIn, Limited,
        WrongLink, NotOnDevice, WrongPicture, PictureLocked { minutes: 5 }, DeviceInUse, NoSuchAnimal { known: &["x"] }, NoSuchPicture { known: &["x"] },
        NoSuchCredential, BadProgressKey { max_bytes: 200 }, TooMany { what: Quantity::Invites, max: 3 },
        BadPushEndpoint, BadPushKeys,
        NoSuchTournament, RoundsOutOfRange { min: 3, max: 40 }, UnknownTiebreak { code: "XY".into() },
        BadAgeGroups { max: 40 }, NoSuchLesson, SystemFixed, NoPlaceLeft, TableFixed, FieldTooLarge { max: 40 },
        SeveralGames, MisplacedToken { index: 7 }, NoSuchCollection, NoSuchLibraryGame, NotYourCollection, BuiltInCollection,
        PgnOrDraft, NoRevision, GameChanged, ImportInProgress, LibraryFull { max_mb: 500 }, CollectionFull { max_mb: 32 },
        SearchTooLong, BadSearch(Field::Date), LibraryDamaged,
        NoSuchRepertoire, RepertoireWithoutLines, EmptyRepertoire, NoGamesForDouble, NotWithDouble { option: "fen" },
        RepertoireTooLarge { max_games: 2000, max_positions: 50_000 },
        NoSuchHomework, BadTaskCount { max: 60 }, NothingToFind, NoSuchPuzzle, NoSuchTheme { known: &["x"] },
        TooFewPlayers, ResultsMissing { count: 40 }, NoMoreRounds, OutOfDate, TournamentFinished, TournamentTooLong,
        TooManyTournaments { max: 40 }, NothingShown, NoLegalMove, QuestionClosed, OwnGame,
        StillAdjourned { count: 3 }, RoundUnderWay, NamedByCoach,
        NoSuchClub, NotCoach, NoSuchMember, NotMadeHere, MadeHere, LastCoach, WrongCode, CoachsDevice, MembersOnly,
        NoName, LongNameInList { line: 3, max: 64 }, BadBirthYear { min: 1916, max: 2026 }, BadRating { max: 3500 },
    );
    // These four come back below, once for each value that they can hold.
    refusals.retain(|it| {
        !matches!(
            it,
            ApiError::PgnTooLarge { .. }
                | ApiError::RateLimited(_)
                | ApiError::ServerFull(_)
                | ApiError::TooMany { .. }
        )
    });
    let pgn_limits = every!(PgnLimit: Games, Tags, PliesInOneGame, UnpackedBytes, SecondsOfReading);
    let rate_limits = every!(RateLimit: Requests, NewGames, NewPlayers, TypedCodes, Connections, Sockets, Messages);
    let capacities = every!(Capacity: Connections, Games, Analyses, Reviews, Exercises, Uploads, Searches);
    let quantities = every!(Quantity:
        Credentials, PlayersOnDevice, ProgressItems, Challenges, Invites, Phrases, Members, ClubDevices, Clubs, HomeworkSets,
        Collections,
        Repertoires, LearnedMoves,
    );
    refusals.extend(quantities.into_iter().map(|what| ApiError::TooMany { what, max: 50 }));
    refusals.extend([Field::Result, Field::Material].map(ApiError::BadSearch));
    refusals.extend(pgn_limits.into_iter().map(|limit| ApiError::PgnTooLarge { max: 999, limit }));
    refusals.extend(rate_limits.into_iter().map(ApiError::RateLimited));
    refusals.extend(capacities.into_iter().map(ApiError::ServerFull));
    refusals.push(ApiError::Held(Hold::Adjourned));
    refusals.push(ApiError::Unpack(UnpackError::Truncated));
    refusals.push(ApiError::Unpack(UnpackError::Corrupt(io::Error::other("invalid gzip header"))));
    refusals.extend(json_errors());
    refusals
}

pub fn close_reasons() -> Vec<CloseReason> {
    every!(CloseReason: Unavailable, BinaryMessage, TooManyMessages, BadFrame { max_bytes: 8192 })
}
