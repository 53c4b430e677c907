//! A paired round as text or JSON. Players have their starting numbers in the file.

use std::io::{self, Write};

use serde_json::{Value, json};
use touchmove_tournament::{Board, Number, Points, System, reasons, swiss::Breach};

use super::round::Round;
use crate::{
    commands::tournament::title::write_title,
    format::{
        printable,
        table::{Align, Table},
    },
};

/// The nearest pairing is never at the top level, where a script would take it for a legal one.
pub fn to_json(round: &Round, with_reasons: bool) -> Value {
    let number = |number: Number| round.tournament.file_number(number);
    let pairs: Vec<_> = round.pairing.boards.iter().map(|board| [board.white, board.black].map(number)).collect();
    let mut pairing = json!({ "pairs": pairs, "bye": round.pairing.bye.map(number) });
    if !round.unopposed.is_empty() {
        pairing["unopposed"] = round.unopposed.iter().copied().map(number).collect();
    }
    if with_reasons {
        pairing["reasons"] = reasons(round).into();
    }
    if round.broken.is_empty() {
        return pairing;
    }
    json!({ "error": { "message": no_pairing(round), "broken": breaches(round) }, "nearest": pairing })
}

pub fn write_text(out: &mut impl Write, round: &Round, with_reasons: bool) -> io::Result<()> {
    let Round { tournament, number, pairing, unopposed, broken } = round;
    let subject = if broken.is_empty() { format!("Round {number}") } else { no_pairing(round) + " The nearest is:" };
    write_title(out, tournament, &subject)?;

    let side = |color| [("No.", Align::Right), (color, Align::Left), ("Points", Align::Right)];
    let why = with_reasons.then_some(("Why", Align::Left));
    let mut table =
        Table::new([("Board", Align::Right)].into_iter().chain(side("White")).chain(side("Black")).chain(why));
    let cells = |who: Number| {
        let player = tournament.player(who);
        let score: Points =
            player.rounds.iter().take(number - 1).map(|&result| tournament.scoring.points(result)).sum();
        [tournament.file_number(who).to_string(), player.name.clone(), score.to_string()]
    };
    let mut reasons = if with_reasons { reasons(round) } else { Vec::new() }.into_iter();
    for (board, &Board { white, black }) in (1..).zip(&pairing.boards) {
        table.push([format!("{board}")].into_iter().chain(cells(white)).chain(cells(black)).chain(reasons.next()));
    }
    table.write(out)?;

    let named = |who| printable(&format!("{} {}", tournament.file_number(who), tournament.player(who).name));
    let bye = pairing.bye.map(|who| format!("Bye: {}", named(who)));
    let unopposed = unopposed.iter().map(|&who| format!("Opponent absent: {}", named(who)));
    let notes: Vec<_> = bye.into_iter().chain(unopposed).chain(breaches(round)).collect();
    if notes.is_empty() { Ok(()) } else { writeln!(out, "\n{}", notes.join("\n")) }
}

fn no_pairing(round: &Round) -> String {
    format!("No legal pairing exists for round {}.", round.number)
}

fn breaches(round: &Round) -> Vec<String> {
    let number = |number: Number| round.tournament.file_number(number);
    let both = |board: Board| format!("{} and {}", number(board.white), number(board.black));
    let sentence = |&breach: &Breach| match breach {
        Breach::Rematch(board) => format!("{} have already played each other.", both(board)),
        Breach::SameColor(board) => format!("{} must both have the same colour.", both(board)),
        Breach::SecondBye(who) => format!("{} has already had the bye, or a win without playing.", number(who)),
    };
    round.broken.iter().map(sentence).collect()
}

/// One sentence for each board.
fn reasons(Round { tournament, number, pairing, .. }: &Round) -> Vec<String> {
    let for_all = |reason: &str| vec![reason.to_owned(); pairing.boards.len()];
    match tournament.system {
        System::Swiss => reasons::explain(tournament, *number, pairing).iter().map(ToString::to_string).collect(),
        System::AllPlayAll => for_all("The Berger tables fix the opponents and the colours."),
        System::Ladder => for_all("The nearest of the free players, with the fewest repeated games."),
    }
}
