//! The built-in puzzles, the themes, and the judging of attempts.

use std::collections::HashSet;

use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use touchmove_engine::{
    Score, analyse,
    puzzles::{Answer, Attempt, BuiltIn, Finder, Puzzle, THEMES, built_in, themes},
};
use touchmove_rules::{Color, Game, Language, Move, Position};

fn puzzle(fen: &str, moves: &str) -> Puzzle {
    let mut game = Game::new(fen.parse::<Position>().unwrap());
    let solution = moves.split(' ').map(|text| game.play(text).unwrap()).collect();
    Puzzle::new(*game.start(), solution).unwrap()
}

/// The arbiter refuses a move that is illegal, or that comes after the game has ended.
fn replay(built_in: &BuiltIn) -> Puzzle {
    let mut game = Game::new(built_in.fen.parse::<Position>().unwrap());
    let moves: Vec<Move> = built_in.moves.split(' ').map(|text| game.play(text).expect(built_in.id)).collect();
    assert!(moves.len().is_multiple_of(2), "{built_in:?}");
    Puzzle::new(game.plies()[0].after(), moves[1..].to_vec()).unwrap()
}

fn sample(seed: u64, count: usize) -> impl Iterator<Item = &'static BuiltIn> {
    built_in().choose_multiple(&mut ChaCha8Rng::seed_from_u64(seed), count)
}

/// The answer to the last of the solver's moves.
fn answer(puzzle: &Puzzle, moves: &str) -> Answer {
    let mut attempt = Attempt::new(puzzle, &|| {});
    let answers = moves.split(' ').map(|text| attempt.play(attempt.position().read_move(text).unwrap()));
    answers.collect::<Vec<_>>().pop().unwrap()
}

fn reason(puzzle: &Puzzle, moves: &str) -> String {
    match answer(puzzle, moves) {
        Answer::Wrong(refutation) => refutation.sentence_in(Language::default()),
        other => panic!("{moves}: {other:?}"),
    }
}

#[test]
fn there_are_twenty_thousand_in_order_with_many_easy_ones_and_some_of_every_theme() {
    assert!(built_in().len() >= 20_000 && built_in().is_sorted_by(|one, other| one.id < other.id));
    assert!(built_in().iter().filter(|puzzle| puzzle.rating < 1000).count() >= 6000);
    for theme in THEMES {
        let count = built_in().iter().filter(|puzzle| puzzle.themes.split(' ').any(|own| own == theme)).count();
        assert!(count >= 10, "{theme}: {count}");
    }
}

#[test]
fn each_one_is_legal_and_new_mates_or_wins_material_and_has_the_themes_that_its_line_proves() {
    let mut starts = HashSet::new();
    for stored in built_in() {
        let puzzle = replay(stored);
        assert!(starts.insert(puzzle.start().key()), "{stored:?}");
        assert!(puzzle.is_mate() || puzzle.gain_since(&stored.fen.parse().unwrap()) >= 2, "{stored:?}");
        assert_eq!(themes(&puzzle).join(" "), stored.themes, "{stored:?}");
    }
}

#[test]
fn a_fresh_search_finds_the_solutions_of_all_but_one_in_five_hundred() {
    // Most need only the shortest search.
    let is_found = |before: &Position, right: Move| {
        let finds = |nodes| analyse(before, &[], 1, nodes, || false)[0].line[0] == right;
        before.play_unchecked(right).is_checkmate() || [150, 2000, 20_000, 200_000].into_iter().any(finds)
    };
    let is_disputed = |stored: &&BuiltIn| {
        let puzzle = replay(stored);
        !puzzle.start().walk(puzzle.solution()).step_by(2).all(|(before, right)| is_found(&before, right))
    };
    let disputed: Vec<_> = built_in().iter().filter(is_disputed).map(|stored| stored.id).collect();
    assert!(disputed.len() <= built_in().len() / 500, "{disputed:?}");
}

#[test]
fn a_wrong_move_gets_a_legal_line_that_begins_with_it_and_a_longer_search_agrees_that_it_is_worse() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for stored in sample(1, 15) {
        let puzzle = replay(stored);
        let (start, legal) = (puzzle.start(), puzzle.start().legal_moves());
        let wrong: Vec<Move> = legal
            .iter()
            .copied()
            .filter(|&it| it != puzzle.solution()[0] && !start.play_unchecked(it).is_checkmate())
            .collect();
        let played = *wrong.choose(&mut rng).unwrap();
        let Answer::Wrong(refutation) = Attempt::new(&puzzle, &|| {}).play(played) else { panic!("{stored:?}") };
        assert_eq!(refutation.line()[0], played);
        assert!(start.walk(refutation.line()).all(|(before, it)| before.legal_moves().contains(&it)), "{stored:?}");
        let is_reply_a_capture =
            start.walk(refutation.line()).nth(1).is_some_and(|(before, it)| before.captured_by(it).is_some());
        assert!(
            !is_reply_a_capture || !refutation.sentence_in(Language::default()).contains(" time to "),
            "{stored:?}"
        );
        let sentences = ["en", "de", "fr", "es"].map(|code| refutation.sentence_in(code.parse().unwrap()));
        assert_eq!(HashSet::from(sentences).len(), 4);

        let chance = |moves: &[Move]| match analyse(start, moves, 1, 150_000, || false).pop() {
            Some(found) if start.turn() == Color::White => found.chance,
            Some(found) => 100.0 - found.chance,
            None => 50.0,
        };
        assert!(puzzle.is_mate() || chance(&[]) - chance(&[played]) > 15.0, "{stored:?}: {}", start.san(played));
    }
}

