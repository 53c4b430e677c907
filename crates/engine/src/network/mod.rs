//! The evaluation: a quantised network whose first layer is updated move by move.

pub mod shape;

use std::sync::LazyLock;

use shape::{HIDDEN, HIDDEN_ONE, INPUTS, OUTPUT_ONE, OUTPUTS, VALUE_PER_LOGIT, View};
use touchmove_rules::{Changes, Color, Position};

use crate::types::value::{MAX_PLY, Value};

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Layer([i16; HIDDEN]);

struct Weights {
    inputs: Box<[Layer; INPUTS]>,
    biases: Layer,
    /// For the side to move's layer, and for the other's.
    outputs: [[Layer; 2]; OUTPUTS],
    output_biases: [i16; OUTPUTS],
}

const FILE: &[u8; 2 * ((INPUTS + 1 + 2 * OUTPUTS) * HIDDEN + OUTPUTS)] = include_bytes!("../../touchmove.nnue");

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    let mut numbers = FILE.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
    let mut number = || numbers.next().expect("the file's length is checked by its type");
    let mut layer = || Layer(std::array::from_fn(|_| number()));
    let inputs: Box<[Layer]> = (0..INPUTS).map(|_| layer()).collect();
    let (biases, outputs) = (layer(), std::array::from_fn(|_| [layer(), layer()]));
    let inputs = inputs.try_into().ok().expect("there is one for each input");
    Weights { inputs, biases, outputs, output_biases: std::array::from_fn(|_| number()) }
});

/// One position on the path from the root.
#[derive(Clone)]
struct Step {
    layers: [Layer; 2],
    views: [View; 2],
    /// A layer is worked out only if it is needed, and many never are.
    is_ready: [bool; 2],
    /// What led here. The root has none.
    changes: Option<Changes>,
}

pub struct Evaluator {
    weights: &'static Weights,
    path: Vec<Step>,
    top: usize,
}

#[inline(always)]
fn views(position: &Position) -> [View; 2] {
    Color::ALL.map(|side| View::new(side, position.king(side)))
}

impl Evaluator {
    pub fn new(root: &Position) -> Evaluator {
        let step = Step { layers: [WEIGHTS.biases; 2], views: views(root), is_ready: [false; 2], changes: None };
        Evaluator { weights: &WEIGHTS, path: vec![step; MAX_PLY + 2], top: 0 }
    }

    pub fn reset(&mut self, root: &Position) {
        (self.top, self.path[0].views, self.path[0].is_ready) = (0, views(root), [false; 2]);
    }

    #[inline(always)]
    pub fn push(&mut self, changes: Changes, next: &Position) {
        self.top += 1;
        let step = &mut self.path[self.top];
        (step.views, step.is_ready, step.changes) = (views(next), [false; 2], Some(changes));
    }

    #[inline]
    pub fn pop(&mut self) {
        self.top -= 1;
    }

