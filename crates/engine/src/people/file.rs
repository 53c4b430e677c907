//! The network's file. For each row of each matrix it has a scale, as a little-endian float, and a signed byte for each weight.

use super::{matrix::Matrix, network::SHAPES};

/// The bytes of a file.
pub fn encode(weights: &[Matrix]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for row in weights.iter().flat_map(|matrix| matrix.chunks(matrix.shape().1)) {
        let scale = row.iter().fold(f32::MIN_POSITIVE, |max, weight| weight.abs().max(max)) / f32::from(i8::MAX);
        bytes.extend(scale.to_le_bytes());
        bytes.extend(row.iter().map(|weight| (weight / scale).round() as i8 as u8));
    }
    bytes
}

/// The weights, unless the file's length does not fit the architecture.
pub fn decode(mut bytes: &[u8]) -> Option<Vec<Matrix>> {
    let mut weights: Vec<Matrix> = SHAPES.iter().map(|&(rows, columns)| Matrix::new(rows, columns)).collect();
    for matrix in &mut weights {
        let (_, columns) = matrix.shape();
        for row in matrix.chunks_mut(columns) {
            let (scale, numbers) = bytes.split_off(..4 + columns)?.split_first_chunk()?;
            let scale = f32::from_le_bytes(*scale);
            row.iter_mut().zip(numbers).for_each(|(weight, &byte)| *weight = scale * f32::from(byte as i8));
        }
    }
    bytes.is_empty().then_some(weights)
}
