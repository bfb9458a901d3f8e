//! Diagrams that ask for a move.

use crate::model::study::Question;
use crate::model::time::When;
use crate::model::{Place, Poll, QuestionId, ServerId, UserId};
use crate::store::db::{Order, Reader, Shelf, Writer};
use crate::store::error::StoreError;
use crate::store::records::deadlines::{Deadline, Due};

fn expiry(question: &Question) -> Deadline {
    Deadline { at: When::Calendar(question.expiry()), server: question.place.server, due: Due::Question(question.id) }
}

impl Reader<'_> {
    pub fn question(&self, server: ServerId, id: QuestionId) -> Result<Option<Question>, StoreError> {
        self.get(&Shelf::Questions.key([server.0, id.0]))
    }

    /// Returns a channel's newest question that still takes answers.
    pub fn open_question_in(&self, place: Place) -> Result<Option<Question>, StoreError> {
        for key in self.keys(Shelf::Questions.key([place.server.0]), Order::Descending)? {
            let found = self.get::<Question>(&key?)?;
            if let Some(question) = found.filter(|question| question.place == place && !question.is_revealed) {
                return Ok(Some(question));
            }
        }
        Ok(None)
    }

    /// Returns the questions that a person has posted, oldest first.
    pub fn questions_of(&self, server: ServerId, user: UserId) -> Result<Vec<Question>, StoreError> {
        let all = self.scan::<Question>(Shelf::Questions.key([server.0]))?;
        all.filter(|question| question.as_ref().map_or(true, |question| question.poster == user)).collect()
    }
}

impl Writer<'_> {
    pub fn put_question(&mut self, question: &Question) -> Result<(), StoreError> {
        let key = Shelf::Questions.key([question.place.server.0, question.id.0]);
        if !self.has(&key)? {
            self.put_deadline(expiry(question));
        }
        self.put(key, question)
    }

    pub fn remove_question(&mut self, question: &Question) -> Result<(), StoreError> {
        self.remove_deadline(expiry(question));
        self.erase(Shelf::Questions.key([question.place.server.0, question.id.0]));
        self.erase_votes(question.place.server, Poll::Question(question.id))
    }
}