    /// `position` is the one at the end of the path, with either side to move.
    ///
    /// The arithmetic is in whole numbers that wrap, so it gives the same value however it is vectorised.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position) -> Value {
        self.bring_up_to_date(0, position);
        self.bring_up_to_date(1, position);
        let (layers, us) = (&self.path[self.top].layers, position.turn() as usize);
        let output = shape::output(
            (position.color_bits(Color::White) | position.color_bits(Color::Black)).count_ones() as usize,
        );
        let [ours, theirs] = &self.weights.outputs[output];
        let sum = activate(&layers[us], ours).wrapping_add(activate(&layers[1 - us], theirs));
        let scaled = sum / i32::from(HIDDEN_ONE) + i32::from(self.weights.output_biases[output]);
        (i64::from(scaled) * i64::from(VALUE_PER_LOGIT) / (i64::from(HIDDEN_ONE) * i64::from(OUTPUT_ONE))) as Value
    }

    #[inline(always)]
    fn bring_up_to_date(&mut self, side: usize, position: &Position) {
        let (view, inputs) = (self.path[self.top].views[side], &self.weights.inputs);
        let mut seen_alike = (0..=self.top).rev().take_while(|&index| self.path[index].views[side] == view);
        let Some(ready) = seen_alike.find(|&index| self.path[index].is_ready[side]) else {
            // The king has crossed the middle, so every input has changed.
            let mut layer = self.weights.biases;
            for placed in position.pieces() {
                let added = &inputs[view.input(placed)];
                (0..HIDDEN).for_each(|unit| layer.0[unit] = layer.0[unit].wrapping_add(added.0[unit]));
            }
            (self.path[self.top].layers[side], self.path[self.top].is_ready[side]) = (layer, true);
            return;
        };
        for index in ready..self.top {
            let [before, step] = self.path.get_disjoint_mut([index, index + 1]).expect("they are on the path");
            let Changes { lifted, placed, also_lifted, also_placed } = step.changes.expect("only the root has none");
            let row = |placed| &inputs[view.input(placed)];
            let (from, to) = (&before.layers[side], &mut step.layers[side]);
            match (also_lifted, also_placed) {
                (None, _) => update(to, from, [row(placed)], [row(lifted)]),
                (Some(victim), None) => update(to, from, [row(placed)], [row(lifted), row(victim)]),
                (Some(rook), Some(castled)) => update(to, from, [row(placed), row(castled)], [row(lifted), row(rook)]),
            }
            step.is_ready[side] = true;
        }
    }
}

#[inline(always)]
fn update<const A: usize, const R: usize>(to: &mut Layer, from: &Layer, added: [&Layer; A], removed: [&Layer; R]) {
    for unit in 0..HIDDEN {
        let sum = added.iter().fold(from.0[unit], |sum, row| sum.wrapping_add(row.0[unit]));
        to.0[unit] = removed.iter().fold(sum, |sum, row| sum.wrapping_sub(row.0[unit]));
    }
}

/// A weight is under 2, so a unit times its weight fits in 16 bits, and the square costs one multiply-and-add.
#[inline(always)]
fn activate(layer: &Layer, weights: &Layer) -> i32 {
    layer.0.iter().zip(&weights.0).fold(0, |sum: i32, (&unit, &weight)| {
        let clipped = unit.clamp(0, HIDDEN_ONE);
        sum.wrapping_add(i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped))
    })
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng, seq::IndexedRandom};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::types::keys::Keys;

    #[test]
    fn what_is_updated_move_by_move_equals_what_is_worked_out_afresh() {
        let mut rng = ChaCha8Rng::seed_from_u64(5);
        for number in 0..120 {
            let mut position = match number % 3 {
                0 => "r3k2r/1P4p1/8/2ppP3/8/8/1p4P1/R3K2R w KQkq d6".parse().unwrap(),
                1 => "1rk3r1/8/8/8/8/8/8/1RK3R1 w GBgb -".parse().unwrap(),
                _ => Position::chess960(8 * number).unwrap(),
            };
            let (mut evaluator, mut keys) = (Evaluator::new(&position), Keys::of(&position));
            for _ in 0..MAX_PLY {
                let Some(&legal) = position.legal_moves().choose(&mut rng) else { break };
                let changes = position.changes(legal);
                position = position.play_unchecked(legal);
                evaluator.push(changes, &position);
                keys = keys.after(&changes, &position);
                assert_eq!(keys, Keys::of(&position));
                if rng.random_bool(0.4) {
                    assert_eq!(evaluator.evaluate(&position), Evaluator::new(&position).evaluate(&position));
                }
            }
        }
    }

    #[test]
    fn it_counts_material_and_is_fair_to_both_colours_and_wings() {
        let value = |fen: &str| {
            let position = fen.parse().unwrap();
            Evaluator::new(&position).evaluate(&position)
        };
        let knight_up = value("6k1/ppp2ppp/8/8/8/5N2/PPP2PPP/6K1 w");
        assert!(knight_up > 300, "{knight_up}");
        assert_eq!(value("6k1/ppp2ppp/5n2/8/8/8/PPP2PPP/6K1 b"), knight_up);
        assert_eq!(value("1k6/ppp2ppp/8/8/8/2N5/PPP2PPP/1K6 w"), knight_up);
    }
}
