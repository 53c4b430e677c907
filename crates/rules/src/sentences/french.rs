//! The sentences in French. `\u{a0}` is the no-break space that goes before a colon and inside guillemets.

use super::{
    grammar::{
        capitalize, count,
        french::{a, gendered, noun, side, the, your},
    },
    phrases::{MAX_COMMENT_MIB, MAX_GAME_MIB, MAX_TAG_KIB, alternatives, unless_english},
};
use crate::{
    arbiter::{Code, PlacedPiece, Reason, Refusal},
    board::{Color, Role},
    game::{ReplayErrorKind, TimeControlErrorKind},
    notation::{Counter, FenErrorKind, Language, LanguageNames, MAX_FEN_BYTES},
    pgn::{
        FaultKind, FileFormat, UnpackError,
        limits::{MAX_VARIATION_DEPTH, MAX_WORD_BYTES},
    },
    position::SetupError,
};

const FRENCH: Language = Language::from_code(b"fr");

#[rustfmt::skip]
const LANGUAGE_NAMES: LanguageNames = [
    "anglais", "allemand", "français", "espagnol", "portugais", "néerlandais", "russe", "ukrainien", "polonais",
    "tchèque", "hongrois", "roumain", "finnois", "islandais", "estonien", "turc", "grec", "bulgare", "italien",
    "catalan", "danois", "norvégien", "suédois", "croate", "serbe", "slovène", "slovaque",
];

const PROMOTIONS: &str = "une dame, une tour, un fou ou un cavalier";

