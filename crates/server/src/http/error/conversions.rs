//! How each part's errors map to a refusal.

use touchmove_library::QueryError;
use touchmove_rules::{FenError, Refusal};
use touchmove_session::{CommandError, SetupError};

use super::{ApiError, Capacity, Quantity};
use crate::{
    analysis::AnalysisError,
    bots::BotChoiceError,
    clubs::{ClubError, ClubLimit},
    drills::DrillError,
    games::GameError,
    homework::HomeworkError,
    http::json_error::JsonError,
    library::LibraryError,
    meetings::MeetingError,
    personal_data::PersonalDataError,
    pgn_import::{DraftError, ImportError},
    players::{PlayerError, PlayerLimit},
    preparation::PreparationError,
    push::PushError,
    puzzles::PuzzleError,
    store::StoreError,
    tournaments::TournamentError,
    training::ExerciseError,
};

impl From<SetupError> for ApiError {
    fn from(error: SetupError) -> ApiError {
        match error {
            SetupError::OddsWithFen => ApiError::OddsWithFen,
            SetupError::GuestClockAlone => ApiError::GuestClockAlone,
            SetupError::NameTooLong { max_chars } => ApiError::NameTooLong { max: max_chars },
            SetupError::NoPieceToGive { piece } => ApiError::NoPieceToGive { piece },
            SetupError::NothingLeftToPlay => ApiError::NothingLeftToPlay,
            SetupError::UnclearClock => ApiError::UnclearClock,
            SetupError::NotAgainstBot => ApiError::NotAgainstBot,
            SetupError::NotInSmallGame { option } => ApiError::NotInSmallGame { option },
            SetupError::NotRatable => ApiError::NotRatable,
            SetupError::NeedsPlayer => ApiError::NotSignedIn,
            SetupError::NoSuchLevel { highest } => ApiError::NoSuchLevel { highest },
            SetupError::NoLines => ApiError::NoLines,
            SetupError::NoSuchOpening { known } => ApiError::NoSuchOpening { known },
            SetupError::AmbiguousOpening { known } => ApiError::AmbiguousOpening { known },
            SetupError::LinesTooLong { max_positions } => ApiError::LinesTooLong { max: max_positions },
            SetupError::LinesWithChess960 => ApiError::LinesWithChess960,
            SetupError::LinesWithOdds => ApiError::LinesWithOdds,
            SetupError::LinesMissStart => ApiError::LinesMissStart,
            SetupError::Pgn(fault) => ApiError::Pgn(fault),
            SetupError::AlreadyOver => ApiError::AlreadyOver,
            SetupError::Fen(error) => ApiError::Fen(error),
            SetupError::Clock(error) => ApiError::Clock(error),
        }
    }
}

impl From<CommandError> for ApiError {
    fn from(error: CommandError) -> ApiError {
        match error {
            CommandError::WrongInvite => ApiError::WrongInvite,
            CommandError::NotChallenged => ApiError::NotChallenged,
            CommandError::SeatTaken => ApiError::SeatTaken,
            CommandError::SeatClaimed => ApiError::SeatClaimed,
            CommandError::TooManyInvites { max } => ApiError::TooMany { what: Quantity::Invites, max },
            CommandError::TooManyPhrases { max } => ApiError::TooMany { what: Quantity::Phrases, max: max as usize },
            CommandError::NoHintsWhenRated => ApiError::NoHintsWhenRated,
            CommandError::OnlyInChess => ApiError::OnlyInChess,
            CommandError::GuestPicks => ApiError::GuestPicks,
            CommandError::NothingToPick => ApiError::NothingToPick,
            CommandError::NotStarted => ApiError::NotStarted,
            CommandError::GameOver => ApiError::GameOver,
            CommandError::StalePly { sent, current } => ApiError::StalePly { sent, current },
            CommandError::StaleMove => ApiError::StaleMove,
            CommandError::NoRematchYet => ApiError::NoRematchYet,
            CommandError::OpponentDeleted => ApiError::OpponentDeleted,
            CommandError::HintsAlreadyRefused => ApiError::HelpAlreadyAsked,
            CommandError::TooManySteps { max } => ApiError::TooManyActions { max },
            CommandError::Held(hold) => ApiError::Held(hold),
            CommandError::NotInTournament => ApiError::NotInTournament,
            CommandError::NoPartner => ApiError::NoPartner,
            CommandError::NoClocks => ApiError::NoClocks,
            CommandError::TooMuchTime { max_seconds } => ApiError::TooMuchTime { max_seconds },
            CommandError::Rules(refusal) => refusal.into(),
            CommandError::CorruptLog => ApiError::CorruptLog,
        }
    }
}

