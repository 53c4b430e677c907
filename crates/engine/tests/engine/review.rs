//! The review, on positions made up for each theme.

use touchmove_engine::{Judgement, Review, Reviewer, Score, Slip, analyse};
use touchmove_rules::{Game, Move, Position};

fn review(fen: &str, moves: &str) -> Review {
    let mut game = if fen.is_empty() { Game::default() } else { Game::new(fen.parse().unwrap()) };
    let moves: Vec<Move> = moves.split_whitespace().map(|text| game.play(text).unwrap()).collect();
    Reviewer::new(game.start(), &moves).finish()
}

#[test]
fn each_theme_is_named_with_a_legal_line_that_proves_it() {
    let mut wrong = Vec::new();
    for (fen, played, theme, sentence) in [
        (
            "6k1/pp3p1p/2n3p1/4b1B1/8/2N2N2/PP3PPP/6K1 b",
            "Na5",
            "hanging_piece",
            "This leaves the bishop on e5 undefended.",
        ),
        ("2r3k1/pp3ppp/2p5/3n4/8/2P1B3/PP3PPP/3R2K1 w", "Rxd5", "bad_trade", "This trade gives a rook for a knight."),
        ("r2bk3/pp3ppp/8/3N4/8/8/PP3PPP/5RK1 b", "Bg5", "fork", "This allows a fork of king and rook."),
        ("r3k3/pp3ppp/7b/3N4/8/8/PP3PPP/5RK1 w", "g3", "fork", "You could have forked king and rook."),
        (
            "4k3/pp3ppp/2n5/1B6/3P4/8/PP3PPP/6K1 w",
            "h3",
            "pin",
            "You could have won the knight on c6 by a pin against the king.",
        ),
        (
            "r7/5ppp/3k4/8/8/8/5PPP/3B1RK1 b",
            "Kd5",
            "skewer",
            "This allows a skewer: your king moves, and the rook behind it falls.",
        ),
        (
            "r5k1/pp3ppp/8/3q4/8/3B4/PP3PPP/R2Q2K1 w",
            "a3",
            "discovered_attack",
            "You had a discovered attack on the queen.",
        ),
        ("3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b", "Rd2", "back_rank_mate", "This allows a back-rank mate in one."),
        ("r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w", "g3", "mate", "You had mate in two."),
        ("8/8/1P1k4/8/8/6K1/8/8 b", "Ke5", "promotion", "This lets a pawn promote."),
        (
            "7k/8/8/8/8/3Q4/8/K7 w",
            "Qg6",
            "stalemate",
            "This is stalemate: your opponent has no move, so the game is drawn.",
        ),
    ] {
        let (start, found): (Position, _) = (fen.parse().unwrap(), review(fen, played).moves.remove(0).reason);
        let output = found.as_ref().map(|reason| (reason.theme(), reason.to_string()));
        if output != Some((theme, sentence.to_owned())) {
            wrong.push(format!("{fen} {played}: {output:?}"));
        }
        assert!(found.is_none_or(|reason| {
            reason.line().iter().try_fold(start, |position, &legal| position.play(legal)).is_ok()
        }));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_fork_and_a_third_repetition_are_found_in_a_game() {
    let described = |fen, moves, ply: usize| review(fen, moves).moves[ply].reason.as_ref().map(ToString::to_string);
    let opening = "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 h6 Nxe5 dxe5 Qxg4 Nf6 Qf3 Nc6 d3 Nd4 Qg3";
    assert_eq!(described("", opening, 16).as_deref(), Some("This allows a fork of king and rook."));
    let shuffle = review("6k1/5ppp/8/8/8/8/5PPP/Q5K1 b", "h6 Qb1 Kh8 Qa1 Kg8 Qb1 Kh8 Qa1 Kg8");
    assert_eq!(shuffle.moves[7].reason.as_ref().map(|reason| reason.theme()), Some("repetition"));
    assert_eq!(shuffle.moves[8].score, Score::Centipawns(0));
}

#[test]
fn a_short_game_has_its_opening_and_turning_points() {
    let review = review("", "Nf3 Nc6 e4 e5 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2 Rf1 Qxe4+ Be2 Nf3#");
    assert_eq!(review.opening.map(|opening| opening.code), Some("C50"));
    assert!(
        review.turning_points.contains(&8) && review.turning_points.is_sorted() && review.turning_points.len() == 3
    );
    assert_eq!(review.moves[8].judgement, Some(Judgement::Blunder));
    assert!(review.accuracy[0] < review.accuracy[1] && review.best_moments[1].is_some());
    assert_eq!((review.chances.len(), review.chances[14].round()), (15, 2.0));
}

#[test]
fn a_slower_mate_is_no_fault_and_an_empty_game_has_no_accuracy() {
    assert_eq!(review("7k/8/6K1/8/8/8/8/R7 w", "Rb1").moves[0].judgement, None);
    assert_eq!(review("", "").accuracy, [None, None]);
}

#[test]
fn first_results_come_after_one_look_at_each_position() {
    let mut game = Game::default();
    let moves = ["e4", "e5", "Qh5"].map(|text| game.play(text).unwrap());
    let mut reviewer = Reviewer::new(game.start(), &moves);
    let steps = std::iter::from_fn(|| (reviewer.review().is_none() && reviewer.step()).then_some(())).count();
    assert!(steps == 4 && reviewer.step());
}

#[test]
fn notes_give_the_same_review_and_fit_no_other_game() {
    let mut game = Game::default();
    let moves = ["e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6", "Qxf7"].map(|text| game.play(text).unwrap());
    let (start, mut reviewer, mut progress) = (game.start(), Reviewer::new(game.start(), &moves), Vec::new());
    while reviewer.step() {
        progress.push(reviewer.progress());
    }
    assert!(progress.is_sorted() && progress[0] < 0.1 && reviewer.progress() == 1.0, "{progress:?}");
    let notes = reviewer.notes();
    assert_eq!(Review::from_notes(start, &moves, &notes), reviewer.review());
    assert_eq!(Review::from_notes(start, &moves[..6], &notes), None);
    assert_eq!(
        Review::from_notes(&start.play_unchecked(moves[0]), &moves[1..], notes.rsplit_once('\n').unwrap().0),
        None
    );
}

#[test]
fn only_mistakes_are_compared_and_each_with_its_own_sides_rating() {
    let review = review("", "e4 e5 Qh5 Nc6 Qxf7+ Kxf7 Nf3 Qh4").compared([1500, 1800]);
    for (ply, reviewed) in review.moves.iter().enumerate() {
        let rating = (reviewed.judgement >= Some(Judgement::Mistake)).then_some([1500, 1800][ply % 2]);
        assert_eq!(reviewed.comparison.as_ref().map(|comparison| comparison.rating), rating);
    }
    let sacrifice = review.moves[4].comparison.as_ref().unwrap();
    assert!(sacrifice.slip != Some(Slip::Common) && sacrifice.good > sacrifice.as_bad, "{sacrifice:?}");
    assert!(sacrifice.good + sacrifice.as_bad < 1.001);
}

#[test]
fn notes_without_alternatives_are_completed_and_keep_their_scores() {
    let mut game = Game::default();
    let moves = ["f3", "e5", "g4"].map(|text| game.play(text).unwrap());
    // Nobody plays the best move of these notes, so any model knows a likelier good one.
    let old = "version 2\n20 ? f2f3\n60 ? e7e5\n-100 ? g1h3\n#1 ? d8h4";
    let before = Review::from_notes(game.start(), &moves, old).unwrap();
    let mut reviewer = Reviewer::resume(game.start(), &moves, old).unwrap();
    while reviewer.step() {}
    let after = Review::from_notes(game.start(), &moves, &reviewer.notes()).unwrap();
    assert!(before.lacks_alternatives() && !after.lacks_alternatives() && before.chances == after.chances);

    let easier = after.compared([1200; 2]).moves.remove(2).comparison.unwrap().easier_line;
    let position = game.plies()[2].before();
    assert!(easier.len() > 1 && !["g4", "Nh3"].contains(&&*position.san(easier[0])), "{easier:?}");
    for damaged in [" | 5", " | 5 e2e5", " | e2e4"] {
        assert_eq!(Review::from_notes(game.start(), &moves, &old.replace("g1h3", &format!("g1h3{damaged}"))), None);
    }
}

#[test]
fn analysis_gives_different_moves_best_first_and_scored_for_white() {
    let mut game = Game::default();
    let moves = ["f3", "e5", "g4", "Qh4"].map(|text| game.play(text).unwrap());
    let found = analyse(game.start(), &moves[..3], 3, 20_000, || false);
    assert_eq!((found[0].score, &found[0].line[..]), (Score::Mate(-1), &moves[3..]));
    assert!(found.len() == 3 && found[0].chance < found[1].chance && found[1].chance <= found[2].chance);
    assert!(found[1].line[0] != found[2].line[0] && found[2].chance < 50.0);
    assert_eq!(analyse(game.start(), &moves, 3, 20_000, || false), []);
}

#[test]
fn no_reason_rests_on_an_equal_trade_or_on_material_that_comes_back() {
    let described =
        |fen, played| review(fen, played).moves.remove(0).reason.map(|reason| (reason.theme(), reason.to_string()));
    // The check on the first rank only trades rooks.
    assert_ne!(
        described("4q1k1/2r3pp/bp2p2r/p2pN2P/3P2Q1/4PR2/PP4PK/7R w", "Kg1").map(|described| described.0),
        Some("skewer")
    );
    assert_eq!(review("", "e4 e5 Qh5").moves[2].reason, None, "no pawn was to be won");
    // Both bishops can be taken, but the queen is then pinned to the king.
    let bishops = described("r3k1nr/pp2q1pp/2p1bpn1/6B1/2BPN3/8/PPP3PP/R2Q1RK1 w", "Nc5");
    assert!(bishops.as_ref().is_none_or(|described| !described.1.contains("two bishops")), "{bishops:?}");
}

#[test]
fn a_reason_has_a_sentence_in_each_language() {
    let reason = review("r3k3/pp3ppp/7b/3N4/8/8/PP3PPP/5RK1 w", "g3").moves.remove(0).reason.unwrap();
    for (code, rook) in [("de", "Turm"), ("es", "torre"), ("fr", "tour"), ("nl", "rook")] {
        let sentence = reason.sentence_in(code.parse().unwrap());
        assert!(sentence.contains(rook), "{sentence}");
    }
}
