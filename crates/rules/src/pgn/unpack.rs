//! Unpacking a compressed PGN.

use std::io::{self, Cursor, Read};

use flate2::read::MultiGzDecoder;

/// Files that people mistake for PGN, by their first bytes.
const OTHER_FORMATS: [(&[u8], &str); 10] = [
    (b"PK\x03\x04", "it is a zip archive or an office document, so unpack it or save it as plain text"),
    (b"BZh91AY&", "it is compressed with bzip2, so unpack it first"),
    (b"\xfd7zXZ", "it is compressed with xz, so unpack it first"),
    (b"7z\xbc\xaf", "it is a 7z archive, so unpack it first"),
    (b"Rar!\x1a", "it is a rar archive, so unpack it first"),
    (b"{\\rtf", "it is rich text (RTF), so save it as plain text"),
    (b"\xd0\xcf\x11\xe0", "it is an office document, so save it as plain text"),
    (b"%PDF-", "it is a PDF, so copy its text into a plain file"),
    (b"\xff\xfe\0\0", "it is in UTF-32, so save it as UTF-8"),
    (b"\0\0\xfe\xff", "it is in UTF-32, so save it as UTF-8"),
];

/// A stream with gzip or zstd unpacked, or an error that says what to do with a file that is not text.
///
/// The first bytes decide, since a file's name may say anything and a pipe has none.
pub fn unpack<'a>(mut source: impl Read + Send + 'a) -> io::Result<Box<dyn Read + Send + 'a>> {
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
