//! The encodings that the parts of a segment share.

use xxhash_rust::xxh3::xxh3_64;
use zstd::bulk::Compressor;

/// Stored bytes are missing or wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damaged;

/// Seven bits to a byte, the lowest first.
#[inline]
pub fn put_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 128 {
        bytes.push(number as u8 | 128);
        number >>= 7;
    }
    bytes.push(number as u8);
}

#[inline]
pub fn take_number(bytes: &mut &[u8]) -> Result<usize, Damaged> {
    let mut number = 0;
    for shift in (0..32).step_by(7) {
        let byte = *bytes.split_off_first().ok_or(Damaged)?;
        number |= usize::from(byte & 127) << shift;
        if byte < 128 {
            return Ok(number);
        }
    }
    Err(Damaged)
}

pub fn put_slice(bytes: &mut Vec<u8>, slice: &[u8]) {
    put_number(bytes, slice.len());
    bytes.extend_from_slice(slice);
}

#[inline]
pub fn take_slice<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8], Damaged> {
    let length = take_number(bytes)?;
    bytes.split_off(..length).ok_or(Damaged)
}

/// The slices that were put one after another.
pub fn slices(mut bytes: &[u8]) -> Result<Vec<&[u8]>, Damaged> {
    std::iter::from_fn(|| (!bytes.is_empty()).then(|| take_slice(&mut bytes))).collect()
}

/// Searches trust the packed moves, and neither database checks its pages by default.
pub fn with_checksum(bytes: &[u8]) -> Vec<u8> {
    [bytes, &(xxh3_64(bytes) as u32).to_le_bytes()].concat()
}

pub fn without_checksum(mut bytes: Vec<u8>) -> Result<Vec<u8>, Damaged> {
    let (content, &checksum) = bytes.split_last_chunk().ok_or(Damaged)?;
    if u32::from_le_bytes(checksum) != xxh3_64(content) as u32 {
        return Err(Damaged);
    }
    bytes.truncate(content.len());
    Ok(bytes)
}

pub fn compressor() -> Compressor<'static> {
    Compressor::new(1).expect("zstd has this level")
}

thread_local! {
    static DECOMPRESSOR: std::cell::RefCell<zstd::bulk::Decompressor<'static>> = Default::default();
}

pub fn decompress(bytes: &[u8]) -> Result<Vec<u8>, Damaged> {
    let size = zstd::zstd_safe::get_frame_content_size(bytes).ok().flatten().ok_or(Damaged)?;
    DECOMPRESSOR.with_borrow_mut(|decompressor| decompressor.decompress(bytes, size as usize)).map_err(|_| Damaged)
}
