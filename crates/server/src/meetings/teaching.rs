//! Putting the coach's board on the tablets, and asking the class for a move.

use touchmove_protocol::{ClubId, Color, MoveLine, PieceLetters, PlayerId, Shape};

use super::{
    MeetingError, Meetings,
    focus::{AskedQuestion, ShownBoard, StoredFocus},
};
use crate::{
    analysis::{AnalysisError, Line},
    common::{clock, random},
    games::illegal_move_code,
    store::RefusalCount,
};

/// More could not be told apart on a board.
const MAX_SHAPES: usize = 100;
const MAX_LESSON_ID_BYTES: usize = 40;

impl Meetings {
    pub(super) async fn show(
        &self,
        club: &ClubId,
        line: MoveLine,
        orientation: Color,
        mut shapes: Vec<Shape>,
    ) -> Result<(), MeetingError> {
        let position = *Line::parse(&line)?.end();
        shapes.truncate(MAX_SHAPES);
        let question = match StoredFocus::read(&self.store, club).await? {
            Some(StoredFocus::Board(shown)) if Line::parse(&shown.line).is_ok_and(|it| *it.end() == position) => {
                shown.question
            }
            _ => None,
        };
        self.take_focus(club, StoredFocus::Board(ShownBoard { line, orientation, shapes, question })).await
    }

    pub(super) async fn open_lesson(&self, club: &ClubId, lesson: String) -> Result<(), MeetingError> {
        let is_id = lesson.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if !is_id || !(1..=MAX_LESSON_ID_BYTES).contains(&lesson.len()) {
            return Err(MeetingError::NoSuchLesson);
        }
        self.take_focus(club, StoredFocus::Lesson(lesson)).await
    }

    /// A question that is still open stays, with its answers.
    pub(super) async fn ask(&self, club: &ClubId) -> Result<(), MeetingError> {
        let mut shown = self.shown_board(club).await?.ok_or(MeetingError::NothingShown)?;
        if Line::parse(&shown.line)?.end().legal_moves().is_empty() {
            return Err(MeetingError::NoLegalMove);
        }
        let open = shown.question.filter(|question| !question.is_revealed);
        shown.question = open.or_else(|| Some(AskedQuestion { id: random::id(), is_revealed: false }));
        Ok(StoredFocus::Board(shown).write(&self.store, club).await?)
    }

    pub(super) async fn reveal(&self, club: &ClubId) -> Result<(), MeetingError> {
        let mut shown = self.shown_board(club).await?.ok_or(MeetingError::NothingShown)?;
        shown.question.as_mut().ok_or(MeetingError::QuestionClosed)?.is_revealed = true;
        Ok(StoredFocus::Board(shown).write(&self.store, club).await?)
    }

    pub(super) async fn answer(
        &self,
        club: &ClubId,
        player: &PlayerId,
        question: &str,
        text: &str,
        letters: Option<PieceLetters>,
    ) -> Result<(), MeetingError> {
        let is_open =
            |shown: &ShownBoard| shown.question.as_ref().is_some_and(|it| it.id == question && !it.is_revealed);
        let shown = self.shown_board(club).await?.filter(is_open).ok_or(MeetingError::QuestionClosed)?;
        let position = *Line::parse(&shown.line)?.end();
        match letters.map_or_else(|| position.read_move(text), |letters| letters.read_move(position, text)) {
            Ok(legal) => {
                Ok(self.store.save_answer(club, player, (question, &position.uci(legal)), clock::now()).await?)
            }
            Err(refusal) => {
                if let Some(code) = illegal_move_code(&refusal) {
                    let (player, place, code) = (player.clone(), question.into(), code.into());
                    self.add_refusals(club, &[RefusalCount { player, place, code, times: 1, fen: position.fen() }])
                        .await?;
                }
                Err(AnalysisError::Rules(refusal).into())
            }
        }
    }

    async fn shown_board(&self, club: &ClubId) -> Result<Option<ShownBoard>, MeetingError> {
        Ok(match StoredFocus::read(&self.store, club).await? {
            Some(StoredFocus::Board(shown)) => Some(shown),
            _ => None,
        })
    }
}
