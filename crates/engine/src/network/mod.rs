//! The evaluation: an efficiently updatable neural network (NNUE), with quantised weights.

pub mod shape;

use std::sync::LazyLock;

use shape::{BIAS_SCALE, HIDDEN, HIDDEN_SCALE, INPUTS, OUTPUT_BUCKETS, OUTPUT_SCALE, Perspective};
use touchmove_rules::{Changes, Color, Piece, Position, Role};

use crate::platform::memory;
use crate::types::{
    bitboard::{occupied, pieces_of, squares},
    value::{VALUE_PER_LOGIT, Value},
};

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Layer([i16; HIDDEN]);

struct Weights {
    inputs: Box<[Layer; INPUTS]>,
    biases: Layer,
    /// For each bucket, the weights for the side to move's layer, then for the other side's.
    outputs: [[Layer; 2]; OUTPUT_BUCKETS],
    output_biases: [i16; OUTPUT_BUCKETS],
}

static FILE: &[u8; 2 * ((INPUTS + 1 + 2 * OUTPUT_BUCKETS) * HIDDEN + OUTPUT_BUCKETS)] =
    include_bytes!("../../touchmove.nnue");

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    let mut numbers = FILE.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
    let mut number = || numbers.next().expect("the file's length is checked by its type");
    let mut layer = || Layer(std::array::from_fn(|_| number()));
    let mut inputs = Vec::with_capacity(INPUTS);
    memory::prefer_huge_pages(inputs.spare_capacity_mut());
    inputs.extend((0..INPUTS).map(|_| layer()));
    let (biases, outputs) = (layer(), std::array::from_fn(|_| [layer(), layer()]));
    let inputs = inputs.try_into().ok().expect("there is one for each input");
    Weights { inputs, biases, outputs, output_biases: std::array::from_fn(|_| number()) }
});

/// The hidden layer of one position, before activation. Each array is indexed by the colour whose perspective it is.
#[derive(Clone)]
struct Accumulator {
    layers: [Layer; 2],
    perspectives: [Perspective; 2],
    /// Layers are updated lazily, since many positions are never evaluated.
    is_computed: [bool; 2],
    /// The move that led to this position, or `None` at the root.
    changes: Option<Changes>,
}

/// A layer, and the pieces that it was computed for, by colour and role.
#[derive(Clone)]
struct CachedLayer {
    layer: Layer,
    pieces: [[u64; 6]; 2],
}

/// A stack of accumulators, one for each ply from the root.
pub struct Evaluator {
    weights: &'static Weights,
    stack: Vec<Accumulator>,
    top: usize,
    /// The last layer that was refreshed for each perspective. Few pieces have moved since, so it saves most of the next.
    cache: Vec<CachedLayer>,
}

#[inline(always)]
fn perspectives(position: &Position) -> [Perspective; 2] {
    Color::ALL.map(|side| Perspective::new(side, position.king(side)))
}

impl Evaluator {
    pub fn new(root: &Position) -> Evaluator {
        let accumulator = Accumulator {
            layers: [WEIGHTS.biases; 2],
            perspectives: perspectives(root),
            is_computed: [false; 2],
            changes: None,
        };
        let cache = vec![CachedLayer { layer: WEIGHTS.biases, pieces: [[0; 6]; 2] }; Perspective::COUNT];
        Evaluator { weights: &WEIGHTS, stack: vec![accumulator], top: 0, cache }
    }

    pub fn reset(&mut self, root: &Position) {
        self.top = 0;
        self.stack[0].perspectives = perspectives(root);
        self.stack[0].is_computed = [false; 2];
    }

    #[inline(always)]
    pub fn push(&mut self, changes: Changes, next: &Position) {
        self.top += 1;
        if self.top == self.stack.len() {
            self.grow();
        }
        let accumulator = &mut self.stack[self.top];
        accumulator.perspectives = perspectives(next);
        accumulator.is_computed = [false; 2];
        accumulator.changes = Some(changes);
    }

    /// The stack grows as it is needed, since many searches are tiny.
    #[cold]
    fn grow(&mut self) {
        self.stack.extend_from_within(..);
    }

    #[inline]
    pub fn pop(&mut self) {
        self.top -= 1;
    }

