//! The server's sentences in English.

use touchmove_library::Field;
use touchmove_protocol::Hold;
use touchmove_rules::Language;

use crate::{
    http::{
        close_reason::CloseReason,
        error::{ApiError, Capacity, Quantity, RateLimit},
    },
    pgn_import::PgnLimit,
};

pub fn refusal(error: &ApiError, language: Language) -> String {
    use ApiError::*;
    match error {
        BodyCutShort => "The request's body was cut short.".into(),
        NotAJsonObject => "The request must be a JSON object.".into(),
        Json(inner) => format!("The request's JSON is not as expected: {}.", inner.serde_report),
        NotAWebSocket => "This address takes only a WebSocket.".into(),
        UnknownLanguage(inner) => inner.sentence_in(language),
        KeyTooShort { min } => format!("A key must be at least {min} random characters."),
        NameTooLong { max } => format!("A name can have at most {max} characters."),
        OddsWithFen => "Odds cannot go with a fen: leave the piece out of it instead.".into(),
        NotInSmallGame { option } => format!("A small game cannot have \"{option}\", which is only for chess."),
        OddsWithoutBot => "Only a bot or an engine gives odds.".into(),
        OptionWithoutBot => "Only a computer opponent can be given an opening, or be allowed to \
            resign."
            .into(),
        NoLines => "The opening has no moves. Give some, such as 1. e4 e5, or a PGN, or the name of a \
            listed opening."
            .into(),
        NoSuchOpening { known } => {
            format!("No listed opening has that name. Give its moves, or choose from: {}.", known.join(", "))
        }
        AmbiguousOpening { known } => {
            format!("More than one opening begins like that. Choose from: {}.", known.join(", "))
        }
        LinesTooLong { max } => format!(
            "The opening has more than the limit of {max} positions. Leave out \
            some of its games or variations."
        ),
        LinesWithChess960 => "An opening cannot go with Chess960, where the pieces start on other \
            squares."
            .into(),
        LinesWithOdds => "An opening cannot go with odds, since its lines need all the pieces.".into(),
        LinesMissStart => "No line of the opening goes on from this game's starting position. Start \
            from a position that the lines reach."
            .into(),
        BotAndEngine => "Choose a bot or an engine, not both.".into(),
        GuestClockAlone => "A guest_clock needs a clock for the host too.".into(),
        NoGameInPgn => "The request's body has no game in it.".into(),
        NoToken => "This needs a seat's token, sent as \"Authorization: Bearer <token>\".".into(),
        WrongToken => "That token is not for a seat in this game.".into(),
        WrongInvite => "That invite is not for this game.".into(),
        NotChallenged => "This game is not a challenge to you.".into(),
        GuestPicks => "The guest picks the hand, not the host who hid the pawns.".into(),
        NoSuchTournament => "There is no such tournament.".into(),
        RoundsOutOfRange { min, max } => format!("A Swiss tournament needs a number of rounds from {min} to {max}."),
        UnknownTiebreak { code } => format!("There is no tie-break called {code}."),
        BadAgeGroups { max } => format!("An age group must be from 1 to {max}."),
        NoSuchLesson => "There is no such lesson.".into(),
        SeveralGames => "This PGN has several games. Import it instead.".into(),
        MisplacedToken { index } => format!(
            "The entry at index {index} cannot stand there: a variation needs a move before it, and nobody passes in check."
        ),
        NoSuchCollection => "There is no such collection. Perhaps it has been deleted, or is no longer shared.".into(),
        NoSuchLibraryGame => "The collection has no such game. Perhaps it has been deleted.".into(),
        NotYourCollection => "Only its owner can change this collection. Save a copy in one of your own.".into(),
        BuiltInCollection => "This collection fills by itself, so it cannot be renamed or deleted.".into(),
        PgnOrDraft => "Give the game as either `pgn` or `draft`.".into(),
        NoRevision => "Give the `revision` that the change was made to.".into(),
        GameChanged => "This game has been changed elsewhere in the meantime.".into(),
        ImportInProgress => "Another import of yours is still running. Wait until it has ended.".into(),
        LibraryFull { max_mb } => {
            format!("There is no room for this: your library can hold {max_mb} MB. Delete a collection first.")
        }
        CollectionFull { max_mb } => format!(
            "A collection can hold {max_mb} MB of games that were entered or changed one by one. Save this one in another."
        ),
        SearchTooLong => "This search is too long. Leave some of it out.".into(),
        BadSearch(Field::Date) => "Write a date as 2025, 2025-06 or 2025-06-24.".into(),
        BadSearch(Field::Result) => "A result is 1-0, 0-1, 1/2-1/2 or *.".into(),
        BadSearch(Field::Material) => {
            "Write the two sides' pieces with the letters K, Q, R, B, N and P, as in KRP v KR.".into()
        }
        LibraryDamaged => {
            "The server cannot read some of these games. Try again, and tell its host if that does not help.".into()
        }
        NoSuchRepertoire => "There is no such repertoire. Perhaps it has been deleted.".into(),
        RepertoireWithoutLines => {
            "The repertoire's collection is not in your library. Choose another, or a PGN.".into()
        }
        EmptyRepertoire => "These games have no move for your side.".into(),
        RepertoireTooLarge { max_games, max_positions } => {
            format!("A repertoire can have at most {max_games} games and {max_positions} positions.")
        }
        NoGamesForDouble => {
            "The library has no game of this player with that colour, so there can be no double.".into()
        }
        NotWithDouble { option } => format!("A double cannot go with \"{option}\"."),
        NoSuchHomework => "There is no such homework. Perhaps it has been deleted.".into(),
        BadTaskCount { max } => format!("A set needs from 1 to {max} tasks."),
        NothingToFind => "The game is over in this position, so there is no move to find.".into(),
        NoSuchPuzzle => "There is no such puzzle.".into(),
        NoSuchTheme { known } => format!("There is no such theme. Choose from: {}.", known.join(", ")),
        SystemFixed => "The system cannot change once the tournament has begun.".into(),
        NoPlaceLeft => "This all-play-all has begun, and has no free place left.".into(),
        TableFixed => {
            "In an all-play-all the table decides who meets. Only the colours of a board can be swapped.".into()
        }
        FieldTooLarge { max } => {
            format!("An all-play-all can have at most {max} players. Choose a Swiss tournament instead.")
        }
        TooFewPlayers => "Too few players are here. Tick who is here first.".into(),
        ResultsMissing { count } => format!("Boards without a result: {count}. Enter their results first."),
        NoMoreRounds => "All of the rounds have been played.".into(),
        OutOfDate => "The tournament has changed meanwhile. Look at it again.".into(),
        TournamentFinished => "The tournament is finished. Reopen it first.".into(),
        TournamentTooLong => "This tournament has grown too long. Finish it, and make a new one.".into(),
        TooManyTournaments { max } => format!("A club can keep at most {max} tournaments. Delete an old one first."),
        StillAdjourned { count } => {
            format!("Games that stay adjourned, because a player is not here or has another game: {count}.")
        }
        RoundUnderWay => "This round is under way, so its start cannot be undone.".into(),
        NamedByCoach => "Your club keeps your name and animal. Ask your coach.".into(),
        NothingShown => "Show your board on the tablets first.".into(),
        NoLegalMove => "There is no legal move in this position.".into(),
        QuestionClosed => "That question is closed.".into(),
        OwnGame => "You play in this game, so the engine cannot advise you on it.".into(),
        NoSuchGame => "There is no such game on this server.".into(),
        NoMateToShow => "There is no mate to show: the game was not won by forfeit, or none was found.".into(),
        NoSuchRoute => "There is nothing at this address.".into(),
        WrongMethod => "This address does not take that method.".into(),
        SeatTaken => "Somebody has already taken the second seat.".into(),
        StalePly { sent, current } => {
            format!("That was meant for ply {sent}, but the game is at ply {current}.")
        }
        StaleMove => "A move has been taken back since that one was chosen.".into(),
        BodyTooLarge { max_bytes } => format!("The request is larger than the limit of {max_bytes} bytes."),
        PgnTooLarge { max, limit } => format!(
            "This PGN has more than the limit of {max} {}. The command \"touchmove pgn\" has no such limit.",
            pgn_limit(*limit)
        ),
        Unpack(inner) => inner.sentence_in(language),
        Pgn(fault) => {
            format!("Line {}, column {}: {}", fault.line(), fault.column(), fault.sentence_in(language))
        }
        Rules(inner) => inner.sentence_in(language),
        Fen(inner) => inner.sentence_in(language),
        Clock(inner) => inner.sentence_in(language),
        NotStarted => "The game has not started: both seats must be taken and the colours settled.".into(),
        GameOver => "The game is over.".into(),
        NothingToPick => "There is no hand to pick now.".into(),
        AlreadyOver => "The game is already over in that position.".into(),
        Held(Hold::Paused) => "The coach has paused the game.".into(),
        Held(Hold::Adjourned) => "The coach has adjourned the game.".into(),
        NotInTournament => "That is not allowed in this tournament game.".into(),
        NoPartner => "Only the opponent in a tournament game can join you here, if they have a secret picture.".into(),
        NoClocks => "This game has no clocks.".into(),
        TooMuchTime { max_seconds } => format!("At most {max_seconds} seconds can be added at once."),
        NoRematchYet => "A rematch follows a game that two people have finished.".into(),
        OpponentDeleted => "Your opponent has left this server, so there can be no rematch.".into(),
        NotAbandoned => {
            "A game can be claimed only after you have waited on its page for an opponent who has left.".into()
        }
        TooManyActions { max } => {
            format!("This game has reached the limit of {max} actions, so it can only be resigned or drawn.")
        }
        NoSuchLevel { highest } => format!("There is no such level: they go from 0 to {highest}."),
        NoSuchEngine => "This server has no engine of that name.".into(),
        NoHelp => "There is help only on your own turn, against the computer or a person who has agreed to it.".into(),
        HelpAlreadyAsked => "You can ask to play with help again after the next move.".into(),
        InPlay => "A game on this server is at this position now. It can be analysed once that game is over.".into(),
        NotOver => "This game is still being played. It can be reviewed once it is over.".into(),
        TooManyMoves { max } => {
            format!("This game has more than the limit of {max} moves for review and analysis.")
        }
        NoChess960 => "That engine does not play Chess960.".into(),
        BadQuery { name } => format!("The query is not as expected at {name:?}."),
        UnclearClock => "A clock has either `initial` seconds or `days` for each move. With `days` there is no \
             `increment` or guest_clock."
            .into(),
        NotAgainstBot => "A game against the computer cannot be rated, tuned or a challenge.".into(),
        NoPieceToGive { piece } => format!(
            "There is no {piece:?} to give up. Name a `queen`, `rook`, `bishop`, `knight` or `pawn` that is \
             left, or its square as White sees it."
        ),
        NothingLeftToPlay => "Without those pieces, nobody could give mate.".into(),
        NotRatable => "A rated game is played on equal terms: with no odds, help or chosen position.".into(),
        UnknownOpponent => "You can challenge only somebody whom you have played. Send anybody else an invite.".into(),
        SeatClaimed => "That seat belongs to another player.".into(),
        OnlyInChess => "The engine knows only chess, so a small game has no hints and no review.".into(),
        NoHintsWhenRated => "There is no help in a rated game.".into(),
        NotSignedIn => "You are not signed in: this needs a player's token that is still valid.".into(),
        Limited => "A secret picture is not enough for this. Sign in with your personal link.".into(),
        WrongLink => "That link does not work here. It may be mistyped, revoked, or for another server.".into(),
        NotOnDevice => "That player is not on this device. They can sign in with their personal link.".into(),
        WrongPicture => "That is not the right picture.".into(),
        PictureLocked { minutes } => {
            format!("Too many wrong pictures. Try again in {minutes} min, or use your personal link.")
        }
        DeviceInUse => "Other players use this device, so it keeps asking who is playing.".into(),
        NoSuchAnimal { known } => format!("There is no picture of that animal. Choose from: {}.", known.join(", ")),
        NoSuchPicture { known } => {
            format!("That is not one of the secret pictures. Choose from: {}.", known.join(", "))
        }
        NoSuchCredential => "You have no such link or device.".into(),
        BadProgressKey { max_bytes } => format!("A key is one line of at most {max_bytes} bytes."),
        BadPushEndpoint => "Notifications can go only to a public address that begins with https.".into(),
        BadPushKeys => "The browser's keys for notifications are not valid.".into(),
        NoSuchClub => "There is no such club, or you are not in it.".into(),
        NotCoach => "Only a coach of this club can do that.".into(),
        NoSuchMember => "That player is not in this club.".into(),
        NotMadeHere => "That can be done only for a player whom this club made, and who is not a coach.".into(),
        MadeHere => {
            "A player whom the club made cannot become a coach. Let them join with a player of their own.".into()
        }
        LastCoach => "A club needs a coach. Make somebody else a coach first.".into(),
        WrongCode => "That code is wrong, or the door has closed. Ask your coach.".into(),
        CoachsDevice => "A coach uses this device, so it cannot become one of the club's tablets.".into(),
        MembersOnly => "This is one of a club's tablets. Only its members can play on it, and no coach.".into(),
        NoName => "The name cannot be empty.".into(),
        LongNameInList { line, max } => format!("The name on line {line} has more than {max} characters."),
        BadBirthYear { min, max } => format!("A year of birth must be from {min} to {max}."),
        BadRating { max } => format!("A rating can be at most {max}."),
        TooMany { what, max } => too_many(*what, *max),
        ForeignOrigin => {
            "The request came from a page of another site, or through a proxy that changed its Host header.".into()
        }
        BodyTooSlow => "The request's body took too long to arrive.".into(),
        RateLimited(limit) => {
            format!("Too many {} from this address: wait a moment and try again.", rate_limit(*limit))
        }
        ServerFull(what) => {
            format!("The server has as many {} as it can hold: try again later.", capacity(*what))
        }
        Disconnected => "The server has lost its database just now: try again.".into(),
        Storage => "The server cannot use its database just now, so nothing was confirmed: try again.".into(),
        CorruptLog => "The server cannot read this game's record.".into(),
    }
}

