//! Refusals and faults in other languages. Run with `--nocapture` to read them all.

mod errors;

use std::{
    collections::BTreeSet,
    fmt::{Debug, Display},
    time::Duration,
};

use touchmove_rules::{
    Action, Color, FenError, Game, Language, LanguageError, Refusal, ReplayError, Role, TimeControlError,
    pgn::{Encoding, EncodingError, Fault},
};

use crate::{game, pgn::read, position};

const TRANSLATED: &[&str] = &["de", "es", "fr"];
/// The languages whose exact wording is written out below, in that order.
const QUOTED: [&str; 3] = ["de", "es", "fr"];

fn language(code: &str) -> Language {
    code.parse().unwrap()
}

#[track_caller]
fn assert_translated<E: Display>(errors: &[E], sentence_in: fn(&E, Language) -> String) {
    for error in errors {
        let english = error.to_string();
        println!("en {english}");
        for other in Language::all().filter(|other| !TRANSLATED.contains(&other.code())) {
            assert_eq!(sentence_in(error, other), english);
        }
        for &code in TRANSLATED {
            let sentence = sentence_in(error, language(code));
            println!("{code} {sentence}");
            assert!(english.split(". ").all(|part| part.len() < 9 || !sentence.contains(part)), "{sentence}");
            let is_english = |word: &str| {
                let word = word.trim_end_matches('s');
                matches!(word, "white" | "black") || Role::ALL.iter().any(|role| role.as_str() == word)
            };
            assert!(!sentence.to_lowercase().split(|c: char| !c.is_alphabetic()).any(is_english), "{sentence}");
            assert!(!sentence.starts_with(char::is_lowercase) && sentence.ends_with('.'), "{sentence}");
            assert!(!sentence.contains("  "), "{sentence}");
        }
        let french = sentence_in(error, language("fr"));
        for (first, second) in french.chars().zip(french.chars().skip(1)) {
            assert!(!":;?!»".contains(second) || first == '\u{a0}', "{french}");
            assert!(first != '«' || second == '\u{a0}', "{french}");
        }
    }
}

/// How many kinds there are among the errors. The kinds are private, so each is read from `Debug`, after `marker`.
fn kinds(errors: &[impl Debug], marker: &str) -> usize {
    let kind = |debug: String| Some(debug.split_once(marker)?.1.split(|c: char| !c.is_alphabetic()).next()?.to_owned());
    errors.iter().filter_map(|error| kind(format!("{error:?}"))).collect::<BTreeSet<_>>().len()
}

#[test]
fn every_refusal_is_translated() {
    let refusals = errors::refusals();
    assert_translated(&refusals, Refusal::sentence_in);
    assert_eq!(kinds(&refusals, "reason: "), 58);
}

#[test]
fn every_fault_in_a_fen_is_translated() {
    let errors = errors::fen_errors();
    assert_translated(&errors, FenError::sentence_in);
    assert_eq!((kinds(&errors, "FenError("), kinds(&errors, "Impossible(")), (11, 5));
}

#[test]
fn every_fault_in_a_pgn_is_translated() {
    let faults = errors::pgn_faults();
    assert_translated(&faults, Fault::sentence_in);
    assert_eq!(kinds(&faults, "kind: "), 24);
}

#[test]
fn a_bad_time_control_or_language_is_translated() {
    assert_translated(&errors::time_control_errors(), TimeControlError::sentence_in);
    let unknown = "xx".parse::<Language>().unwrap_err();
    assert_translated(&[unknown], LanguageError::sentence_in);
}

#[test]
fn an_unknown_encoding_is_translated() {
    assert_translated(&["klingon".parse::<Encoding>().unwrap_err()], EncodingError::sentence_in);
}

#[test]
fn an_event_that_does_not_fit_is_translated() {
    let events = Game::default().judge(Color::White, Action::Move("e4"), Duration::ZERO).unwrap();
    let event = events.into_iter().next().unwrap();
    let errors = ["e4", "f3 e5 g4 Qh4"].map(|moves| game("", moves).apply(&event).unwrap_err());
    assert_eq!(
        errors.each_ref().map(ReplayError::to_string),
        [
            "An event does not fit the game at ply 1: \"e2e4\" is not legal",
            "An event does not fit the game at ply 4: Black wins by checkmate.",
        ]
    );
    assert_translated(&errors, ReplayError::sentence_in);
}

