//! Why a game cannot be replayed or reviewed, or a diagram be made or answered.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::replay_file;
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::markup;
use crate::model::study::{LONGEST_CAPTION, QUESTION_DAYS, StudyRefusal};
use crate::notation::marks::{BadMark, MOST_ARROWS};

pub fn explain(refusal: &StudyRefusal, words: Words) -> String {
    match refusal {
        StudyRefusal::NoRoomForUpload => say!(words, "replay-no-room"),
        StudyRefusal::UploadGone => replay_file::gone(words),
        StudyRefusal::OthersUpload => say!(words, "replay-others"),
        StudyRefusal::OthersPresentation(user) => {
            say!(words, "refused-others-presentation", player = markup::mention(*user))
        }
        StudyRefusal::ReviewRunning => say!(words, "refused-review-running"),
        StudyRefusal::ReviewTooSoon => say!(words, "refused-review-too-soon"),
        StudyRefusal::NothingToReview => say!(words, "refused-nothing-to-review"),
        StudyRefusal::NoPosition => say!(words, "refused-no-position"),
        StudyRefusal::BadMark(BadMark::Arrow(word)) => say!(words, "refused-arrow", word = markup::quoted(word)),
        StudyRefusal::BadMark(BadMark::Square(word)) => say!(words, "refused-square", word = markup::quoted(word)),
        StudyRefusal::BadMark(BadMark::TooManyArrows) => say!(words, "refused-many-arrows", limit = MOST_ARROWS),
        StudyRefusal::CaptionTooLong => say!(words, "refused-caption", limit = LONGEST_CAPTION),
        StudyRefusal::NothingToAsk => say!(words, "refused-nothing-to-ask"),
        StudyRefusal::QuestionGone => say!(words, "refused-question-gone", days = QUESTION_DAYS),
        StudyRefusal::QuestionRevealed => say!(words, "refused-question-revealed"),
        StudyRefusal::NoAnswers => say!(words, "refused-no-answers"),
        StudyRefusal::OthersQuestion(user) => say!(words, "refused-others-question", player = markup::mention(*user)),
    }
}
