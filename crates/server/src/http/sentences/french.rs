//! The server's sentences in French.

use touchmove_library::Field;
use touchmove_protocol::Hold;
use touchmove_rules::Language;

use super::phrases::{LocationWords, alternatives, json_location};
use crate::{
    http::{
        close_reason::CloseReason,
        error::{ApiError, Capacity, Quantity, RateLimit},
        json_error::{JsonError, JsonErrorKind, JsonType},
    },
    pgn_import::PgnLimit,
};

pub fn refusal(error: &ApiError, language: Language) -> String {
    use ApiError::*;
    match error {
        BodyCutShort => "Le corps de la requête est arrivé incomplet.".into(),
        NotAJsonObject => "La requête doit être un objet JSON.".into(),
        Json(inner) => json(inner, language),
        NotAWebSocket => "Cette adresse n’accepte qu’un WebSocket.".into(),
        UnknownLanguage(inner) => inner.sentence_in(language),
        KeyTooShort { min } => format!("Une clé doit compter au moins {min} caractères aléatoires."),
        NameTooLong { max } => format!("Un nom peut compter au plus {max} caractères."),
        OddsWithFen => "Un handicap ne va pas avec un FEN\u{a0}: retire plutôt la pièce de la position.".into(),
        NotInSmallGame { option } => {
            format!("Un petit jeu ne va pas avec «\u{a0}{option}\u{a0}», qui est réservé aux échecs.")
        }
        OddsWithoutBot => "Seuls l’ordinateur et les moteurs jouent avec un handicap.".into(),
        OptionWithoutBot => "Il n’y a qu’à l’ordinateur qu’on peut imposer une ouverture ou permettre \
            d’abandonner.".into(),
        NoLines => "L’ouverture n’a aucun coup. Donnes-en, comme 1. e4 e5, ou un PGN, ou le nom d’une \
            ouverture de la liste.".into(),
        NoSuchOpening { known } => format!(
            "Aucune ouverture de la liste n’a ce nom. Donne ses coups, ou choisis parmi\u{a0}: {}.",
            known.join(", ")
        ),
        AmbiguousOpening { known } => {
            format!("Plusieurs ouvertures commencent ainsi. Choisis parmi\u{a0}: {}.", known.join(", "))
        }
        LinesTooLong { max } => format!("L’ouverture dépasse la limite de {max} positions. Retire des parties \
            ou des variantes."),
        LinesWithChess960 => "Une ouverture ne va pas avec Chess960, où les pièces partent d’autres \
            cases.".into(),
        LinesWithOdds => "Une ouverture ne va pas avec un handicap, car ses lignes ont besoin de \
            toutes les pièces.".into(),
        LinesMissStart => "Aucune ligne de l’ouverture ne continue depuis la position de départ de \
            cette partie. Pars d’une position que les lignes atteignent.".into(),
        BotAndEngine => "Choisis un niveau ou un moteur, pas les deux.".into(),
        GuestClockAlone => "Avec guest_clock, il faut aussi une pendule (clock) pour l’hôte.".into(),
        NoGameInPgn => "Le corps de la requête ne contient aucune partie.".into(),
        NoToken => {
            "Il faut le jeton d’une place, envoyé ainsi\u{a0}: «\u{a0}Authorization: Bearer <token>\u{a0}».".into()
        }
        WrongToken => "Ce jeton ne donne pas de place dans cette partie.".into(),
        WrongInvite => "Cette invitation n’est pas pour cette partie.".into(),
        NotChallenged => "Cette partie n’est pas un défi pour toi.".into(),
        GuestPicks => "C’est l’invité qui choisit la main, pas l’hôte qui a caché les pions.".into(),
        NoSuchTournament => "Ce tournoi n’existe pas.".into(),
        RoundsOutOfRange { min, max } => format!("Un tournoi au système suisse doit avoir de {min} à {max} rondes."),
        UnknownTiebreak { code } => format!("Aucun départage ne s’appelle {code}."),
        BadAgeGroups { max } => format!("Une catégorie d’âge doit être comprise entre 1 et {max}."),
        NoSuchLesson => "Cette leçon n’existe pas.".into(),
        SeveralGames => "Ce PGN contient plusieurs parties. Importe-le plutôt.".into(),
        MisplacedToken { index } => format!("L’élément numéro {index} ne peut pas figurer là\u{a0}: il faut un coup avant une variante, et on ne passe pas en échec."),
        NoSuchCollection => "Cette collection n’existe pas. Elle a peut-être été supprimée, ou n’est plus partagée.".into(),
        NoSuchLibraryGame => "Cette partie n’est pas dans la collection. Elle a peut-être été supprimée.".into(),
        NotYourCollection => "Cette collection appartient à quelqu’un d’autre. Enregistre une copie dans l’une des tiennes.".into(),
        BuiltInCollection => "Cette collection se remplit toute seule\u{a0}: on ne peut ni la renommer ni la supprimer.".into(),
        PgnOrDraft => "Donne la partie soit dans `pgn`, soit dans `draft`.".into(),
        NoRevision => "Indique la `revision` sur laquelle porte la modification.".into(),
        GameChanged => "Cette partie a été modifiée ailleurs entre-temps.".into(),
        ImportInProgress => "Une autre importation est encore en cours. Attends qu’elle se termine.".into(),
        LibraryFull { max_mb } => format!("Il n’y a plus de place\u{a0}: ta bibliothèque peut contenir {max_mb} Mo. Supprime d’abord une collection."),
        CollectionFull { max_mb } => format!("Une collection peut contenir {max_mb} Mo de parties saisies ou modifiées une à une. Enregistre celle-ci dans une autre."),
        SearchTooLong => "Cette recherche est trop longue. Retires-en une partie.".into(),
        BadSearch(Field::Date) => "Écris une date ainsi\u{a0}: 2025, 2025-06 ou 2025-06-24.".into(),
        BadSearch(Field::Result) => "Un résultat s’écrit 1-0, 0-1, 1/2-1/2 ou *.".into(),
        BadSearch(Field::Material) => "Écris les pièces des deux camps avec les lettres anglaises K, Q, R, B, N et P, comme KRP v KR.".into(),
        LibraryDamaged => "Le serveur ne peut pas lire certaines de ces parties. Réessaie, et sinon préviens la personne qui le gère.".into(),
        NoSuchRepertoire => "Ce répertoire n’existe pas. Il a peut-être été supprimé.".into(),
        RepertoireWithoutLines => {
            "La collection du répertoire n’est pas dans ta bibliothèque. Choisis-en une autre, ou un PGN.".into()
        }
        EmptyRepertoire => "Ces parties n’ont aucun coup pour ton camp.".into(),
        RepertoireTooLarge { max_games, max_positions } => {
            format!("Un répertoire peut compter au plus {max_games} parties et {max_positions} positions.")
        }
        NoGamesForDouble => {
            "La bibliothèque n’a aucune partie de cette personne avec cette couleur, donc pas de sosie possible.".into()
        }
        NotWithDouble { option } => format!("Un sosie ne peut pas se combiner avec «\u{a0}{option}\u{a0}»."),
        NoSuchHomework => "Ce devoir n’existe pas. Il a peut-être été supprimé.".into(),
        BadTaskCount { max } => format!("Un devoir doit avoir de 1 à {max} exercices."),
        NothingToFind => "La partie est finie dans cette position, il n’y a donc aucun coup à trouver.".into(),
        NoSuchPuzzle => "Ce problème n’existe pas.".into(),
        NoSuchTheme { known } => format!("Ce thème n’existe pas. Choisis parmi\u{a0}: {}.", known.join(", ")),
        SystemFixed => "La formule ne peut plus changer une fois le tournoi commencé.".into(),
        NoPlaceLeft => "Ce tournoi toutes rondes a commencé et n’a plus de place libre.".into(),
        TableFixed => "Dans un tournoi toutes rondes, la grille fixe les adversaires. Seules les couleurs d’un échiquier peuvent être échangées.".into(),
        FieldTooLarge { max } => format!("Un tournoi toutes rondes compte au plus {max} joueurs. Choisis plutôt le système suisse."),
        TooFewPlayers => "Trop peu de joueurs sont présents. Coche d’abord qui est là.".into(),
        ResultsMissing { count } => format!("Échiquiers sans résultat : {count}. Saisis d’abord leurs résultats."),
        NoMoreRounds => "Toutes les rondes ont été jouées.".into(),
        OutOfDate => "Le tournoi a changé entre-temps. Regarde-le de nouveau.".into(),
        TournamentFinished => "Le tournoi est terminé. Rouvre-le d’abord.".into(),
        TournamentTooLong => "Ce tournoi est devenu trop long. Termine-le et crées-en un autre.".into(),
        TooManyTournaments { max } => format!("Un club peut garder au plus {max} tournois. Supprimes-en d’abord un ancien."),
        StillAdjourned { count } => format!("Parties qui restent ajournées, car un joueur est absent ou a une autre partie : {count}."),
        RoundUnderWay => "Cette ronde est en cours, son lancement ne peut donc plus être annulé.".into(),
        NamedByCoach => "Ton club gère ton nom et ton animal. Demande à ton entraîneur.".into(),
        NothingShown => "Montre d’abord ton échiquier sur les tablettes.".into(),
        NoLegalMove => "Il n’y a aucun coup légal dans cette position.".into(),
        QuestionClosed => "Cette question est close.".into(),
        OwnGame => "Tu joues dans cette partie, le moteur ne peut donc pas te conseiller.".into(),
        NoSuchGame => "Cette partie n’existe pas sur ce serveur.".into(),
        NoMateToShow => {
            "Pas de mat à montrer\u{a0}: la partie n’a pas été gagnée par forfait, ou aucun n’a été trouvé.".into()
        }
        NoSuchRoute => "Il n’y a rien à cette adresse.".into(),
        WrongMethod => "Cette adresse n’accepte pas cette méthode.".into(),
        SeatTaken => "Quelqu’un a déjà pris la seconde place.".into(),
        StalePly { sent, current } => {
            format!("C’était prévu pour le demi-coup {sent}, mais la partie en est au demi-coup {current}.")
        }
        StaleMove => "Un coup a été repris depuis que celui-ci a été choisi.".into(),
        BodyTooLarge { max_bytes } => format!("La requête dépasse la limite de {max_bytes} octets."),
        PgnTooLarge { max, limit } => format!(
            "Ce PGN dépasse la limite de {max} {}. La commande «\u{a0}touchmove pgn\u{a0}» n’a pas cette limite.",
            pgn_limit(*limit)
        ),
        Unpack(inner) => inner.sentence_in(language),
        Pgn(fault) => {
            format!("Ligne {}, colonne {}\u{a0}: {}", fault.line(), fault.column(), fault.sentence_in(language))
        }
        Rules(inner) => inner.sentence_in(language),
        Fen(inner) => inner.sentence_in(language),
        Clock(inner) => inner.sentence_in(language),
        NotStarted => "La partie n’a pas commencé\u{a0}: il faut deux joueurs, et que chacun ait sa couleur.".into(),
        GameOver => "La partie est terminée.".into(),
        NothingToPick => "Il n’y a pas de main à choisir pour l’instant.".into(),
        AlreadyOver => "Dans cette position, la partie est déjà terminée.".into(),
        Held(Hold::Paused) => "L’entraîneur a mis la partie en pause.".into(),
        Held(Hold::Adjourned) => "L’entraîneur a ajourné la partie.".into(),
        NotInTournament => "Ce n’est pas permis dans cette partie de tournoi.".into(),
        NoPartner => {
            "Seul ton adversaire dans une partie de tournoi peut te rejoindre ici, s’il a une image secrète.".into()
        }
        NoClocks => "Cette partie se joue sans pendule.".into(),
        TooMuchTime { max_seconds } => format!("On peut ajouter au plus {max_seconds} secondes à la fois."),
        NoRematchYet => "La revanche se joue après une partie terminée entre deux personnes.".into(),
        OpponentDeleted => "Ton adversaire a quitté ce serveur, il ne peut donc pas y avoir de revanche.".into(),
        NotAbandoned => {
            "Pour réclamer le gain, attends d’abord sur la page de la partie l’adversaire qui l’a quittée.".into()
        }
        TooManyActions { max } => {
            format!("Cette partie a atteint la limite de {max} actions\u{a0}: il ne reste que l’abandon ou la nulle.")
        }
        NoSuchLevel { highest } => format!("Ce niveau n’existe pas\u{a0}: ils vont de 0 à {highest}."),
        NoSuchEngine => "Ce serveur n’a pas de moteur de ce nom.".into(),
        NoHelp => "L’aide n’est possible qu’à ton tour, contre l’ordinateur ou quelqu’un qui l’a acceptée.".into(),
        HelpAlreadyAsked => "Tu pourras de nouveau proposer de jouer avec de l’aide après le prochain coup.".into(),
        InPlay => {
            "Une partie de ce serveur en est à cette position. Tu pourras l’analyser quand elle sera finie.".into()
        }
        NotOver => "Cette partie est encore en cours. Tu pourras en faire le bilan quand elle sera finie.".into(),
        TooManyMoves { max } => format!("Cette partie dépasse la limite de {max} coups pour le bilan et l’analyse."),
        NoChess960 => "Ce moteur ne joue pas au Chess960.".into(),
        BadQuery { name } => format!("Les paramètres ne sont pas ceux attendus dans {name:?}."),
        UnclearClock => {
            "Une pendule a soit des secondes (`initial`), soit des jours par coup (`days`). Avec `days`, il \
             n’y a ni `increment` ni guest_clock."
                .into()
        }
        NotAgainstBot => "Une partie contre l’ordinateur ne peut être ni classée, ni ajustée, ni un défi.".into(),
        NoPieceToGive { piece } => format!(
            "Impossible de retirer {piece:?}. Indique une pièce qui reste (`queen`, `rook`, `bishop`, \
             `knight`, `pawn`) ou sa case vue des Blancs."
        ),
        NothingLeftToPlay => "Sans ces pièces, personne ne pourrait mater.".into(),
        NotRatable => {
            "Une partie classée se joue à armes égales\u{a0}: sans handicap, aide ni position choisie.".into()
        }
        UnknownOpponent => {
            "Tu ne peux défier que quelqu’un contre qui tu as déjà joué. Aux autres, envoie une invitation.".into()
        }
        SeatClaimed => "Cette place appartient à quelqu’un d’autre.".into(),
        OnlyInChess => "Le moteur ne connaît que les échecs\u{a0}: un petit jeu n’a ni indices ni bilan.".into(),
        NoHintsWhenRated => "Il n’y a pas d’aide dans une partie classée.".into(),
        NotSignedIn => "Ta session n’est pas ouverte\u{a0}: il faut un jeton de joueur encore valable.".into(),
        Limited => "L’image secrète ne suffit pas pour cela. Connecte-toi avec ton lien personnel.".into(),
        WrongLink => "Ce lien ne fonctionne pas ici. Il est peut-être mal recopié, révoqué ou destiné à un autre \
             serveur."
            .into(),
        NotOnDevice => {
            "Cette personne n’est pas sur cet appareil. Elle peut se connecter avec son lien personnel.".into()
        }
        WrongPicture => "Ce n’est pas la bonne image.".into(),
        PictureLocked { minutes } => {
            format!("Trop de mauvaises images. Réessaie dans {minutes}\u{a0}min, ou utilise ton lien personnel.")
        }
        DeviceInUse => "D’autres utilisent cet appareil, il continue donc de demander qui joue.".into(),
        NoSuchAnimal { known } => {
            format!("Il n’y a pas d’image de cet animal. Choisis parmi\u{a0}: {}.", known.join(", "))
        }
        NoSuchPicture { known } => {
            format!("Ce n’est pas l’une des images secrètes. Choisis parmi\u{a0}: {}.", known.join(", "))
        }
        NoSuchCredential => "Tu n’as pas ce lien ni cet appareil.".into(),
        BadProgressKey { max_bytes } => format!("Une clé est une ligne de {max_bytes} octets au plus."),
        BadPushEndpoint => "Les notifications ne vont qu’à une adresse publique qui commence par https.".into(),
        BadPushKeys => "Les clés du navigateur pour les notifications ne sont pas valides.".into(),
        NoSuchClub => "Ce club n’existe pas, ou tu n’en fais pas partie.".into(),
        NotCoach => "Seul un entraîneur de ce club peut faire cela.".into(),
        NoSuchMember => "Ce joueur ne fait pas partie de ce club.".into(),
        NotMadeHere => "Cela n’est possible que pour un joueur créé par ce club, et qui n’est pas entraîneur.".into(),
        MadeHere => {
            "Un joueur créé par le club ne peut pas devenir entraîneur. Qu’il rejoigne le club avec son propre joueur."
                .into()
        }
        LastCoach => "Un club a besoin d’un entraîneur. Nomme d’abord quelqu’un d’autre.".into(),
        WrongCode => "Ce code est faux, ou la porte est fermée. Demande à ton entraîneur.".into(),
        CoachsDevice => "Un entraîneur utilise cet appareil, il ne peut donc pas devenir une tablette du club.".into(),
        MembersOnly => "Cette tablette est celle d’un club. Seuls ses membres y jouent, et aucun entraîneur.".into(),
        NoName => "Le nom ne peut pas être vide.".into(),
        LongNameInList { line, max } => format!("Le nom de la ligne {line} a plus de {max} caractères."),
        BadBirthYear { min, max } => format!("Une année de naissance doit être comprise entre {min} et {max}."),
        BadRating { max } => format!("Un classement ne peut pas dépasser {max}."),
        TooMany { what, max } => too_many(*what, *max),
        ForeignOrigin => "La requête vient d’un autre site, ou d’un proxy qui a modifié son en-tête Host.".into(),
        BodyTooSlow => "Le corps de la requête a mis trop de temps à arriver.".into(),
        RateLimited(limit) => {
            format!("Trop de {} depuis cette adresse\u{a0}: attends un instant et réessaie.", rate_limit(*limit))
        }
        ServerFull(what) => {
            format!("Le serveur n’a plus de place pour d’autres {}\u{a0}: réessaie plus tard.", capacity(*what))
        }
        Disconnected => "Le serveur vient de perdre l’accès à sa base de données\u{a0}: réessaie.".into(),
        Storage => "La base de données du serveur est indisponible, donc rien n’a été confirmé\u{a0}: réessaie.".into(),
        CorruptLog => "Le serveur n’arrive pas à lire l’enregistrement de cette partie.".into(),
    }
}

