//! Opens and decompresses each file in turn, and reads it in batches of games.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
    vec,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use touchmove_rules::{
    Language,
    pgn::{Batch, Encoding, Reader, unpack},
};

use crate::format::printable;

type Source = Box<dyn Read + Send>;

/// Part of a file, or the error that ended it.
pub struct Chunk<T> {
    /// The file's name, as messages show it.
    pub file: Arc<str>,
    /// Whether the chunk is the first of its file.
    pub is_first: bool,
    pub content: io::Result<T>,
}

impl<T> Chunk<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Chunk<U> {
        Chunk { file: self.file, is_first: self.is_first, content: self.content.map(change) }
    }
}

/// A bar for the bytes read from these files. It is drawn only if standard error is a terminal.
pub fn progress_bar(paths: &[PathBuf]) -> ProgressBar {
    let size = |path: &PathBuf| Some(path.metadata().ok().filter(|found| found.is_file())?.len());
    // The total is known only if every path is a regular file.
    let (progress, template) = match paths.iter().map(size).sum() {
        Some(total) => (ProgressBar::new(total), "{wide_bar} {decimal_bytes} of {decimal_total_bytes}, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {decimal_bytes} read"),
    };
    progress.set_style(ProgressStyle::with_template(template).expect("the templates are well formed"));
    progress.with_finish(ProgressFinish::AndClear)
}

/// An iterator over the batches of several files.
pub struct Files {
    language: Option<Language>,
    encoding: Option<Encoding>,
    waiting: vec::IntoIter<PathBuf>,
    current: Option<(Arc<str>, Reader<Source>)>,
    progress: ProgressBar,
}

impl Files {
    /// With no paths, it reads standard input.
    pub fn new(paths: &[PathBuf], language: Option<Language>, encoding: Option<Encoding>) -> Files {
        let paths = if paths.is_empty() { vec!["-".into()] } else { paths.to_vec() };
        let progress = progress_bar(&paths);
        Files { language, encoding, waiting: paths.into_iter(), current: None, progress }
    }

    pub fn progress(&self) -> ProgressBar {
        self.progress.clone()
    }

    fn open(&self, path: &Path) -> io::Result<Reader<Source>> {
        let source: Source = if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut reader = Reader::new(unpack(self.progress.wrap_read(source))?);
        if let Some(language) = self.language {
            reader = reader.with_language(language);
        }
        if let Some(encoding) = self.encoding {
            reader = reader.with_encoding(encoding);
        }
        Ok(reader)
    }
}

impl Iterator for Files {
    type Item = Chunk<Batch>;

    fn next(&mut self) -> Option<Chunk<Batch>> {
        let mut is_first = false;
        loop {
            if let Some((file, reader)) = &mut self.current
                && let Some(content) = reader.next_batch().transpose()
            {
                return Some(Chunk { file: file.clone(), is_first, content });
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
                Err(error) => return Some(Chunk { file, is_first, content: Err(error) }),
            }
        }
    }
}
