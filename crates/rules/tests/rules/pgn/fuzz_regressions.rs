//! Damaged files, and the inputs with which fuzzing has broken an invariant.

use proptest::{prelude::*, sample::Index};

use super::{cases::samples, invariants::check};
use crate::seeded;

#[test]
fn inputs_found_by_fuzzing_keep_the_invariants() {
    let findings: &[&[u8]] = &[
        // A tag's name changed as it was written, and so did its place among the others.
        "[Set♘p \"1\"] [FEN \"4k3/8/8/8/8/8/3P4/R3K3 w Q -\"] *".as_bytes(),
    ];
    findings.iter().for_each(|input| check(input));
}

const SIGNS: [&str; 24] = [
    "{", "}", "(", ")", "[", "]", "\"", "\\", ";", "%", "\n", "\r", " ", "$", "1.", "...", "--", "*", "1-0", "=", "½",
    "\0", "\u{feff}", "♘",
];

#[test]
fn damaged_samples_keep_the_invariants() {
    let samples = samples();
    let edits = prop::collection::vec((any::<Index>(), 0..3usize, prop::sample::select(&SIGNS[..])), 1..6);
    proptest!(seeded(4000), |(sample in any::<Index>(), edits in edits)| {
        let mut bytes = sample.get(&samples).1.clone();
        for (place, removed, added) in edits {
            let at = place.index(bytes.len());
            bytes.splice(at..(at + removed).min(bytes.len()), added.bytes());
        }
        check(&bytes);
    });
}
