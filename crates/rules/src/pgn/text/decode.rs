//! Decodes games that are not UTF-8. `auto_encoder` detects the encoding, and this module chooses the sample that it
//! sees.

use std::{borrow::Cow, collections::HashMap, ops::Range, str::FromStr};

use encoding_rs::WINDOWS_1252;

use super::words::{self, GameText};
use crate::notation::excerpt;

/// Replaces each non-ASCII byte in a masked text. It occurs in no move or sign.
pub const MASK: char = '\x7f';

/// A sample with at least this many non-ASCII bytes is decoded without its neighbours.
const MIN_STANDALONE_BYTES: usize = 16;
/// How often a smaller sample is repeated, so that it outweighs a neighbour that may come from another file.
const OWN_WEIGHT: usize = 2;
/// An event with at least this many games to decode is assumed to come from one file.
const MIN_LARGE_EVENT_GAMES: usize = 10;
/// How many games on each side count as neighbours in such an event.
const NEIGHBOURS_PER_SIDE: usize = 4;
const MAX_CONTEXT_BYTES: usize = 256;

/// An encoding, such as `windows-1250`, to use in place of detection. UTF-8 and marked UTF-16 are always recognised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

/// A text that names no [`Encoding`]. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EncodingError(String);

impl EncodingError {
    /// An excerpt of the label that was given.
    pub(crate) fn typed(&self) -> &str {
        &self.0
    }
}

/// Reads any label that browsers know.
impl FromStr for Encoding {
    type Err = EncodingError;

    fn from_str(label: &str) -> Result<Encoding, EncodingError> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Encoding).ok_or_else(|| EncodingError(excerpt(label)))
    }
}

/// Decodes bytes by their byte-order mark, or else by detection. Every detection goes through this function.
pub(super) fn to_text(bytes: &[u8]) -> String {
    // Unlike `auto_encode_bytes`, this does not obey an HTML `<meta charset>` that a comment may quote.
    auto_encoder::encode_bytes_from_language(bytes, "")
}

/// Decodes whole games, in the given encoding or by detection.
pub fn decode(bytes: &[u8], given: Option<Encoding>) -> String {
    // UTF-16 was already converted to UTF-8 as the stream was read.
    let Some(given) = given.map(|given| given.0.output_encoding()) else {
        return Decoder::new(bytes).text(0..bytes.len());
    };
    let decode = |line| str::from_utf8(line).map_or_else(|_| given.decode_without_bom_handling(line).0, Cow::Borrowed);
    words::lines(bytes).map(|line| decode(&bytes[line])).collect()
}

/// Replaces each non-ASCII byte with [`MASK`]. Offsets stay the same, so games can be found and checked without
/// decoding.
pub fn mask(bytes: &[u8]) -> String {
    String::from_utf8(bytes.iter().map(|&byte| byte.min(MASK as u8)).collect()).expect("every byte is ASCII")
}