pub fn refusal(refusal: &Refusal) -> String {
    use Reason::*;
    let letters = refusal.letters().unwrap_or(FRENCH);
    match refusal.reason() {
        Unreadable { typed } => {
            let example = letters.respell("Nf3");
            format!("«\u{a0}{typed}\u{a0}» ne ressemble pas à un coup\u{a0}: essaie e4, {example}, e2e4 ou O-O.")
        }
        Ambiguous { to, spellings, .. } => {
            let moves = alternatives(spellings, letters, " ou ");
            format!("Plusieurs de tes pièces peuvent aller en {to}, alors précise laquelle\u{a0}: {moves}.")
        }
        AmbiguousCapture { spellings, .. } => {
            let moves = alternatives(spellings, letters, " ou ");
            format!("Plusieurs de tes pions peuvent prendre ainsi, alors précise lequel\u{a0}: {moves}.")
        }
        AmbiguousCastling => "Tu peux roquer des deux côtés, alors précise lequel\u{a0}: O-O ou O-O-O.".into(),
        EmptySquare(square) => format!("Il n’y a pas de pièce en {square}."),
        NoSuchPiece(role) => format!("Tu n’as pas de {} sur l’échiquier.", noun(*role)),
        NoSuchPieceThere(role) => format!("Tu n’as pas de {} là où ce coup commence.", noun(*role)),
        OtherPieceThere { named, found } => {
            format!("En {}, tu as {}, pas {}.", found.square, a(found.role), a(*named))
        }
        NoPawnReaches(to) => format!("Aucun de tes pions ne peut aller en {to} de cette façon."),
        NoSuchVictim { named, to } => format!("Ton adversaire n’a pas de {} à prendre en {to}.", noun(*named)),
        NotYourPiece { piece, turn } => format!(
            "{} appartient aux {}, et c’est aux {} de jouer.",
            capitalize(the_placed(piece)),
            side(!*turn),
            side(*turn)
        ),
        OwnPieceOnTarget { piece, .. } => format!(
            "{} est déjà en {}, et tu ne peux pas prendre tes propres pièces.",
            capitalize(your(piece.role)),
            piece.square
        ),
        StaysPut(piece) => {
            format!("{} en {} doit aller sur une autre case.", capitalize(your(piece.role)), piece.square)
        }
        WrongPattern { piece, .. } => how_it_moves(piece.role).into(),
        PawnBackwards { .. } => "Le pion va toujours vers l’avant, jamais en arrière ni sur le côté.".into(),
        PawnCaptureSpelling { from, to } => {
            format!("Pour prendre avec un pion, écris d’abord sa colonne\u{a0}: {}x{to}.", from.file_letter())
        }
        PawnCapturesAhead { to, .. } => {
            format!("Il n’y a rien à prendre en {to}, et les pions ne prennent qu’en diagonale.")
        }
        EnPassantLanding { to, .. } => {
            format!("Pour prendre ce pion en passant, place le tien derrière lui, en {to}.")
        }
        FromAnotherPosition(piece) => {
            format!("Ce coup a été choisi dans une autre position, pas pour {} en {}.", your(piece.role), piece.square)
        }
        CastleIntoCheck { to, attacker } => format!(
            "Tu ne peux pas te mettre en échec en roquant\u{a0}: {} attaquerait ton roi en {to}.",
            the_placed(attacker)
        ),
        PawnTooFar { .. } => "Le pion avance d’une case, ou de deux à son premier coup.".into(),
        CastleOntoRook { rook, .. } => format!("Pour roquer en Chess960, pose ton roi sur la tour en {rook}."),
        CastleSpelling { wing, .. } => {
            format!("Ton roi ne peut pas y aller tout seul\u{a0}: pour roquer, écris {}.", wing.pick("O-O", "O-O-O"))
        }
        PathBlocked { piece, blocker } => {
            format!("{} ne peut pas sauter par-dessus {}.", capitalize(your(piece.role)), the_placed(blocker))
        }
        PawnBlocked { blocker, is_enemy: true, .. } => {
            format!("Ton pion est bloqué par {}\u{a0}: les pions ne prennent qu’en diagonale.", the_placed(blocker))
        }
        PawnBlocked { blocker, .. } => {
            format!("Ton pion ne peut pas sauter par-dessus {} en {}.", your(blocker.role), blocker.square)
        }
        PawnNothingToCapture { to, .. } => {
            format!("Le pion ne va en diagonale que pour prendre, et il n’y a rien à prendre en {to}.")
        }
        PawnDoubleStepUsed { .. } => "Le pion ne peut avancer de deux cases qu’à son tout premier coup.".into(),
        EnPassantExpired { victim, .. } => {
            format!("La prise en passant du pion en {victim} n’est permise que juste après son avance de deux cases.")
        }
        PromotionRequired { to, .. } => format!("Choisis ce que devient ton pion en {to}\u{a0}: {PROMOTIONS}."),
        PromotionTo { role: Role::Pawn, .. } => format!("Ton pion doit être promu\u{a0}: choisis {PROMOTIONS}."),
        PromotionTo { role, .. } => {
            format!("Un pion ne peut pas devenir {}\u{a0}: choisis {PROMOTIONS}.", a(*role))
        }
        PromotionTooEarly { .. } => "Le pion n’est promu que lorsqu’il atteint la dernière rangée.".into(),
        PromotionOfPiece(piece) => format!("Seul un pion peut être promu, pas {}.", a(piece.role)),
        CastleWithoutKing => "Il n’y a pas de roi dans ce jeu, donc pas de roque.".into(),
        CastleKingMoved { .. } => "Tu ne peux pas roquer, car ton roi a déjà bougé.".into(),
        CastleRookMissing { wing, .. } => format!(
            "Tu ne peux pas faire le {} roque\u{a0}: la tour a déjà bougé ou a été prise.",
            wing.pick("petit", "grand")
        ),
        CastleRightLost { rook, king_is_unmoved: true, .. } => {
            format!("Tu ne peux pas roquer avec la tour en {rook}, car elle a déjà bougé.")
        }
        CastleRightLost { rook, .. } => {
            format!("Tu ne peux pas roquer\u{a0}: ton roi ou la tour en {rook} a déjà bougé.")
        }
        CastlePathBlocked { blocker } => {
            format!("Tu ne peux pas roquer tant que {} bloque le passage.", the_placed(blocker))
        }
        CastleInCheck { attacker, .. } => {
            format!("Tu ne peux pas roquer tant que {} met ton roi en échec.", the_placed(attacker))
        }
        CastleThroughCheck { crossed, attacker } => format!(
            "Tu ne peux pas roquer\u{a0}: ton roi passerait par {crossed}, et {} attaque cette case.",
            the_placed(attacker)
        ),
        KingIntoCheck { to, attacker } if attacker.role == Role::King => {
            format!("Ton roi ne peut pas aller en {to}\u{a0}: les deux rois ne doivent jamais se toucher.")
        }
        KingIntoCheck { to, attacker } => {
            format!("Ton roi ne peut pas aller en {to}\u{a0}: {} l’y attaquerait.", the_placed(attacker))
        }
        KingTakesGuarded { victim, guard } => format!(
            "Ton roi ne peut pas prendre {}\u{a0}: {} {} protège.",
            the_placed(victim),
            the_placed(guard),
            gendered(victim.role, "le", "la")
        ),
        Pinned { piece, attacker, .. } => format!(
            "{} est {}\u{a0}: {} attaquerait ton roi.",
            capitalize(your(piece.role)),
            gendered(piece.role, "cloué", "clouée"),
            the_placed(attacker)
        ),
        EnPassantExposes { attacker, .. } => {
            format!("Ici, tu ne peux pas prendre en passant\u{a0}: {} attaquerait ton roi.", the_placed(attacker))
        }
        CheckNotAnswered { attacker, .. } => {
            format!("Ton roi est mis en échec par {}, et ce coup ne le sauve pas.", the_placed(attacker))
        }
        DoubleCheck { attackers: [first, second], .. } => format!(
            "{} et {} font échec en même temps, alors ton roi doit bouger.",
            capitalize(the_placed(first)),
            the_placed(second)
        ),
        GameOver => "La partie est terminée.".into(),
        NotYourTurn => "Ce n’est pas à toi de jouer.".into(),
        NoDrawOffer => "Ton adversaire n’a pas proposé la nulle.".into(),
        DrawOfferTooSoon { moves } => {
            format!("Tu pourras de nouveau proposer la nulle dans {}.", count(*moves, "coup", "coups"))
        }
        AgreementTooEarly => "Pour convenir de la nulle, il faut que chacun ait joué un coup.".into(),
        WrongClaim { occurrences, quiet_moves } => format!(
            "Pour réclamer la nulle, il faut 3 fois la même position ({occurrences} pour l’instant) \
             ou 50 coups sans prise ni coup de pion ({quiet_moves} pour l’instant)."
        ),
        NothingToTakeBack => "Tu n’as pas encore de coup à reprendre.".into(),
        TakebackAlreadyAsked => "Il y a déjà eu une demande pour reprendre ce coup.".into(),
        NoTakebackRequest => "Ton adversaire n’a pas demandé à reprendre un coup.".into(),
        Paused => "La partie est en pause jusqu’à ce que vous vouliez tous les deux continuer.".into(),
        NoClockRunning => "Aucune pendule ne tourne, alors prends tout ton temps.".into(),
        PauseAlreadyAsked => "Tu as déjà demandé une pause à ce coup.".into(),
        TooLateToAbort => "Les deux camps ont déjà joué, donc la partie ne peut plus être annulée.".into(),
    }
}