#[test]
fn any_mate_is_accepted_and_a_slower_one_is_no_miss() {
    let two_rooks = puzzle("6k1/5ppp/8/8/8/8/8/R3R1K1 w", "Ra8#");
    assert_eq!(answer(&two_rooks, "Re8#"), Answer::Solved);

    let ladder = puzzle("7k/8/8/8/8/8/R7/1R4K1 w", "Ra7 Kg8 Rb8#");
    assert!(matches!(answer(&ladder, "Rb7"), Answer::GoOn(_)));
    assert_eq!(answer(&ladder, "Rb7 Ra8#"), Answer::Solved);
    assert_eq!(answer(&ladder, "Rb6"), Answer::SlowerMate);
    let mut attempt = Attempt::new(&ladder, &|| {});
    attempt.play(ladder.start().read_move("Rb7").unwrap());
    assert_eq!(attempt.right_move().map(|legal| attempt.position().san(legal)).as_deref(), Some("Ra8#"));
}

#[test]
fn a_move_as_good_as_the_solution_solves_the_puzzle() {
    let two_captures = puzzle("6k1/pp3ppp/8/3q4/4P3/2N5/PP3PPP/6K1 w", "exd5");
    assert_eq!(answer(&two_captures, "Nxd5"), Answer::AsGood);
}

#[test]
fn a_wrong_move_is_told_what_it_allows_or_how_it_is_met() {
    let fork = puzzle("r3k3/p4ppp/8/3N4/8/8/P4PPP/6K1 w", "Nc7+ Kd7 Nxa8");
    assert_eq!(reason(&fork, "Nb6"), "This leaves the knight on b6 undefended.");
    assert!(reason(&fork, "Nc7+ h3").contains("knight"));

    let back_rank = puzzle("3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w", "Re8+ Rxe8 Rxe8#");
    assert!(reason(&back_rank, "h3").ends_with("You still stand better, but there is a much stronger move."));
    let race = puzzle("3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w", "Rxd8#");
    assert_eq!(reason(&race, "Rd2"), "This leaves the rook on d2 undefended.");

    let queen = puzzle("7k/5K2/8/8/8/8/8/6Q1 w", "Qg7#");
    assert!(reason(&queen, "Qg6").starts_with("This is stalemate"));
}

#[test]
fn the_finder_takes_a_fork_to_its_capture_and_passes_over_a_position_with_two_wins() {
    let fork = puzzle("q3k3/p4ppp/8/3N4/8/8/P4PPP/1R4K1 w", "Nc7+");
    let found = Finder::default().find(fork.start(), 20_000).unwrap();
    assert_eq!((found.solution()[0], found.steps()), (fork.solution()[0], 2));
    assert!(themes(&found).contains(&"fork"));

    let two_captures = "6k1/pp3ppp/8/3q4/4P3/2N5/PP3PPP/6K1 w".parse().unwrap();
    assert_eq!(Finder::default().find(&two_captures, 20_000), None);
    assert_eq!(Finder::default().find_or_best(&two_captures, 20_000).unwrap().steps(), 1);
    assert!(matches!(analyse(fork.start(), found.solution(), 1, 20_000, || false)[0].score, Score::Centipawns(300..)));
}

#[test]
fn a_solution_with_a_blunder_or_a_weak_defence_is_noticed() {
    let careless = puzzle("3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w", "h3");
    let (before, better) = Finder::default().better_move(&careless, 20_000).unwrap();
    assert_eq!(before.san(better), "Rxd8#");
    let unforced = puzzle("r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 2 3", "Qh5 Nf6 Qxf7#");
    assert_eq!(Finder::default().better_move(&unforced, 20_000).unwrap().0.turn(), Color::Black);
    let forced = puzzle("3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w", "Re8+ Rxe8 Rxe8#");
    assert_eq!(Finder::default().better_move(&forced, 20_000), None);
    assert_eq!(Finder::default().better_move(&puzzle("3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w", "Rxd8#"), 20_000), None);
}

#[test]
fn each_tactic_gets_its_theme() {
    for (fen, moves, expected) in [
        ("6k1/5ppp/8/8/8/8/8/R5K1 w", "Ra8#", "backRankMate endgame mate mateIn1 oneMove"),
        ("r6k/6pp/7N/8/8/1Q6/8/6K1 w", "Qg8+ Rxg8 Nf7#", "endgame mate mateIn2 sacrifice short smotheredMate"),
        ("7q/8/8/4k3/8/8/8/2B3K1 w", "Bb2+ Kd5 Bxh8", "endgame short skewer"),
        ("4k3/8/8/4q3/8/8/5K1P/R4N2 w", "Re1 Kd7 Rxe5", "endgame pin short"),
        ("4k3/8/8/q7/4N3/8/8/4R1K1 w", "Nf6+ Kf7 Nd5", "discoveredAttack doubleCheck endgame short"),
        ("4k3/8/8/n7/8/8/8/R5K1 w", "Rxa5", "endgame hangingPiece oneMove"),
    ] {
        assert_eq!(themes(&puzzle(fen, moves)).join(" "), expected);
    }
}
