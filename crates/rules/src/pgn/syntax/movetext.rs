//! A game's moves: each is played as it is read, in the main line and in every variation.

use std::ops::Range;

use super::{
    Builder, Cursor, Header, Score,
    cursor::{find_in_line, has_blank_line},
    token::{Number, Token},
};
use crate::{
    arbiter::{Code, Handwriting, Reason, Refusal},
    board::{AnyCpu, Color, Cpu, Square, on_cpu},
    notation::plain::Word,
    pgn::{
        DEEPEST_VARIATION, LONGEST_COMMENT,
        fault::{Problem, Slip},
    },
    position::{Move, Position},
};

const NOVELTY: u8 = 146;

pub struct Movetext<'a, B> {
    pub builder: B,
    pub handwriting: Handwriting,
    cursor: Cursor<'a>,
    line: Progress,
    /// The lines that the open variations left, each with the place of its parenthesis.
    outer: Vec<(Progress, usize)>,
    /// A number whose move has not come yet.
    number: Option<(Number, Range<usize>)>,
    /// A comment with another brace in it, which was left open if the moves after it do not follow on.
    suspect_comment: Option<usize>,
    /// Whether the first move was written as "e2 e4". In any other game, "e4 e5" is two moves.
    spaces_squares: bool,
    has_tags: bool,
    is_double_forfeit: bool,
    /// Whether the cursor has reached the end of the game.
    has_ended: bool,
}

#[derive(Clone, Copy)]
struct Progress {
    position: Position,
    /// Where a variation on the last move starts.
    previous: Position,
    plies: usize,
}

impl Progress {
    fn from(position: Position) -> Progress {
        Progress { position, previous: position, plies: 0 }
    }
}

/// The result that ended the moves, if one did.
type Marker = Option<(Score, Range<usize>)>;