pub fn fen(kind: &FenErrorKind) -> String {
    use FenErrorKind::*;
    match kind {
        Empty => "Le FEN est vide.".into(),
        TooLong => format!("Le FEN est trop long\u{a0}: la limite est de {MAX_FEN_BYTES} octets."),
        RankCount(ranks) => {
            format!("Un FEN doit avoir 8 rangées séparées par «\u{a0}/\u{a0}», mais celui-ci en a {ranks}.")
        }
        RankLength { rank, squares } => {
            let length = if *squares < 8 { "courte" } else { "longue" };
            // Zero takes the singular too.
            let unit = if *squares < 2 { "case" } else { "cases" };
            format!("La rangée {rank} est trop {length}\u{a0}: elle a {squares} {unit} au lieu de 8.")
        }
        PieceLetter { rank, found } => format!(
            "La rangée {rank} contient «\u{a0}{found}\u{a0}», \
             qui n’est ni la lettre d’une pièce en anglais (KQRBNP, kqrbnp) ni un chiffre de 1 à 8."
        ),
        Turn(found) => format!(
            "Le trait doit être «\u{a0}w\u{a0}» (Blancs) ou «\u{a0}b\u{a0}» (Noirs), \
             pas «\u{a0}{found}\u{a0}»."
        ),
        Castling(found) => format!(
            "Les droits de roque doivent être des lettres parmi KQkq, \
             les colonnes des tours ou «\u{a0}-\u{a0}», pas «\u{a0}{found}\u{a0}»."
        ),
        EnPassant(found) => format!(
            "Le champ de la prise en passant doit être une case ou «\u{a0}-\u{a0}», \
             pas «\u{a0}{found}\u{a0}»."
        ),
        BadCounter { counter, found } => {
            let name = match counter {
                Counter::HalfmoveClock => "Le compteur de demi-coups",
                Counter::MoveNumber => "Le numéro du coup",
            };
            format!("{name} doit être un nombre entier de 0 à {}, pas «\u{a0}{found}\u{a0}».", u32::MAX)
        }
        TrailingText(found) => {
            format!("Un FEN se termine par le numéro du coup, mais celui-ci continue avec «\u{a0}{found}\u{a0}».")
        }
        Impossible(cause) => setup(cause),
    }
}

