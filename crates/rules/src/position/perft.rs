use super::{
    Position,
    generate::{Count, Each},
};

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
        if depth == 0 {
            return 1;
        }
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("popcnt") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2") {
            // SAFETY: the processor has every feature that these functions were compiled for.
            #[expect(unsafe_code, reason = "a portable binary has no other way to the bit-counting instructions")]
            return unsafe { bit_instructions::nodes(self, depth) };
        }
        portable::nodes(self, depth)
    }
}

/// The same search, compiled once for each instruction set.
macro_rules! search {
    ($(#[$features:meta])*) => {
        use super::{Count, Each, Position};

        $(#[$features])*
        pub fn nodes(position: &Position, depth: u32) -> u64 {
            if depth == 1 {
                return leaves(position);
            }
            let mut total = 0;
            position.generate(&mut Each(|legal| {
                let next = position.play_unchecked(legal);
                total += if depth == 2 { leaves(&next) } else { nodes(&next, depth - 1) };
            }));
            total
        }

        $(#[$features])*
        #[inline(never)]
        fn leaves(position: &Position) -> u64 {
            let mut count = Count(0);
            position.generate(&mut count);
            count.0.into()
        }
    };
}

mod portable {
    search!();
}

#[cfg(target_arch = "x86_64")]
mod bit_instructions {
    search!(#[target_feature(enable = "popcnt,bmi1,bmi2")]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_portable_search_counts_what_the_chosen_one_does() {
        let position: Position = "r3k2r/1P4p1/8/3pP3/8/8/6p1/R3K2R w KQkq d6".parse().unwrap();
        assert_eq!(portable::nodes(&position, 4), position.perft(4));
    }
}