#[cfg(feature = "unpack")]
#[test]
fn a_file_that_cannot_be_unpacked_is_named_in_every_language() {
    use touchmove_rules::pgn::{UnpackError, unpack};

    let files: [(&[u8], &str); 11] = [
        (b"PK\x03\x04", "zip"),
        (b"BZh91AY&", "bzip2"),
        (b"\xfd7zXZ", "xz"),
        (b"7z\xbc\xaf", "7z"),
        (b"Rar!\x1a", "rar"),
        (b"{\\rtf1", "rtf"),
        (b"\xd0\xcf\x11\xe0", "ument"),
        (b"%PDF-1.7", "pdf"),
        (b"\xff\xfe\0\0", "utf-32"),
        (b"\x1f\x8b\x08", ""),
        (b"\x1f\x8b is not followed by gzip data", ""),
    ];
    let mut sentences = BTreeSet::new();
    for (bytes, format) in files {
        let error = unpack(bytes).and_then(std::io::read_to_string).unwrap_err();
        let english = format!("The file cannot be read: {error}.");
        let error = error.downcast::<UnpackError>().unwrap();
        assert_eq!(error.sentence_in(Language::default()), english);
        for code in TRANSLATED.iter().copied().chain(["en"]) {
            let sentence = error.sentence_in(language(code));
            assert!(sentence.to_lowercase().contains(format), "{sentence}");
            assert!(sentences.insert(sentence), "{error:?} has no sentence of its own in {code}");
        }
    }
}

fn refused(fen: &str, text: &str) -> [String; 3] {
    let refusal = position(fen).read_move(text).unwrap_err();
    QUOTED.map(|code| refusal.sentence_in(language(code)))
}

#[test]
fn words_agree_with_their_piece() {
    assert_eq!(
        refused("4k3/8/8/8/1q6/2N5/8/4K3 w", "Ne4"),
        [
            "Dein Springer ist gefesselt: Die Dame auf b4 würde deinen König angreifen.",
            "Tu caballo está clavado: la dama de b4 atacaría a tu rey.",
            "Ton cavalier est cloué\u{a0}: la dame en b4 attaquerait ton roi.",
        ]
    );
    assert_eq!(
        refused("4k3/8/8/8/1b6/2R5/8/4K3 w", "Rc4"),
        [
            "Dein Turm ist gefesselt: Der Läufer auf b4 würde deinen König angreifen.",
            "Tu torre está clavada: el alfil de b4 atacaría a tu rey.",
            "Ta tour est clouée\u{a0}: le fou en b4 attaquerait ton roi.",
        ]
    );
    assert_eq!(
        refused("4k3/8/8/8/8/3p4/4q3/4K3 w", "Kxe2"),
        [
            "Dein König darf die Dame auf e2 nicht schlagen: Sie ist von dem Bauern auf d3 gedeckt.",
            "Tu rey no puede capturar la dama de e2: la defiende el peón de d3.",
            "Ton roi ne peut pas prendre la dame en e2\u{a0}: le pion en d3 la protège.",
        ]
    );
}

#[test]
fn suggested_moves_have_the_languages_letters() {
    let [german, spanish, french] = refused("4k3/8/8/8/8/8/1B3B2/7K w", "Bd4");
    assert!(german.ends_with("Lbd4 oder Lfd4."), "{german}");
    assert!(spanish.ends_with("Abd4 o Afd4."), "{spanish}");
    assert!(french.ends_with("Fbd4 ou Ffd4."), "{french}");
}

#[test]
fn suggested_moves_can_be_typed_in_the_language_that_was_read() {
    let position = position("4k3/8/8/8/8/8/1B3B2/7K w");
    for language in Language::all() {
        let refusal = position.read_move_in(&language.respell("Bd4"), language).unwrap_err().to_string();
        let offered = refusal.trim_end_matches('.').rsplit_once(": ").unwrap().1.split(" or ");
        let moves = offered.map(|text| position.uci(position.read_move_in(text, language).unwrap()));
        assert_eq!(moves.collect::<Vec<_>>(), ["b2d4", "f2d4"], "{refusal}");
        let unreadable = position.read_move_in("?x?", language).unwrap_err().to_string();
        assert!(unreadable.contains(&language.respell("Nf3")), "{unreadable}");
    }
    let fault = read("1. Sf3 e6 2. d4 d6 3. Sd2 *").remove(0).unwrap_err();
    assert!(fault.to_string().ends_with("Sbd2 or Sfd2."), "{fault}");
}

#[test]
fn what_was_typed_stays_as_typed() {
    assert_eq!(
        refused("4k3/8/8/8/8/8/8/4K3 w", "Bj4?"),
        [
            "„Bj4?“ sieht nicht wie ein Zug aus: Versuch es mit e4, Sf3, e2e4 oder O-O.",
            "«Bj4?» no parece una jugada: prueba con e4, Cf3, O-O o e2e4.",
            "«\u{a0}Bj4?\u{a0}» ne ressemble pas à un coup\u{a0}: essaie e4, Cf3, e2e4 ou O-O.",
        ]
    );
}

#[test]
fn a_fault_names_the_languages_of_the_piece_letters() {
    let fault = read("1. e4 e5 2. Hf3 *").remove(0).unwrap_err();
    let names = ["mit polnischen und mit ungarischen", "en polaco y en húngaro", "en polonais et en hongrois"];
    for (code, names) in QUOTED.into_iter().zip(names) {
        assert!(fault.sentence_in(language(code)).contains(names), "{code}");
    }
}