fn setup(cause: &SetupError) -> String {
    use SetupError::*;
    match *cause {
        NoKing(color) => format!("Les {} n’ont pas de roi.", side(color)),
        SeveralKings(color, kings) => {
            format!("Les {} ont {kings} rois, mais il leur en faut un seul.", side(color))
        }
        PawnOnEndRank(square) => {
            format!("Il y a un pion en {square}, mais aucun pion ne peut être sur la première ou la dernière rangée.")
        }
        KingsTouch(one, other) => {
            format!("Les rois se touchent, en {one} et en {other}, donc le camp qui n’a pas le trait est en échec.")
        }
        WaitingSideInCheck { waiting, checker } => format!(
            "La pièce en {checker} met les {} en échec, mais c’est aux {} de jouer.",
            side(waiting),
            side(!waiting)
        ),
    }
}

pub fn pgn(kind: &FaultKind) -> String {
    use FaultKind::*;
    match kind {
        Move { turn, number, refusal, language } => {
            let verdict = match refusal.code() {
                Code::Unreadable => "illisible",
                Code::Ambiguous => "ambigu",
                _ => "illégal",
            };
            let name = language.name_in(&LANGUAGE_NAMES);
            let letters = unless_english(*language, format!(" (avec les lettres des pièces en {name})"));
            format!("Le coup {number} des {} est {verdict}{letters}. {}", side(*turn), refusal.sentence_in(FRENCH))
        }
        PassInCheck(color) => format!("Les {} sont en échec et ne peuvent pas passer leur tour.", side(*color)),
        MissingMove(Color::White, number) => format!("Il manque le coup {number} des Blancs avant ce coup."),
        MissingMove(Color::Black, number) => format!("Il manque le coup {number} des Noirs avant ce numéro."),
        CutShort => "La partie s’interrompt après ce numéro de coup.".into(),
        KnightOrNovelty => "C’est soit un coup de cavalier, soit un signe de nouveauté suivi d’un coup de pion\u{a0}: \
             enlève l’espace ou écris $146."
            .into(),
        TwoLanguages(one, other) => format!(
            "Les coups sont légaux avec les lettres des pièces en {} et en {}, \
             mais donnent des parties différentes\u{a0}: précise la langue.",
            one.name_in(&LANGUAGE_NAMES),
            other.name_in(&LANGUAGE_NAMES)
        ),
        OpenComment => "Il manque «\u{a0}}\u{a0}» pour fermer ce commentaire.".into(),
        OpenCommentOrQuotation => {
            "Ce commentaire déborde sur une autre partie. Ferme-le avec «\u{a0}}\u{a0}» ou, s’il \
             la cite, termine la citation et cette partie par leur résultat."
                .into()
        }
        OpenVariation => "Il manque «\u{a0})\u{a0}» pour fermer cette variante.".into(),
        NoVariation => "Cette parenthèse ferme une variante, mais aucune n’est ouverte.".into(),
        EarlyVariation => "Une variante doit venir après le coup qu’elle remplace.".into(),
        Glyph => "Un signe d’annotation s’écrit avec «\u{a0}$\u{a0}» et un nombre de 0 à 255.".into(),
        Tag => "Cet en-tête est incomplet\u{a0}: il doit ressembler à [Nom \"valeur\"].".into(),
        Fen(error) => format!("L’en-tête FEN n’est pas une position jouable. {}", error.sentence_in(FRENCH)),
        Variant => "Cette variante du jeu a d’autres règles\u{a0}: \
             seules les parties d’échecs classiques et de Chess960 peuvent être lues."
            .into(),
        TwoResults { marker, tag } => {
            format!("Les coups se terminent par {marker}, mais l’en-tête Result indique {tag}.")
        }
        NoGame => "Il n’y a pas de partie ici\u{a0}: \
             un PGN contient des en-têtes comme [Event \"…\"] ou des coups comme 1. e4."
            .into(),
        ZeroBytes => "Ce texte contient des octets nuls. Enregistre-le en UTF-8, \
                      ou indique son encodage, par exemple utf-16le."
            .into(),
        TooManyPlies(limit) => {
            format!("Cette partie dépasse la limite de {limit} demi-coups, variantes comprises.")
        }
        LongGame => format!("Cette partie dépasse la limite de {MAX_GAME_MIB} Mio."),
        LongComment => format!("Ce commentaire n’est pas fermé avant la limite de {MAX_COMMENT_MIB} Mio."),
        LongTag => format!("Cet en-tête dépasse la limite de {MAX_TAG_KIB} Kio."),
        LongWord => format!("Ce mot dépasse la limite de {MAX_WORD_BYTES} octets."),
        DeepVariation => format!("Les variantes imbriquées dépassent la limite de {MAX_VARIATION_DEPTH} niveaux."),
    }
}

