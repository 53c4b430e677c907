//! The exact result of rook against knight. Its wins take up to 27 moves, which no rule of thumb or short search finds.
//!
//! The bitbase is solved on first use, in about a tenth of a second.

use std::{
    sync::{LazyLock, Once},
    thread,
};

use touchmove_rules::{Color, Position, Role};

use crate::squares::{A_FILE, H_FILE, king_steps, sideways, squares};

/// The squares of the rook's king, the rook and the knight.
type Men = [usize; 3];

/// By [`index`], and by whether the defender is to move: the squares on which the defending king loses.
type Bitbase = Vec<[u64; 2]>;

static BITBASE: LazyLock<Bitbase> = LazyLock::new(solve);

/// Whether the side with the rook wins. The two kings, the rook and the other side's knight must be all that there is.
pub fn is_won(position: &Position, attacker: Color) -> bool {
    let [rook, knight] = [Role::Rook, Role::Knight].map(|role| position.role_bits(role).trailing_zeros() as usize);
    let men = [position.king(attacker) as usize, rook, knight];
    losses(&BITBASE, men, usize::from(position.turn() != attacker)) >> position.king(!attacker) as u8 & 1 == 1
}

/// Starts solving on another thread, so that a search in time trouble does not have to wait for it later.
pub fn prepare() {
    static STARTED: Once = Once::new();
    // Without a thread, the first search that needs it solves it.
    STARTED.call_once(|| drop(thread::Builder::new().spawn(|| _ = LazyLock::force(&BITBASE))));
}

/// The rook's king must be in the quarter of the board from a1 to d4. The other quarters are its mirror images.
fn index([king, rook, knight]: Men) -> usize {
    (king / 8 * 4 + king % 8) << 12 | rook << 6 | knight
}

fn losses(bitbase: &Bitbase, men: Men, turn: usize) -> u64 {
    let (files, ranks) = (men[0] % 8 > 3, men[0] / 8 > 3);
    let set = bitbase[index(men.map(|square| square ^ (7 * usize::from(files) + 56 * usize::from(ranks))))][turn];
    let set = if files { set.reverse_bits() } else { set };
    if files == ranks { set } else { set.swap_bytes() }
}

/// Retrograde analysis, for all 64 squares of the defending king at once.
fn solve() -> Bitbase {
    let all = || (0..16 << 12).map(|index: usize| [(index >> 14) * 8 + (index >> 12) % 4, index >> 6 & 63, index & 63]);
    let covered: Vec<u64> = all().map(|[king, rook, knight]| rook_attacks(rook, 1 << king | 1 << knight)).collect();
    let (mut bitbase, mut has_grown) = (vec![[0; 2]; covered.len()], true);
    while std::mem::take(&mut has_grown) {
        for men in all().filter(|&[king, rook, knight]| king != rook && king != knight && rook != knight) {
            let vacant = !(king_steps(1 << men[0]) | 1 << men[0] | 1 << men[1] | 1 << men[2]);
            let known = bitbase[index(men)];
            bitbase[index(men)][0] = attacker_wins(&bitbase, covered[index(men)], men) & vacant & !covered[index(men)];
            bitbase[index(men)][1] = defender_loses(&bitbase, &covered, men) & vacant;
            has_grown |= bitbase[index(men)] != known;
        }
    }
    bitbase
}

fn attacker_wins(bitbase: &Bitbase, covered: u64, [king, rook, knight]: Men) -> u64 {
    let (guarded, mut wins) = (knight_attacks(knight), 0);
    for to in squares(king_steps(1 << king) & !guarded & !(1 << rook)).map(|to| to as usize) {
        wins |= if to == knight { lone_king_loses(to, rook) } else { losses(bitbase, [to, rook, knight], 1) };
    }
    let is_check = guarded >> king & 1 == 1;
    // A king on a square that the rook passes would be in check out of turn, so it needs no thought here.
    for to in squares(covered & if is_check { 1 << knight } else { !(1 << king) }).map(|to| to as usize) {
        wins |= if to == knight { lone_king_loses(king, to) } else { bitbase[index([king, to, knight])][1] };
    }
    wins
}

fn defender_loses(bitbase: &Bitbase, covered: &[u64], men @ [king, rook, knight]: Men) -> u64 {
    if knight_attacks(knight) >> rook & 1 == 1 {
        return 0;
    }
    let open = !(king_steps(1 << king) | 1 << king | 1 << knight | covered[index(men)]);
    let (mut can_move, mut can_escape) = (king_steps(open), king_steps(open & !bitbase[index(men)][0]));
    for to in squares(knight_attacks(knight) & !(1 << king)) {
        let after = index([king, rook, to as usize]);
        let legal = !(covered[after] | 1 << to as u8);
        (can_move, can_escape) = (can_move | legal, can_escape | legal & !bitbase[after][0]);
    }
    (can_move | covered[index(men)]) & !can_escape
}

/// Once the knight is gone, the defender loses unless it is stalemate or the rook can be taken.
fn lone_king_loses(king: usize, rook: usize) -> u64 {
    let (near, covered) = (king_steps(1 << king) | 1 << king, rook_attacks(rook, 1 << king));
    let open = !(near | covered);
    (king_steps(open) | covered) & !king_steps(open & 1 << rook) & !near
}

fn rook_attacks(from: usize, occupied: u64) -> u64 {
    let ray = |step: fn(u64) -> u64| {
        let (mut all, mut next) = (0, step(1 << from));
        while next != 0 {
            (all, next) = (all | next, step(next & !occupied));
        }
        all
    };
    ray(|set| set << 8) | ray(|set| set >> 8) | ray(|set| (set & !H_FILE) << 1) | ray(|set| (set & !A_FILE) >> 1)
}

fn knight_attacks(from: usize) -> u64 {
    let one = sideways(1 << from);
    let two = sideways(one) & !(1 << from);
    one << 16 | one >> 16 | two << 8 | two >> 8
}
