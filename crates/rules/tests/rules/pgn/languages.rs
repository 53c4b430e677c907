//! Detecting the language of a game's piece letters.

use touchmove_rules::{Code, Language, Position, pgn::Reader};

use super::{games, movetext, read, uci};

/// Every piece moves, and both kings go where a rook could.
const GAME: &str = "1. d4 e6 2. Nf3 Be7 3. Bf4 Nf6 4. e3 O-O 5. Bd3 b6 6. O-O Bb7 7. Qe2 Re8 8. Kh1 Kf8 9. Rg1 Qc8 *";

fn translated(letters: &str) -> String {
    let letters: Vec<&str> = letters.split(' ').collect();
    GAME.chars().map(|c| "KQRBN".find(c).map_or(c.to_string(), |index| letters[index].into())).collect()
}

#[test]
fn each_language_is_found_out_or_can_be_given() {
    for (code, letters) in [
        ("de", "K D T L S"),
        ("de", "k d t l s"),
        ("fr", "R D T F C"),
        ("fr", "r d t f c"),
        ("ru", "Kp Ф Л C K"),
        ("es", "R D T A C"),
        ("pt", "R D T B C"),
        ("nl", "K D T L P"),
        ("ru", "Кр Ф Л С К"),
        ("uk", "Кр Ф Т С К"),
        ("pl", "K H W G S"),
        ("cs", "K D V S J"),
        ("hu", "K V B F H"),
        ("ro", "R D T N C"),
        ("fi", "K D T L R"),
        ("is", "K D H B R"),
        ("tr", "Ş V K F A"),
        ("el", "Ρ Β Π Α Ι"),
    ] {
        let text = translated(letters);
        assert_eq!(movetext(&text), GAME, "{code}");
        let given = Reader::new(text.as_bytes()).with_language(code.parse().unwrap()).next().unwrap().unwrap();
        assert_eq!(given.unwrap(), games(GAME)[0], "{code}");
    }
    assert_eq!(movetext(&translated("K D T L S").to_uppercase()), GAME);
}

#[test]
fn each_game_of_a_file_has_its_own_language() {
    let file = [translated("R D T F C"), GAME.into(), translated("K D T L S")].join("\n");
    assert_eq!(games(file), games([GAME; 3].join("\n")));
}

#[test]
fn a_capital_that_could_be_a_file_is_judged_by_the_whole_game() {
    assert_eq!(
        movetext("1. c3 e5 2. Cf3 e4 3. d4 a6 4. Cg5 a5 5. Cxe4"),
        "1. c3 e5 2. Nf3 e4 3. d4 a6 4. Ng5 a5 5. Nxe4 *"
    );
    let start = "[FEN \"4k3/8/8/8/3p4/2P2N2/8/4K3 w\"]";
    assert_eq!(movetext(&format!("{start} 1. Cxd4")), "1. Nxd4 *");
    assert_eq!(movetext(&format!("{start} 1. Cxd4 Kd7 2. Nd2")), "1. cxd4 Kd7 2. Nd2 *");
}

#[test]
fn a_mistake_does_not_turn_a_game_into_another_language() {
    let fault = |text: &str| read(text).remove(0).unwrap_err();
    assert_eq!(fault("1. e4 e5 2. Re2 Re7 *").token(), "Re2");
    assert_eq!(fault("1. e4 e5 2. Nf3 Sc6 *").token(), "Sc6");
    let german = fault("1. e4 e5 2. Sf3 Sc6 3. Lb6 *");
    assert_eq!((german.token(), german.refusal().unwrap().code()), ("Lb6", Code::WrongPattern));
    assert!(german.to_string().contains("with German piece letters"));
}

#[test]
fn a_french_pawn_ending_has_only_kings_to_move() {
    assert_eq!(movetext("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w\"] 1. Rd2 Rd7 2. e4"), "1. Kd2 Kd7 2. e4 *");
}

/// White's king or rook may go to f1, and then Black's to f8.
const KINGS_OR_ROOKS: &str = "[FEN \"4k2r/8/8/8/8/8/8/4K2R w - - 0 1\"]\n1. Rf1 Rf8 *\n";

