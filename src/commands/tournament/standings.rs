//! `touchmove standings`: rank a tournament's players.

use std::io::{self, BufWriter, Write};

use serde_json::{Value, json};
use touchmove_tournament::{RoundResult, Standing, Tiebreak, Tournament, standings};

use super::{
    file::{FileArgs, keep_rounds, round_parser},
    title::write_title,
};
use crate::{
    format::{
        plural, printable,
        table::{Align, Table},
    },
    process::error::CommandError,
};

/// Rank the players of a TRF file by their points, and then by FIDE's tie-breaks of March 2026
#[derive(clap::Args)]
#[command(after_help = "Examples:
  touchmove standings open.trf
  touchmove standings open.trf --tiebreaks DE,BH/C1,SB --json")]
pub struct Args {
    #[command(flatten)]
    file: FileArgs,
    /// Any of BH, SB, DE, WIN, WON, BPG, BWG, REP, PS, KS and ARO, with cuts such as BH/C1 and BH/M1 [default: those
    /// of the file, or else BH/C1,BH,SB,DE,WIN for a Swiss]
    #[arg(long, value_name = "CODE,…")]
    tiebreaks: Option<String>,
    /// Give the standings as they were after this round
    #[arg(long, value_name = "N", value_parser = round_parser())]
    round: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), CommandError> {
    let mut tournament = args.file.read()?;
    let paired = tournament.paired_rounds();
    let round = args.round.unwrap_or(paired);
    if round > paired {
        let held = plural(paired as u64, "round", "rounds");
        return Err(CommandError::Usage(format!("There are no standings after round {round}: the file has {held}.")));
    }
    keep_rounds(&mut tournament, round);
    let tiebreaks = tiebreaks(args.tiebreaks.as_deref(), &tournament)?;
    let standings = standings::rank(&tournament, &tiebreaks);
    warn(&tournament, &tiebreaks);

    let codes: Vec<_> = tiebreaks.iter().map(Tiebreak::to_string).collect();
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        let standings: Vec<_> = standings.iter().map(|standing| to_json(&tournament, standing)).collect();
        writeln!(out, "{}", json!({ "round": round, "tiebreaks": codes, "standings": standings }))?;
    } else {
        let subject = if round == 0 { "Before round 1".to_owned() } else { format!("After round {round}") };
        write_title(&mut out, &tournament, &subject)?;
        table(&tournament, &codes, &standings).write(&mut out)?;
    }
    Ok(out.flush()?)
}

fn tiebreaks(given: Option<&str>, tournament: &Tournament) -> Result<Vec<Tiebreak>, CommandError> {
    let (codes, advice): (Vec<&str>, _) = match (given, &tournament.details.tiebreaks[..]) {
        (Some(given), _) => (given.split([',', ' ']).filter(|code| !code.is_empty()).collect(), ""),
        (None, []) => return Ok(Tiebreak::defaults(tournament.system).to_vec()),
        (None, own) => (own.iter().map(String::as_str).collect(), " The file asks for it: choose with --tiebreaks."),
    };
    // Points always come first, and other programs list them.
    let codes = codes.into_iter().skip_while(|code| code.eq_ignore_ascii_case("PTS"));
    let tiebreaks = codes.map(str::parse).collect::<Result<_, _>>();
    tiebreaks.map_err(|error| CommandError::Usage(printable(&format!("{error}.{advice}"))))
}

fn warn(tournament: &Tournament, tiebreaks: &[Tiebreak]) {
    let results = tournament.players.iter().flat_map(|player| &player.rounds);
    let pending = results.filter(|result| matches!(result, RoundResult::Pending { .. })).count() / 2;
    if pending > 0 {
        let _ = writeln!(io::stderr(), "{} no result yet.", plural(pending as u64, "game has", "games have"));
    }
    let uses_ratings = tiebreaks.iter().any(|tiebreak| matches!(tiebreak, Tiebreak::AverageRating(_)));
    if uses_ratings && tournament.players.iter().any(|player| player.rating.is_none()) {
        let _ = writeln!(io::stderr(), "ARO separates nobody, since not every player has a rating.");
    }
}

fn to_json(tournament: &Tournament, standing: &Standing) -> Value {
    json!({
        "rank": standing.rank,
        "number": tournament.file_number(standing.number),
        "name": tournament.player(standing.number).name,
        "points": f64::from(standing.points),
        "tiebreaks": standing.tiebreaks,
    })
}

fn table(tournament: &Tournament, codes: &[String], standings: &[Standing]) -> Table {
    let headings = ["Rank", "No.", "Name", "Rating", "Points"].into_iter().chain(codes.iter().map(String::as_str));
    let mut table =
        Table::new(headings.map(|heading| (heading, if heading == "Name" { Align::Left } else { Align::Right })));
    let values = |standing: &Standing| [&[f64::from(standing.points)], &standing.tiebreaks[..]].concat();
    // Each column has as many decimals as its longest value needs, so that the points line up.
    let mut decimals = vec![0; codes.len() + 1];
    for standing in standings {
        for (most, value) in decimals.iter_mut().zip(values(standing)) {
            *most = value.to_string().split_once('.').map_or(0, |(_, digits)| digits.len()).max(*most);
        }
    }
    for standing in standings {
        let player = tournament.player(standing.number);
        let start = [
            standing.rank.to_string(),
            tournament.file_number(standing.number).to_string(),
            player.name.clone(),
            player.rating.map(|rating| rating.to_string()).unwrap_or_default(),
        ];
        let values =
            values(standing).into_iter().zip(&decimals).map(|(value, &decimals)| format!("{value:.decimals$}"));
        table.push(start.into_iter().chain(values));
    }
    table
}