/// Decodes games on demand, since detection is slow.
///
/// Two players' names are too small a sample for detection. So games that share a name, byte for byte, are decoded as a
/// group. If the sample is still small, words from neighbouring games of the same event are added.
pub struct Decoder<'a> {
    bytes: &'a [u8],
    games: Vec<GameText<'a>>,
    /// For each game, the first game of its group.
    leaders: Vec<usize>,
    /// The games of each group, by its first game.
    groups: HashMap<usize, Vec<usize>>,
    event_sizes: HashMap<&'a [u8], usize>,
    /// For each game, the text of its words once that is known.
    decoded: Vec<Vec<Box<str>>>,
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: &'a [u8]) -> Decoder<'a> {
        let games = words::by_game(bytes);
        let (mut leaders, mut groups, mut by_name) = (Vec::new(), HashMap::<_, Vec<_>>::new(), HashMap::new());
        let mut event_sizes = HashMap::new();
        for (index, game) in games.iter().enumerate() {
            *event_sizes.entry(game.event).or_default() += 1;
            let leader = game.names.iter().find_map(|name| by_name.get(name).copied()).unwrap_or(index);
            by_name.extend(game.names.iter().map(|&name| (name, leader)));
            groups.entry(leader).or_default().push(index);
            leaders.push(leader);
        }
        Decoder { bytes, decoded: vec![Vec::new(); games.len()], games, leaders, groups, event_sizes }
    }

    /// Decodes a range of the bytes. The range must not split a word.
    pub fn text(&mut self, range: Range<usize>) -> String {
        let (mut text, mut at) = (String::with_capacity(range.len() + range.len() / 8), range.start);
        let first = self.games.partition_point(|game| game.span().end <= range.start);
        for index in first..self.games.partition_point(|game| game.span().start < range.end) {
            if self.decoded[index].is_empty() {
                self.decode_group(self.leaders[index]);
            }
            let words = &self.games[index].words;
            let inside = words.partition_point(|word| word.start < range.start)
                ..words.partition_point(|word| word.start < range.end);
            for (word, decoded) in words[inside.clone()].iter().zip(&self.decoded[index][inside]) {
                text.extend([&String::from_utf8_lossy(&self.bytes[at..word.start]), &**decoded]);
                at = word.end.min(range.end);
            }
        }
        text + &String::from_utf8_lossy(&self.bytes[at..range.end])
    }

    fn decode_group(&mut self, leader: usize) {
        let mut sample: Vec<u8> = self.sample(leader).collect();
        if has_few_accents(&sample) {
            let context = self.context(leader, &sample);
            sample = [sample.repeat(if context.is_empty() { 1 } else { OWN_WEIGHT }), context].concat();
        }
        sample.push(b'\n');
        let text = to_text(&sample);
        let mut detected = text.split('\n').skip(1).map(Cow::from);
        for &member in &self.groups[&leader] {
            let decode = |word: &Range<usize>| match &self.bytes[word.clone()] {
                word if is_notation(word) => WINDOWS_1252.decode_without_bom_handling(word).0,
                _ => detected.next().unwrap_or_default(),
            };
            self.decoded[member] = self.games[member].words.iter().map(decode).map(Box::from).collect();
        }
    }

    /// Extra words for a small sample, from the same event. A large event gives those of all neighbours, and a small
    /// one those of the neighbour that shares the most accented letters.
    fn context(&self, game: usize, own: &[u8]) -> Vec<u8> {
        let event = self.games[game].event;
        let is_large = self.event_sizes[event] >= MIN_LARGE_EVENT_GAMES;
        let reach = if is_large { NEIGHBOURS_PER_SIDE } else { 1 };
        let neighbours = (game.saturating_sub(reach)..self.games.len().min(game + reach + 1))
            .filter(|&other| self.leaders[other] != game && self.games[other].event == event)
            .map(|other| self.sample(self.leaders[other]).take(MAX_CONTEXT_BYTES).collect::<Vec<u8>>())
            .filter(|words| words.len() < MAX_CONTEXT_BYTES && has_few_accents(words));
        if is_large {
            return neighbours.flatten().collect();
        }
        // In the Windows code pages, as in ASCII, bit 0x20 turns upper case into lower case.
        let is_shared = |byte: &&u8| !byte.is_ascii() && own.iter().any(|own| own | 0x20 == *byte | 0x20);
        let shared = |words: &Vec<u8>| words.iter().filter(is_shared).count();
        neighbours.filter(|words| shared(words) > 0).max_by_key(shared).unwrap_or_default()
    }

    /// The words of a group, each after a line feed. That byte is never part of a character in an encoding that can be
    /// detected.
    fn sample(&self, leader: usize) -> impl Iterator<Item = u8> {
        let words = self.groups[&leader].iter().flat_map(|&member| &self.games[member].words);
        let prose = words.map(|word| &self.bytes[word.clone()]).filter(|word| !is_notation(word));
        prose.flat_map(|word| [b"\n", word]).flatten().copied()
    }
}

/// Whether a word's only non-ASCII bytes are dashes, and the signs `±` and `½` with no letter next to them.
///
/// These are chess notation in Latin-1, the encoding of the PGN standard. A detector would misread them as letters.
fn is_notation(word: &[u8]) -> bool {
    const EN_DASH: u8 = 0x96;
    let is_sign = |byte: &u8| matches!(byte, 0xb1 | 0xbd);
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || is_sign(byte);
    word.iter().any(is_sign)
        && word.iter().all(|byte| byte.is_ascii() || is_sign(byte) || *byte == EN_DASH)
        && !word.windows(2).any(|pair| pair.iter().any(is_sign) && pair.iter().all(is_letter))
}

/// Whether a sample is mostly ASCII letters, with too few other bytes for reliable detection.
fn has_few_accents(sample: &[u8]) -> bool {
    let count = |is_wanted: fn(&u8) -> bool| sample.iter().filter(|&byte| is_wanted(byte)).count();
    count(|byte| !byte.is_ascii()) < MIN_STANDALONE_BYTES.min(count(u8::is_ascii_alphabetic))
}
