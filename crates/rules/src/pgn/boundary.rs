//! Finds where games start, without parsing them.

use memchr::{memchr, memchr2, memrchr, memrchr2};

use super::limits::{MAX_COMMENT_BYTES, MAX_NESTED_COMMENT_BYTES, MAX_TAG_BYTES};

const RESULTS: [&[u8]; 6] = [b"1-0", b"0-1", b"1/2-1/2", b"*", "½-½".as_bytes(), b"\xbd-\xbd"];

/// The last offset that certainly starts a game: a tag line that follows a result and is outside any comment.
pub(super) fn last_boundary(bytes: &[u8]) -> Option<usize> {
    let mut end = bytes.len();
    while let Some(at) = memrchr(b'[', &bytes[..end]) {
        end = at;
        if starts_line(bytes, at) && is_tag_line(&bytes[at..]) && ends_with_result(&bytes[..at]) {
            let Some(brace) = open_brace(&bytes[..at]) else { return Some(at) };
            end = brace;
        }
    }
    None
}

pub(super) fn starts_line(bytes: &[u8], at: usize) -> bool {
    matches!(bytes[..at].last(), Some(b'\n' | b'\r'))
}

/// Whether the text ends with a result, in a line of moves.
pub(super) fn ends_with_result(before: &[u8]) -> bool {
    let before = before.trim_ascii_end();
    let Some(rest) = RESULTS.iter().find_map(|result| before.strip_suffix(*result)) else { return false };
    let line = &rest[memrchr2(b'\n', b'\r', rest).map_or(0, |at| at + 1)..];
    line.last().is_none_or(|&byte| byte == b' ')
        && !matches!(line.trim_ascii_start(), [b'%' | b'[', ..])
        && memchr(b';', line).is_none()
}

/// The offset of a brace whose comment may continue past the end of these bytes.
fn open_brace(bytes: &[u8]) -> Option<usize> {
    let reach = bytes.len().saturating_sub(MAX_COMMENT_BYTES);
    let last = reach + memrchr2(b'{', b'}', &bytes[reach..])?;
    let nested_reach = bytes.len().saturating_sub(MAX_NESTED_COMMENT_BYTES).min(last);
    let mut closed = 0isize;
    let is_open = |&byte: &u8| {
        closed += isize::from(byte == b'}') - isize::from(byte == b'{');
        closed < 0
    };
    bytes[nested_reach..=last].iter().rposition(is_open).map(|at| nested_reach + at)
}

/// Whether the bytes begin with a line in the standard form of a tag.
pub(super) fn is_tag_line(bytes: &[u8]) -> bool {
    let name = bytes.iter().skip(1).take_while(|&&byte| is_name_byte(byte)).count();
    let line = || {
        let near = &bytes[..bytes.len().min(MAX_TAG_BYTES)];
        memchr2(b'\n', b'\r', near).map(|end| near[..end].trim_ascii_end())
    };
    bytes.starts_with(b"[")
        && name > 0
        && bytes[1 + name..].starts_with(b" \"")
        && line().is_some_and(|line| line.ends_with(b"\"]"))
}

#[inline]
pub(super) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}
