//! A tournament as files for other programs.

use std::collections::HashMap;

use touchmove_protocol::{BoardResult, CellKind, Color, CrosstableCell, PlayerId};
use touchmove_rules::{self as rules, AnyPosition, Game, Position, pgn};
use touchmove_tournament::Scoring;

use crate::{
    context::{Context, People},
    record::{Record, format_date, round_result},
    state::{ClubTournament, PlacedBoard, absentees},
};

/// While rounds are left, it also says who is away in the next, so that another program can pair that.
pub fn trf(tournament: &ClubTournament, people: &People) -> String {
    let has_next = !tournament.is_finished && tournament.rounds_planned() >= Some(tournament.next_round());
    let record = if has_next { Record::for_pairing(tournament, people) } else { Record::so_far(tournament, people) };
    touchmove_tournament::trf::write(&record.tournament)
}

/// The standings, with the crosstable beside them.
pub fn standings_csv(tournament: &ClubTournament, context: &Context) -> String {
    let view = tournament.view(context, false);
    let entrants: HashMap<_, _> = view.players.iter().map(|entrant| (&entrant.id, entrant)).collect();
    let rows: HashMap<_, _> = view.standings.iter().map(|standing| &standing.player).zip(1..).collect();
    let rounds = view.standings.iter().map(|standing| standing.cells.len()).max().unwrap_or(0);

    let mut header = ["No.", "Rank", "Name", "Rating", "Age group", "Group rank", "Points"].map(String::from).to_vec();
    header.extend(view.tiebreaks.iter().cloned().chain((1..=rounds).map(|round| format!("Round {round}"))));
    let lines = view.standings.iter().map(|standing| {
        let entrant = entrants[&standing.player];
        let mut line = vec![
            rows[&standing.player].to_string(),
            standing.rank.to_string(),
            as_text(context.people.name(&standing.player)),
            or_empty(entrant.rating),
            or_empty(entrant.age_group.map(|age| format!("U{age}"))),
            or_empty(standing.group_rank),
            standing.points.to_string(),
        ];
        line.extend(standing.tiebreaks.iter().map(f64::to_string));
        line.extend((0..rounds).map(|round| or_empty(standing.cells.get(round).map(|it| describe_cell(it, &rows)))));
        line
    });
    write_csv(header, lines)
}

/// As Swiss-Manager prints them: the opponent's number, the colour and the result, such as `12w1` or `3b+`.
fn describe_cell(cell: &CrosstableCell, rows: &HashMap<&PlayerId, u32>) -> String {
    let points = if cell.points == 0.5 { "½".into() } else { cell.points.to_string() };
    let result = match cell.kind {
        CellKind::Absent => return String::new(),
        CellKind::Bye => return format!("bye {points}"),
        CellKind::Played => &points,
        CellKind::Forfeit if cell.points > 0.0 => "+",
        CellKind::Forfeit => "-",
        CellKind::Pending => "*",
    };
    let color = cell.color.map_or("", |color| if color == Color::White { "w" } else { "b" });
    format!("{}{color}{result}", or_empty(cell.opponent.as_ref().map(|opponent| rows[opponent])))
}