impl From<GameError> for ApiError {
    fn from(error: GameError) -> ApiError {
        match error {
            GameError::NoSuchGame => ApiError::NoSuchGame,
            GameError::WrongToken => ApiError::WrongToken,
            GameError::NotAbandoned => ApiError::NotAbandoned,
            GameError::NoMateToShow => ApiError::NoMateToShow,
            GameError::UnknownOpponent => ApiError::UnknownOpponent,
            GameError::TooManyChallenges { max } => ApiError::TooMany { what: Quantity::Challenges, max },
            GameError::CacheFull => ApiError::ServerFull(Capacity::Games),
            GameError::Disconnected => ApiError::Disconnected,
            GameError::CorruptLog => ApiError::CorruptLog,
            GameError::Command(error) => error.into(),
            GameError::Store(error) => error.into(),
        }
    }
}

impl From<PlayerError> for ApiError {
    fn from(error: PlayerError) -> ApiError {
        match error {
            PlayerError::NotSignedIn => ApiError::NotSignedIn,
            PlayerError::Limited => ApiError::Limited,
            PlayerError::NamedByCoach => ApiError::NamedByCoach,
            PlayerError::WrongLink => ApiError::WrongLink,
            PlayerError::NotOnDevice => ApiError::NotOnDevice,
            PlayerError::MembersOnly => ApiError::MembersOnly,
            PlayerError::WrongPicture => ApiError::WrongPicture,
            PlayerError::DeviceInUse => ApiError::DeviceInUse,
            PlayerError::NoSuchAnimal { known } => ApiError::NoSuchAnimal { known },
            PlayerError::NoSuchPicture { known } => ApiError::NoSuchPicture { known },
            PlayerError::NoSuchCredential => ApiError::NoSuchCredential,
            PlayerError::PictureLocked { wait } => {
                ApiError::PictureLocked { minutes: wait.as_secs().div_ceil(60).max(1) }
            }
            PlayerError::BadProgressKey { max_bytes } => ApiError::BadProgressKey { max_bytes },
            PlayerError::ProgressTooLarge { max_bytes } => ApiError::BodyTooLarge { max_bytes },
            PlayerError::TooMany { what, max } => {
                let what = match what {
                    PlayerLimit::Credentials => Quantity::Credentials,
                    PlayerLimit::PlayersOnDevice => Quantity::PlayersOnDevice,
                    PlayerLimit::ProgressItems => Quantity::ProgressItems,
                };
                ApiError::TooMany { what, max }
            }
            PlayerError::Name(error) => error.into(),
            PlayerError::Store(error) => error.into(),
        }
    }
}

impl From<ClubError> for ApiError {
    fn from(error: ClubError) -> ApiError {
        match error {
            ClubError::NoSuchClub => ApiError::NoSuchClub,
            ClubError::NotCoach => ApiError::NotCoach,
            ClubError::NoSuchMember => ApiError::NoSuchMember,
            ClubError::NotMadeHere => ApiError::NotMadeHere,
            ClubError::MadeHere => ApiError::MadeHere,
            ClubError::LastCoach => ApiError::LastCoach,
            ClubError::WrongCode => ApiError::WrongCode,
            ClubError::CoachsDevice => ApiError::CoachsDevice,
            ClubError::NoName => ApiError::NoName,
            ClubError::LongName { line, max } => ApiError::LongNameInList { line, max },
            ClubError::BadBirthYear { min, max } => ApiError::BadBirthYear { min, max },
            ClubError::BadRating { max } => ApiError::BadRating { max },
            ClubError::TooMany { what, max } => {
                let what = match what {
                    ClubLimit::Members => Quantity::Members,
                    ClubLimit::Devices => Quantity::ClubDevices,
                    ClubLimit::ClubsOfPlayer => Quantity::Clubs,
                };
                ApiError::TooMany { what, max }
            }
            ClubError::Player(error) => error.into(),
            ClubError::Deletion(error) => error.into(),
            ClubError::Store(error) => error.into(),
        }
    }
}

