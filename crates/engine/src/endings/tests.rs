//! Checks the tables against the rules, and against Syzygy files where there are some.

use std::env;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use touchmove_rules::Position;

use super::{Outcome, Tablebases, syzygy, tables, use_syzygy};

/// Every choice of one or two pieces, in both colours.
fn materials() -> impl Iterator<Item = String> {
    const PIECES: &str = "QRBNPqrbnp";
    PIECES.char_indices().flat_map(|(index, first)| {
        PIECES[index..].chars().map(move |second| format!("Kk{first}{second}")).chain([format!("Kk{first}")])
    })
}

/// Random positions, each followed by those after its pawn moves, which may allow en passant. Each is read from a FEN
/// with its halfmove clock at 0.
fn positions(material: &str, count: usize) -> Vec<Position> {
    let (mut random, mut positions) =
        (ChaCha8Rng::seed_from_u64(material.bytes().map(u64::from).product()), Vec::new());
    while positions.len() < count {
        let mut board = [['1'; 8]; 8];
        for (square, piece) in
            rand::seq::index::sample(&mut random, 64, material.len()).into_iter().zip(material.chars())
        {
            board.as_flattened_mut()[square] = piece;
        }
        let ranks = board.map(|rank| {
            let runs = rank.chunk_by(|one, other| [*one, *other] == ['1'; 2]);
            runs.map(|run| if run[0] == '1' { run.len().to_string() } else { run[0].into() }).collect::<String>()
        });
        let turn = if random.random() { 'w' } else { 'b' };
        let Ok(position) = format!("{} {turn}", ranks.join("/")).parse::<Position>() else { continue };
        positions.push(position);
        let next = position.legal_moves().into_iter().map(|legal| position.play_unchecked(legal));
        positions.extend(next.filter(|after| after.en_passant_square().is_some()));
    }
    positions
}

/// If this held for every position, the tables would be right by induction on the distance.
#[test]
fn each_position_has_the_result_and_distance_of_its_best_move() {
    let tablebases = Tablebases::current();
    for position in materials().flat_map(|material| positions(&material, if material == "KkPp" { 2000 } else { 12 })) {
        let verdict = tablebases.verdict(&position);
        assert!(verdict.is_some());
        assert_eq!(verdict, tablebases.verdict_of_best_move(&position), "{}", position.fen());
    }
}

#[test]
#[ignore = "needs the Syzygy files of three and four men, in the folder SYZYGY_PATH"]
fn the_tables_agree_with_syzygy() {
    use_syzygy(&[env::var_os("SYZYGY_PATH").expect("SYZYGY_PATH is set").into()]).unwrap();
    let oracle = syzygy::in_use().unwrap();
    let (mut count, mut decisive, mut rounded) = (0, 0, 0);
    for mut positions in materials().map(|material| positions(&material, 20_000)) {
        // In this order, each block is decoded about once.
        positions.sort_by_key(|position| touchmove_rules::Color::ALL.map(|color| position.king(color) as u8));
        for position in positions {
            let outcome = tables::outcome(&position);
            assert_eq!(Some(outcome), oracle.outcome(&position), "{}", position.fen());
            count += 1;
            if outcome != Outcome::Draw {
                let (ours, theirs) = (tables::distance(&position, outcome), oracle.distance(&position).unwrap());
                assert!(ours == theirs || ours == theirs + 1, "{}: {ours}, not {theirs}", position.fen());
                (decisive, rounded) = (decisive + 1, rounded + ours - theirs);
            }
        }
    }
    println!("{count} results and {decisive} distances agree. Syzygy rounds {rounded} of those down.");
}
