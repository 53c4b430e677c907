//! Holds the index to a plain replay of every game.

use std::collections::BTreeMap;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use touchmove_protocol::{GameFilter, GameOrder};
use touchmove_rules::{
    Position,
    pgn::{GameBuilder, GameTree, Node},
};

use super::{Stored, read};
use crate::{Damaged, Query, SegmentId, record::RESULTS, segment::Part, text::Material};

/// They choose among few moves, so they share openings, transpose and repeat. Some start from an ending.
fn random_games(count: usize) -> Vec<GameTree> {
    let mut random = ChaCha8Rng::seed_from_u64(21);
    let starts = ["4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "r3k2r/1P4p1/8/5P2/2p5/8/1P4p1/R3K2R w KQkq - 0 1"];
    let mut game = |number: usize| {
        let mut builder =
            GameBuilder::new(starts.get(number % 10).map_or_else(Position::default, |fen| fen.parse().unwrap()));
        for ply in 0..random.random_range(0..120) {
            let moves = builder.position().legal_moves();
            let choices = if ply < 10 { moves.len().min(3) } else { moves.len() };
            let Some(index) = (choices > 0).then(|| random.random_range(0..choices)) else { break };
            assert!(builder.play(Some(moves[index * 7 % moves.len()])));
        }
        builder.finish([("Result", RESULTS[number % 4]), ("White", ["Even", "Odd"][number / 7 % 2])])
    };
    (0..count).map(&mut game).collect()
}

fn positions(game: &GameTree) -> Vec<Position> {
    [*game.start()].into_iter().chain(game.main_line().nodes().iter().map(Node::after)).collect()
}

fn at(position: &Position) -> GameFilter {
    GameFilter { fen: Some(position.fen()), ..GameFilter::default() }
}

/// For each move in UCI, its games by result.
fn explore(stored: &Stored, filter: &GameFilter) -> (u32, BTreeMap<String, [u32; 4]>) {
    let found = stored.finder().explore(&Query::new(filter).unwrap()).unwrap();
    let moves = found.moves.into_iter().map(|it| {
        let counts = it.results;
        (
            it.played.uci,
            [counts.white, counts.draws, counts.black, counts.games - counts.white - counts.draws - counts.black],
        )
    });
    (found.results.games, moves.collect())
}

#[test]
fn every_position_gives_the_games_and_moves_that_a_replay_does() {
    let games = random_games(2500);
    let (mut stored, lines) = (Stored::new(&games, 1100), games.iter().map(positions).collect::<Vec<_>>());
    stored.segments[1].hidden = (0..1100).step_by(9).collect();
    let is_hidden = |index: usize| (1100..2200).contains(&index) && (index - 1100).is_multiple_of(9);
    let (mut shared, mut unique) = (0, 0);
    for position in
        lines.iter().step_by(127).flat_map(|line| line.iter().take(12).chain(line.iter().skip(12).step_by(11)))
    {
        let reaching = lines.iter().enumerate().filter(|&(index, _)| !is_hidden(index));
        let reaching: Vec<(usize, usize)> = reaching
            .filter_map(|(index, line)| Some((index, line.iter().position(|it| it.repeats(position))?)))
            .collect();
        let numbers: Vec<u32> = reaching.iter().map(|&(index, _)| index as u32 + 1).collect();
        assert_eq!(stored.search(&at(position), GameOrder::Number), numbers, "{position:?}");
        for player in [None, Some("Odd")] {
            let (mut total, mut moves) = (0, BTreeMap::<String, [u32; 4]>::new());
            for &(index, ply) in
                reaching.iter().filter(|(index, _)| player.is_none_or(|_| games[*index].tag("White") == player))
            {
                total += 1;
                if let Some(node) = games[index].main_line().nodes().get(ply) {
                    moves.entry(node.uci()).or_default()[index % 4] += 1;
                }
            }
            let filter = GameFilter { player: player.map(String::from), ..at(position) };
            assert_eq!(explore(&stored, &filter), (total, moves), "{position:?}");
        }
        shared += usize::from(reaching.len() > 50);
        unique += usize::from(reaching.len() == 1);
    }
    assert!(shared > 25 && unique > 25, "{shared} {unique}");
}

#[test]
fn material_is_found_where_it_lasts_for_a_move() {
    let games = random_games(600);
    let stored = Stored::new(&games, 500);
    for text in ["KR v K", "K v K", "KRRPPP v KRRPPP", "KQRRBBNNPPPPPPP v KQRRBBNNPPPPPPPP", "KRRPPP v KQRRPP"] {
        let material = Material::parse(text).unwrap();
        let has_it = |game: &GameTree| {
            let line: Vec<bool> =
                positions(game).iter().map(|position| material.is_in(position)).chain([true]).collect();
            line.windows(2).any(|pair| pair == [true; 2])
        };
        let expected: Vec<u32> = (1..).zip(&games).filter(|(_, game)| has_it(game)).map(|(number, _)| number).collect();
        assert!(!expected.is_empty(), "{text}");
        assert_eq!(
            stored.search(&GameFilter { material: Some(text.into()), ..GameFilter::default() }, GameOrder::Number),
            expected
        );
    }
}

#[test]
fn positions_that_differ_only_in_their_rights_are_told_apart() {
    let lines =
        ["1. e4 e6 2. e5 d5 3. exd6 1-0", "1. e4 d6 2. e5 e6 3. Nf3 d5 4. Ng1 Nf6 5. Nf3 Ng8 6. Ng1 -- 7. d4 0-1"];
    // Once each they are found by replay, and twenty times each among the popular positions.
    for copies in [1, 20] {
        let stored = Stored::new(&read(&lines.repeat(copies).join("\n\n")), 100);
        let moves = |rights: &str| {
            let position = format!("rnbqkbnr/ppp2ppp/4p3/3pP3/8/8/PPPP1PPP/RNBQKBNR {rights}").parse().unwrap();
            explore(&stored, &at(&position)).1.into_keys().collect::<Vec<_>>()
        };
        assert_eq!(moves("w KQkq d6"), ["e5d6"]);
        assert_eq!(moves("w KQkq -"), ["d2d4"]);
        assert_eq!(moves("w Kkq -"), [""; 0]);
    }
}

#[test]
fn an_entry_that_names_a_wrong_block_gives_no_game() {
    // The index is that of other games, as if every key had collided.
    for (indexed, stored) in [("1. e4 e5 2. Nf3 *", "1. e4 e5 2. Nc3 *"), ("1. e4 *", "1. d4 *")] {
        let (indexed, mut stored) = (read(indexed), Stored::new(&read(stored), 1));
        let entries = SegmentId(1).part_ids().start + Part::Entries(0).number();
        stored.parts.insert(entries, Stored::new(&indexed, 1).parts[&entries].clone());
        assert_eq!(stored.search(&at(positions(&indexed[0]).last().unwrap()), GameOrder::Number), [0; 0]);
        assert_eq!(stored.search(&at(&Position::default()), GameOrder::Number), [1]);
    }
}

#[test]
fn a_game_with_other_rules_is_kept_but_not_explored() {
    let stored = Stored::new(&read("[Variant \"King of the Hill\"] 1. e4 1-0\n\n1. e4 0-1"), 100);
    assert_eq!(stored.search(&GameFilter::default(), GameOrder::Number), [1, 2]);
    assert_eq!(explore(&stored, &GameFilter::default()).1["e2e4"], [0, 0, 1, 0]);
}

#[test]
fn games_come_out_whole_and_a_changed_byte_is_noticed() {
    let games = random_games(300);
    let mut stored = Stored::new(&games, 200);
    let unpack = |stored: &Stored| {
        let (mut finder, mut trees) = (stored.finder(), Vec::new());
        let places = finder.search(&Query::default(), GameOrder::Number, usize::MAX)?.places;
        finder
            .for_each_game(&places, |_, game| game.unpack().map(|tree| trees.push(tree)).ok_or(Damaged))
            .map(|()| trees)
    };
    assert!(unpack(&stored) == Ok(games));
    stored.parts.values_mut().for_each(|part| part[0] ^= 1);
    assert_eq!(unpack(&stored), Err(Damaged));
    assert!(stored.finder().explore(&Query::default()).is_err());
}
