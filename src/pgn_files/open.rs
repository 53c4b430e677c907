//! Opening each file in turn, and unpacking it.

use std::{
    fs::File,
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
    sync::Arc,
    vec,
};

use flate2::read::MultiGzDecoder;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use touchmove_rules::pgn::{Batch, Reader};

use super::{Input, report::printable};

type Source = Box<dyn Read + Send>;

/// Files that people mistake for PGN, by their first bytes.
const OTHER_FORMATS: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", "it is a zip archive or an office document, so unpack it or save it as plain text"),
    (b"BZh91AY&", "it is compressed with bzip2, so unpack it first"),
    (b"\xfd7zXZ", "it is compressed with xz, so unpack it first"),
    (b"7z\xbc\xaf", "it is a 7z archive, so unpack it first"),
    (b"Rar!\x1a", "it is a rar archive, so unpack it first"),
    (b"{\\rtf", "it is rich text (RTF), so save it as plain text"),
    (b"\xd0\xcf\x11\xe0", "it is an office document, so save it as plain text"),
    (b"%PDF-", "it is a PDF, so copy its text into a plain file"),
];

/// Part of a file, or the error that ended it.
pub struct Piece<T> {
    pub file: Arc<str>,
    pub is_first: bool,
    pub content: io::Result<T>,
}

impl<T> Piece<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Piece<U> {
        Piece { file: self.file, is_first: self.is_first, content: self.content.map(change) }
    }
}

pub struct Files<'a> {
    input: &'a Input,
    waiting: vec::IntoIter<PathBuf>,
    current: Option<(Arc<str>, Reader<Source>)>,
    progress: ProgressBar,
}

impl<'a> Files<'a> {
    pub fn new(input: &'a Input) -> Files<'a> {
        let paths = if input.files.is_empty() { vec!["-".into()] } else { input.files.clone() };
        let size = |path: &PathBuf| Some(path.metadata().ok().filter(|found| found.is_file())?.len());
        let (progress, template) = match paths.iter().map(size).sum() {
            Some(total) => (ProgressBar::new(total), "{wide_bar} {decimal_bytes} of {decimal_total_bytes}, {eta} left"),
            None => (ProgressBar::no_length(), "{spinner} {decimal_bytes} read"),
        };
        progress.set_style(ProgressStyle::with_template(template).expect("the templates are well formed"));
        let progress = progress.with_finish(ProgressFinish::AndClear);
        Files { input, waiting: paths.into_iter(), current: None, progress }
    }

    /// It is drawn only if standard error is a terminal.
    pub fn progress(&self) -> ProgressBar {
        self.progress.clone()
    }

    fn open(&self, path: &Path) -> io::Result<Reader<Source>> {
        let source: Source = if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let reader = Reader::new(unpack(self.progress.wrap_read(source))?);
        let reader = self.input.language.into_iter().fold(reader, Reader::with_language);
        Ok(self.input.encoding.into_iter().fold(reader, Reader::with_encoding))
    }
}

impl Iterator for Files<'_> {
    type Item = Piece<Batch>;

    fn next(&mut self) -> Option<Piece<Batch>> {
        let mut is_first = false;
        loop {
            if let Some((file, reader)) = &mut self.current
                && let Some(content) = reader.next_batch().transpose()
            {
                return Some(Piece { file: file.clone(), is_first, content });
            }
            let path = self.waiting.next()?;
            let file = if path == Path::new("-") {
                "standard input".into()
            } else {
                printable(&path.to_string_lossy()).into()
            };
            is_first = true;
            match self.open(&path) {
                Ok(reader) => self.current = Some((file, reader)),
                Err(error) => return Some(Piece { file, is_first, content: Err(error) }),
            }
        }
    }
}

/// The first bytes decide, since a file's name may say anything and a pipe has none.
fn unpack(mut source: impl Read + Send + 'static) -> io::Result<Source> {
    let mut start = Vec::new();
    source.by_ref().take(8).read_to_end(&mut start)?;
    if let Some((_, advice)) = OTHER_FORMATS.iter().find(|(magic, _)| start.starts_with(magic)) {
        return Err(io::Error::other(*advice));
    }
    let whole = Cursor::new(start.clone()).chain(source);
    Ok(match start[..] {
        [0x1f, 0x8b, ..] => Box::new(Unpacking(MultiGzDecoder::new(whole))),
        // The second is a skippable frame, with which a file from pzstd begins.
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            Box::new(Unpacking(zstd::Decoder::new(whole)?))
        }
        _ => Box::new(whole),
    })
}

/// Says whose fault a decoder's error is.
struct Unpacking<R>(R);

impl<R: Read> Read for Unpacking<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.kind() {
            _ if error.raw_os_error().is_some() => error,
            io::ErrorKind::UnexpectedEof => io::Error::other("the compressed data is cut short"),
            _ => io::Error::other(format!("the compressed data cannot be unpacked ({error})")),
        })
    }
}