pub fn close_reason(reason: CloseReason) -> String {
    match reason {
        CloseReason::Unavailable => "The server is stopping, or has lost its database.".into(),
        CloseReason::BinaryMessage => "Messages are JSON text.".into(),
        CloseReason::TooManyMessages => "Too many messages.".into(),
        CloseReason::BadFrame { max_bytes } => format!("A message must be well formed, and at most {max_bytes} bytes."),
    }
}

fn pgn_limit(limit: PgnLimit) -> &'static str {
    match limit {
        PgnLimit::Games => "games",
        PgnLimit::Tags => "tags",
        PgnLimit::PliesInOneGame => "plies in one game",
        PgnLimit::UnpackedBytes => "bytes when it is unpacked",
        PgnLimit::SecondsOfReading => "seconds' reading",
    }
}

fn too_many(what: Quantity, max: usize) -> String {
    match what {
        Quantity::Credentials => format!("You already have {max} links and devices. Revoke some first."),
        Quantity::PlayersOnDevice => format!("This device already has {max} players."),
        Quantity::ProgressItems => format!("A player can keep at most {max} exercises and mistakes."),
        Quantity::Challenges => format!("{max} of your challenges already wait for this player."),
        Quantity::Members => format!("A club can have at most {max} members."),
        Quantity::Collections => format!("A player can have at most {max} collections."),
        Quantity::Repertoires => format!("You already have {max} repertoires. Delete one first."),
        Quantity::LearnedMoves => format!("A repertoire can remember at most {max} moves. Make a new one."),
        Quantity::HomeworkSets => format!("This club already has {max} sets of homework. Delete some first."),
        Quantity::ClubDevices => format!("This club already has {max} devices. Remove some first."),
        Quantity::Clubs => format!("A player can be in at most {max} clubs."),
        Quantity::Invites => format!("This game already has {max} invites."),
        Quantity::Phrases => format!("You can send at most {max} between two moves."),
    }
}

fn capacity(capacity: Capacity) -> &'static str {
    match capacity {
        Capacity::Connections => "connections",
        Capacity::Games => "games",
        Capacity::Analyses => "analyses",
        Capacity::Reviews => "reviews",
        Capacity::Exercises => "exercises",
        Capacity::Searches => "searches to run",
        Capacity::Uploads => "files to read",
    }
}

fn rate_limit(limit: RateLimit) -> &'static str {
    match limit {
        RateLimit::Requests => "requests",
        RateLimit::NewGames => "new games",
        RateLimit::NewPlayers => "new players",
        RateLimit::TypedCodes => "typed codes",
        RateLimit::Connections => "connections",
        RateLimit::Sockets => "open games",
        RateLimit::Messages => "messages",
    }
}
