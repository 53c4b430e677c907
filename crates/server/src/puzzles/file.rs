//! Reads and writes puzzles as CSV, with the columns of lichess's file.

use std::io::{self, Read, Take, Write};

use csv::{ReaderBuilder, StringRecord};
use encoding_rs_io::DecodeReaderBytesBuilder;
use touchmove_rules::Position;

use super::{
    catalogue::{self, InvalidPuzzle},
    judge::Posed,
};
use crate::store::PuzzleRow;

const COLUMNS: [&str; 10] = [
    "PuzzleId",
    "FEN",
    "Moves",
    "Rating",
    "RatingDeviation",
    "Popularity",
    "NbPlays",
    "Themes",
    "GameUrl",
    "OpeningTags",
];
const REQUIRED_COLUMNS: usize = 4;
/// Far more than any puzzle needs. It keeps a quote that is never closed from filling the memory.
const MAX_ROW_BYTES: u64 = 64 << 10;
/// How far into a file its header may be.
const MAX_TITLE_BYTES: u64 = 4096;
const MAX_FIELD_BYTES: usize = 1000;
const MAX_ID_BYTES: usize = 40;
const MAX_RATING: i64 = 4000;
const DEFAULT_DEVIATION: i64 = 250;

/// Why the rest of a file cannot be read. The text is for the server's operator.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("it is empty")]
    Empty,
    #[error("its header has no column {0}; puzzles need PuzzleId, FEN, Moves and Rating")]
    NoColumn(&'static str),
    #[error("the row that begins at line {0} is longer than 64 kB, perhaps because a quote is not closed")]
    LongRow(u64),
}