impl From<TournamentError> for ApiError {
    fn from(error: TournamentError) -> ApiError {
        match error {
            TournamentError::NoSuchTournament => ApiError::NoSuchTournament,
            TournamentError::TooManyTournaments { max } => ApiError::TooManyTournaments { max },
            TournamentError::CorruptLog => ApiError::CorruptLog,
            TournamentError::Refused(refusal) => refusal.into(),
            TournamentError::Club(error) => error.into(),
            TournamentError::Game(error) => error.into(),
            TournamentError::Store(error) => error.into(),
        }
    }
}

impl From<touchmove_club::Refusal> for ApiError {
    fn from(refusal: touchmove_club::Refusal) -> ApiError {
        use touchmove_club::Refusal;
        match refusal {
            Refusal::NameMissing => ApiError::NoName,
            Refusal::RoundsOutOfRange { min, max } => ApiError::RoundsOutOfRange { min, max },
            Refusal::UnknownTiebreak { code } => ApiError::UnknownTiebreak { code },
            Refusal::BadAgeGroups { max_age } => ApiError::BadAgeGroups { max: max_age.into() },
            Refusal::Setup(error) => error.into(),
            Refusal::SystemFixed => ApiError::SystemFixed,
            Refusal::NotMember => ApiError::NoSuchMember,
            Refusal::NoPlaceLeft => ApiError::NoPlaceLeft,
            Refusal::TableFixed => ApiError::TableFixed,
            Refusal::TooManyPlayers { max } => ApiError::FieldTooLarge { max },
            Refusal::TooFewPlayers => ApiError::TooFewPlayers,
            Refusal::ResultsMissing { count } => ApiError::ResultsMissing { count },
            Refusal::NoMoreRounds => ApiError::NoMoreRounds,
            Refusal::UnderWay => ApiError::RoundUnderWay,
            Refusal::OutOfDate => ApiError::OutOfDate,
            Refusal::Finished => ApiError::TournamentFinished,
            Refusal::TooLong => ApiError::TournamentTooLong,
        }
    }
}

impl From<MeetingError> for ApiError {
    fn from(error: MeetingError) -> ApiError {
        match error {
            MeetingError::NothingShown => ApiError::NothingShown,
            MeetingError::NoLegalMove => ApiError::NoLegalMove,
            MeetingError::QuestionClosed => ApiError::QuestionClosed,
            MeetingError::StillAdjourned { count } => ApiError::StillAdjourned { count },
            MeetingError::OwnGame => ApiError::OwnGame,
            MeetingError::NoSuchLesson => ApiError::NoSuchLesson,
            MeetingError::Analysis(error) => error.into(),
            MeetingError::Tournament(error) => error.into(),
        }
    }
}

impl From<PersonalDataError> for ApiError {
    fn from(error: PersonalDataError) -> ApiError {
        match error {
            PersonalDataError::Player(error) => error.into(),
            PersonalDataError::Game(error) => error.into(),
            PersonalDataError::Library(error) => error.into(),
        }
    }
}

impl From<PushError> for ApiError {
    fn from(error: PushError) -> ApiError {
        match error {
            PushError::BadEndpoint => ApiError::BadPushEndpoint,
            PushError::BadKeys => ApiError::BadPushKeys,
            PushError::Store(error) => error.into(),
        }
    }
}

