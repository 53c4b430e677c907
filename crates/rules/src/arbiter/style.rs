//! Infers a writer's notation style from the moves of one game: the language, and whether letter case can be trusted.

use super::{Code, Refusal, Subject};
use crate::{
    board::Role,
    notation::{
        Language,
        typed::{self, TypedMove},
    },
    position::{Move, Position},
};

/// What the moves read so far show about their writer's notation.
#[derive(Clone, Copy, Default)]
pub(crate) struct NotationStyle {
    pub language: Language,
    has_lowercase_pieces: bool,
    has_uppercase_pushes: bool,
    /// Whether a pawn's capture began with a capital. "Cxd4" may be a pawn typed on a phone, or a Spanish knight.
    has_uppercase_captures: bool,
    /// Whether a move used a piece letter that this language has and English lacks.
    pub(super) has_foreign_letter: bool,
    has_r_for_king: bool,
    /// How to read the next moves that fit both a pawn and a piece.
    choices: CaseChoices,
    /// Whether such a move was met when `choices` was empty.
    lacks_choice: bool,
}

/// How to read a move such as "bxc3" when its letter case cannot be trusted.
#[derive(Clone, Copy, PartialEq)]
enum CaseChoice {
    Pawn,
    Piece,
}

/// A queue of choices, packed into bits so that a [`NotationStyle`] is `Copy`. The front is the lowest bit.
#[derive(Clone, Copy, Default)]
struct CaseChoices {
    is_piece: u32,
    length: u8,
}

impl CaseChoices {
    fn followed_by(self, choice: CaseChoice) -> CaseChoices {
        let bit = u32::from(choice == CaseChoice::Piece) << self.length;
        CaseChoices { is_piece: self.is_piece | bit, length: self.length + 1 }
    }

    fn pop_front(&mut self) -> Option<CaseChoice> {
        self.length = self.length.checked_sub(1)?;
        let choice = if self.is_piece & 1 == 1 { CaseChoice::Piece } else { CaseChoice::Pawn };
        self.is_piece >>= 1;
        Some(choice)
    }
}

impl NotationStyle {
    pub fn new(language: Language) -> NotationStyle {
        NotationStyle { language, ..NotationStyle::default() }
    }

    /// Whether moves can be read as standard English SAN, on the fast path.
    pub fn is_standard(&self) -> bool {
        self.language == Language::ENGLISH && !self.has_lowercase_pieces && !self.has_uppercase_pushes
    }

    /// Reads the next move of the game, and updates the style with what that move shows.
    pub fn read(&mut self, position: &Position, text: &str) -> Result<Move, Refusal> {
        self.read_in(position.into(), text)
    }

    pub(super) fn read_in(&mut self, position: Subject<'_>, text: &str) -> Result<Move, Refusal> {
        if self.is_standard()
            && let Some(legal) = position.with_kings().and_then(|position| position.read_standard(text))
        {
            return Ok(legal);
        }
        let letters = typed::normalize(text);
        let first = letters.chars().next().unwrap_or_default();
        let trusts_case = if first.is_lowercase() { !self.has_lowercase_pieces } else { !self.has_uppercase_pushes };
        let typed = typed::parse(&letters, self.language);
        let named = match typed {
            Some(TypedMove::Move(pattern)) => pattern.role.map(|_| first),
            // A lower-case letter still names a piece if no pawn could make the move, as in "cf3".
            Some(TypedMove::PawnOrPiece { pawn, is_lowercase, .. })
                if !is_lowercase || pawn.from_file.is_some_and(|file| file.abs_diff(pawn.to.file()) > 1) =>
            {
                Some(first)
            }
            _ => None,
        };
        let others = promotion_and_victim_letters(&letters, typed);
        self.has_foreign_letter |= named.into_iter().chain(others).any(|letter| self.language.is_distinctive(letter));
        let outcome =
            position.resolve_typed(typed, text, trusts_case).map_err(|error| error.with_letters(self.language));
        let legal = match (outcome, typed) {
            (Err(error), Some(TypedMove::PawnOrPiece { pawn, piece, .. }))
                if !trusts_case && error.code() == Code::Ambiguous =>
            {
                let choice = self.choices.pop_front();
                self.lacks_choice = choice.is_none();
                let chosen = match choice.ok_or(error)? {
                    CaseChoice::Pawn => pawn,
                    CaseChoice::Piece => piece,
                };
                position.resolve_typed(Some(TypedMove::Move(chosen)), text, true)?
            }
            (outcome, _) => outcome?,
        };
        self.has_r_for_king |= legal.role == Role::King && matches!(first, 'R' | 'r');
        self.has_lowercase_pieces |= named.is_some_and(char::is_lowercase);
        if legal.role == Role::Pawn && matches!(first, 'A'..='H') {
            let is_push = legal.from.file() == legal.to.file();
            self.has_uppercase_pushes |= is_push;
            self.has_uppercase_captures |= !is_push;
        }
        Ok(legal)
    }