    /// Evaluates for the side to move. `position` must have the pieces of the top of the stack, but either side may be
    /// to move.
    ///
    /// The arithmetic is on wrapping integers, so the value is the same however it is vectorised.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position) -> Value {
        self.update_accumulator(Color::White, position);
        self.update_accumulator(Color::Black, position);
        let (layers, us) = (&self.stack[self.top].layers, position.turn() as usize);
        let bucket = shape::output_bucket(occupied(position).count_ones() as usize);
        let [ours, theirs] = &self.weights.outputs[bucket];
        let sum = activate(&layers[us], ours).wrapping_add(activate(&layers[1 - us], theirs));
        let value =
            i64::from(sum) * i64::from(VALUE_PER_LOGIT) / (i64::from(HIDDEN_SCALE).pow(2) * i64::from(OUTPUT_SCALE));
        value as Value + Value::from(self.weights.output_biases[bucket]) * VALUE_PER_LOGIT / Value::from(BIAS_SCALE)
    }

    /// Computes one side's layer at the top of the stack from the cache, since its king has changed every input.
    #[inline(always)]
    fn refresh(&mut self, side: Color, position: &Position) {
        let accumulator = &mut self.stack[self.top];
        let perspective = accumulator.perspectives[side as usize];
        let CachedLayer { layer, pieces } = &mut self.cache[perspective.index()];
        for color in Color::ALL {
            for role in Role::ALL {
                let now = pieces_of(position, color, role);
                let before = std::mem::replace(&mut pieces[color as usize][role as usize], now);
                let row = |square| &self.weights.inputs[perspective.input((square, Piece { color, role }))].0;
                for square in squares(now & !before) {
                    layer.0.iter_mut().zip(row(square)).for_each(|(unit, &weight)| *unit = unit.wrapping_add(weight));
                }
                for square in squares(before & !now) {
                    layer.0.iter_mut().zip(row(square)).for_each(|(unit, &weight)| *unit = unit.wrapping_sub(weight));
                }
            }
        }
        accumulator.layers[side as usize] = *layer;
        accumulator.is_computed[side as usize] = true;
    }

    /// Computes one side's layer at the top of the stack, from the nearest one below that has the same perspective.
    #[inline(always)]
    fn update_accumulator(&mut self, color: Color, position: &Position) {
        let side = color as usize;
        let (perspective, inputs) = (self.stack[self.top].perspectives[side], &self.weights.inputs);
        let mut computed = self.top;
        while !self.stack[computed].is_computed[side] {
            if computed == 0 || self.stack[computed - 1].perspectives[side] != perspective {
                return self.refresh(color, position);
            }
            computed -= 1;
        }
        for index in computed..self.top {
            let [before, accumulator] = self.stack.get_disjoint_mut([index, index + 1]).expect("both are on the stack");
            let Changes { lifted, placed, also_lifted, also_placed } =
                accumulator.changes.expect("only the root has none");
            let row = |placed| &inputs[perspective.input(placed)];
            let (from, to) = (&before.layers[side], &mut accumulator.layers[side]);
            match (also_lifted, also_placed) {
                (None, _) => update(to, from, [row(placed)], [row(lifted)]),
                (Some(victim), None) => update(to, from, [row(placed)], [row(lifted), row(victim)]),
                (Some(rook), Some(castled)) => update(to, from, [row(placed), row(castled)], [row(lifted), row(rook)]),
            }
            accumulator.is_computed[side] = true;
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

/// Squared clipped ReLU (SCReLU), times the output weights. A weight is under 2, so a unit times its weight fits in 16
/// bits, and the square costs one multiply-add.
#[inline(always)]
fn activate(layer: &Layer, weights: &Layer) -> i32 {
    layer.0.iter().zip(&weights.0).fold(0, |sum: i32, (&unit, &weight)| {
        let clipped = unit.clamp(0, HIDDEN_SCALE);
        sum.wrapping_add(i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped))
    })
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng, seq::IndexedRandom};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::types::{keys::Keys, value::MAX_PLY};

    #[test]
    fn incremental_updates_match_a_full_refresh() {
        let mut rng = ChaCha8Rng::seed_from_u64(5);
        for number in 0..120 {
            let mut position = match number % 3 {
                0 => "r3k2r/1P4p1/8/2ppP3/8/8/1p4P1/R3K2R w KQkq d6".parse().unwrap(),
                1 => "1rk3r1/8/8/8/8/8/8/1RK3R1 w GBgb -".parse().unwrap(),
                _ => Position::chess960(8 * number).unwrap(),
            };
            let (mut evaluator, mut keys) = (Evaluator::new(&position), Keys::new(&position));
            for _ in 0..MAX_PLY {
                let Some(&legal) = position.legal_moves().choose(&mut rng) else { break };
                let changes = position.changes(legal);
                position = position.play_unchecked(legal);
                evaluator.push(changes, &position);
                keys = keys.after(&changes, &position);
                assert_eq!(keys, Keys::new(&position));
                assert_eq!(keys.full, position.key());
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
