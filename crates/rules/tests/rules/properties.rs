//! Properties that must hold in every position, including those that no game can reach.

use proptest::{prelude::*, sample::Index};
use touchmove_rules::{Position, Role, Square, Variant};

use crate::{position, seeded, sorted_uci};

fn from_play() -> impl Strategy<Value = Position> {
    let starts = prop_oneof![Just(Position::default()), (0..960u16).prop_map(|n| Position::chess960(n).unwrap())];
    (starts, prop::collection::vec(any::<Index>(), 0..120)).prop_map(|(start, choices)| {
        choices.iter().fold(start, |position, choice| match &position.legal_moves()[..] {
            [] => position,
            moves => position.play_unchecked(*choice.get(moves)),
        })
    })
}

/// Pieces on random squares, with whatever castling and en-passant rights happen to fit them.
fn scattered() -> impl Strategy<Value = Position> {
    let pieces = prop::collection::vec((0..64usize, prop::sample::select(&b"PPPPNBRRQppppnbrrq"[..])), 0..24);
    let kings = (prop_oneof![0..8usize, 0..64usize], prop_oneof![56..64usize, 0..64usize]);
    (pieces, kings, any::<(bool, bool)>(), 0..8u8).prop_filter_map("unplayable", |(pieces, kings, flags, file)| {
        let (white_to_move, is_chess960) = flags;
        let mut board = [b'1'; 64];
        for (square, letter) in pieces {
            let on_end_rank = !(8..56).contains(&square);
            board[square] = if on_end_rank && letter.eq_ignore_ascii_case(&b'p') { letter + 2 } else { letter };
        }
        (board[kings.0], board[kings.1]) = (b'K', b'k');
        let ranks: Vec<&str> = board.chunks(8).rev().map(|rank| str::from_utf8(rank).unwrap()).collect();
        let (turn, rank) = if white_to_move { ('w', 6) } else { ('b', 3) };
        let fen = format!("{} {turn} KQkq {}{rank}", ranks.join("/"), char::from(b'a' + file));
        Position::from_fen(&fen, is_chess960.then_some(Variant::Chess960)).ok()
    })
}

fn any_position() -> impl Strategy<Value = Position> {
    prop_oneof![from_play(), scattered()]
}

proptest! {
    #![proptest_config(seeded(600))]

    /// The explainer panics if it finds no fault, so this also shows that it agrees with the generator.
    #[test]
    fn every_pair_of_squares_is_legal_or_explained(position in any_position()) {
        let mut accepted = Vec::new();
        for from in Square::ALL {
            let promotions = Role::ALL.map(Some).into_iter().filter(|_| position.piece_at(from).is_some());
            for promotion in promotions.chain([None]) {
                for to in Square::ALL {
                    match position.find_move(from, to, promotion) {
                        Ok(legal) => accepted.push(position.uci(legal)),
                        Err(refusal) => {
                            let sentence = refusal.to_string();
                            assert!(sentence.ends_with('.') && !sentence.contains(". "), "{sentence}");
                            assert!(sentence.len() < 100, "{sentence}");
                            assert!(!refusal.squares().is_empty(), "{sentence}");
                            for (attacker, _) in refusal.attacks() {
                                assert_eq!(position.piece_at(attacker).unwrap().color, !position.turn());
                            }
                        }
                    }
                }
            }
        }
        accepted.sort();
        accepted.dedup();
        assert_eq!(accepted, sorted_uci(&position));
    }

    #[test]
    fn no_legal_move_leaves_the_king_in_check(position in any_position()) {
        for &legal in &position.legal_moves() {
            // Reading a FEN refuses a position in which the side that has just moved is in check.
            let next = position.play_unchecked(legal);
            assert_eq!(next.fen().parse::<Position>().unwrap().into_chess960(), next.into_chess960());
        }
    }

    #[test]
    fn castling_rights_read_back_with_no_variant_given(
        ranks in prop::array::uniform2((0..8usize, any::<u8>())),
        is_mirrored in any::<bool>(),
    ) {
        let rank = |(king, rooks): (usize, u8)| -> String {
            (0..8).map(|file| if file == king { 'k' } else if rooks >> file & 1 == 1 { 'r' } else { '1' }).collect()
        };
        let (black, white) = (rank(ranks[0]), rank(ranks[usize::from(!is_mirrored)]).to_uppercase());
        let letters = (1..64).map(|set| -> String {
            "KQkqCf".chars().enumerate().filter(|(index, _)| set >> index & 1 == 1).map(|(_, letter)| letter).collect()
        });
        for letters in letters {
            for variant in [None, Some(Variant::Standard), Some(Variant::Chess960)] {
                let fen = format!("{black}/pppppppp/8/8/8/8/PPPPPPPP/{white} w {letters}");
                let read = Position::from_fen(&fen, variant).unwrap();
                let again = position(&read.fen());
                // With no rights left, a FEN cannot show the variant, and no move depends on it.
                let has_rights = !read.fen().contains(" w - ");
                assert_eq!(if read.is_chess960() && !has_rights { again.into_chess960() } else { again }, read);
            }
        }
    }

    #[test]
    fn a_written_move_reads_back(position in any_position()) {
        for &legal in &position.legal_moves() {
            for text in [position.san(legal), position.uci(legal)] {
                assert_eq!(position.read_move(&text), Ok(legal), "{text}");
            }
        }
    }

    #[test]
    fn the_ways_out_of_check_are_the_legal_moves(position in any_position()) {
        let ways = position.ways_out();
        assert_eq!(ways.is_some(), position.is_check());
        if let Some(ways) = ways {
            assert_eq!(ways.king_moves.len() + ways.blocks.len() + ways.captures.len(), position.legal_moves().len());
            assert!(ways.blocks.iter().all(|&block| position.captured_by(block).is_none() || block.is_en_passant()));
        }
    }

    #[test]
    fn any_text_is_a_legal_move_or_a_printable_refusal(
        position in any_position(),
        texts in prop::collection::vec(prop::collection::vec(prop::sample::select(&SYMBOLS[..]), 0..7), 200),
    ) {
        for text in texts {
            for read in [position.read_move(&text.concat()), position.read_move_in(&text.concat(), "de".parse().unwrap())] {
                match read {
                    Ok(legal) => assert!(position.legal_moves().contains(&legal)),
                    Err(refusal) => assert!(!refusal.to_string().contains(char::is_control)),
                }
            }
        }
    }

    #[test]
    fn a_damaged_fen_is_playable_or_a_printable_error(at in any::<Index>(), symbol in prop::sample::select(&SYMBOLS[..])) {
        let mut fen = String::from("r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1");
        let at = at.index(fen.len());
        fen.replace_range(at..=at, symbol);
        match fen.parse::<Position>() {
            Ok(read) => assert_eq!(position(&read.fen()), read),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

const SYMBOLS: [&str; 42] = [
    "e4", "c3", "g1", "h8", "d6", "b", "B", "N", "K", "R", "q", "p", "x", "O", "-", "0", "1", "8", "9", "=", "+", ".",
    " ", "é", "♞", "\u{1b}", "ep", "castle", "/", "…", "c", "d", "a", " à ", " de ", "tour ", "é4", ";", "%2", "?",
    "\"", " hmvc ",
];
