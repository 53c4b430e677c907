//! Detecting and decoding text encodings.

use encoding_rs::{
    Encoding, GBK, KOI8_R, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254,
};
use touchmove_rules::pgn::Reader;

use super::{games, read};

fn game(white: &str, comment: &str) -> String {
    format!("[Event \"?\"]\r\n[White \"{white}\"]\r\n\r\n1. e4 {{{comment}}} e5 1-0\r\n\r\n")
}

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_form_of_unicode_reads_alike_and_in_any_order() {
    let text = game(
        "Černý 黒 𝄞",
        "これは、とてもよい手です。 白方现在占有明显的优势而且黑方很难找到有效的防守办法。 Лучше ♘f3",
    );
    let (marked, titled) = (format!("\u{feff}{text}"), format!("\u{feff}Турнир\r\n{text}"));
    let forms = [
        text.clone().into_bytes(),
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&titled, u16::to_le_bytes),
    ];
    for (first, second) in forms.iter().flat_map(|first| forms.iter().map(move |second| (first, second))) {
        assert_eq!(games([&first[..], second, first].concat()), games(text.repeat(3)));
    }
    assert_eq!(games([text.as_bytes(), &[0; 700]].concat()), games(&text));
}

#[test]
fn utf16_with_no_mark_is_refused_unless_its_encoding_is_given() {
    let text = game("Černý", "good");
    for (label, to_bytes) in [("utf-16le", u16::to_le_bytes as fn(u16) -> [u8; 2]), ("utf-16be", u16::to_be_bytes)] {
        let bytes = utf16(&text, to_bytes);
        let found = read(&bytes);
        assert!(!found.is_empty() && found.iter().all(Result::is_err));
        assert!(found[0].as_ref().unwrap_err().to_string().contains("name its encoding"), "{found:?}");
        let given = Reader::new(&bytes[..]).with_encoding(label.parse().unwrap());
        assert_eq!(given.flatten().collect::<Vec<_>>(), read(&text));
    }
}

#[test]
fn utf16_is_never_cut_inside_a_character() {
    let text = game("Ada", &"𝄞𝄞𝄞𝄞𝄞𝄞𝄞，图上 ".repeat(40)).repeat(500);
    assert!(games(utf16(&format!("\u{feff}{text}"), u16::to_le_bytes)) == games(&text));
}

#[test]
fn a_wide_file_may_be_followed_by_anything() {
    let text = game("Ada", "good");
    let wide = utf16(&format!("\u{feff}{text}"), u16::to_le_bytes);
    let followers = [
        [b"\x1a", text.as_bytes()].concat(),
        [&utf16("The end.", u16::to_le_bytes), "\n".as_bytes(), text.as_bytes()].concat(),
        [&b"\n"[..], &wide].concat(),
        ["; our games\nClub night\n", &text].concat().into(),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
    ];
    for follower in followers {
        assert_eq!(games([&wide[..], &follower].concat()), games(text.repeat(2)));
    }
}

#[test]
fn older_encodings_are_told_apart() {
    let cases: [(&Encoding, &str, &str); 10] = [
        (WINDOWS_1252, "Þórðarson, Björn", "hvítur stendur betur"),
        (WINDOWS_1252, "Peña, Íñigo", "¿sí? las blancas están mejor en el 1.º"),
        (WINDOWS_1252, "Müller, Jörg", "„Weiß“ steht besser – ½–½…"),
        (WINDOWS_1250, "Dvořák, Jiří", "bílý stojí lépe"),
        (WINDOWS_1250, "Michał Żółtek", "białe są lepsze"),
        (WINDOWS_1251, "Белый, Александр", "У белых лучше, являются сильными"),
        (KOI8_R, "Белый, Александр", "у белых заметно лучше в этой позиции"),
        (WINDOWS_1253, "Λευκός, Γιώργος", "ο λευκός στέκεται καλύτερα"),
        (SHIFT_JIS, "白番の選手", "これは、とてもよい手です"),
        (GBK, "白方的棋手", "白方现在占有明显的优势"),
    ];
    for (encoding, white, comment) in cases {
        let (text, western) = (game(white, comment), game("Négro", "bien joué"));
        let joined = [&WINDOWS_1252.encode(&western).0, &encoding.encode(&text).0, text.as_bytes()].concat();
        assert_eq!(games(joined), games([western, text.clone(), text].concat()), "{}", encoding.name());
    }
}

