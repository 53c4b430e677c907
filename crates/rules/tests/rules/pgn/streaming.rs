//! Inputs that are larger than a batch.

use std::io::{self, Read};

use touchmove_rules::pgn::Reader;

use super::{cases::samples, encodings::utf16, read};

/// Asserts that a repeated text gives the same games each time, with each fault's line number advanced by `lines`.
#[track_caller]
fn assert_repeats(once: &[u8], lines: u64, size: usize) {
    let (expected, times) = (read(once), size / once.len());
    let found = read(once.repeat(times));
    assert_eq!(found.len(), expected.len() * times);
    for (index, found) in found.iter().enumerate() {
        match (found, &expected[index % expected.len()]) {
            (Err(found), Err(first)) => {
                let line = first.line() + lines * (index / expected.len()) as u64;
                assert_eq!((found.line(), found.column(), found.token()), (line, first.column(), first.token()));
            }
            (found, first) => assert_eq!(found, first),
        }
    }
}

#[test]
fn batches_never_cut_a_game() {
    let quoting = "[Event \"A\"]\n1. e4 {as in 1-0\n\n[Event \"B\"]\n} e5 ; or 0-1\n[Event \"C\"]\n1. e5 {open 0-1\n[Event \"D\"]\n{é} *\n";
    assert_repeats(quoting.as_bytes(), 9, 900_000);
    assert_repeats(quoting.replace('\n', "\r").as_bytes(), 9, 900_000);
    let wide = utf16(&format!("\u{feff}{quoting}").replace('\n', "\r\n"), u16::to_le_bytes);
    assert_repeats(&[&wide, quoting.as_bytes()].concat(), 18, 1_500_000);
}

#[test]
fn batches_never_cut_a_comment_that_quotes_games() {
    for quoted in ["1. d4 d5 1-0", "1. d4 {best} d5 1-0"] {
        let quotes = format!("[Event \"B\"]\n{quoted}\n").repeat(100);
        assert_repeats(format!("[Event \"A\"]\n1. e4 {{See\n{quotes}}} e5 *\n").as_bytes(), 203, 900_000);
    }
}

/// Each input would take minutes if reading a game took time proportional to the length of its line.
#[test]
fn a_long_line_is_read_in_linear_time() {
    let check = |text: String| {
        let mut reader = Reader::new(text.as_bytes());
        std::iter::from_fn(|| reader.next_batch().unwrap()).map(|batch| batch.check().flatten().count()).sum::<usize>()
    };
    let game = format!("1. e4 {{{}}} e5 * ", "x".repeat(100));
    assert_eq!(check(game.repeat(30_000)), 30_000);
    assert_eq!(check(format!("1. e4 {} *", ". ".repeat(200_000))), 1);
}

#[test]
fn games_with_no_tags_or_no_results_are_streamed_too() {
    let comment = format!("{{{}}}", "é ".repeat(900));
    for once in [format!("1. e4 {comment} e5 *\r\n1. e5 *\r\n"), format!("[Event \"A\"]\n1. e4 {comment}\n")] {
        assert_repeats(once.as_bytes(), 2, 12_000_000);
        assert!(Reader::new(once.repeat(4000).as_bytes()).next_batch().unwrap().unwrap().check().count() < 4000);
    }
}

#[test]
fn checking_finds_what_reading_does() {
    for (_, bytes, _) in samples() {
        super::invariants::check(&bytes);
    }
}

struct FailingReader;

impl Read for FailingReader {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("unplugged"))
    }
}

#[test]
fn a_game_that_an_error_cut_off_does_not_pass_for_a_whole_one() {
    let mut games = Reader::new("[Event \"A\"]\n1. e4 *\n[Event \"B\"]\n1. d4".as_bytes().chain(FailingReader));
    assert_eq!(games.next().unwrap().unwrap().unwrap().tag("Event"), Some("A"));
    assert_eq!(games.next().unwrap().unwrap_err().to_string(), "unplugged");
    assert!(games.next().is_none());
}

#[test]
fn an_endless_game_is_refused_without_reading_it_all() {
    let first = Reader::new(b"1. e4 e5 ".chain(io::repeat(b' '))).next().unwrap().unwrap();
    assert!(first.unwrap_err().to_string().contains("limit of 4 MiB"));
}
