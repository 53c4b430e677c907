//! An opponent's spellings, usual lines and worst lines.

use touchmove_protocol::Tally;

use super::*;
use crate::preparation::read_games;

/// Each row is a number of games, and the text of one. The opponent has White.
fn opponent(rows: &[(usize, &str)], spellings: Option<&[&str]>) -> Opponent {
    let pgn: String = rows.iter().map(|(count, game)| format!("[Event \"?\"]\n{game}\n\n").repeat(*count)).collect();
    let spellings = spellings.map(|names| names.iter().map(ToString::to_string).collect());
    let (player, color) = ("A".into(), Color::White);
    let asked = OpponentGames { player, color, spellings, collections: None, since: None, until: None };
    Opponent::new(read_games(&pgn), &asked)
}

fn prepare(rows: &[(usize, &str)]) -> Preparation {
    opponent(rows, None).describe(false).0
}

fn text(line: &OpponentLine, from: u32) -> String {
    let moves: Vec<&str> = line.plies[from as usize..].iter().map(|ply| &*ply.played.san).collect();
    format!("{} ({})", moves.join(" "), line.tally.games)
}

#[test]
fn the_usual_lines_are_a_tree_in_which_a_transposition_counts_once() {
    let found = prepare(&[
        (6, "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 1-0"),
        (4, "1. d4 d5 2. c4 e6 0-1"),
        (3, "1. c4 Nf6 2. d4 e6 3. Nc3 Bb4 1/2-1/2"),
        (1, "1. b3 e5 0-1"),
    ]);
    let rows =
        found.usual.iter().map(|it| format!("{}{}", "> ".repeat(it.depth as usize), text(&it.line, it.shared_plies)));
    assert_eq!(rows.collect::<Vec<_>>(), ["d4 (10)", "> Nf6 c4 e6 Nc3 Bb4 (9)", "> d5 c4 e6 (4)", "c4 Nf6 (3)"]);
    let nimzo = &found.usual[1].line;
    assert_eq!((nimzo.tally, nimzo.transposed), (Tally { games: 9, wins: 6, draws: 3, losses: 0 }, 3));
    assert_eq!(nimzo.opening.as_ref().unwrap().name, "Nimzo-Indian Defense");
    assert_eq!((nimzo.games.len(), nimzo.games[0].number, nimzo.games[0].ply), (5, 1, 6));
}

#[test]
fn a_worst_line_needs_several_games_and_many_to_be_beyond_chance() {
    let worst = |losses: usize| {
        let rows =
            [(30, "1. e4 e5 1-0"), (10, "1. e4 e5 0-1"), (9, "1. e4 c5 2. c3 *"), (losses, "1. e4 c6 2. d4 d5 0-1")];
        prepare(&rows).worst.iter().map(|it| (text(&it.line, 0), it.is_beyond_chance)).collect::<Vec<_>>()
    };
    assert_eq!(worst(4), []);
    assert_eq!(worst(6), [("e4 c6 (6)".into(), true)]);

    let rows = [(20, "1. e4 e5 1-0"), (10, "1. e4 e5 0-1"), (1, "1. e4 c6 1-0"), (4, "1. e4 c6 0-1")];
    assert!(matches!(&prepare(&rows).worst[..], [only] if !only.is_beyond_chance));
    for rows in [&[][..], &[(9, "1. e4 0-1")], &[(9, "1. e4 *")]] {
        assert!(prepare(rows).worst.is_empty());
    }
}

#[test]
fn spellings_are_counted_and_can_be_narrowed_and_a_double_is_none_of_them() {
    let rows = [
        (1, "[White \"Double of A,B\"]\n[WhiteType \"program\"]\n1. e4 *"),
        (1, "[White \"A,C\"]\n[WhiteElo \"1200\"]\n1. d4 *"),
        (1, "[White \"A,B\"]\n[WhiteElo \"0\"]\n1. e4 *"),
        (1, "[White \"A,B\"]\n[WhiteElo \"2105\"]\n1. e4 *"),
        (1, "[White \"A,B\"]\n[WhiteElo \"2000\"]\n[FEN \"7k/8/8/8/8/8/8/KQ6 w - - 0 1\"]\n1. Qb2+ *"),
    ];
    let narrowed = opponent(&rows, Some(&["A,B"]));
    let double = narrowed.double(None).unwrap().double.unwrap();
    assert_eq!((&*double.name, double.rating), ("A,B", 2105));
    let found = narrowed.describe(false).0;
    let spellings: Vec<_> = found.spellings.iter().map(|it| (&*it.name, it.games, it.is_chosen)).collect();
    assert_eq!((spellings, found.tally.games), (vec![("A,B", 2, true), ("A,C", 1, false)], 2));
    assert!(opponent(&rows, Some(&[])).double(None).is_none());
}