pub fn close_reason(reason: CloseReason) -> String {
    match reason {
        CloseReason::Unavailable => "Le serveur s’arrête, ou a perdu l’accès à sa base de données.".into(),
        CloseReason::BinaryMessage => "Les messages doivent être du texte JSON.".into(),
        CloseReason::TooManyMessages => "Trop de messages.".into(),
        CloseReason::BadFrame { max_bytes } => {
            format!("Un message doit être bien formé et compter au plus {max_bytes} octets.")
        }
    }
}

fn pgn_limit(limit: PgnLimit) -> &'static str {
    match limit {
        PgnLimit::Games => "parties",
        PgnLimit::Tags => "balises",
        PgnLimit::PliesInOneGame => "demi-coups dans une partie",
        PgnLimit::UnpackedBytes => "octets une fois décompressé",
        PgnLimit::SecondsOfReading => "secondes de lecture",
    }
}

fn too_many(what: Quantity, max: usize) -> String {
    match what {
        Quantity::Credentials => format!("Tu as déjà {max} liens et appareils. Révoques-en d’abord."),
        Quantity::PlayersOnDevice => format!("Cet appareil a déjà {max} joueurs."),
        Quantity::ProgressItems => format!("On peut garder au plus {max} exercices et erreurs."),
        Quantity::Challenges => format!("{max} de tes défis attendent déjà cette personne."),
        Quantity::Members => format!("Un club peut avoir au plus {max} membres."),
        Quantity::Collections => format!("Un joueur peut avoir {max} collections au plus."),
        Quantity::Repertoires => format!("Tu as déjà {max} répertoires. Supprimes-en un d’abord."),
        Quantity::LearnedMoves => format!("Un répertoire peut retenir au plus {max} coups. Crées-en un autre."),
        Quantity::HomeworkSets => format!("Ce club a déjà {max} devoirs. Supprimes-en d’abord."),
        Quantity::ClubDevices => format!("Ce club a déjà {max} appareils. Retires-en d’abord."),
        Quantity::Clubs => format!("Un joueur peut faire partie de {max} clubs au plus."),
        Quantity::Invites => format!("Cette partie a déjà {max} invitations."),
        Quantity::Phrases => format!("Tu peux en envoyer au plus {max} entre deux coups."),
    }
}

