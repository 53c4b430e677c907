//! Reads a game's moves, and plays each one, in the main line and in every variation.

mod numbers;
mod placeholders;
mod punctuation;

use std::ops::Range;

use numbers::LastNumber;

use super::{
    Builder, Cursor, Header, ResultMarker, Score,
    comment::{may_be_unclosed, next_game},
    cursor::{find_in_line, has_blank_line, is_line_end},
    number::Number,
    token::Token,
};
use crate::{
    arbiter::{Code, NotationStyle, Reason, Refusal},
    board::{AnyCpu, Color, Cpu, Role, Square, on_cpu},
    notation::{fast_san::SanWord, typed},
    pgn::{
        fault::{FaultKind, RawFault},
        language::PieceLetters,
        limits::MAX_COMMENT_BYTES,
    },
    position::{Move, Position},
};

const NOVELTY: u8 = 146;

/// The parser for one game's moves, which it passes to a [`Builder`].
pub struct Movetext<'a, B> {
    pub builder: B,
    pub style: NotationStyle,
    pub letters: PieceLetters,
    cursor: Cursor<'a>,
    line: LineState,
    /// The parent line of each open variation, with the offset of the variation's parenthesis.
    outer: Vec<(LineState, usize)>,
    /// A move number whose move has not been read yet.
    number: Option<(Number, Range<usize>)>,
    suspect: Option<Suspect>,
    /// Whether the game numbers every ply, as in "1. e4 2. e5 3. Nf3".
    numbers_each_ply: bool,
    /// Whether the game puts a sign after its numbers, as in "1.- e4 e5 2.- Nf3".
    has_signs_after_numbers: bool,
    has_semicolons_between_moves: bool,
    /// Whether the first move was written as "e2 e4". In any other game, "e4 e5" is two moves.
    spaces_squares: bool,
    has_tags: bool,
    /// What the Result tag says.
    tagged_score: Option<Score>,
    /// Whether the cursor has reached the end of the game.
    has_ended: bool,
}

/// The state of the main line or of one variation.
#[derive(Clone, Copy)]
struct LineState {
    position: Position,
    /// The position before the last move, where a variation on that move starts.
    previous: Position,
    plies: usize,
    last_number: Option<LastNumber>,
}

impl LineState {
    fn new(position: Position) -> LineState {
        LineState { position, previous: position, plies: 0, last_number: None }
    }
}

/// Doubtful punctuation. It becomes a fault if the next move number is not the expected one.
#[derive(Clone, Copy)]
enum Suspect {
    /// A comment that may be unclosed.
    Comment { brace: usize, end: usize },
    /// The offset of a parenthesis that closes no variation.
    Parenthesis(usize),
}

impl Suspect {
    fn fault(self) -> RawFault {
        match self {
            Suspect::Comment { brace, .. } => RawFault::new(brace..brace + 1, FaultKind::OpenComment),
            Suspect::Parenthesis(at) => RawFault::new(at..at + 1, FaultKind::NoVariation),
        }
    }
}

