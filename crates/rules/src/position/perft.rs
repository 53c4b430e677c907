//! Perft: counting move sequences, to test and time the generator.

use super::{MoveList, Position, sink::MoveCounter};
use crate::board::{AnyCpu, Color, Cpu, on_cpu};

impl Position {
    /// Counts the sequences of `depth` legal plies from here: the usual test of a move generator.
    ///
    /// It uses one thread and no hash table, counts the last ply without playing it, and ignores draws
    /// by rule. It recurses once for each ply.
    ///
    /// ```
    /// assert_eq!(touchmove_rules::Position::default().perft(4), 197_281);
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        self.perft_on(AnyCpu::best(), depth)
    }

    fn perft_on(&self, any_cpu: AnyCpu, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut list = MoveList::default();
        self.list_moves_on(any_cpu, &mut list);
        let moves = &list;
        match (depth, self.turn) {
            (1, _) => moves.len() as u64,
            (2, Color::White) => on_cpu!(any_cpu, |cpu| self.count_replies(cpu, Color::White, moves)),
            (2, Color::Black) => on_cpu!(any_cpu, |cpu| self.count_replies(cpu, Color::Black, moves)),
            _ => moves.iter().map(|&legal| self.play_unchecked(legal).perft_on(any_cpu, depth - 1)).sum(),
        }
    }

    #[inline(always)]
    fn count_replies(&self, cpu: impl Cpu, us: Color, moves: &MoveList) -> u64 {
        let mut replies = MoveCounter(0);
        for &legal in moves {
            self.play_by_role(us, legal).generate_for(cpu, !us, &mut replies);
        }
        replies.0.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_processors_generator_counts_what_the_portable_one_does() {
        for fen in [
            "r3k2r/1P4p1/8/3pP3/8/8/6p1/R3K2R w KQkq d6",
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq -",
            "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -",
            "1rk3r1/8/7q/8/8/Q7/8/1RK3R1 w GBgb -",
        ] {
            let position: Position = fen.parse().unwrap();
            let expected = position.perft_on(AnyCpu::Portable, 4);
            assert_eq!(position.perft(4), expected, "{fen}");
            for any_cpu in AnyCpu::accelerated() {
                assert_eq!(position.perft_on(any_cpu, 4), expected, "{fen}");
            }
        }
    }
}