fn capacity(capacity: Capacity) -> &'static str {
    match capacity {
        Capacity::Connections => "connexions",
        Capacity::Games => "parties",
        Capacity::Analyses => "analyses",
        Capacity::Reviews => "bilans",
        Capacity::Exercises => "exercices",
        Capacity::Searches => "recherches en cours",
        Capacity::Uploads => "fichiers à lire",
    }
}

fn rate_limit(limit: RateLimit) -> &'static str {
    match limit {
        RateLimit::Requests => "requêtes",
        RateLimit::NewGames => "nouvelles parties",
        RateLimit::NewPlayers => "nouveaux joueurs",
        RateLimit::TypedCodes => "codes saisis",
        RateLimit::Connections => "connexions",
        RateLimit::Sockets => "parties ouvertes",
        RateLimit::Messages => "messages",
    }
}

fn json(error: &JsonError, language: Language) -> String {
    use JsonErrorKind::*;
    let cause = match &error.kind {
        Truncated => "il se termine trop tôt.".into(),
        Syntax => "il contient une erreur de syntaxe.".into(),
        MissingField(name) => format!("il manque le champ `{name}`."),
        DuplicateField(name) => format!("le champ `{name}` est en double."),
        UnknownField { name, known } => {
            format!("le champ `{name}` n’existe pas. Il faut {}.", alternatives(known, "ou"))
        }
        UnknownVariant { name, known } => {
            format!("la valeur `{name}` n’existe pas. Il faut {}.", alternatives(known, "ou"))
        }
        WrongValue { found, expected } => format!("il faut {}, et non {found}.", json_type(*expected)),
        InvalidSquare => "une case s’écrit avec une lettre et un chiffre, comme e4.".into(),
        UnknownLanguage(inner) => inner.sentence_in(language),
        Other => "il contient quelque chose d’invalide.".into(),
    };
    let location = json_location(error, LocationWords { field: "champ", line: "ligne", column: "colonne" });
    format!("Le JSON de la requête n’est pas celui attendu{location}\u{a0}: {cause}")
}

fn json_type(expected: JsonType) -> String {
    match expected {
        JsonType::String => "une chaîne".into(),
        JsonType::Boolean => "true ou false".into(),
        JsonType::Number => "un nombre".into(),
        JsonType::Unsigned { max } => format!("un entier de 0 à {max}"),
        JsonType::Array => "un tableau".into(),
        JsonType::Object => "un objet".into(),
    }
}
