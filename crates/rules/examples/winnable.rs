//! Times "can this side still mate?" beside chasolver, and checks every answer.
//!
//! Each argument is a PGN file, whose games' last positions are used, or a file of lines such as `W- FEN`. There a `-`
//! in the first place says that White cannot mate, and in the second that Black cannot.

use std::{
    env, fs,
    str::FromStr,
    time::{Duration, Instant},
};

use touchmove_rules::{Color, Position, Winnability, pgn::Reader};

/// The default of `touchmove winnable`.
const NODES: u64 = 10_000_000;

struct Question {
    position: Position,
    winner: Color,
    /// The file's label, if it has them.
    can_mate: Option<bool>,
}

#[derive(Default)]
struct Stats {
    unwinnable: usize,
    winnable: usize,
    total: Duration,
    worst: Duration,
}

impl Stats {
    /// Times a solver. A fast call is run three times and the best counts, so that an interruption is not taken for the
    /// worst case.
    fn time<T>(&mut self, solve: impl Fn() -> T) -> T {
        let timed = || {
            let began = Instant::now();
            (solve(), began.elapsed())
        };
        let (answer, mut took) = timed();
        if took < Duration::from_millis(20) {
            took = took.min(timed().1).min(timed().1);
        }
        (self.total, self.worst) = (self.total + took, self.worst.max(took));
        answer
    }

    fn count(&mut self, question: &Question, can_mate: Option<bool>) {
        let is_wrong = can_mate.zip(question.can_mate).is_some_and(|(answer, label)| answer != label);
        assert!(!is_wrong, "{} in {:?}", question.winner, question.position);
        self.unwinnable += usize::from(can_mate == Some(false));
        self.winnable += usize::from(can_mate == Some(true));
    }
}

fn main() {
    for path in env::args().skip(1) {
        let (questions, mut all_stats) = (read(&path), <[Stats; 4]>::default());
        let [our_quick, their_quick, our_full, their_full] = &mut all_stats;
        for question @ &Question { position, winner, .. } in &questions {
            let board = chess::Board::from_str(&position.fen()).expect("chasolver reads the position");
            let side = chess::ALL_COLORS[winner as usize];
            let obstacle = our_quick.time(|| position.obstacle_to_mate(winner));
            our_quick.count(question, obstacle.map(|_| false));
            let is_unwinnable = their_quick.time(|| chasolver::is_unwinnable_fast(&board, side));
            their_quick.count(question, is_unwinnable.then_some(false));

            let ours = checked(question, our_full.time(|| position.winnability(winner, NODES)));
            our_full.count(question, ours);
            let theirs = their_full.time(|| chasolver::winnability(&board, side));
            let theirs = theirs.map(|answer| answer != chasolver::Winnability::Unwinnable);
            their_full.count(question, theirs);
            assert!(theirs != Some(true) || (ours != Some(false) && obstacle.is_none()), "{winner} in {position:?}");
        }
        println!(
            "{path}: {} sides\n\n| | Unwinnable | Winnable | Mean | Worst |\n|---|--:|--:|--:|--:|",
            questions.len()
        );
        for (name, stats) in ["Quick", "chasolver, quick", "Full", "chasolver, full"].iter().zip(all_stats) {
            let (Stats { unwinnable, winnable, worst, .. }, mean) = (&stats, stats.total / questions.len() as u32);
            println!("| {name} | {unwinnable} | {winnable} | {mean:.2?} | {worst:.2?} |");
        }
        println!();
    }
}

/// Whether the side can mate, after replaying any line.
fn checked(question: &Question, answer: Winnability) -> Option<bool> {
    let Winnability::Winnable(line) = answer else { return (answer != Winnability::Unknown).then_some(false) };
    let end = line.iter().fold(question.position, |position, &legal| position.play(legal).expect("the line is legal"));
    assert!(end.is_checkmate() && end.turn() != question.winner, "{:?}", question.position);
    Some(true)
}

fn read(path: &str) -> Vec<Question> {
    let bytes = fs::read(path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let ask = |position, labels: [Option<bool>; 2]| {
        Color::ALL.map(|winner| Question { position, winner, can_mate: labels[winner as usize] })
    };
    if path.ends_with(".pgn") {
        let games = Reader::new(&bytes[..]).flatten().flatten();
        return games
            .filter_map(|game| Some(game.main_line().nodes().last()?.after()))
            .flat_map(|last| ask(last, [None; 2]))
            .collect();
    }
    let text = String::from_utf8_lossy(&bytes);
    let lines = text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '));
    lines
        .flat_map(|(labels, fen)| {
            ask(fen.parse().expect("it is a FEN"), [!labels.starts_with('-'), !labels.ends_with('-')].map(Some))
        })
        .collect()
}