/// A line for each board. Each side's points have a column, since a spreadsheet reads `1-0` as a date.
pub fn results_csv(tournament: &ClubTournament, people: &People) -> String {
    let header = ["Round", "Board", "White", "Black", "White's points", "Black's points", "Status"];
    let lines = tournament.boards().filter_map(|PlacedBoard { round, board, .. }| {
        let (white, black) = board.pair()?;
        let points = |color| board.result.map(|_| Scoring::default().points(round_result(board.result, color, 0)));
        let status = match board.result {
            None => "no result",
            result if absentees(result).is_empty() => "played",
            _ => "forfeit",
        };
        Some(vec![
            round.to_string(),
            board.number.to_string(),
            as_text(people.name(white)),
            as_text(people.name(black)),
            or_empty(points(Color::White)),
            or_empty(points(Color::Black)),
            status.into(),
        ])
    });
    write_csv(header.map(String::from).to_vec(), lines)
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// A spreadsheet reads what does not begin with a letter as a formula, a number or a date if it can.
fn as_text(name: &str) -> String {
    if name == "?" || name.starts_with(char::is_alphabetic) { name.into() } else { format!("'{name}") }
}

fn write_csv(header: Vec<String>, lines: impl Iterator<Item = Vec<String>>) -> String {
    // Without a byte order mark, Excel does not read UTF-8. With every field quoted, a semicolon splits none.
    let mut builder = csv::WriterBuilder::new();
    builder.terminator(csv::Terminator::CRLF).quote_style(csv::QuoteStyle::NonNumeric);
    let mut writer = builder.from_writer(Vec::from("\u{feff}"));
    for line in [header].into_iter().chain(lines) {
        writer.write_record(line).expect("the lines are equally long, and are written to memory");
    }
    String::from_utf8(writer.into_inner().expect("it is written to memory")).expect("the fields are UTF-8")
}

/// One board as PGN, with the result that counts. `played` is its game's own PGN, unless it had no game.
pub fn board_pgn(
    tournament: &ClubTournament,
    placed: PlacedBoard,
    played: Option<&str>,
    site: &str,
    people: &People,
) -> String {
    let PlacedBoard { round, started_at, board } = placed;
    let without_moves = || {
        let name = |player: &Option<PlayerId>| player.as_ref().map_or("?", |player| people.name(player));
        let start = tournament.settings.fen.as_deref().and_then(|fen| Position::from_fen(fen, None).ok());
        let small = tournament.settings.small_game.map(|game| AnyPosition::from(rules::SmallGame::from(game)));
        Game::starting_at(small.unwrap_or(start.unwrap_or_default().into())).pgn(&[
            ("Event", &tournament.settings.name),
            ("Site", site),
            ("Date", &format_date(started_at, "%Y.%m.%d")),
            ("Round", &format!("{round}.{}", board.number)),
            ("White", name(&board.white)),
            ("Black", name(&board.black)),
        ])
    };
    let text = played.map_or_else(without_moves, Into::into);
    let winner = match board.result {
        Some(BoardResult::WhiteWins | BoardResult::WhiteWinsByForfeit) => Some(Some(rules::Color::White)),
        Some(BoardResult::BlackWins | BoardResult::BlackWinsByForfeit) => Some(Some(rules::Color::Black)),
        Some(BoardResult::Draw) => Some(None),
        Some(BoardResult::BothForfeit) | None => None,
    };
    let own_result = text.split_whitespace().next_back().unwrap_or_default();
    let result = winner.map_or(own_result, |winner| match winner {
        Some(rules::Color::White) => "1-0",
        Some(rules::Color::Black) => "0-1",
        None => "1/2-1/2",
    });
    let termination = if !absentees(board.result).is_empty() {
        Some("abandoned")
    } else {
        (played.is_some() && result != own_result).then_some("adjudication")
    };
    let Some(Ok(Ok(mut game))) = pgn::Reader::new(text.as_bytes()).next() else {
        return correct_kingless(&text, own_result, result, termination);
    };
    game.set_tag("Event", &tournament.settings.name);
    if let Some(winner) = winner {
        game.set_result(winner);
    }
    if let Some(termination) = termination {
        game.set_tag("Termination", termination);
    }
    game.to_string()
}

/// A game without kings cannot be read back, so this edits the text. It has a tag on each line, one of them `Variant`.
fn correct_kingless(text: &str, own_result: &str, result: &str, termination: Option<&str>) -> String {
    let text = text.trim_end().strip_suffix(own_result).unwrap_or(text);
    let lines = text.split_inclusive('\n').map(|line| match (line.split(' ').next(), termination) {
        (Some("[Result"), _) => format!("[Result \"{result}\"]\n"),
        (Some("[Termination"), Some(_)) => String::new(),
        (Some("[Variant"), Some(termination)) => format!("[Termination \"{termination}\"]\n{line}"),
        _ => line.into(),
    });
    lines.chain([format!("{result}\n\n")]).collect()
}
