//! Reading a write-ahead log (WAL) and a database's header without SQLite, which would apply any WAL that it finds.
//!
//! The format is described at <https://www.sqlite.org/fileformat2.html>.

use std::{
    fs::File,
    io::{self, BufReader, Read},
    path::Path,
};

/// The size of the database's header, which starts page 1.
pub const HEADER_SIZE: usize = 100;

pub fn u32_at(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?))
}

/// The fields of the database's header that tie it to a WAL.
pub struct Header {
    pub uses_wal: bool,
    pub user_version: u32,
}

impl Header {
    pub fn parse(page: &[u8]) -> Option<Header> {
        let user_version = u32_at(page, 60).filter(|_| page.starts_with(b"SQLite format 3\0"))?;
        Some(Header { uses_wal: page[19] != 1, user_version })
    }

    pub fn read(database: &Path) -> io::Result<Option<Header>> {
        let mut start = Vec::new();
        File::open(database)?.take(HEADER_SIZE as u64).read_to_end(&mut start)?;
        Ok(Header::parse(&start))
    }
}

/// Visits the wanted pages of each committed transaction, in order. Returns the number of all committed pages.
pub fn read_wal(wal: &Path, is_wanted: impl Fn(u32) -> bool, mut visit: impl FnMut(u32, Vec<u8>)) -> io::Result<usize> {
    let mut file = match File::open(wal) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(0),
        file => BufReader::with_capacity(1 << 16, file?),
    };
    let mut read = |buffer: &mut [u8]| match file.read_exact(buffer) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(false),
        outcome => outcome.map(|()| true),
    };
    let mut header = [0; 32];
    let page_size = if read(&mut header)? { u32_at(&header, 8).unwrap_or(0) } else { 0 };
    if !page_size.is_power_of_two() || !(512..=65536).contains(&page_size) {
        return Ok(0);
    }
    let word = if header[3] & 1 == 1 { u32::from_be_bytes } else { u32::from_le_bytes };
    let checksum = |sum: [u32; 2], bytes: &[u8]| {
        bytes.as_chunks::<4>().0.chunks_exact(2).fold(sum, |[a, b], pair| {
            let a = a.wrapping_add(word(pair[0])).wrapping_add(b);
            [a, b.wrapping_add(word(pair[1])).wrapping_add(a)]
        })
    };

    let (mut sum, mut frame) = (checksum([0, 0], &header[..24]), vec![0; 24 + page_size as usize]);
    let (mut uncommitted, mut frames, mut committed) = (Vec::new(), 0, 0);
    while read(&mut frame)? {
        sum = checksum(checksum(sum, &frame[..8]), &frame[24..]);
        let [number, size_after_commit, _, _, first_sum, second_sum] =
            std::array::from_fn(|index| u32_at(&frame, 4 * index).unwrap_or(0));
        // A wrong salt or checksum marks a frame from before the WAL last restarted, or one that was not finished.
        if frame[8..16] != header[16..24] || sum != [first_sum, second_sum] {
            break;
        }
        frames += 1;
        if is_wanted(number) {
            uncommitted.push((number, frame[24..].to_vec()));
        }
        if size_after_commit != 0 {
            uncommitted.drain(..).for_each(|(number, page)| visit(number, page));
            committed = frames;
        }
    }
    Ok(committed)
}
