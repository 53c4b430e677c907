//! Each dot, ring and arrow on the sheet of rules is a legal move, of the kind that its rule is about.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use touchmove_rules::{Move, Position, Square};

use super::{is_reached_by, position, with_square};

/// Mirrors `DiagramSpec` in `RuleDiagram.tsx`. Unknown fields are refused, so that a new kind of mark cannot go unchecked.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Diagram {
    fen: String,
    dots: BTreeMap<String, String>,
    arrows: Vec<String>,
    last: Option<String>,
}

fn diagrams() -> BTreeMap<String, Diagram> {
    serde_json::from_str(include_str!("../../../web/src/screens/learn/diagrams.json")).unwrap()
}

/// Two FENs with the missing kings added on different squares, so that a line blocked in one is open in the other.
fn with_kings(fen: &str) -> [String; 2] {
    let board = fen.split(' ').next().unwrap();
    [[('K', Square::H2), ('k', Square::B7)], [('K', Square::F1), ('k', Square::H6)]].map(|kings| {
        let missing = kings.into_iter().filter(|&(letter, _)| !board.contains(letter));
        missing.fold(fen.to_owned(), |fen, (letter, square)| with_square(&fen, square, letter))
    })
}

/// A move as its two squares, since the four promotions share one arrow.
fn from_and_to(legal: Move) -> String {
    format!("{}{}", legal.from(), legal.to())
}

fn check(topic: &str, diagram: &Diagram) -> Result<(), String> {
    let fens = with_kings(&diagram.fen);
    let positions = fens.each_ref().map(|fen| position(fen));
    let shown = positions[0];
    let legal = |wanted: &dyn Fn(Move) -> bool| -> BTreeSet<String> {
        let moves = positions.iter().flat_map(|position| position.legal_moves().to_vec());
        moves.filter(|&legal| wanted(legal)).map(from_and_to).collect()
    };
    let dots: BTreeSet<String> = diagram
        .dots
        .iter()
        .flat_map(|(from, targets)| targets.split(' ').map(move |to| format!("{from}{to}")))
        .collect();
    let (arrows, none) = (diagram.arrows.iter().cloned().collect::<BTreeSet<_>>(), BTreeSet::new);
    let ways = shown.ways_out().unwrap_or_default();

    // A dot does not say whose move it is, so only the piece that the rule is about has dots.
    let (right_dots, right_arrows, holds) = match topic {
        "setup" => (none(), none(), shown.fen() == Position::default().fen()),
        "king" | "queen" | "rook" | "bishop" | "knight" | "pawn" => {
            (legal(&|legal| legal.role().as_str() == topic), none(), !dots.is_empty())
        }
        "capture" => (none(), legal(&|legal| shown.captured_by(legal).is_some()), !arrows.is_empty()),
        "promotion" => (none(), legal(&|legal| legal.promotion().is_some()), !arrows.is_empty()),
        "passant" => (none(), legal(&Move::is_en_passant), !arrows.is_empty() && diagram.last.is_some()),
        "castling" => (none(), legal(&|legal| legal.castling().is_some()), arrows.len() == 2),
        "check" => (
            legal(&|legal| ways.king_moves.contains(&legal)),
            legal(&|legal| !ways.king_moves.contains(&legal)),
            [&ways.king_moves, &ways.blocks, &ways.captures].iter().all(|moves| !moves.is_empty()),
        ),
        "checkmate" => (none(), none(), shown.is_checkmate()),
        "draws" => (none(), none(), shown.is_stalemate()),
        _ => return Err("no test knows this rule".into()),
    };
    if (&dots, &arrows) != (&right_dots, &right_arrows) {
        return Err(format!("the arbiter has dots {right_dots:?} and arrows {right_arrows:?}"));
    }
    if diagram.last.as_ref().is_some_and(|last| !is_reached_by(&fens[0], last)) {
        return Err("the last move does not lead here".into());
    }
    if holds { Ok(()) } else { Err("it does not show the rule".into()) }
}

#[test]
fn the_arbiter_agrees_with_each_diagram() {
    let diagrams = diagrams();
    assert_eq!(diagrams.len(), 14);
    for (topic, diagram) in &diagrams {
        assert_eq!(check(topic, diagram), Ok(()), "{topic}");
    }
}

#[test]
fn a_misleading_diagram_is_caught() {
    let diagrams = diagrams();
    let dots = |from: &str, targets: &str| BTreeMap::from([(from.into(), targets.into())]);
    let with_fen = |topic: &str, fen: &str| Diagram { fen: fen.into(), ..diagrams[topic].clone() };
    for (topic, diagram) in [
        // The rook on d8 attacks d1, which the king would cross.
        ("castling", with_fen("castling", "2kr3r/8/8/8/8/8/8/R3K2R w KQ -")),
        ("check", Diagram { dots: dots("e1", "d1 d2 e2 f1 f2"), ..diagrams["check"].clone() }),
        ("knight", Diagram { dots: dots("d4", "b3 b5 c2 c6 e2 e6 f3"), ..diagrams["knight"].clone() }),
        ("passant", Diagram { last: Some("d6d5".into()), ..diagrams["passant"].clone() }),
        ("checkmate", with_fen("checkmate", "R5k1/5pp1/7p/8/8/8/8/6K1 b")),
    ] {
        assert!(check(topic, &diagram).is_err(), "{topic}");
    }
}