#[test]
fn a_game_that_two_languages_can_read_follows_its_file() {
    let tagged = |game: &str| format!("[Event \"?\"]\n{game}\n");
    let (french, english) = (tagged(&translated("R D T F C")), tagged(GAME));
    let both = [&*english, &french].concat();
    for (others, expected) in [("", Some("h1f1")), (&english, Some("h1f1")), (&french, Some("e1f1")), (&both, None)] {
        for place in 0..=1 {
            let parts = [others.repeat(place), KINGS_OR_ROOKS.into(), others.repeat(1 - place)];
            let game = read(parts.concat())
                .into_iter()
                .find(|game| !game.as_ref().is_ok_and(|game| game.tag("FEN").is_none()));
            assert_eq!(game.unwrap().ok().map(|game| game.main_line().nodes()[0].uci()).as_deref(), expected);
        }
    }
}

#[test]
fn the_language_of_a_file_reaches_every_batch() {
    let french = format!("[Event \"?\"]\n{}\n", translated("R D T F C"));
    let kings = KINGS_OR_ROOKS.replace('*', &format!("{{{}}} *", "x ".repeat(5000))).repeat(60);
    for file in [[&*kings, &french].concat(), [&*french, &kings].concat()] {
        assert_eq!(games(file).iter().filter(|game| uci(game) == "e1f1 e8f8").count(), 60);
    }
}

#[test]
fn the_file_settles_other_doubts_too() {
    for (letters, game, clean) in [
        ("R D T A C", "1. e4 e5 2. Re2 Re7 *", "1. e4 e5 2. Ke2 Ke7 *"),
        ("K V B F H", "1. e4 e5 2. Hf3 *", "1. e4 e5 2. Nf3 *"),
        ("K H W G S", "1. e4 e5 2. Hf3 *", "1. e4 e5 2. Qf3 *"),
        ("K D V S J", "1. e4 e5 2. Se2 *", "1. e4 e5 2. Be2 *"),
        ("R D T F C", "1. h4 h5 2. Rh3 *", "1. h4 h5 2. Rh3 *"),
    ] {
        assert_eq!(games(format!("{game}\n{}", translated(letters)))[0], games(clean)[0], "{letters}");
    }
    assert_eq!(read(format!("1. e4 e5 2. Re2 Re7 *\n{GAME}"))[0].as_ref().unwrap_err().token(), "Re2");
}

#[test]
fn two_legal_readings_are_not_chosen_between() {
    let fault = read("1. e4 e5 2. Hf3 *").remove(0).unwrap_err();
    assert!(fault.to_string().contains("with Polish and with Hungarian"), "{fault}");
}

#[test]
fn in_a_game_without_capitals_b_is_decided_by_the_later_moves_or_not_at_all() {
    let fault = read("1. d4 e6 2. nc3 bb4 3. bd2 bxc3 4. bxc3 *").remove(0).unwrap_err();
    assert_eq!((fault.column(), fault.refusal().unwrap().code()), (36, Code::Ambiguous));
    for (rest, settled) in [("d5 5. bf4", "4. bxc3 d5 5. Bf4 *"), ("d5 5. b3", "4. Bxc3 d5 5. b3 *")] {
        let text = format!("1. d4 e6 2. nc3 bb4 3. bd2 bxc3 4. bxc3 {rest}");
        assert!(movetext(&text).ends_with(settled) && movetext(&text.to_uppercase()).ends_with(settled), "{text}");
    }
}

#[test]
fn a_move_alone_may_use_a_letter_that_the_common_languages_agree_on() {
    let start = Position::default();
    for text in ["Sf3", "Cf3", "sf3"] {
        assert_eq!(start.san(start.read_move(text).unwrap()), "Nf3");
    }
    assert_eq!(start.read_move("Lc4").unwrap_err().code(), Code::PathBlocked);
    assert_eq!(start.read_move("Wf3").unwrap_err().code(), Code::Unreadable);
    assert!("klingon".parse::<Language>().unwrap_err().to_string().contains("en, de, fr"));
}
