//! Scores positions with the network of Stockfish 15.1, which its `export_net` command writes.
//!
//! Running the network here labels a hundred times as many positions as asking the program does. Its inputs are each
//! piece's square for each square of the king (HalfKAv2, mirrored). They feed 1,024 units for each side, which are
//! multiplied in pairs, and then one of eight stacks of three small layers, chosen by the number of pieces.

use std::{fs, io, path::Path};

use touchmove_rules::{Color, Position, Role};

const UNITS: usize = 1024;
const INPUTS_PER_KING: usize = 11 * 64;
const INPUTS: usize = 32 * INPUTS_PER_KING;
const STACKS: usize = 8;
/// The network's output for a lead of one pawn, in the pawns that Stockfish reports.
const PAWN: i32 = 16 * 361;
/// Stockfish multiplies the output by a factor that grows with the pieces on the board. These are their values.
const PIECE_VALUES: [i32; 6] = [0, 781, 825, 1276, 2538, 0];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Units([i16; UNITS]);

struct Layer<const IN: usize, const OUT: usize> {
    biases: [i32; OUT],
    weights: [[i16; IN]; OUT],
}

/// The hidden units for one side with its king on one square, and the pieces that they were last computed for.
#[derive(Clone)]
struct Accumulator {
    units: Units,
    /// A score for each stack that bypasses the layers.
    direct: [i32; STACKS],
    pieces: [[u64; 6]; 2],
}

pub struct Teacher {
    inputs: Vec<Units>,
    direct: Vec<[i32; STACKS]>,
    stacks: Vec<(Layer<UNITS, 16>, Layer<32, 32>, Layer<32, 1>)>,
    /// Indexed by colour and king's square.
    accumulators: Vec<Accumulator>,
}

struct Bytes<'a>(&'a [u8]);

impl Bytes<'_> {
    fn take<T: Copy + Default, const SIZE: usize, const N: usize>(
        &mut self,
        read: fn([u8; SIZE]) -> T,
    ) -> Option<[T; N]> {
        let (numbers, _) = self.0.split_off(..SIZE * N)?.as_chunks();
        Some(std::array::from_fn(|index| read(numbers[index])))
    }

    fn layer<const IN: usize, const OUT: usize>(&mut self) -> Option<Layer<IN, OUT>> {
        let mut layer = Layer { biases: self.take(i32::from_le_bytes)?, weights: [[0; IN]; OUT] };
        for row in &mut layer.weights {
            *row = self.take(i8::from_le_bytes)?.map(i16::from);
        }
        Some(layer)
    }
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    fn apply(&self, inputs: &[i16; IN]) -> [i32; OUT] {
        let mut sums = self.biases;
        for (sum, weights) in sums.iter_mut().zip(&self.weights) {
            *sum +=
                inputs.iter().zip(weights).map(|(&input, &weight)| i32::from(input) * i32::from(weight)).sum::<i32>();
        }
        sums
    }
}

impl Teacher {
    pub fn read(path: &Path) -> io::Result<Teacher> {
        let teacher = Teacher::parse(Bytes(&fs::read(path)?));
        teacher.ok_or(io::Error::other(format!("{} is not a network of Stockfish 15.1", path.display())))
    }

    fn parse(mut bytes: Bytes) -> Option<Teacher> {
        const HASH_BYTES: usize = 4;
        let [_version, _hash, description] = bytes.take(u32::from_le_bytes)?;
        bytes.0.split_off(..description as usize + HASH_BYTES)?;
        let empty =
            Accumulator { units: Units(bytes.take(i16::from_le_bytes)?), direct: [0; STACKS], pieces: [[0; 6]; 2] };
        let inputs = (0..INPUTS).map(|_| bytes.take(i16::from_le_bytes).map(Units)).collect::<Option<_>>()?;
        let direct = (0..INPUTS).map(|_| bytes.take(i32::from_le_bytes)).collect::<Option<_>>()?;
        let stack = |_| {
            bytes.0.split_off(..HASH_BYTES)?;
            Some((bytes.layer()?, bytes.layer()?, bytes.layer()?))
        };
        let stacks = (0..STACKS).map(stack).collect::<Option<_>>()?;
        bytes.0.is_empty().then(|| Teacher { inputs, direct, stacks, accumulators: vec![empty; 2 * 64] })
    }

    /// For the side to move.
    pub fn centipawns(&mut self, position: &Position) -> i32 {
        let count = |role| position.role_bits(role).count_ones() as i32;
        let stack = (Role::ALL.into_iter().map(count).sum::<i32>() as usize - 1) / 4;
        let (mut products, mut direct) = ([0; UNITS], 0);
        for (side, products) in
            [position.turn(), !position.turn()].into_iter().zip(products.chunks_exact_mut(UNITS / 2))
        {
            let accumulator = self.accumulator(position, side);
            let (first, second) = accumulator.units.0.split_at(UNITS / 2);
            for (product, (&one, &other)) in products.iter_mut().zip(first.iter().zip(second)) {
                *product = (one.clamp(0, 127) * other.clamp(0, 127)) >> 7;
            }
            direct += if side == position.turn() { accumulator.direct[stack] } else { -accumulator.direct[stack] };
        }
        let (first, second, third) = &self.stacks[stack];
        let clip = |sum: i32| (sum >> 6).clamp(0, 127) as i16;
        let [hidden @ .., shortcut] = first.apply(&products);
        let mut activations = [0; 32];
        for (unit, &sum) in hidden.iter().enumerate() {
            activations[unit] = (i64::from(sum).pow(2) >> 19).min(127) as i16;
            activations[hidden.len() + unit] = clip(sum);
        }
        let output =
            third.apply(&second.apply(&activations).map(clip))[0] + shortcut * 600 * 16 / (127 * 64) + direct / 2;
        let material: i32 = Role::ALL.into_iter().zip(PIECE_VALUES).map(|(role, value)| count(role) * value).sum();
        // Stockfish's own scaling, for a halfmove clock of 0, so that the scores are those of its `eval` command.
        output * (1076 + 96 * material / 5120) / 1024 * 200 / 214 * 100 / PAWN
    }

    fn accumulator(&mut self, position: &Position, side: Color) -> &Accumulator {
        let king = position.king(side);
        let flip = if side == Color::Black { 56 } else { 0 } | if king.file() < 4 { 7 } else { 0 };
        let seen_king = king as usize ^ flip;
        let first_input = (4 * (7 - seen_king / 8) + 7 - seen_king % 8) * INPUTS_PER_KING;
        let accumulator = &mut self.accumulators[64 * side as usize + king as usize];
        for (color, role) in Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| (color, role))) {
            let pieces = position.color_bits(color) & position.role_bits(role);
            let mut changed =
                pieces ^ std::mem::replace(&mut accumulator.pieces[color as usize][role as usize], pieces);
            let kind = 2 * role as usize + usize::from(color != side && role != Role::King);
            while changed != 0 {
                let square = changed.trailing_zeros() as usize;
                changed &= changed - 1;
                let (input, sign) =
                    (first_input + 64 * kind + (square ^ flip), if pieces >> square & 1 == 1 { 1 } else { -1 });
                for (unit, weight) in accumulator.units.0.iter_mut().zip(&self.inputs[input].0) {
                    *unit = unit.wrapping_add(weight.wrapping_mul(sign));
                }
                for (score, weight) in accumulator.direct.iter_mut().zip(self.direct[input]) {
                    *score += i32::from(sign) * weight;
                }
            }
        }
        accumulator
    }
}
