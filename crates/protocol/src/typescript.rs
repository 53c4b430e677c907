//! Generates the page's `protocol.ts` from this crate, and fails if the committed file is stale.

use std::{env, fs, path::Path};

use ts_rs::TS;

use crate::{
    analysis::*, board::*, bots::*, clubs::*, drills::*, exercises::*, fairness::*, game_id::*, hints::*, homework::*,
    ids::*, library::*, lists::*, mate::*, meetings::*, pgn::*, phrases::*, players::*, preparation::*, progress::*,
    push::*, puzzles::*, repertoires::*, requests::*, small_games::*, socket::*, state::*, tournaments::*, types::*,
    wall::*, weaknesses::*,
};

macro_rules! declarations {
    ($($name:ty),* $(,)?) => {
        [$(format!("{}export {}\n", <$name>::docs().unwrap_or_default(), <$name>::decl())),*].join("\n")
    };
}

#[test]
fn the_page_has_the_current_types() {
    #[rustfmt::skip]
    let declarations = declarations![
        GameId, Color, Role, Wing, Claim, Square, Status, Seat, BySeat<()>, Hand, TimeControl,
        NewGame, ColorChoice, CreatedGame, JoinRequest, JoinResult, Action, PreviewRequest, Preview, ServerInfo, Refused,
        GameState, GameDetails, SeatInfo, HiddenPawns, GameProgress, Turn, Terms, SeatOptions, Clock, WaysOut, Board, Move, Ply,
        Paired, Correction, Partner, PartnerRequest,
        Obstacle, PossibleMate, Mate, Escape, SmallGame, Target, Targets,
        MoveLine, PositionRequest, PositionInfo, AnalysisRequest, Analysis, Candidate, Evaluation,
        ReviewRequest, ReviewResult, Review, MoveReview, Reason, NamedOpening, RetryRequest, RetryResult,
        Goal, Attempt, Verdict, Miss, WayOut, AttemptResult,
        DrillTheme, DrillRequest, DrillIdea, DrillFault, DrillSuccess, DrillStatus, DrillResult,
        PuzzleChoice, ChosenPuzzle, PuzzleInfo, PuzzleStart, PuzzleTurn, PuzzleAttempt, PuzzleRequest, PuzzleStatus,
        PuzzleResult, PuzzleRating, PuzzleRecord, ThemeRecord,
        HomeworkId, HomeworkTask, TaskSource, PreparedTask, SetTask, NewHomework, HomeworkLink, HomeworkList, Homework,
        HomeworkReport, TaskResult, Tries, WrongTry, HomeworkAttempt, LessonTries,
        OpponentGames, NewDouble, Double, Preparation, Spelling, Tally, OpponentLine, UsualLine, WorstLine, GameAtPly,
        RepertoireId, RepertoireList, Repertoire, RepertoireProgress, NewRepertoire, RepertoireChange, LineRequest,
        NextLine, RepertoireLine, RepertoireStep, CommentedPly, RepertoireAttempt, RepertoireVerdict,
        DepartureRequest, Departures, Departure, DepartureKind,
        BotOpening, FollowingPlace, Following, Uncounted, OpeningProgress,
        BotList, BotLevel, SeatedBot, Odds, BotFailure, Hints, RiskyMove, SquareControl,
        ClientMessage, ServerMessage, GameUpdate,
        PgnListing, ListedGame, PgnFault, PgnGame, PgnLine, PgnPly, GameDraft, DraftToken, WrittenPgn,
        CollectionId, CollectionList, Collection, CollectionKind, NewCollection, CollectionChange, ImportReport, ImportFault,
        GameFilter, SearchRequest, GameOrder, SearchResult, SearchTerm, SearchTermKind, FoundGame, ExploreRequest,
        Exploration, ExploredMove, ResultCounts, LibraryGame, SaveGame, SavedGame,
        ClockRequest, NewInvite, Acceptance, Handicap, Assists, SeatAssists, Phrase, Said,
        PlayerId, Profile, Me, NewPlayer, PlayerToken, PlayerChange, SignIn, CreatedLink, CredentialList, Credential,
        CredentialKind, SeatClaim, Device, DevicePlayer, Entered, EnterRequest, ShareRequest,
        GameList, GameSummary, PlayerUpdate, OpponentList, Opponent, Rating, RatingChange,
        WeaknessSource, Weaknesses, WeaknessGroup, WeaknessRow, ErrorRate, WeaknessVerdict, WeaknessRequest, Weakness,
        WeaknessGame, WeakMoment, PlayedError,
        ProgressItem, Progress, ProgressChange, PushKey, PushSubscriptionRequest, PushSubscriptionKeys, PushMessage,
        ClubId, ClubLink, Club, Member, ClubDevice, Door,
        OpenDoor, DoorRequest, DeviceClub, ClubList, NewClub, ClubChange, PastedNames, NamesPreview, PastedName, NameNote,
        MemberChange, MemberPicture, CardRequest, CardList, Card,
        TournamentId, PairingSystem, BoardMode, TournamentSettings, NewTournament, Attendance, BoardResult,
        TournamentCommand, TournamentLink, TournamentView, Entrant, RoundView, BoardView, Breach, PairingReason,
        WhyOpponents, WhyColors, StandingView, CrosstableCell, CellKind,
        Hold, Directive, WallUpdate, WallBoard, LiveBoard, Advice, Insights, Insight, InsightKind,
        ClubView, CoachUpdate, FollowedTournament, MemberUpdate, Assignment, AssignedBoard, Focus, CoachsBoard, Shape,
        Brush, Question, AnswerCount, MeetingCommand, PlayItOut, MemberCommand,
    ];
    let declarations: Vec<&str> = declarations.lines().map(str::trim_end).collect();
    let current = format!("// Generated from the protocol crate. Do not edit.\n\n{}\n", declarations.join("\n"));
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../server/web/src/api/protocol.ts");
    if env::var_os("UPDATE_GENERATED").is_some() {
        fs::write(&file, &current).unwrap();
    }
    let committed = fs::read_to_string(&file).unwrap().replace("\r\n", "\n");
    assert!(committed == current, "{} is out of date: run this test with UPDATE_GENERATED=1", file.display());
}
