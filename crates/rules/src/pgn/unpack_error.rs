//! Why a file cannot be unpacked to PGN text.

use std::io;

/// Why `unpack`, or the stream that it returns, cannot give text.
///
/// It arrives inside an [`io::Error`]; [`io::Error::downcast`] takes it out. Any other `io::Error` is not about the file's
/// contents.
#[derive(Debug)]
#[non_exhaustive]
pub enum UnpackError {
    /// The file has a format that people mistake for PGN.
    WrongFormat(FileFormat),
    /// The gzip or zstd data ends too soon.
    Truncated,
    /// The gzip or zstd decoder rejected the data with this error.
    Corrupt(io::Error),
}

/// A format that cannot be read as PGN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileFormat {
    /// A zip archive, or an office document such as `.docx` or `.odt`, which is one.
    Zip,
    /// Data compressed with bzip2.
    Bzip2,
    /// Data compressed with xz.
    Xz,
    /// A 7z archive.
    SevenZip,
    /// A rar archive.
    Rar,
    /// Rich text.
    Rtf,
    /// An office document in the older binary format, such as `.doc`.
    Office,
    /// A PDF.
    Pdf,
    /// Text in UTF-32.
    Utf32,
}