    /// Resolves moves such as "bxc3" that are legal for both a pawn and a bishop in a game written without letter case.
    ///
    /// Tries both readings of each such move, and returns the style that makes the whole game legal if exactly one
    /// does.
    pub fn resolve_case(self, mut attempt: impl FnMut(NotationStyle) -> Trial) -> Option<NotationStyle> {
        const MAX_TRIALS: usize = 24;
        if !self.lacks_choice {
            return None;
        }
        let (mut pending, mut legal) = (vec![CaseChoices::default()], Vec::new());
        for _ in 0..MAX_TRIALS {
            let Some(choices) = pending.pop() else { return (legal.len() == 1).then(|| legal[0]) };
            let style = NotationStyle { choices, ..NotationStyle::new(self.language) };
            let trial = attempt(style);
            if trial.is_complete {
                legal.push(style);
            } else if trial.style.lacks_choice {
                pending.extend([choices.followed_by(CaseChoice::Pawn), choices.followed_by(CaseChoice::Piece)]);
            }
        }
        None
    }

    /// Whether moves that were legal in English may really be in another language.
    pub fn may_be_foreign(&self) -> bool {
        self.has_uppercase_captures && !self.has_uppercase_pushes
    }
}

/// The letters with which a normalized move names the piece that it promotes to and the piece that it captures.
fn promotion_and_victim_letters(letters: &str, typed: Option<TypedMove>) -> impl Iterator<Item = char> {
    let (promoted, taken) = match typed {
        Some(TypedMove::Move(pattern) | TypedMove::PawnOrPiece { pawn: pattern, .. }) => {
            (pattern.promotion, pattern.victim)
        }
        Some(TypedMove::Files { promotion, .. }) => (promotion, None),
        _ => (None, None),
    };
    let promoted = promoted.and_then(|_| letters.trim_end_matches(')').chars().next_back());
    let taken = taken.and_then(|_| letters.split_once('x')?.1.chars().next());
    // "b8=P" asks for a pawn, unless other moves show that P is the Dutch knight.
    promoted.into_iter().chain(taken).filter(|letter| !matches!(letter, 'P' | 'p'))
}

/// The result of reading a game's moves in one style.
pub(crate) struct Trial {
    pub style: NotationStyle,
    /// The legal moves up to the first that was refused.
    pub moves: Vec<Move>,
    pub is_complete: bool,
}

/// Two languages give different legal games.
pub(crate) struct AmbiguousLanguageError(pub Language, pub Language);

/// Picks the language in which all of a game's moves are legal or, failing that, the one in which the most are.
pub(crate) fn choose_language(
    start: &Position,
    mut attempt: impl FnMut(Language) -> Trial,
) -> Result<Language, AmbiguousLanguageError> {
    let english = attempt(Language::ENGLISH);
    if english.is_complete && !english.style.may_be_foreign() {
        return Ok(Language::ENGLISH);
    }
    // Require a letter that English lacks, so that an illegal rook move is not read as a French king move. R alone is
    // enough when the board has no rooks.
    let has_rooks = start.role(Role::Rook).any();
    let mut best = english;
    for languages in Language::foreign_tiers() {
        let trials = languages.map(&mut attempt);
        let (complete, partial): (Vec<Trial>, Vec<Trial>) = trials
            .filter(|trial| trial.style.has_foreign_letter || (trial.style.has_r_for_king && !has_rooks))
            .partition(|trial| trial.is_complete);
        if let [first, others @ ..] = &complete[..] {
            let language = first.style.language;
            let rival = others.iter().find(|other| other.moves != first.moves);
            return rival.map_or(Ok(language), |rival| Err(AmbiguousLanguageError(language, rival.style.language)));
        }
        for trial in partial {
            if !best.is_complete && trial.moves.len() > best.moves.len() {
                best = trial;
            }
        }
    }
    Ok(best.style.language)
}

impl Language {
    /// The language of a game's moves, judged by all of them: the one in which they are legal, or else in which the
    /// most are. It is `None` if two languages give different legal games.
    ///
    /// ```
    /// use touchmove_rules::{Language, Position};
    ///
    /// let moves = ["d4", "e6", "Cf3", "Fe7", "Rd2"];
    /// assert_eq!(Language::detect(&Position::default(), &moves).unwrap().code(), "fr");
    /// ```
    pub fn detect(start: &Position, moves: &[&str]) -> Option<Language> {
        let attempt = |language| {
            let (mut position, mut style) = (*start, NotationStyle::new(language));
            let play = |text: &&str| {
                let legal = style.read(&position, text).ok()?;
                position = position.play_unchecked(legal);
                Some(legal)
            };
            let legal: Vec<Move> = moves.iter().map_while(play).collect();
            Trial { style, is_complete: legal.len() == moves.len(), moves: legal }
        };
        choose_language(start, attempt).ok()
    }
}