impl<'a, B: Builder> Movetext<'a, B> {
    pub fn new(
        cursor: Cursor<'a>,
        header: &Header<'a>,
        start: Position,
        style: NotationStyle,
        mut builder: B,
    ) -> Movetext<'a, B> {
        header.comments.iter().for_each(|comment| builder.comment(comment));
        Movetext {
            builder,
            style,
            letters: PieceLetters::default(),
            cursor,
            line: LineState::new(start),
            outer: Vec::new(),
            number: None,
            suspect: None,
            numbers_each_ply: false,
            has_signs_after_numbers: false,
            has_semicolons_between_moves: false,
            spaces_squares: false,
            has_tags: header.has_tags(),
            tagged_score: header.result,
            has_ended: false,
        }
    }

    /// Reads to the end of the game, or to its first fault.
    pub fn read(&mut self) -> Result<ResultMarker, RawFault> {
        self.read_tokens().map_err(|fault| match self.suspect {
            // Keep the original fault: a refused move must still be retried in other languages.
            Some(Suspect::Parenthesis(_)) | None => fault,
            Some(comment) => comment.fault(),
        })
    }

    fn read_tokens(&mut self) -> Result<ResultMarker, RawFault> {
        let any_cpu = AnyCpu::best_with_small_tables();
        loop {
            let has_begun = self.has_tags || self.line.plies > 0;
            if self.style.is_standard() && self.number.is_none() && self.suspect.is_none() && has_begun {
                let this = &mut *self;
                on_cpu!(any_cpu, |cpu| this.read_fast_path(cpu));
            }
            let (token, span) = self.cursor.take_token(self.outer.len())?;
            match token {
                Token::Word(word) if self.eat_double_forfeit(word) => return self.end(Some((Score::BothLose, span))),
                Token::Word(word) => match self.read_word(word, span.clone()) {
                    Err(_) if self.outer.is_empty() && self.is_next_title(span.start) => {
                        return self.end_at(span.start);
                    }
                    outcome => outcome?,
                },
                Token::Dash if !self.is_null_move() => {}
                Token::Null | Token::Dash => self.pass(span)?,
                Token::Number(number) if self.is_next_game(number, span.start) => return self.end_at(span.start),
                // A move in the numeric notation of correspondence chess.
                Token::Number(Number { dots: 0, value: 1111.. }) if self.number.is_some() => {
                    self.read_word(&self.cursor.text[span.clone()], span)?
                }
                Token::Number(number) => self.read_number(number, span)?,
                Token::Ellipsis => self.read_ellipsis(span),
                Token::Comment(comment) => {
                    let suspect =
                        may_be_unclosed(comment).then_some(Suspect::Comment { brace: span.start, end: span.end });
                    self.suspect = self.suspect.or(suspect);
                    self.builder.comment(comment);
                }
                Token::Semicolon => self.read_semicolon(span)?,
                Token::Glyph(glyph) => self.builder.glyph(glyph),
                Token::Open => self.open_variation(span)?,
                Token::Close => self.close_variation(span)?,
                Token::Result(score) if !self.outer.is_empty() && self.cursor.is_before_close() => {
                    self.builder.comment(if score == Score::Unknown { "" } else { score.as_written() });
                }
                Token::Result(score) => {
                    self.skip_repeated(score);
                    self.read_afterword();
                    return self.end(Some((score, span)));
                }
                Token::End => {
                    let ended = self.end(None)?;
                    return self
                        .unused_number()
                        .map_or(Ok(ended), |span| Err(RawFault::new(span, FaultKind::CutShort)));
                }
            }
        }
    }

    /// Returns the builder, and the cursor at the end of the game even if [`Movetext::read`] stopped at a fault.
    pub fn finish(mut self) -> (Cursor<'a>, B) {
        if self.has_ended {
            return (self.cursor, self.builder);
        }
        if let Some(Suspect::Comment { brace, end }) = self.suspect
            && let Some(tags) = next_game(&self.cursor.text.as_bytes()[brace..end])
        {
            self.cursor.at = brace + tags;
        } else {
            self.cursor.skip_rest_of_game(self.outer.len(), self.line.plies > 0 || !self.has_tags);
        }
        (self.cursor, self.builder)
    }

    /// The fast path, for move numbers, standard SAN and one-line comments. It stops before anything else.
    #[inline(always)]
    fn read_fast_path(&mut self, cpu: impl Cpu) {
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
                if byte(at + length) != b'}' || length > MAX_COMMENT_BYTES {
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
            let Some(word) = bytes[start..].first_chunk().and_then(|&chunk| SanWord::at_start(chunk)) else { break };
            let Some(legal) = self.line.position.read_fast_san(cpu, word) else { break };
            if start > at {
                self.line.last_number = Some(LastNumber { at, fullmove: self.line.position.fullmove_number() });
            }
            // Castling has no piece letter, so it goes to the pawn's entry, which is ignored.
            self.letters.0[if bytes[start] == b'O' { 0 } else { legal.role as usize }] = Some(bytes[start].into());
            self.builder.play(&self.line.position, Some(legal), depth);
            self.line.previous = self.line.position;
            self.line.position = self.line.position.play_unchecked(legal);
            self.line.plies += 1;
            at = start + word.length;
        }
        self.cursor.at = at;
    }

    /// Plays a word as a move. If it is not legal as it stands, tries it as a novelty sign, as the start of a move with
    /// spaces in it, and as a move followed by a novelty sign.
    fn read_word(&mut self, word: &str, mut span: Range<usize>) -> Result<(), RawFault> {
        let position = self.line.position;
        let mut outcome = self.style.read(&position, word);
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
                let outcome = self.style.read(&position, &text[span.start..end]);
                (!outcome.as_ref().is_err_and(|refusal| refusal.code() == Code::Unreadable)).then_some((outcome, end))
            });
            if let Some(spaced) = spaced {
                (outcome, span.end) = spaced;
                self.spaces_squares |= is_square && text[span.clone()].split_whitespace().map(str::len).eq([2, 2]);
                self.cursor.at = span.end;
            } else if let Some(Ok(legal)) = word.strip_suffix('N').map(|word| self.style.read(&position, word)) {
                (outcome, is_novelty) = (Ok(legal), true);
            }
        }
        self.check_number(&span)?;
        let legal = outcome.map_err(|refusal| self.refuse(refusal, span))?;
        self.note_letter(word, legal);
        self.play(Some(legal), position.play_unchecked(legal));
        if is_novelty {
            self.builder.glyph(NOVELTY);
        }
        Ok(())
    }

    /// Records the letter that the game uses for a piece, as evidence of its language.
    fn note_letter(&mut self, word: &str, legal: Move) {
        let letter = &mut self.letters.0[legal.role as usize];
        if letter.is_none() && legal.role != Role::Pawn {
            let first = typed::normalize(word).chars().next();
            *letter = first.filter(|&first| self.style.language.role(first) == Some(legal.role));
        }
    }

    /// Reads a lone N as the novelty sign, unless it could also be a knight's move together with the next word.
    fn read_novelty(&mut self, span: Range<usize>) -> Result<(), RawFault> {
        let mut ahead = self.cursor;
        ahead.skip_spaces();
        if ahead.take_word().is_ok() && self.line.position.read_move(&ahead.text[span.start..ahead.at]).is_ok() {
            return Err(RawFault::new(span.start..ahead.at, FaultKind::KnightOrNovelty));
        }
        self.builder.glyph(NOVELTY);
        Ok(())
    }

    fn refuse(&self, refusal: Refusal, span: Range<usize>) -> RawFault {
        let (position, language) = (&self.line.position, self.style.language);
        let is_over = refusal.code() != Code::Unreadable && position.legal_moves().is_empty();
        let refusal = if is_over { Refusal::new(Reason::GameOver) } else { refusal };
        RawFault::new(
            span,
            FaultKind::Move { turn: position.turn(), number: position.fullmove_number(), refusal, language },
        )
    }

    fn pass(&mut self, span: Range<usize>) -> Result<(), RawFault> {
        let position = self.line.position;
        // In "31. -- Ra1", the dashes are a placeholder for White's move and not a null move.
        let holds_place = self.number.as_ref().is_some_and(|(number, _)| number.dots == 1);
        if holds_place && position.turn() == Color::Black && self.line.plies == 0 {
            self.number = None;
            return Ok(());
        }
        self.check_number(&span)?;
        self.play(None, position.pass().ok_or(RawFault::new(span, FaultKind::PassInCheck(position.turn())))?);
        Ok(())
    }

    fn play(&mut self, played: Option<Move>, position: Position) {
        self.builder.play(&self.line.position, played, self.outer.len());
        let (previous, mut last_number) = (self.line.position, self.line.last_number);
        if let Some((_, span)) = self.number.take() {
            last_number = Some(LastNumber { at: span.start, fullmove: previous.fullmove_number() });
            self.suspect = None;
        }
        self.line = LineState { position, previous, plies: self.line.plies + 1, last_number };
    }

    fn is_next_title(&self, start: usize) -> bool {
        let before = &self.cursor.text[..start];
        self.number.is_none()
            && has_blank_line(&before[before.trim_end().len()..])
            && Cursor { at: start, ..self.cursor }.is_at_title()
    }

    /// Whether this word is the score 0-0 rather than castling. If so, any repeat of it is taken too.
    fn eat_double_forfeit(&mut self, word: &str) -> bool {
        let is_alone = self.line.plies == 0 && self.tagged_score.is_none_or(|score| score == Score::Unknown);
        let is_expected =
            self.tagged_score == Some(Score::BothLose) || (is_alone && self.has_tags && self.number.is_none());
        if !is_expected || !self.outer.is_empty() || !Cursor::new(word, false).eat_word("0-0") {
            return false;
        }
        let mut ahead = self.cursor;
        ahead.skip_blanks();
        let has_marker = ahead.eat_word("0-0") || ahead.eat("*");
        ahead.skip_blanks();
        let may_be_move = has_marker || is_alone || self.number.is_some();
        let is_castling = may_be_move && self.line.position.read_move("O-O").is_ok();
        let is_forfeit = !is_castling && (ahead.is_at_end() || ahead.is_at_tag());
        if is_forfeit {
            self.cursor = ahead;
        }
        is_forfeit
    }

    /// Some programs write the result twice.
    fn skip_repeated(&mut self, score: Score) {
        let mut ahead = self.cursor;
        ahead.skip_spaces();
        if !ahead.peek().is_none_or(is_line_end) && ahead.eat_score() == Some(score) {
            self.cursor = ahead;
        }
    }

    /// Reads the comments after the result. They belong to this game unless a blank line precedes them and another game
    /// follows.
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

    fn end_at(&mut self, at: usize) -> Result<ResultMarker, RawFault> {
        self.cursor.at = at;
        self.end(None)
    }

    fn end(&mut self, marker: ResultMarker) -> Result<ResultMarker, RawFault> {
        self.has_ended = true;
        self.builder.end(&self.line.position);
        self.outer.last().map_or(Ok(marker), |&(_, open)| Err(RawFault::new(open..open + 1, FaultKind::OpenVariation)))
    }
}