impl From<BotChoiceError> for ApiError {
    fn from(error: BotChoiceError) -> ApiError {
        match error {
            BotChoiceError::OddsWithoutBot => ApiError::OddsWithoutBot,
            BotChoiceError::OptionWithoutBot => ApiError::OptionWithoutBot,
            BotChoiceError::BotAndEngine => ApiError::BotAndEngine,
            BotChoiceError::NotWithDouble { option } => ApiError::NotWithDouble { option },
            BotChoiceError::NoSuchLevel { highest } => ApiError::NoSuchLevel { highest },
            BotChoiceError::NoSuchEngine => ApiError::NoSuchEngine,
            BotChoiceError::NoChess960 => ApiError::NoChess960,
        }
    }
}

impl From<AnalysisError> for ApiError {
    fn from(error: AnalysisError) -> ApiError {
        match error {
            AnalysisError::OnlyInChess => ApiError::OnlyInChess,
            AnalysisError::InPlay => ApiError::InPlay,
            AnalysisError::TooManyMoves { max } => ApiError::TooManyMoves { max },
            AnalysisError::AnalysesFull => ApiError::ServerFull(Capacity::Analyses),
            AnalysisError::ReviewsFull => ApiError::ServerFull(Capacity::Reviews),
            AnalysisError::NoHint => ApiError::NoHelp,
            AnalysisError::Fen(error) => ApiError::Fen(error),
            AnalysisError::Rules(refusal) => refusal.into(),
            AnalysisError::Game(error) => error.into(),
            AnalysisError::Store(error) => error.into(),
        }
    }
}

impl From<DrillError> for ApiError {
    fn from(error: DrillError) -> ApiError {
        match error {
            DrillError::NoSuchStage => ApiError::NoSuchLesson,
            DrillError::Over => ApiError::GameOver,
            DrillError::Full => ApiError::ServerFull(Capacity::Exercises),
            DrillError::Analysis(error) => error.into(),
        }
    }
}

impl From<HomeworkError> for ApiError {
    fn from(error: HomeworkError) -> ApiError {
        match error {
            HomeworkError::NoSuchHomework => ApiError::NoSuchHomework,
            HomeworkError::BadTaskCount { max } => ApiError::BadTaskCount { max },
            HomeworkError::TooManySets { max } => ApiError::TooMany { what: Quantity::HomeworkSets, max },
            HomeworkError::NoSuchLesson => ApiError::NoSuchLesson,
            HomeworkError::NothingToFind => ApiError::NothingToFind,
            HomeworkError::Title(error) => error.into(),
            HomeworkError::Analysis(error) => error.into(),
            HomeworkError::Puzzle(error) => error.into(),
            HomeworkError::Store(error) => error.into(),
        }
    }
}

impl From<PuzzleError> for ApiError {
    fn from(error: PuzzleError) -> ApiError {
        match error {
            PuzzleError::NoSuchPuzzle => ApiError::NoSuchPuzzle,
            PuzzleError::NoSuchTheme { known } => ApiError::NoSuchTheme { known },
            PuzzleError::OutOfDate => ApiError::StaleMove,
            PuzzleError::Full => ApiError::ServerFull(Capacity::Exercises),
            PuzzleError::Rules(refusal) => refusal.into(),
            PuzzleError::Store(error) => error.into(),
        }
    }
}

impl From<ExerciseError> for ApiError {
    fn from(error: ExerciseError) -> ApiError {
        match error {
            ExerciseError::Fen(error) => ApiError::Fen(error),
            ExerciseError::Rules(refusal) => refusal.into(),
        }
    }
}

