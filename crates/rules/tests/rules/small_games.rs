//! The small games: their moves without kings, their refusals, their endings and their PGN.

use std::{collections::BTreeSet, time::Duration};

use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use shakmaty::{Bitboard, Rank, attacks, fen::Fen};
use touchmove_rules::{
    Action, AnyPosition, Code,
    Color::{Black, White},
    Ending, Game, Position,
    SmallGame::{self, *},
    Square, Target, TimeControl,
    pgn::Reader,
};

const KINGLESS: [SmallGame; 4] = [PawnRace, QueenAgainstPawns, RookAgainstPawns, KnightAgainstPawns];

fn small(game: SmallGame, moves: &str) -> Game<AnyPosition> {
    let mut game = Game::small(game);
    for text in moves.split_whitespace() {
        game.play(text).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
    }
    game
}

/// Every position in which a move was made, in some random games of each kind.
fn random_positions(games: usize) -> Vec<AnyPosition> {
    let (mut rng, mut positions) = (ChaCha8Rng::seed_from_u64(960), Vec::new());
    for kind in KINGLESS.into_iter().cycle().take(games) {
        let mut game = Game::small(kind);
        while game.outcome().is_none() {
            let position = *game.position();
            game.play(&position.san(*position.legal_moves().choose(&mut rng).unwrap())).unwrap();
            positions.push(position);
        }
    }
    positions
}

/// The moves of a FEN without kings, from shakmaty's reading of it and its attack tables.
fn oracle_moves(fen: &str) -> BTreeSet<String> {
    let setup = fen.parse::<Fen>().unwrap().into_setup();
    let (board, us) = (&setup.board, setup.turn);
    let mut moves = BTreeSet::new();
    for from in board.by_color(us) {
        let piece = board.piece_at(from).unwrap();
        let mut targets = attacks::attacks(from, piece, board.occupied()) & !board.by_color(us);
        if piece.role == shakmaty::Role::Pawn {
            targets &= board.occupied() | Bitboard::from_iter(setup.ep_square);
            let steps = if from.rank() == us.relative_rank(Rank::Second) { 2 } else { 1 };
            let ahead = (1..=steps).filter_map(|step| from.offset(us.fold_wb(8, -8) * step));
            targets.extend(ahead.take_while(|&to| !board.occupied().contains(to)));
        }
        moves.extend(targets.into_iter().map(|to| format!("{from}{to}")));
    }
    moves
}

#[test]
fn moves_without_kings_are_the_oracles() {
    let mut en_passants = 0;
    for position in random_positions(400) {
        let legal = position.legal_moves();
        let ours: BTreeSet<String> = legal.iter().map(|&legal| position.uci(legal)).collect();
        assert_eq!((ours.len(), &ours), (legal.len(), &oracle_moves(&position.fen())), "{position:?}");
        en_passants += legal.iter().filter(|legal| legal.is_en_passant()).count();
    }
    assert!(en_passants > 20);
}

fn perft(position: &AnyPosition, depth: u32) -> u64 {
    match depth {
        0 => 1,
        _ if position.is_lost() => 0,
        _ => position.legal_moves().iter().map(|&legal| perft(&position.play_unchecked(legal), depth - 1)).sum(),
    }
}

/// python-chess, which allows boards without kings, gave these counts.
#[test]
fn the_trees_without_kings_have_the_known_sizes() {
    let counts = [(PawnRace, 5), (QueenAgainstPawns, 4), (RookAgainstPawns, 5), (KnightAgainstPawns, 7)]
        .map(|(game, depth)| perft(&game.into(), depth));
    assert_eq!(counts, [815968, 94798, 170915, 15488]);
}

#[test]
fn every_other_move_without_kings_is_refused_with_a_reason_about_the_board() {
    let mut codes = BTreeSet::new();
    for position in random_positions(12) {
        let legal = oracle_moves(&position.fen());
        for (from, to) in position.pieces().flat_map(|(from, _)| Square::ALL.map(|to| (from, to))) {
            let uci = format!("{from}{to}");
            match position.read_move(&uci) {
                Ok(read) => assert!(legal.contains(&uci) && position.uci(read) == uci, "{uci} in {position:?}"),
                Err(refusal) => {
                    assert!(!legal.contains(&uci) && !refusal.squares().is_empty(), "{uci} in {position:?}");
                    codes.insert(refusal.code().as_str());
                }
            }
        }
    }
    let expected = "en_passant_expired not_your_piece own_piece_on_target path_blocked pawn_blocked \
                    pawn_double_step_used pawn_nothing_to_capture wrong_pattern";
    assert_eq!(Vec::from_iter(codes).join(" "), expected);
}

