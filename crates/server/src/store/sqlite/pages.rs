//! Reading a database's pages without SQLite, which stops at the first damaged one.
//!
//! The format is described at <https://www.sqlite.org/fileformat2.html>.

use std::{
    collections::{BTreeSet, HashMap},
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
};

use super::wal::{HEADER_SIZE, read_wal, u32_at};

/// The page size of every database that Touchmove creates.
const PAGE_SIZE: usize = 4096;
const INTERIOR_INDEX: u8 = 2;
const INTERIOR_TABLE: u8 = 5;
const LEAF_INDEX: u8 = 10;
const LEAF_TABLE: u8 = 13;
/// Far above any row that Touchmove stores. A damaged length must not allocate gigabytes.
const MAX_RECORD_SIZE: usize = 1 << 20;

fn u16_at(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_be_bytes(*bytes.get(at..)?.first_chunk()?).into())
}

#[derive(Debug, PartialEq)]
pub enum Field {
    Null,
    Integer(i64),
    Float(f64),
    /// Text or a blob.
    Bytes(Vec<u8>),
}

pub enum Record {
    Row {
        id: i64,
        fields: Vec<Field>,
    },
    /// The key's fields, and then the row's id.
    IndexEntry(Vec<Field>),
}

/// The B-tree of a table or an index, as far as it can be followed.
pub struct Tree {
    pub pages: BTreeSet<u32>,
    /// How many rows or index entries the pages declare.
    pub record_count: usize,
    /// Whether every pointer led to a new page of a B-tree.
    pub is_intact: bool,
}

/// One page of a B-tree.
struct Node {
    bytes: Vec<u8>,
    /// Where its header starts.
    start: usize,
    kind: u8,
    cell_count: usize,
}

impl Node {
    fn is_interior(&self) -> bool {
        matches!(self.kind, INTERIOR_INDEX | INTERIOR_TABLE)
    }

    /// The bytes from the start of each cell to the end of the page.
    fn cells(&self) -> impl Iterator<Item = &[u8]> {
        let pointers = self.start + if self.is_interior() { 12 } else { 8 };
        let offsets = (0..self.cell_count).map_while(move |cell| u16_at(&self.bytes, pointers + 2 * cell));
        offsets.filter_map(|offset| self.bytes.get(offset..))
    }

    /// The pages below an interior page.
    fn children(&self) -> Vec<u32> {
        let rightmost = u32_at(&self.bytes, self.start + 8);
        self.cells().filter_map(|cell| u32_at(cell, 0)).chain(rightmost).collect()
    }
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

    fn node(&self, number: u32) -> Option<Node> {
        let bytes = self.page(number)?;
        let start = if number == 1 { HEADER_SIZE } else { 0 };
        Some(Node { kind: *bytes.get(start)?, cell_count: u16_at(&bytes, start + 3)?, start, bytes })
    }

    pub fn tree(&self, root: u32) -> Tree {
        let mut tree = Tree { pages: BTreeSet::new(), record_count: 0, is_intact: true };
        let mut unvisited = vec![root];
        while let Some(number) = unvisited.pop() {
            let is_new = tree.pages.insert(number);
            let Some(node) = self.node(number).filter(|_| is_new) else {
                tree.is_intact = false;
                continue;
            };
            match node.kind {
                INTERIOR_TABLE => {}
                INTERIOR_INDEX | LEAF_INDEX | LEAF_TABLE => tree.record_count += node.cell_count,
                _ => tree.is_intact = false,
            }
            if node.is_interior() {
                let children = node.children();
                tree.is_intact &= children.len() == node.cell_count + 1;
                unvisited.extend(children);
            }
        }
        tree
    }

    /// The well-formed records on a page of any table or index.
    pub fn records(&self, number: u32) -> Vec<Record> {
        let Some(node) = self.node(number) else { return Vec::new() };
        node.cells().filter_map(|cell| self.record(node.kind, cell)).collect()
    }

    fn record(&self, kind: u8, mut cell: &[u8]) -> Option<Record> {
        match kind {
            INTERIOR_TABLE => None,
            INTERIOR_INDEX | LEAF_INDEX => {
                cell = cell.get(if kind == INTERIOR_INDEX { 4 } else { 0 }..)?;
                let size = varint(&mut cell)? as usize;
                // Only the log's keys are used, and they are too short to overflow.
                fields(cell.get(..size)?).map(Record::IndexEntry)
            }
            // A table's leaf, or a page whose kind byte is damaged.
            _ => {
                let (size, id) = (varint(&mut cell)? as usize, varint(&mut cell)? as i64);
                Some(Record::Row { id, fields: fields(&self.payload(cell, size)?)? })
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

/// `None` unless the fields fill the record exactly.
fn fields(record: &[u8]) -> Option<Vec<Field>> {
    let mut after_size = record;
    let header_size = varint(&mut after_size)? as usize;
    let mut serial_types = record.get(record.len() - after_size.len()..header_size)?;
    let mut body = &record[header_size..];
    let mut fields = Vec::new();
    while !serial_types.is_empty() {
        fields.push(match varint(&mut serial_types)? as usize {
            0 => Field::Null,
            serial_type @ 1..=6 => {
                let bytes = body.split_off(..[1, 2, 3, 4, 6, 8][serial_type - 1])?;
                let sign = i64::from(bytes[0] as i8 >> 7);
                Field::Integer(bytes.iter().fold(sign, |value, &byte| value << 8 | i64::from(byte)))
            }
            7 => Field::Float(f64::from_be_bytes(*body.split_off(..8)?.first_chunk()?)),
            8 => Field::Integer(0),
            9 => Field::Integer(1),
            serial_type @ 12.. => Field::Bytes(body.split_off(..(serial_type - 12) / 2)?.to_vec()),
            _ => return None,
        });
    }
    body.is_empty().then_some(fields)
}
