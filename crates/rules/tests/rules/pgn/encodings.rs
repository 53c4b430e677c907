use encoding_rs::{Encoding, GBK, KOI8_R, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};
use touchmove_rules::pgn::Reader;

use super::{games, read};

fn game(white: &str, comment: &str) -> String {
    format!("[Event \"?\"]\r\n[White \"{white}\"]\r\n\r\n1. e4 {{{comment}}} e5 1-0\r\n\r\n")
}

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn utf32(text: &str, to_bytes: fn(u32) -> [u8; 4]) -> Vec<u8> {
    text.chars().map(u32::from).flat_map(to_bytes).collect()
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
    for alone in [
        utf16(&text, u16::to_le_bytes),
        utf16(&text, u16::to_be_bytes),
        utf16(&format!("\r\n{text}"), u16::to_le_bytes),
        utf32(&marked, u32::to_le_bytes),
        utf32(&marked, u32::to_be_bytes),
        [text.as_bytes(), &[0; 700]].concat(),
    ] {
        assert_eq!(games(alone), games(&text));
    }
}

#[test]
fn a_wide_file_may_be_followed_by_anything() {
    let text = game("Ada", "good");
    let wide = utf16(&format!("\u{feff}{text}"), u16::to_le_bytes);
    let followers = [
        [b"\x1a", text.as_bytes()].concat(),
        [&utf16("The end.", u16::to_le_bytes), "\n".as_bytes(), text.as_bytes()].concat(),
        [&b"\n"[..], &utf16(&text, u16::to_le_bytes)].concat(),
        utf16(&text, u16::to_be_bytes),
    ];
    for follower in followers {
        assert_eq!(games([&wide[..], &follower].concat()), games(text.repeat(2)));
    }
}

#[test]
fn older_encodings_are_told_apart() {
    let cases: [(&Encoding, &str, &str); 8] = [
        (WINDOWS_1252, "Bjørn Þórðarson, Peña, Ètienne", "„Weiß“ steht besser – ½–½… ¿sí? 1.º"),
        (WINDOWS_1252, "Müller", "£d2 and ¥g5"),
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