pub fn time_control(kind: TimeControlErrorKind) -> String {
    match kind {
        TimeControlErrorKind::Initial => "Le temps de départ doit être compris entre 1 seconde et 3 heures.".into(),
        TimeControlErrorKind::Days => "Le nombre de jours par coup doit être un entier de 1 à 14.".into(),
        TimeControlErrorKind::Increment => "L’incrément doit être compris entre 0 seconde et 3 heures.".into(),
    }
}

pub fn unknown_language(typed: &str, codes: &str) -> String {
    format!("«\u{a0}{typed}\u{a0}» n’est pas une langue connue. Voici les codes\u{a0}: {codes}.")
}

pub fn unknown_encoding(typed: &str, examples: &str) -> String {
    format!("«\u{a0}{typed}\u{a0}» n’est pas un encodage connu. En voici quelques-uns\u{a0}: {examples}.")
}

pub fn replay(ply: usize, kind: &ReplayErrorKind) -> String {
    let cause = match kind {
        ReplayErrorKind::GameOver(_) => "elle est déjà terminée".into(),
        ReplayErrorKind::IllegalMove { uci } => format!("le coup {uci:?} est illégal"),
    };
    format!("Un événement ne correspond pas à la partie au demi-coup {ply}\u{a0}: {cause}.")
}

pub fn unpack(error: &UnpackError) -> String {
    use FileFormat::*;
    use UnpackError::*;
    let sentence = match error {
        WrongFormat(Zip) => {
            "Ce fichier est un zip ou un document bureautique\u{a0}: décompresse-le ou enregistre-le en texte brut."
        }
        WrongFormat(Bzip2) => "Ce fichier est compressé avec bzip2\u{a0}: décompresse-le d’abord.",
        WrongFormat(Xz) => "Ce fichier est compressé avec xz\u{a0}: décompresse-le d’abord.",
        WrongFormat(SevenZip) => "Ce fichier est une archive 7z\u{a0}: décompresse-le d’abord.",
        WrongFormat(Rar) => "Ce fichier est une archive rar\u{a0}: décompresse-le d’abord.",
        WrongFormat(Rtf) => "Ce fichier est en texte enrichi (RTF)\u{a0}: enregistre-le en texte brut.",
        WrongFormat(Office) => "Ce fichier est un document bureautique\u{a0}: enregistre-le en texte brut.",
        WrongFormat(Pdf) => "Ce fichier est un PDF\u{a0}: copie son texte dans un fichier en texte brut.",
        WrongFormat(Utf32) => "Ce fichier est en UTF-32\u{a0}: enregistre-le en UTF-8.",
        Truncated => "Ce fichier compressé est incomplet\u{a0}: récupère-le de nouveau.",
        Corrupt(_) => "Ce fichier compressé est abîmé\u{a0}: récupère-le de nouveau.",
    };
    sentence.into()
}

fn how_it_moves(role: Role) -> &'static str {
    match role {
        Role::Pawn => "Le pion avance tout droit et prend en diagonale, une case vers l’avant.",
        Role::Knight => "Le cavalier se déplace en L\u{a0}: deux cases tout droit, puis une sur le côté.",
        Role::Bishop => "Le fou ne se déplace qu’en diagonale.",
        Role::Rook => "La tour ne se déplace qu’en ligne droite\u{a0}: en avant, en arrière ou sur le côté.",
        Role::Queen => "La dame se déplace en ligne droite ou en diagonale, sans tourner.",
        Role::King => "Le roi se déplace d’une seule case, dans n’importe quelle direction.",
    }
}

/// A piece and its square, such as "le fou en b4". Do not put it after "à" or "de".
fn the_placed(piece: &PlacedPiece) -> String {
    format!("{} en {}", the(piece.role), piece.square)
}
