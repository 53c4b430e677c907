//! Decompresses a PGN stream, and recognises files that are not text.

use std::io::{self, Cursor, Read};

use flate2::read::MultiGzDecoder;

use super::unpack_error::{FileFormat, UnpackError};

/// Files that people mistake for PGN, by their first bytes.
const OTHER_FORMATS: [(&[u8], FileFormat); 10] = [
    (b"PK\x03\x04", FileFormat::Zip),
    (b"BZh91AY&", FileFormat::Bzip2),
    (b"\xfd7zXZ", FileFormat::Xz),
    (b"7z\xbc\xaf", FileFormat::SevenZip),
    (b"Rar!\x1a", FileFormat::Rar),
    (b"{\\rtf", FileFormat::Rtf),
    (b"\xd0\xcf\x11\xe0", FileFormat::Office),
    (b"%PDF-", FileFormat::Pdf),
    (b"\xff\xfe\0\0", FileFormat::Utf32),
    (b"\0\0\xfe\xff", FileFormat::Utf32),
];

/// Decompresses a stream if it is gzip or zstd, and passes plain text through.
///
/// The format is detected from the first bytes, since a file's name may be wrong and a pipe has none.
///
/// # Errors
/// If the file is not text, the error holds an [`UnpackError`] that says what to do with it. So does the error from reading
/// compressed data that is truncated or corrupt.
pub fn unpack<'a>(mut source: impl Read + Send + 'a) -> io::Result<Box<dyn Read + Send + 'a>> {
    let mut start = Vec::new();
    source.by_ref().take(8).read_to_end(&mut start)?;
    if let Some(&(_, format)) = OTHER_FORMATS.iter().find(|(magic, _)| start.starts_with(magic)) {
        return Err(io::Error::other(UnpackError::WrongFormat(format)));
    }
    let whole = Cursor::new(start.clone()).chain(source);
    Ok(match start[..] {
        [0x1f, 0x8b, ..] => Box::new(TypedErrors(MultiGzDecoder::new(whole))),
        // The second is a skippable frame, with which a file from pzstd begins.
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            Box::new(TypedErrors(zstd::Decoder::new(whole)?))
        }
        _ => Box::new(whole),
    })
}

/// Wraps a decoder's errors in [`UnpackError`], and passes on those of the operating system.
struct TypedErrors<R>(R);

impl<R: Read> Read for TypedErrors<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.kind() {
            _ if error.raw_os_error().is_some() => error,
            io::ErrorKind::UnexpectedEof => io::Error::other(UnpackError::Truncated),
            _ => io::Error::other(UnpackError::Corrupt(error)),
        })
    }
}
