//! Compresses a table, as the engine's `coding` module describes.

use touchmove_engine::training::{
    coding::{self, Block, CELLS, CONTEXTS, Coder, Model, probability},
    layout::Material,
};

/// How often the model is fitted. Each model changes which values the free cells get, and so the next model.
const PASSES: usize = 3;

/// The lowest and highest value that a cell may have. Many may have any, such as those of illegal positions.
pub type Allowed = [u8; 2];
pub const ANY: Allowed = [0, u8::MAX];

/// Gives the block that a block is predicted from.
type Parents<'a> = &'a dyn Fn(usize) -> Option<usize>;

/// The table as it is stored. Panics unless each block decodes to what it may hold.
pub fn encode(material: Material, parents: Parents, blocks: &[[Allowed; CELLS]]) -> Vec<u8> {
    let mut model = [192; CONTEXTS + 1];
    model[CONTEXTS] = most_common(blocks.as_flattened());
    for _ in 0..PASSES {
        let mut counts = vec![[0_u64; 2]; CONTEXTS];
        for_each_block(parents, blocks, |index, parent| {
            let emit = |context: usize, is_yes| counts[context][usize::from(is_yes)] += 1;
            Answers { model: &model, block: &blocks[index], emit }.walk(material, parent)
        });
        for (byte, [no, yes]) in model.iter_mut().zip(counts) {
            let wanted = ((2 * yes + 1) * 32_768 / (yes + no + 1)) as u32;
            *byte = (0..=u8::MAX).min_by_key(|&byte| probability(byte).abs_diff(wanted)).expect("there are bytes");
        }
    }
    let mut encoded = vec![Vec::new(); blocks.len()];
    for_each_block(parents, blocks, |index, parent| {
        let mut encoder = RangeEncoder { bytes: Vec::new(), low: 0, range: u32::MAX };
        let emit = |context: usize, is_yes| encoder.push(probability(model[context]), is_yes);
        Answers { model: &model, block: &blocks[index], emit }.walk(material, parent);
        encoded[index] = encoder.finish();
        let decoded = coding::decode(material, &model, parent, &encoded[index]);
        assert!(all_fit(&blocks[index], &decoded));
        decoded
    });
    let length = |bytes: &Vec<u8>| u16::try_from(bytes.len()).expect("no block grows sixteenfold").to_le_bytes();
    [model.to_vec(), encoded.iter().flat_map(length).collect(), encoded.concat()].concat()
}

/// Calls `code` with each block's index and with what it returned for the block's parent.
fn for_each_block(parents: Parents, blocks: &[[Allowed; CELLS]], mut code: impl FnMut(usize, Option<&Block>) -> Block) {
    let mut order: Vec<usize> = (0..blocks.len()).collect();
    order.sort_by_key(|&index| std::iter::successors(Some(index), |&index| parents(index)).count());
    let mut values = vec![[0; CELLS]; blocks.len()];
    for index in order {
        values[index] = code(index, parents(index).map(|parent| &values[parent]));
    }
}

fn most_common(cells: &[Allowed]) -> u8 {
    let mut counts = [0; 256];
    for &[lowest, highest] in cells {
        counts[usize::from(lowest)] += usize::from(lowest == highest);
    }
    (0..=u8::MAX).rev().max_by_key(|&value| counts[usize::from(value)]).expect("there are bytes")
}

fn fits([lowest, highest]: Allowed, value: u8) -> bool {
    (lowest..=highest).contains(&value)
}

fn all_fit(allowed: &[Allowed], values: &[u8]) -> bool {
    allowed.iter().zip(values).all(|(&allowed, &value)| fits(allowed, value))
}

/// Gives likely answers that describe a block, and calls `emit` with each and its context.
struct Answers<'a, F> {
    model: &'a Model,
    block: &'a [Allowed; CELLS],
    emit: F,
}

impl<F: FnMut(usize, bool)> Answers<'_, F> {
    fn walk(mut self, material: Material, parent: Option<&Block>) -> Block {
        coding::walk(material, self.model[CONTEXTS], parent, &mut self)
    }

    fn answer(&mut self, context: usize, is_yes: bool) -> bool {
        (self.emit)(context, is_yes);
        is_yes
    }
}

impl<F: FnMut(usize, bool)> Coder for Answers<'_, F> {
    fn repeats(&mut self, context: usize, start: usize, values: &[u8]) -> bool {
        self.answer(context, all_fit(&self.block[start..], values))
    }

    fn equals(&mut self, context: usize, cell: usize, guess: u8, later: &[u8]) -> bool {
        let allowed = self.block[cell];
        let has_choice = || later.iter().any(|&other| other != guess && fits(allowed, other));
        self.answer(context, fits(allowed, guess) && (probability(self.model[context]) >= 1 << 15 || !has_choice()))
    }

    fn difference_bit(&mut self, context: usize, cell: usize, base: u8, bit: u32) -> bool {
        let [_, highest] = self.block[cell];
        self.answer(context, highest.wrapping_sub(base) >> bit & 1 == 1)
    }
}

struct RangeEncoder {
    bytes: Vec<u8>,
    low: u32,
    range: u32,
}

impl RangeEncoder {
    fn push(&mut self, probability: u32, is_yes: bool) {
        let bound = (self.range >> 16) * probability;
        if is_yes {
            self.range = bound;
        } else {
            self.raise(bound);
            self.range -= bound;
        }
        while self.range < 1 << 24 {
            self.bytes.push((self.low >> 24) as u8);
            (self.low, self.range) = (self.low << 8, self.range << 8);
        }
    }

    /// Adds to `low`, and carries into the bytes that are written.
    fn raise(&mut self, amount: u32) {
        let mut carry;
        (self.low, carry) = self.low.overflowing_add(amount);
        for byte in self.bytes.iter_mut().rev() {
            if !carry {
                break;
            }
            (*byte, carry) = byte.overflowing_add(1);
        }
    }

    /// Ends on the number in the range that has the most zero bytes, and leaves those out.
    fn finish(mut self) -> Vec<u8> {
        self.raise(self.low.wrapping_neg() % (1 << 24));
        self.bytes.push((self.low >> 24) as u8);
        while self.bytes.pop_if(|byte| *byte == 0).is_some() {}
        self.bytes
    }
}