#[test]
fn files_in_different_code_pages_can_be_joined() {
    let files = [
        (WINDOWS_1250, "Dvořák, Jiří"),
        (WINDOWS_1252, "Muñoz, Ángel"),
        (WINDOWS_1254, "Yılmaz, Çağrı"),
        (WINDOWS_1251, "Белый, Александр"),
        (UTF_8, "Kęstutis 黒"),
    ];
    let files = files.map(|(encoding, white)| (encoding, game(white, "good").replace('?', encoding.name())));
    for (first, second) in files.iter().flat_map(|first| files.iter().map(move |second| (first, second))) {
        let joined = [first.0.encode(&first.1).0, second.0.encode(&second.1).0].concat();
        assert_eq!(games(joined), games([&*first.1, &second.1].concat()));
    }
}

#[test]
fn a_name_too_short_to_tell_is_read_as_in_the_players_other_games() {
    let pairing = |white: &str, black: &str| format!("[White \"{white}\"]\n[Black \"{black}\"]\n1. e4 *\n");
    let text =
        [pairing("Hélène", "Smith"), pairing("Müller", "Jones").repeat(3), pairing("Hélène", "Noël Lefèvre à Sète")];
    assert_eq!(games(WINDOWS_1252.encode(&text.concat()).0), games(text.concat()));
}

#[test]
fn signs_among_the_moves_are_decoded_for_a_check_too() {
    let western = "[White \"Müller\"]\n1.\u{a0}e4 1…e5 2.\u{a0}Nf3 ½–½\n\n[Result \"½-½\"]\n1. e4 1-0\n\n[White \"Weiß\"]\n1. e5 *\n";
    let russian = "[White \"Белый, Александр\"]\n1. e4 e5 2. Кf3 Кc6 3. Сb5 *\n";
    let pasted = "1.\u{a0}e4\u{a0}e5 *";
    for (encoding, text) in [(WINDOWS_1252, western), (WINDOWS_1252, pasted), (WINDOWS_1251, russian)] {
        let bytes = encoding.encode(text).0;
        assert_eq!(read(&bytes), read(text));
        super::invariants::check(&bytes);
    }
}

#[test]
fn a_sign_that_stands_alone_is_not_taken_for_a_letter() {
    for (encoding, white) in [(WINDOWS_1252, "Smith"), (WINDOWS_1252, "Müller"), (WINDOWS_1250, "Dvořák")] {
        let text = format!("[White \"{white}\"]\n1. e4 e5 2. Nf3 ± Nc6 {{White is ± here}} 1-0\n");
        assert_eq!(games(encoding.encode(&text).0), games(&text));
    }
    for text in ["1. e4 {±} e5± ½-½", "[Result \"½-½\"]\n1. e4 (1. d4 ±) ± ½-½\n", "1. e4 {so ±.} ½–½"] {
        assert_eq!(games(WINDOWS_1252.encode(text).0), games(text));
    }
}

#[test]
fn a_comment_does_not_choose_the_encoding() {
    let text = game("Müller", "é<meta charset=\"nonsense\">é");
    assert_eq!(games(WINDOWS_1252.encode(&text).0), games(&text));
}

#[test]
fn an_encoding_that_cannot_be_told_can_be_given() {
    let bytes = [&WINDOWS_1250.encode(&game("Dvořák", "")).0, game("Dvořák", "").as_bytes()].concat();
    for game in Reader::new(&bytes[..]).with_encoding("cp1250".parse().unwrap()) {
        assert_eq!(game.unwrap().unwrap().tag("White"), Some("Dvořák"));
    }
}

#[test]
fn a_column_counts_characters_in_any_encoding() {
    let text = "\u{feff}1. e4 {é} Nf7 *\r\r\n\n{é} 1. Nf7 *";
    for bytes in [text.into(), utf16(text, u16::to_be_bytes), WINDOWS_1252.encode(&text[3..]).0.into_owned()] {
        let places: Vec<_> = read(bytes).into_iter().map(Result::unwrap_err).map(|f| (f.line(), f.column())).collect();
        assert_eq!(places, [(1, 11), (4, 8)]);
    }
}
