//! The server's refusals in French.

use touchmove_rules::Language;

use crate::http::error::ApiError;

pub fn sentence(error: &ApiError, language: Language) -> String {
    use ApiError::*;
    match error {
        Malformed(text) => text.clone(),
        KeyTooShort(min) => format!("Une clé doit compter au moins {min} caractères aléatoires."),
        NameTooLong(max) => format!("Un nom peut compter au plus {max} caractères."),
        OddsWithFen => "Un handicap ne va pas avec un FEN\u{a0}: retire plutôt la pièce de la position.".into(),
        OddsWithoutBot => "Seuls l’ordinateur et les moteurs jouent avec un handicap.".into(),
        BotAndEngine => "Choisis un niveau ou un moteur, pas les deux.".into(),
        GuestClockAlone => "Avec guest_clock, il faut aussi une pendule (clock) pour l’hôte.".into(),
        NoGameInPgn => "Le corps de la requête ne contient aucune partie.".into(),
        NoToken => {
            "Il faut le jeton d’une place, envoyé ainsi\u{a0}: «\u{a0}Authorization: Bearer <token>\u{a0}».".into()
        }
        WrongToken => "Ce jeton ne donne pas de place dans cette partie.".into(),
        WrongInvite => "Cette invitation n’est pas pour cette partie.".into(),
        GuestPicks => "C’est l’invité qui choisit la main, pas l’hôte qui a caché les pions.".into(),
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
        BodyTooLarge(bytes) => format!("La requête dépasse la limite de {bytes} octets."),
        PgnTooLarge(..) => "Ce PGN est trop gros. La commande «\u{a0}touchmove pgn\u{a0}» n’a pas cette limite.".into(),
        NotText(_) => "Ce fichier est une archive ou un document, pas un PGN\u{a0}: décompresse-le, \
             ou enregistre-le en texte brut (UTF-8)."
            .into(),
        BrokenArchive(_) => "Ce fichier compressé est incomplet ou abîmé\u{a0}: récupère-le de nouveau.".into(),
        Pgn(fault) => {
            format!("Ligne {}, colonne {}\u{a0}: {}", fault.line(), fault.column(), fault.sentence_in(language))
        }
        Rules(inner) => inner.sentence_in(language),
        Fen(inner) => inner.sentence_in(language),
        Clock(inner) => inner.sentence_in(language),
        NotStarted => "La partie n’a pas commencé\u{a0}: il faut deux joueurs, et que chacun ait sa couleur.".into(),
        GameOver => "La partie est terminée.".into(),
        NothingToPick => "Il n’y a pas de main à choisir pour l’instant.".into(),
        NoRematchYet => "La revanche se joue après une partie terminée entre deux personnes.".into(),
        NotAbandoned => {
            "Pour réclamer le gain, attends d’abord sur la page de la partie l’adversaire qui l’a quittée.".into()
        }
        TooManyActions(actions) => format!(
            "Cette partie a atteint la limite de {actions} actions\u{a0}: il ne reste que l’abandon ou la nulle."
        ),
        NoSuchLevel(levels) => format!("Ce niveau n’existe pas\u{a0}: ils vont de 1 à {levels}."),
        NoSuchEngine => "Ce serveur n’a pas de moteur de ce nom.".into(),
        NoHelp => "L’aide n’est possible qu’à ton tour, contre l’ordinateur ou quelqu’un qui l’a acceptée.".into(),
        HelpAlreadyAsked => "Tu pourras de nouveau proposer de jouer avec de l’aide après le prochain coup.".into(),
        InPlay => {
            "Une partie de ce serveur en est à cette position. Tu pourras l’analyser quand elle sera finie.".into()
        }
        NotOver => "Cette partie est encore en cours. Tu pourras en faire le bilan quand elle sera finie.".into(),
        TooManyMoves(moves) => format!("Cette partie dépasse la limite de {moves} coups pour le bilan et l’analyse."),
        NoChess960 => "Ce moteur ne joue pas au Chess960.".into(),
        ForeignOrigin => "La requête vient d’un autre site, ou d’un proxy qui a modifié son en-tête Host.".into(),
        BodyTooSlow => "Le corps de la requête a mis trop de temps à arriver.".into(),
        RateLimited(_) => "Trop de demandes depuis cette adresse\u{a0}: attends un instant et réessaie.".into(),
        ServerFull(_) => "Le serveur est plein\u{a0}: réessaie plus tard.".into(),
        Disconnected => "Le serveur vient de perdre l’accès à sa base de données\u{a0}: réessaie.".into(),
        Storage => "La base de données du serveur est indisponible, donc rien n’a été confirmé\u{a0}: réessaie.".into(),
        CorruptLog => "Le serveur n’arrive pas à lire l’enregistrement de cette partie.".into(),
    }
}