impl From<PreparationError> for ApiError {
    fn from(error: PreparationError) -> ApiError {
        match error {
            PreparationError::NoName => ApiError::NoName,
            PreparationError::NoSuchRepertoire => ApiError::NoSuchRepertoire,
            PreparationError::NoSuchCollection => ApiError::RepertoireWithoutLines,
            PreparationError::EmptyRepertoire => ApiError::EmptyRepertoire,
            PreparationError::RepertoireTooLarge { max_games, max_positions } => {
                ApiError::RepertoireTooLarge { max_games, max_positions }
            }
            PreparationError::TooManyRepertoires { max } => ApiError::TooMany { what: Quantity::Repertoires, max },
            PreparationError::TooMuchProgress { max } => ApiError::TooMany { what: Quantity::LearnedMoves, max },
            PreparationError::NoGamesForDouble => ApiError::NoGamesForDouble,
            PreparationError::Full => ApiError::ServerFull(Capacity::Exercises),
            PreparationError::Name(error) => error.into(),
            PreparationError::Fen(error) => ApiError::Fen(error),
            PreparationError::Rules(refusal) => ApiError::Rules(refusal),
            PreparationError::Analysis(error) => error.into(),
            PreparationError::Library(error) => error.into(),
            PreparationError::Store(error) => error.into(),
        }
    }
}

impl From<ImportError> for ApiError {
    fn from(error: ImportError) -> ApiError {
        match error {
            ImportError::NoGame => ApiError::NoGameInPgn,
            ImportError::TooLarge { max, limit } => ApiError::PgnTooLarge { max, limit },
            ImportError::Unpack(error) => ApiError::Unpack(error),
            ImportError::Fault(fault) => ApiError::Pgn(fault),
            ImportError::SeveralGames => ApiError::SeveralGames,
            ImportError::Draft(DraftError::Fen(error)) => ApiError::Fen(error),
            ImportError::Draft(DraftError::Move(refusal)) => ApiError::Rules(refusal),
            ImportError::Draft(DraftError::Misplaced { index }) => ApiError::MisplacedToken { index },
        }
    }
}

impl From<LibraryError> for ApiError {
    fn from(error: LibraryError) -> ApiError {
        match error {
            LibraryError::NoSuchCollection => ApiError::NoSuchCollection,
            LibraryError::NoSuchGame => ApiError::NoSuchLibraryGame,
            LibraryError::NotOwner => ApiError::NotYourCollection,
            LibraryError::BuiltIn => ApiError::BuiltInCollection,
            LibraryError::NoName => ApiError::NoName,
            LibraryError::NameTooLong { max } => ApiError::NameTooLong { max },
            LibraryError::TooManyCollections { max } => ApiError::TooMany { what: Quantity::Collections, max },
            LibraryError::NoSuchClub => ApiError::NoSuchClub,
            LibraryError::GameChanged => ApiError::GameChanged,
            LibraryError::Full { max_mb } => ApiError::LibraryFull { max_mb },
            LibraryError::RowsFull { max_mb } => ApiError::CollectionFull { max_mb },
            LibraryError::Query(QueryError::TooLong) => ApiError::SearchTooLong,
            LibraryError::Query(QueryError::Unreadable(field)) => ApiError::BadSearch(field),
            LibraryError::Query(QueryError::Fen(error)) => ApiError::Fen(error),
            LibraryError::Query(QueryError::Moves(fault)) => {
                fault.refusal().cloned().map_or(ApiError::Pgn(fault), ApiError::Rules)
            }
            LibraryError::Busy => ApiError::ServerFull(Capacity::Searches),
            LibraryError::Damaged => ApiError::LibraryDamaged,
            LibraryError::Abandoned | LibraryError::Store(_) => ApiError::Storage,
        }
    }
}

impl From<StoreError> for ApiError {
    /// The database's own message is for the host, and is not passed on.
    fn from(_: StoreError) -> ApiError {
        ApiError::Storage
    }
}

impl From<JsonError> for ApiError {
    fn from(error: JsonError) -> ApiError {
        ApiError::Json(Box::new(error))
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> ApiError {
        // A client asks for a promotion piece on `promotion_required`, so that code must mean that a piece would help.
        ApiError::Rules(refusal.into_deepest())
    }
}

impl From<FenError> for ApiError {
    fn from(error: FenError) -> ApiError {
        ApiError::Fen(error)
    }
}
