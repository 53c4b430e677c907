//! Reading SQLite's files without SQLite, which stops at the first damaged page and trusts any write-ahead log.
//!
//! The format is described at <https://www.sqlite.org/fileformat2.html>.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, BufReader, Read, Seek, SeekFrom},
    path::Path,
};

const HEADER_SIZE: usize = 100;
/// That of every database that Touchmove creates.
const PAGE_SIZE: usize = 4096;
const INTERIOR_INDEX: u8 = 2;
const INTERIOR_TABLE: u8 = 5;
const LEAF_INDEX: u8 = 10;
/// Far above any row of ours. A damaged length must not cost gigabytes.
const MAX_RECORD_SIZE: usize = 1 << 20;

fn u32_at(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?))
}

fn u16_at(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_be_bytes(*bytes.get(at..)?.first_chunk()?).into())
}

/// From the start of page 1.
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

/// Visits each page of each committed transaction in a write-ahead log, in order, and returns how many there were.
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
    let add = |sum: [u32; 2], bytes: &[u8]| {
        bytes.as_chunks::<4>().0.chunks_exact(2).fold(sum, |[a, b], pair| {
            let a = a.wrapping_add(word(pair[0])).wrapping_add(b);
            [a, b.wrapping_add(word(pair[1])).wrapping_add(a)]
        })
    };

    let (mut sum, mut frame) = (add([0, 0], &header[..24]), vec![0; 24 + page_size as usize]);
    let (mut uncommitted, mut frames, mut committed) = (Vec::new(), 0, 0);
    while read(&mut frame)? {
        sum = add(add(sum, &frame[..8]), &frame[24..]);
        let [number, size_after_commit, _, _, first_sum, second_sum] =
            std::array::from_fn(|index| u32_at(&frame, 4 * index).unwrap_or(0));
        // What follows is left from before the log was last restarted, or was never finished.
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

#[derive(Debug, PartialEq)]
pub enum Value {
    Integer(i64),
    /// Text or a blob.
    Bytes(Vec<u8>),
}

pub enum Record {
    Row {
        id: i64,
        values: Vec<Value>,
    },
    /// The key's values, and then the row's id.
    IndexEntry(Vec<Value>),
}

/// A database's pages, each read on its own, so that no damaged page hides another.
pub struct Pages {
    file: File,
    from_wal: HashMap<u32, Vec<u8>>,
    pub count: u32,
}

impl Pages {
    pub fn open(database: &Path, wal: Option<&Path>) -> io::Result<Pages> {
        let mut from_wal = HashMap::new();
        if let Some(wal) = wal {
            read_wal(wal, |_| true, |number, page| drop(from_wal.insert(number, page)))?;
        }
        let file = File::open(database)?;
        let in_file = file.metadata()?.len().div_ceil(PAGE_SIZE as u64) as u32;
        let count = from_wal.keys().copied().fold(in_file, u32::max);
        Ok(Pages { file, from_wal, count })
    }

    /// As much of the page as can be read.
    fn page(&self, number: u32) -> Option<Vec<u8>> {
        if let Some(page) = self.from_wal.get(&number) {
            return Some(page.clone());
        }
        let (mut file, mut page) = (&self.file, Vec::with_capacity(PAGE_SIZE));
        file.seek(SeekFrom::Start(u64::from(number.checked_sub(1)?) * PAGE_SIZE as u64)).ok()?;
        let _ = file.take(PAGE_SIZE as u64).read_to_end(&mut page);
        Some(page)
    }

    /// The well-formed records on a page, of whichever table or index.
    pub fn records(&self, number: u32) -> Vec<Record> {
        let page = self.page(number).unwrap_or_default();
        let start = if number == 1 { HEADER_SIZE } else { 0 };
        let (Some(&kind), Some(cells)) = (page.get(start), u16_at(&page, start + 3)) else { return Vec::new() };
        let pointers = start + if kind == INTERIOR_INDEX { 12 } else { 8 };
        let cells = (0..cells).map_while(|cell| u16_at(&page, pointers + 2 * cell));
        cells.filter_map(|at| self.record(kind, page.get(at..)?)).collect()
    }

    fn record(&self, kind: u8, mut cell: &[u8]) -> Option<Record> {
        match kind {
            INTERIOR_TABLE => None,
            INTERIOR_INDEX | LEAF_INDEX => {
                cell = cell.get(if kind == INTERIOR_INDEX { 4 } else { 0 }..)?;
                let size = varint(&mut cell)? as usize;
                // Our keys are too short to overflow.
                values(cell.get(..size)?).map(Record::IndexEntry)
            }
            // A table's leaf, or a page whose kind is the damaged byte.
            _ => {
                let (size, id) = (varint(&mut cell)? as usize, varint(&mut cell)? as i64);
                Some(Record::Row { id, values: values(&self.payload(cell, size)?)? })
            }
        }
    }

    /// A row's bytes: those in its cell, and those on its chain of overflow pages.
    fn payload(&self, cell: &[u8], size: usize) -> Option<Vec<u8>> {
        const MAX_LOCAL: usize = PAGE_SIZE - 35;
        const MIN_LOCAL: usize = (PAGE_SIZE - 12) * 32 / 255 - 23;
        if size <= MAX_LOCAL {
            return Some(cell.get(..size)?.to_vec());
        } else if size > MAX_RECORD_SIZE {
            return None;
        }
        let local = Some(MIN_LOCAL + (size - MIN_LOCAL) % (PAGE_SIZE - 4)).filter(|&local| local <= MAX_LOCAL);
        let local = local.unwrap_or(MIN_LOCAL);
        let (mut payload, mut next) = (cell.get(..local)?.to_vec(), u32_at(cell, local)?);
        while payload.len() < size {
            let page = self.page(next)?;
            next = u32_at(&page, 0)?;
            payload.extend(page.get(4..4 + (size - payload.len()).min(PAGE_SIZE - 4))?);
        }
        Some(payload)
    }
}

fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut value = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        value = value << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(value);
        }
    }
    Some(value << 8 | u64::from(*bytes.split_off_first()?))
}

/// `None` unless the values fill the record exactly, and are of the kinds that Touchmove stores.
fn values(record: &[u8]) -> Option<Vec<Value>> {
    let mut after_size = record;
    let header_size = varint(&mut after_size)? as usize;
    let (mut kinds, mut body) = (record.get(record.len() - after_size.len()..header_size)?, &record[header_size..]);
    let mut values = Vec::new();
    while !kinds.is_empty() {
        values.push(match varint(&mut kinds)? as usize {
            kind @ 1..=6 => {
                let bytes = body.split_off(..[1, 2, 3, 4, 6, 8][kind - 1])?;
                let sign = i64::from(bytes[0] as i8 >> 7);
                Value::Integer(bytes.iter().fold(sign, |value, &byte| value << 8 | i64::from(byte)))
            }
            kind @ (8 | 9) => Value::Integer(kind as i64 - 8),
            kind @ 12.. => Value::Bytes(body.split_off(..(kind - 12) / 2)?.to_vec()),
            _ => return None,
        });
    }
    body.is_empty().then_some(values)
}