impl<'a, B: Builder> Movetext<'a, B> {
    pub fn new(cursor: Cursor<'a>, header: &Header<'a>, start: Position, handwriting: Handwriting) -> Movetext<'a, B> {
        let mut builder = B::default();
        header.comments.iter().for_each(|comment| builder.comment(comment));
        Movetext {
            builder,
            handwriting,
            cursor,
            line: Progress::from(start),
            outer: Vec::new(),
            number: None,
            suspect_comment: None,
            spaces_squares: false,
            has_tags: header.has_tags(),
            is_double_forfeit: header.is_double_forfeit,
            has_ended: false,
        }
    }

    /// Reads to the end of the game, or to its first fault.
    pub fn read(&mut self) -> Result<Marker, Slip> {
        self.read_tokens().map_err(|slip| match self.suspect_comment {
            Some(brace) => Slip::new(brace..brace + 1, Problem::OpenComment),
            None => slip,
        })
    }

    fn read_tokens(&mut self) -> Result<Marker, Slip> {
        let any = AnyCpu::best_with_small_tables();
        loop {
            if self.handwriting.is_proper() && self.number.is_none() && self.suspect_comment.is_none() {
                let this = &mut *self;
                on_cpu!(any, |cpu| this.read_plain_run(cpu));
            }
            let (token, span) = self.cursor.take_token(self.outer.len())?;
            match token {
                Token::Word(word) if self.is_double_forfeit && self.ends_with_forfeit(word) => return self.end(None),
                Token::Word(word) => match self.read_word(word, span.clone()) {
                    Err(_) if self.outer.is_empty() && self.is_next_title(span.start) => {
                        return self.end_at(span.start);
                    }
                    outcome => outcome?,
                },
                Token::Null => self.pass(span)?,
                Token::Number(number) if self.is_next_game(number, span.start) => return self.end_at(span.start),
                // As in the numeric notation of correspondence chess.
                Token::Number(Number { dots: 0, value: 1111.. }) if self.number.is_some() => {
                    self.read_word(&self.cursor.text[span.clone()], span)?
                }
                Token::Number(number) => self.number = Some((number, span)),
                Token::Comment(comment) => {
                    let is_suspect = comment.contains('{') && self.cursor.text[span.start..].starts_with('{');
                    self.suspect_comment = self.suspect_comment.or(is_suspect.then_some(span.start));
                    self.builder.comment(comment);
                }
                Token::Glyph(glyph) => self.builder.glyph(glyph),
                Token::Open => self.open_variation(span)?,
                Token::Close => {
                    (self.line, _) = self.outer.pop().ok_or(Slip::new(span, Problem::NoVariation))?;
                    self.number = None;
                    self.builder.close_variation();
                }
                Token::Result(score) if !self.outer.is_empty() && self.cursor.is_before_close() => {
                    self.builder.comment(if score == Score::Unknown { "" } else { score.as_str() });
                }
                Token::Result(score) => {
                    self.read_afterword();
                    return self.end(Some((score, span)));
                }
                Token::End => {
                    let ended = self.end(None)?;
                    return self.number.take().map_or(Ok(ended), |(_, span)| Err(Slip::new(span, Problem::CutShort)));
                }
            }
        }
    }

    /// Returns the cursor at the end of the game, however far [`Movetext::read`] came.
    pub fn finish(mut self) -> (Cursor<'a>, B) {
        if !self.has_ended {
            self.cursor.skip_rest_of_game(self.outer.len(), self.line.plies > 0 || !self.has_tags);
        }
        (self.cursor, self.builder)
    }

    /// The fast path: numbers, proper moves and one-line comments. It stops before anything else.
    #[inline(always)]
    fn read_plain_run(&mut self, cpu: impl Cpu) {
        let (text, depth) = (self.cursor.text, self.outer.len());
        let (bytes, mut at) = (text.as_bytes(), self.cursor.at);
        let byte = |at: usize| bytes.get(at).copied().unwrap_or(0);
        let skip_gap = |mut at: usize| {
            at += usize::from(byte(at) == b' ');
            while matches!(byte(at), b' ' | b'\n' | b'\r') {
                at += 1;
            }
            at
        };
        loop {
            at = skip_gap(at);
            if byte(at) == b'{' {
                let Some(length) = find_in_line(&bytes[at + 1..], [b'}', b'{']).map(|inside| inside + 1) else { break };
                if byte(at + length) != b'}' || length > LONGEST_COMMENT {
                    break;
                }
                self.builder.comment(&text[at + 1..at + length]);
                at += length + 1;
                continue;
            }
            let mut start = at;
            if byte(at).is_ascii_digit() {
                start += 1 + usize::from(byte(at + 1).is_ascii_digit());
                start += usize::from(byte(start).is_ascii_digit());
                let is_black = self.line.position.turn() == Color::Black;
                let may_restart = start == at + 1 && byte(at) == b'1' && self.line.plies > 1;
                if may_restart || byte(start) != b'.' || (is_black && !bytes[start..].starts_with(b"...")) {
                    break;
                }
                start = skip_gap(start + if is_black { 3 } else { 1 });
            }
            let Some(word) = bytes[start..].first_chunk().and_then(|&chunk| Word::at_start(chunk)) else { break };
            let Some(legal) = self.line.position.read_plain(cpu, word) else { break };
            self.builder.play(&self.line.position, Some(legal), depth);
            self.line.previous = self.line.position;
            self.line.position = self.line.position.play_unchecked(legal);
            self.line.plies += 1;
            at = start + word.length;
        }
        self.cursor.at = at;
    }

    fn read_word(&mut self, word: &str, mut span: Range<usize>) -> Result<(), Slip> {
        let position = self.line.position;
        let mut outcome = self.handwriting.read(&position, word);
        let mut is_novelty = false;
        if outcome.is_err() {
            if matches!(word, "N" | "TN")
                && self.line.plies > 0
                && self.number.is_none()
                && !self.cursor.is_before_end()
            {
                return self.read_novelty(span);
            }
            let text = self.cursor.text;
            let is_square = Square::from_name(word).is_some()
                && (self.spaces_squares || self.line.plies + self.outer.len() == 0 && position == Position::default());
            let spaced = self.cursor.spaced_ends(word, is_square).into_iter().find_map(|end| {
                let outcome = self.handwriting.read(&position, &text[span.start..end]);
                (!outcome.as_ref().is_err_and(|refusal| refusal.code() == Code::Unreadable)).then_some((outcome, end))
            });
            if let Some(spaced) = spaced {
                (outcome, span.end) = spaced;
                self.spaces_squares |= is_square && text[span.clone()].split_whitespace().map(str::len).eq([2, 2]);
                self.cursor.at = span.end;
            } else if let Some(Ok(legal)) = word.strip_suffix('N').map(|word| self.handwriting.read(&position, word)) {
                (outcome, is_novelty) = (Ok(legal), true);
            }
        }
        self.check_number()?;
        let legal = outcome.map_err(|refusal| self.refuse(refusal, span))?;
        self.play(Some(legal), position.play_unchecked(legal));
        if is_novelty {
            self.builder.glyph(NOVELTY);
        }
        Ok(())
    }

    fn read_novelty(&mut self, span: Range<usize>) -> Result<(), Slip> {
        let mut ahead = self.cursor;
        ahead.skip_spaces();
        if ahead.take_word().is_ok() && self.line.position.read_move(&ahead.text[span.start..ahead.at]).is_ok() {
            return Err(Slip::new(span.start..ahead.at, Problem::KnightOrNovelty));
        }
        self.builder.glyph(NOVELTY);
        Ok(())
    }

    fn refuse(&self, refusal: Refusal, span: Range<usize>) -> Slip {
        let (position, language) = (&self.line.position, self.handwriting.language);
        let is_over = refusal.code() != Code::Unreadable && position.legal_moves().is_empty();
        let refusal = if is_over { Refusal::new(Reason::GameOver) } else { refusal };
        Slip::new(span, Problem::Move { turn: position.turn(), number: position.fullmove_number(), refusal, language })
    }

    /// Numbers are often wrong and mostly ignored. But a move that is left out would give the next to the wrong side.
    fn check_number(&self) -> Result<(), Slip> {
        let (position, due) = (&self.line.position, self.line.position.fullmove_number());
        match &self.number {
            // Those who number every ply have reached 4 by Black's second move.
            Some((Number { value, dots: 1 }, span))
                if position.turn() == Color::Black && value.wrapping_sub(1) == due && self.line.plies > 2 =>
            {
                Err(Slip::new(span.clone(), Problem::MissingMove(due)))
            }
            Some((number, span)) if self.suspect_comment.is_some() && number.value > due => {
                Err(Slip::new(span.clone(), Problem::OpenComment))
            }
            _ => Ok(()),
        }
    }

    fn pass(&mut self, span: Range<usize>) -> Result<(), Slip> {
        let position = self.line.position;
        // In "31. -- Ra1", the dashes only hold White's place.
        let holds_place = self.number.take().is_some_and(|(number, _)| number.dots == 1);
        if !(holds_place && position.turn() == Color::Black && self.line.plies == 0) {
            self.play(None, position.pass().ok_or(Slip::new(span, Problem::PassInCheck(position.turn())))?);
        }
        Ok(())
    }

    fn play(&mut self, played: Option<Move>, position: Position) {
        self.builder.play(&self.line.position, played, self.outer.len());
        self.line = Progress { position, previous: self.line.position, plies: self.line.plies + 1 };
        if self.number.take().is_some() {
            self.suspect_comment = None;
        }
    }

    fn open_variation(&mut self, span: Range<usize>) -> Result<(), Slip> {
        let (line, depth) = (self.line, self.outer.len());
        self.outer.push((line, span.start));
        if line.plies == 0 || depth == DEEPEST_VARIATION {
            return Err(Slip::new(
                span,
                if line.plies == 0 { Problem::EarlyVariation } else { Problem::DeepVariation },
            ));
        }
        (self.line, self.number) = (Progress::from(line.previous), None);
        self.builder.open_variation();
        Ok(())
    }

    fn is_next_game(&self, number: Number, start: usize) -> bool {
        self.outer.is_empty()
            && self.line.plies > 1
            && self.cursor.is_after_first_number(number)
            && (!self.has_tags || self.cursor.line_starts_at(start))
    }

    fn is_next_title(&self, start: usize) -> bool {
        let before = &self.cursor.text[..start];
        self.number.is_none()
            && has_blank_line(&before[before.trim_end().len()..])
            && Cursor { at: start, ..self.cursor }.is_at_title()
    }

    fn ends_with_forfeit(&self, word: &str) -> bool {
        let mut ahead = self.cursor;
        ahead.skip_blanks();
        Cursor::new(word, false).eat_word("0-0") && (ahead.is_at_end() || ahead.is_at_tag())
    }

    /// Comments after the result are this game's, unless a blank line sets them off and another game follows.
    fn read_afterword(&mut self) {
        loop {
            let mut ahead = self.cursor;
            let gap = ahead.skip_blanks();
            let comment = match ahead.peek() {
                Some('{') => ahead.take_comment().ok(),
                Some(';') if !gap.contains(['\n', '\r']) => Some(&ahead.take_line()[1..]),
                _ => None,
            };
            let is_last = || ahead.rest().trim_start().is_empty() && !ahead.tags_follow;
            let Some(comment) = comment.filter(|_| !has_blank_line(gap) || is_last()) else { return };
            self.builder.comment(comment);
            self.cursor = ahead;
        }
    }

    fn end_at(&mut self, at: usize) -> Result<Marker, Slip> {
        self.cursor.at = at;
        self.end(None)
    }

    fn end(&mut self, marker: Marker) -> Result<Marker, Slip> {
        self.has_ended = true;
        self.outer.last().map_or(Ok(marker), |&(_, open)| Err(Slip::new(open..open + 1, Problem::OpenVariation)))
    }
}
