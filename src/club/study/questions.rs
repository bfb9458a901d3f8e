//! Asking everyone for a move in a position. No engine is ever asked: the position may be from a game in progress.

use crate::club::{Asker, Club, Commit, Error, News, QuestionScene};
use crate::model::play::GameRefusal;
use crate::model::study::{Question, Sketch, StudyRefusal};
use crate::model::{Ballot, Choice, Cleanup, Counted, MessageId, Place, Poll, QuestionId};
use crate::notation::uci;
use crate::rules::Position;
use crate::store::StoreError;

/// One person may have this many questions in a server. A further one takes the place of their oldest.
const MOST_QUESTIONS: usize = 20;

impl Club {
    pub async fn ask(&self, asker: &Asker, position: Position, sketch: Sketch) -> Result<QuestionScene, Error> {
        let asker = asker.clone();
        self.commit(move |commit| {
            if position.count_legal_moves() == 0 {
                return Err(StudyRefusal::NothingToAsk.into());
            }
            commit.note_reach(&asker)?;
            for old in commit.questions_of(asker.place.server, asker.player.id)?.iter().rev().skip(MOST_QUESTIONS - 1) {
                commit.close_question(old)?;
            }
            let question = Question {
                id: QuestionId(asker.request.0),
                place: asker.place,
                poster: asker.player.id,
                locale: asker.player.locale,
                server_locale: asker.server_locale,
                position,
                sketch,
                asked: commit.now.date,
                message: None,
                ballot: Ballot::default(),
                is_revealed: false,
            };
            commit.put_question(&question)?;
            Ok(QuestionScene::of(question, commit)?)
        })
        .await
    }

    /// Notes which message shows a question, so that its buttons can be taken off although nobody has pressed one.
    pub async fn note_question(&self, question: &Question, message: MessageId) -> Result<(), StoreError> {
        let place = question.place;
        let id = question.id;
        self.commit(move |commit| match commit.question(place.server, id)? {
            Some(question) => commit.put_question(&Question { message: Some(message), ..question }),
            // It was closed while its post was on its way.
            None => commit.owe(place, Cleanup::Retirement { message }),
        })
        .await
    }

    /// Returns a question whose button was pressed, and notes its message if that was not known.
    pub async fn open_question(&self, asker: &Asker, id: QuestionId) -> Result<Question, Error> {
        let question = self.question(asker, id).await?;
        if question.message.is_some() {
            return Ok(question);
        }
        let asker = asker.clone();
        self.commit(move |commit| {
            let question = commit.pressed_question(&asker, id)?;
            commit.put_question(&question)?;
            Ok(question)
        })
        .await
    }

    /// Returns a question that still takes answers.
    pub async fn question(&self, asker: &Asker, id: QuestionId) -> Result<Question, Error> {
        let server = asker.place.server;
        let question =
            self.store.read(move |reader| reader.question(server, id)).await?.ok_or(StudyRefusal::QuestionGone)?;
        Ok(question.check_open().map(|()| question)?)
    }

    /// Records an answer, in place of the asker's earlier one.
    pub async fn answer_question(
        &self,
        asker: &Asker,
        id: QuestionId,
        coordinates: String,
    ) -> Result<(Question, Choice), Error> {
        let server = asker.place.server;
        let poll = Poll::Question(id);
        let user = asker.player.id;
        self.commit(move |commit| {
            let mut question = commit.question(server, id)?.ok_or(StudyRefusal::QuestionGone)?;
            let old = commit.vote(server, poll, user)?;
            let new = Choice::of(uci::read(&coordinates, &question.position).ok_or(GameRefusal::IllegalMove)?);
            question.answer(old.as_ref(), &new)?;
            commit.put_vote(server, poll, user, &new)?;
            commit.put_question(&question)?;
            if old.is_none() {
                commit.owe_recount(question.place, Counted::Voters(poll))?;
            }
            Ok((question, new))
        })
        .await
    }

    /// Reveals the answers to a question whose button was pressed, and erases who gave which.
    pub async fn reveal(&self, asker: &Asker, id: QuestionId) -> Result<QuestionScene, Error> {
        let asker = asker.clone();
        self.commit(move |commit| {
            let question = Question { is_revealed: true, ..commit.pressed_question(&asker, id)? };
            if question.poster != asker.player.id && !asker.is_moderator {
                return Err(StudyRefusal::OthersQuestion(question.poster).into());
            }
            if question.ballot.voters() == 0 {
                return Err(StudyRefusal::NoAnswers.into());
            }
            commit.put_question(&question)?;
            commit.erase_votes(question.place.server, Poll::Question(id))?;
            // The press's answer may be lost, or be overtaken by an earlier count.
            commit.owe_recount(question.place, Counted::Voters(Poll::Question(id)))?;
            Ok(QuestionScene::of(question, commit)?)
        })
        .await
    }
}

impl Commit<'_, '_> {
    /// Erases a question, and takes the buttons off its post.
    pub fn close_question(&mut self, question: &Question) -> Result<(), StoreError> {
        self.remove_question(question)?;
        match question.message {
            Some(message) if !question.is_revealed => self.owe(question.place, Cleanup::Retirement { message }),
            _ => Ok(()),
        }
    }

    /// Returns an edit of the question's post, if that is known.
    pub fn recount_answers(&self, place: Place, id: QuestionId) -> Result<Option<News>, StoreError> {
        let Some(question) = self.question(place.server, id)? else { return Ok(None) };
        let Some(message) = question.message else { return Ok(None) };
        Ok(Some(News::Question(Box::new(QuestionScene::of(question, self)?), message)))
    }

    fn pressed_question(&self, asker: &Asker, id: QuestionId) -> Result<Question, Error> {
        let question = self.question(asker.place.server, id)?.ok_or(StudyRefusal::QuestionGone)?;
        Ok(Question { message: question.message.or(asker.pressed), ..question })
    }
}
