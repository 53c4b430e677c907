//! Opening each file in turn, and unpacking it.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
    vec,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use touchmove_rules::pgn::{Batch, Reader, unpack};

use super::Input;
use crate::format::printable;

type Source = Box<dyn Read + Send>;

/// Part of a file, or the error that ended it.
pub struct Chunk<T> {
    pub file: Arc<str>,
    pub is_first: bool,
    pub content: io::Result<T>,
}

impl<T> Chunk<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Chunk<U> {
        Chunk { file: self.file, is_first: self.is_first, content: self.content.map(change) }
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
