//! The stable position key.

use touchmove_rules::{Color, Piece, Role, Square};

use crate::{game, position};

/// Keys are stored and sent between machines, so these numbers must never change.
#[test]
fn keys_have_their_known_values() {
    let known = [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 0xb9f8_ccc2_b2b5_039b),
        ("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -", 0x02dd_70e6_55af_5023),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", 0x5ffb_1611_0edc_6ded),
        ("1r2k1r1/8/8/8/8/8/8/1R2K1R1 b Gb -", 0x56d7_a1d0_b403_eb5a),
        ("4k3/8/8/8/8/8/8/4K3 w - -", 0xd933_5a52_334c_2f4e),
    ];
    for (fen, key) in known {
        assert_eq!(position(fen).key(), key, "{fen}");
    }
    // The first output of SplitMix64 from seed 0.
    assert_eq!(Piece { color: Color::White, role: Role::Pawn }.key_on(Square::A1), 0xe220_a839_7b1d_cdaf);
}

#[test]
fn the_key_covers_the_turn_and_the_rights_but_the_placement_key_does_not() {
    let [first, others @ ..] =
        ["w Q d6", "w Q -", "w - d6", "b Q -"].map(|state| position(&format!("4k3/8/8/3pP3/8/8/8/R3K3 {state}")));
    for other in others {
        assert_ne!(other.key(), first.key(), "{other}");
        assert_eq!(other.placement_key(), first.placement_key(), "{other}");
    }
}

#[test]
fn the_key_ignores_the_counters_and_an_illegal_en_passant_capture() {
    assert_eq!(game("", "Nf3 Nf6 Ng1 Ng8").position().key(), game("", "").position().key());
    let pinned = |square| position(&format!("k3r3/8/8/3pP3/8/8/8/4K3 w - {square}")).key();
    assert_eq!(pinned("d6"), pinned("-"));
}

#[test]
fn the_placement_key_can_be_updated_from_a_moves_changes() {
    // White can castle, capture en passant and promote.
    let before = position("rn2k3/1P6/8/3pP3/8/8/8/R3K2R w KQq d6");
    for legal in before.legal_moves() {
        let changes = before.changes(legal);
        let toggled =
            [changes.lifted, changes.placed].into_iter().chain(changes.also_lifted).chain(changes.also_placed);
        let updated = toggled.fold(before.placement_key(), |key, (square, piece)| key ^ piece.key_on(square));
        assert_eq!(updated, before.play_unchecked(legal).placement_key(), "{}", before.san(legal));
    }
}