/// Why one row is left out.
#[derive(Debug, thiserror::Error)]
pub enum RowError {
    #[error("{0} is missing.")]
    Missing(&'static str),
    #[error("{0} must be a whole number, not {1:?}.")]
    NotANumber(&'static str, String),
    #[error("Rating must be from 0 to {MAX_RATING}.")]
    Rating,
    #[error("PuzzleId must be up to {MAX_ID_BYTES} letters, digits, - or _, and begin with a letter or digit.")]
    Id,
    #[error("{0} must begin with a letter or digit, be on one line, and have at most {MAX_FIELD_BYTES} bytes.")]
    Text(&'static str),
    #[error("A built-in puzzle has this PuzzleId, and another position or solution.")]
    BuiltInId,
    #[error("It has more fields than the header, perhaps because of a comma in one of them.")]
    ExtraFields,
    #[error("It is not in UTF-8.")]
    Encoding,
    #[error(transparent)]
    Puzzle(#[from] InvalidPuzzle),
}

/// A row's line, counted from 1, and its puzzle.
pub type NumberedRow = (u64, Result<PuzzleRow, RowError>);

pub struct Reader<'a> {
    csv: csv::Reader<Take<Box<dyn Read + 'a>>>,
    /// Where each of [`COLUMNS`] is.
    places: [Option<usize>; COLUMNS.len()],
    width: usize,
    /// The first row of a file with no header, as lichess's older ones are.
    first: Option<StringRecord>,
}

impl<'a> Reader<'a> {
    /// The columns may be in any order and case, and be separated by commas, semicolons or tabs.
    pub fn new(source: impl Read + 'a) -> Result<Reader<'a>, FileError> {
        let (mut text, mut start) = (DecodeReaderBytesBuilder::new().strip_bom(true).build(source), Vec::new());
        text.by_ref().take(MAX_TITLE_BYTES).read_to_end(&mut start)?;
        blank_title(&mut start);
        let delimiter = start.iter().copied().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
        let whole: Box<dyn Read + 'a> = Box::new(io::Cursor::new(start).chain(text));
        let mut builder = ReaderBuilder::new();
        let csv = builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(whole.take(0));
        let mut reader = Reader { csv, places: std::array::from_fn(Some), width: usize::MAX, first: None };

        let first = StringRecord::from_byte_record_lossy(reader.next_record()?.ok_or(FileError::Empty)?);
        if first.get(1).is_some_and(|field| field.trim().parse::<Position>().is_ok()) {
            reader.first = Some(first);
            return Ok(reader);
        }
        reader.places =
            COLUMNS.map(|column| first.iter().position(|name| letters(name.as_bytes()) == column.to_lowercase()));
        reader.width = first.len();
        match reader.places[..REQUIRED_COLUMNS].iter().position(Option::is_none) {
            Some(missing) => Err(FileError::NoColumn(COLUMNS[missing])),
            None => Ok(reader),
        }
    }

    pub fn next_row(&mut self) -> Result<Option<NumberedRow>, FileError> {
        if let Some(first) = self.first.take() {
            return Ok(Some((1, self.row(&first))));
        }
        Ok(self.next_record()?.map(|record| {
            let line = record.position().map_or(0, csv::Position::line);
            let record = StringRecord::from_byte_record(record).map_err(|_| RowError::Encoding);
            (line, record.and_then(|record| self.row(&record)))
        }))
    }

    /// Skips rows with nothing in them, which spreadsheets leave at the end.
    fn next_record(&mut self) -> Result<Option<csv::ByteRecord>, FileError> {
        let mut record = csv::ByteRecord::new();
        loop {
            let line = self.csv.position().line();
            self.csv.get_mut().set_limit(MAX_ROW_BYTES);
            let is_found = self.csv.read_byte_record(&mut record).map_err(io::Error::from)?;
            if self.csv.get_ref().limit() == 0 {
                return Err(FileError::LongRow(line));
            } else if !is_found || !record.as_slice().trim_ascii().is_empty() {
                return Ok(is_found.then_some(record));
            }
        }
    }

    fn row(&self, record: &StringRecord) -> Result<PuzzleRow, RowError> {
        if record.iter().skip(self.width).any(|extra| !extra.trim().is_empty()) {
            return Err(RowError::ExtraFields);
        }
        let field = |column: usize| match self.places[column].and_then(|place| record.get(place)).map(str::trim) {
            None | Some("") if column < REQUIRED_COLUMNS => Err(RowError::Missing(COLUMNS[column])),
            found => Ok(found.unwrap_or_default()),
        };
        // A spreadsheet would run an exported field that begins with a sign such as =.
        let text = |column: usize| match field(column)? {
            text if text.len() > MAX_FIELD_BYTES
                || text.starts_with(|first: char| !first.is_alphanumeric())
                || text.contains(char::is_control) =>
            {
                Err(RowError::Text(COLUMNS[column]))
            }
            text => Ok(text.to_owned()),
        };
        let number = |column: usize, default: i64| match field(column)? {
            "" => Ok(default),
            text => whole_number(text)
                .ok_or_else(|| RowError::NotANumber(COLUMNS[column], text.chars().take(MAX_ID_BYTES).collect())),
        };
        let id = field(0)?;
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        if id.len() > MAX_ID_BYTES || id.starts_with(['-', '_']) || !id.chars().all(is_plain) {
            return Err(RowError::Id);
        }
        let row = PuzzleRow {
            id: id.into(),
            fen: text(1)?,
            moves: text(2)?,
            rating: Some(number(3, 0)?).filter(|rating| (0..=MAX_RATING).contains(rating)).ok_or(RowError::Rating)?,
            deviation: number(4, DEFAULT_DEVIATION)?,
            popularity: number(5, 0)?,
            plays: number(6, 0)?,
            themes: text(7)?,
            game_url: text(8)?,
            opening_tags: text(9)?,
        };
        let posed = catalogue::pose(&row)?;
        let row = in_standard_notation(row, &posed);
        match catalogue::find_built_in(id) {
            Some(own) if own.fen != row.fen || own.moves != row.moves => Err(RowError::BuiltInId),
            _ => Ok(row),
        }
    }
}

fn letters(text: &[u8]) -> String {
    text.iter().filter(|byte| byte.is_ascii_alphabetic()).map(|byte| char::from(byte.to_ascii_lowercase())).collect()
}

/// Turns the lines above the header into empty ones, which keeps the numbers of the others.
fn blank_title(start: &mut [u8]) {
    let is_line_end = |byte: &u8| b"\r\n".contains(byte);
    let is_header = |line: &[u8]| ["puzzleid", "fen", "moves"].iter().all(|name| letters(line).contains(name));
    let title = start.split(is_line_end).position(is_header).unwrap_or(0);
    start.split_mut(is_line_end).take(title).for_each(|line| line.fill(b' '));
}

/// Also as a spreadsheet may write it, such as `1500.0`. In `2.000` the point may be for thousands, so that is refused.
fn whole_number(text: &str) -> Option<i64> {
    let number = text.parse::<f64>().ok().filter(|number| number.fract() == 0.0 && number.abs() < 1e12)?;
    (!text.ends_with(".000")).then_some(number as i64)
}

/// A typed file may have SAN or a short FEN, which programs that read an export would not take.
fn in_standard_notation(row: PuzzleRow, posed: &Posed) -> PuzzleRow {
    let Some((before, setup)) = posed.setup else { return row };
    let moves = [&[setup], posed.puzzle.solution()].concat();
    let moves: Vec<_> = before.walk(&moves).map(|(position, legal)| position.uci(legal)).collect();
    PuzzleRow { fen: before.fen(), moves: moves.join(" "), ..row }
}

pub struct Writer<W: Write>(csv::Writer<W>);

impl<W: Write> Writer<W> {
    pub fn new(out: W) -> io::Result<Writer<W>> {
        let mut writer = Writer(csv::Writer::from_writer(out));
        writer.write_fields(COLUMNS)?;
        Ok(writer)
    }

    pub fn write(&mut self, row: &PuzzleRow) -> io::Result<()> {
        let [rating, deviation, popularity, plays] =
            [row.rating, row.deviation, row.popularity, row.plays].map(|number| number.to_string());
        let PuzzleRow { id, fen, moves, themes, game_url, opening_tags, .. } = row;
        self.write_fields([id, fen, moves, &rating, &deviation, &popularity, &plays, themes, game_url, opening_tags])
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }

    /// The library's own conversion would hide the kind of the error, such as a closed pipe.
    fn write_fields(&mut self, fields: [&str; COLUMNS.len()]) -> io::Result<()> {
        self.0.write_record(fields).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }
}
