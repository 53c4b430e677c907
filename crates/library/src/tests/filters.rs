//! Searches as people type them.

use touchmove_protocol::{Color, GameFilter, GameOrder};
use touchmove_rules::pgn::Reader;

use super::{Stored, read};
use crate::{Field, Query, QueryError, Record};

const GAMES: &str = r#"
[Event "Spring Open"] [Site "Győr HUN"] [Date "2025.06.24"] [White "Rapport,R"] [Black "Hübner, Robert"] [WhiteElo "2700"] [BlackElo "2500"]
1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 4. e4 d6 1-0

[Event "Winter Cup 2023-24"] [Date "24.12.2023"] [White "Smith,S"] [Black "Rapport, Richard"] [WhiteElo "1500"] [BlackElo "2710"]
1. Nf3 c5 2. e4 d6 3. d4 0-1

[Site "https://example.org/abc"] [UTCDate "2025.??.??"] [White "O'Kelly"] [Black "Smith,S"] [ECO "E99"]
1. e4 e6 1/2-1/2

[White "Rapport,J"] [Black "b4"] [FEN "8/8/4k3/8/r7/4K3/4P3/7R w - - 0 1"]
1. Rh6+ *

[White "Rapport,R"] [Black "?"] [Date "2025.06.25"] [WhiteElo "0"]
1. e4 c5 2. Nf3 d6 1-0
"#;

fn text(text: &str) -> GameFilter {
    GameFilter { text: Some(text.into()), ..GameFilter::default() }
}

#[test]
fn the_search_box_takes_what_people_type() {
    let stored = Stored::new(&read(GAMES), 3);
    let cases: &[(&str, &[u32])] = &[
        ("  ", &[1, 2, 3, 4, 5]),
        ("King’s Indian", &[1]),
        ("kings indian defence", &[1]),
        ("Rapport, Richard", &[1, 2, 5]),
        ("richard rapport", &[1, 2, 5]),
        ("Rapport,R", &[1, 2, 5]),
        ("Rapport", &[1, 2, 4, 5]),
        ("Rapport vs Huebner", &[1]),
        ("Smith Sicilian", &[2]),
        ("gyor", &[1]),
        ("Winter Cup 2023-24", &[2]),
        ("example.org", &[3]),
        ("Kelly", &[3]),
        ("2025-06-24", &[1]),
        ("24.06.2025", &[1]),
        ("2025.06", &[1, 5]),
        ("Rapport June 2025", &[1, 5]),
        ("June 24th, 2025", &[1]),
        ("24. Dezember 2023", &[2]),
        ("24 de junio de 2025", &[1]),
        ("R+P vs R", &[4]),
        ("2025", &[1, 3, 5]),
        ("2020–2024", &[2]),
        ("½-½", &[3]),
        ("Rapport 1-0 2025", &[1, 5]),
        ("b50", &[2, 5]),
        ("B20-99", &[2, 5]),
        ("E99", &[]),
        ("1. e4 c5", &[5]),
        ("1.e4 c5 2.", &[5]),
        ("e4 c5 Nf3 d6", &[2, 5]),
        ("1. e4 c5 2. Sf3 d6 Smith", &[2]),
        ("e2e4", &[3, 5]),
        ("KRP v KR", &[4]),
        ("KRKRP", &[4]),
        ("8/8/4k2R/8/r7/4K3/4P3/8 b - - 1 1 Rapport", &[4]),
        ("Rapport h8", &[]),
        ("?!", &[]),
    ];
    for &(typed, expected) in cases {
        assert_eq!(stored.search(&text(typed), GameOrder::Number), expected, "{typed}");
    }
}

#[test]
fn the_fields_combine() {
    let stored = Stored::new(&read(GAMES), 3);
    let (some, none) = (|text: &str| Some(text.to_owned()), GameFilter::default);
    let cases: [(GameFilter, &[u32]); 10] = [
        (GameFilter { player: some("Richard Rapport"), color: Some(Color::Black), ..none() }, &[2]),
        (GameFilter { player: some("Smith"), opponent: some("Rapport"), ..none() }, &[2]),
        (GameFilter { opponent: some("Smith"), result: some("1/2"), ..none() }, &[3]),
        (GameFilter { result: some("*"), player: some(""), ..none() }, &[4]),
        (GameFilter { min_rating: Some(2000), ..none() }, &[1]),
        (GameFilter { max_rating: Some(2710), ..none() }, &[1, 2]),
        (GameFilter { since: some("2025-06-25"), ..none() }, &[5]),
        (GameFilter { until: some("2025-06"), event: some("open"), ..none() }, &[1]),
        (GameFilter { opening: some("B20-B99 sicilian"), result: some("0-1"), ..none() }, &[2]),
        (GameFilter { material: some("r vs r+p"), ..none() }, &[4]),
    ];
    for (filter, expected) in cases {
        assert_eq!(stored.search(&filter, GameOrder::Number), expected, "{filter:?}");
    }
    assert_eq!(stored.search(&none(), GameOrder::Newest), [5, 1, 3, 2, 4]);
    assert_eq!(stored.search(&none(), GameOrder::Rating), [1, 2, 3, 4, 5]);
    let first_two = stored.finder().search(&Query::default(), GameOrder::Newest, 2).unwrap();
    assert_eq!((first_two.total, first_two.places.iter().map(|place| place.ordinal).collect()), (5, vec![1, 0]));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let error = |filter| Query::new(&filter).unwrap_err();
    assert!(matches!(error(text("1. e4 e4")), QueryError::Moves(fault) if fault.refusal().is_some()));
    assert!(matches!(error(text("8/8/8/8/8/8/8/4K3 w")), QueryError::Fen(_)));
    assert!(matches!(error(text(&"a".repeat(2001))), QueryError::TooLong));
    assert!(matches!(error(text(&"2025 ".repeat(9))), QueryError::TooLong));
    assert!(matches!(
        error(GameFilter { since: Some("03/04/2024".into()), ..text("") }),
        QueryError::Unreadable(Field::Date)
    ));
    assert!(matches!(
        error(GameFilter { material: Some("rooks".into()), ..text("") }),
        QueryError::Unreadable(Field::Material)
    ));
}

#[test]
fn a_duplicate_has_the_same_players_occasion_moves_and_annotations() {
    let record =
        |pgn: &str| Record::read(&Reader::new(pgn.as_bytes()).next_batch().unwrap().unwrap()).next().unwrap().unwrap();
    let game = "[White \"Menchik, Vera\"] [Date \"1930.01.02\"] [Round \"1\"] 1. e4 e5 1-0";
    let is_same = |from, to| record(&game.replace(from, to)).fingerprint == record(game).fingerprint;
    assert!(is_same("Menchik, Vera", "MENCHIK,Vera") && is_same("1930.01.02", "1930-01-02"));
    assert!(is_same("[Round", "[Event \"?\"] [ECO \"C20\"] [Round"));
    for (from, to) in
        [("Vera", "Olga"), (".02", ".03"), ("\"1\"", "\"2\""), ("e5", "e6"), ("e5", "e5 {Solid}"), ("1-0", "0-1")]
    {
        assert!(!is_same(from, to), "{to}");
    }
    let is_annotated = |notes| record(&game.replace("e5", &format!("e5 {notes}"))).is_annotated();
    assert_eq!(
        ["", "{[%eval 0.2] [%clk 0:01:00]}", "{[%clk 0:01:00] Solid}", "$1"].map(is_annotated),
        [false, false, true, true]
    );
}