#[test]
fn typed_moves_are_read_and_explained_without_kings() {
    let game = small(PawnRace, "a4 b5 axb5 h5 b6 h4 b7 h3");
    let position = game.position();
    for text in ["b8", "b7b8", "b7b8q", "b8=N", "pawn to b8"] {
        assert_eq!(position.san(position.read_move(text).unwrap()), "b8");
    }
    let refused = [("O-O", Code::CastleRightLost), ("Ke2", Code::NoPiece), ("c4=Q", Code::PromotionInvalid)];
    for (text, code) in refused {
        assert_eq!(position.read_move(text).unwrap_err().code(), code, "{text}");
    }
    let start = AnyPosition::from(KnightAgainstPawns);
    assert_eq!(start.uci(start.read_move_in("Sc3", "de".parse().unwrap()).unwrap()), "b1c3");
}

#[test]
fn each_way_to_win_ends_the_game() {
    for (kind, moves, ending, sentence) in [
        (PawnRace, "e4 a5 e5 d5 exd6 a4 d7 a3 d8", Ending::FarSide, "White wins by reaching the far side."),
        (QueenAgainstPawns, "Qd6 cxd6", Ending::AllCaptured, "Black wins: White has no piece left."),
        (KnightAgainstPawns, "Nc3 d5 Nxd5 c5 Nb6 c4 Nxc4", Ending::AllCaptured, "White wins: Black has no piece left."),
        (KnightAgainstPawns, "Nc3 d5 Nxd5 c6 Nb4 c5 Nd5 c4 Nc3", Ending::Blocked, "White wins: Black cannot move."),
        (FirstCheck, "e4 d5 Bb5", Ending::FirstCheck, "White wins by giving the first check."),
        (FirstCheck, "f3 e5 g4 Qh4", Ending::FirstCheck, "Black wins by giving the first check."),
        (CaptureFive, "f3 e5 g4 Qh4", Ending::Checkmate, "Black wins by checkmate."),
        (
            CaptureFive,
            "e4 a6 Qh5 a5 Qxh7 a4 Qxh8 a3 Qxg8 axb2 Qxg7 bxa1=Q Qxf8",
            Ending::FiveCaptures,
            "White wins by capturing five.",
        ),
    ] {
        let outcome = small(kind, moves).outcome().expect(moves);
        assert_eq!((outcome.ending(), outcome.to_string().as_str()), (ending, sentence));
    }
    let targets = SmallGame::ALL.map(|game| [game.target(White), game.target(Black)]);
    let against_pawns = |count| [Target::Captures(count), Target::FarSide];
    let expected = [
        [Target::FarSide; 2],
        against_pawns(8),
        against_pawns(5),
        against_pawns(2),
        [Target::Captures(5); 2],
        [Target::Check; 2],
    ];
    assert_eq!(targets, expected);
}

#[test]
fn a_forfeit_loses_although_nobody_can_mate() {
    let minute = TimeControl::new(Duration::from_secs(60), Duration::ZERO).unwrap();
    let mut game = Game::small(KnightAgainstPawns).with_clocks(minute, minute);
    for text in ["Nc3", "c5", "Ne4"] {
        game.play(text).unwrap();
    }
    assert_eq!(game.act(Black, Action::Move("c4"), Duration::from_secs(61)).unwrap_err().code(), Code::GameOver);
    assert_eq!(game.outcome().unwrap().to_string(), "White wins: Black ran out of time.");
}

#[test]
fn a_small_game_with_kings_is_drawn_by_repetition_but_is_not_chess() {
    let game = small(FirstCheck, &"Nf3 Nf6 Ng1 Ng8 ".repeat(4));
    assert_eq!(game.outcome().unwrap().ending(), Ending::FivefoldRepetition);
    assert!(game.to_chess().is_none());

    let mut chess = Game::starting_at(AnyPosition::from(Position::default()));
    chess.play("e4").unwrap();
    assert_eq!(chess.to_chess().unwrap().pgn(&[]), crate::game("", "e4").pgn(&[]));
}

#[test]
fn the_pgn_names_the_game_so_that_no_reader_takes_it_for_chess() {
    let pgn = small(QueenAgainstPawns, "Qd6 cxd6").pgn(&[]);
    let end = "[Result \"0-1\"]\n[FEN \"8/pppppppp/8/8/8/8/8/3Q4 w - - 0 1\"]\n[SetUp \"1\"]\n[Termination \"normal\"]\n\
               [Variant \"Queen against pawns\"]\n\n1. Qd6 cxd6 0-1\n\n";
    assert!(pgn.ends_with(end), "{pgn}");
    let read = |pgn: &str| Reader::new(pgn.as_bytes()).next().unwrap().unwrap();
    assert!(read(&pgn).unwrap_err().to_string().contains("This variant has other rules"));
    assert!(read(&small(FirstCheck, "e4 d5 Bb5").pgn(&[])).unwrap().has_other_rules());
}
