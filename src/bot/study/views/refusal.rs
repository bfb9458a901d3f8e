//! Why a game cannot be replayed or reviewed, or a diagram be made or answered.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::replay_file;
use crate::bot::delivery::lines;
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::{flaw, markup};
use crate::club::fetching::RECENT_MONTHS;
use crate::model::study::{LONGEST_CAPTION, QUESTION_DAYS, StudyRefusal};
use crate::notation::link::Host;
use crate::notation::marks::{BadMark, MOST_ARROWS};
use crate::notation::pgn::Flaw;

pub fn explain(refusal: &StudyRefusal, words: Words) -> String {
    let or_export = |why: String, host: Host| lines([why, replay_file::how_to_export(host, words)]);
    match refusal {
        StudyRefusal::NoRoomForUpload => say!(words, "replay-no-room"),
        StudyRefusal::UploadGone => replay_file::gone(words),
        StudyRefusal::OthersUpload => say!(words, "replay-others"),
        StudyRefusal::OthersPresentation(user) => {
            say!(words, "refused-others-presentation", player = markup::mention(*user))
        }
        StudyRefusal::Unfetchable(host) => or_export(say!(words, "replay-unfetchable"), *host),
        StudyRefusal::NotOnLichess => say!(words, "replay-not-on-lichess"),
        StudyRefusal::StudyWithheld => say!(words, "replay-study-withheld"),
        StudyRefusal::InPlayOnLichess => say!(words, "replay-in-play"),
        StudyRefusal::NoChessComAccount => or_export(say!(words, "replay-no-account"), Host::ChessCom),
        StudyRefusal::NotAmongRecentGames => {
            or_export(say!(words, "replay-not-recent", months = RECENT_MONTHS), Host::ChessCom)
        }
        StudyRefusal::SiteVariant(name) => flaw::sentence(&Flaw::Variant(name.clone()), words),
        StudyRefusal::NoGameToShare { has_sites: true } => say!(words, "share-no-game"),
        StudyRefusal::NoGameToShare { has_sites: false } => say!(words, "share-no-game.without-sites"),
        StudyRefusal::ShareTooSoon => say!(words, "share-too-soon"),
        StudyRefusal::NoMovesToShare => say!(words, "share-no-moves"),
        StudyRefusal::ReviewRunning => say!(words, "refused-review-running"),
        StudyRefusal::NoVariantReview => say!(words, "refused-variant-review"),
        StudyRefusal::ReviewTooSoon => say!(words, "refused-review-too-soon"),
        StudyRefusal::NothingToReview => say!(words, "refused-nothing-to-review"),
        StudyRefusal::EarlierRules => say!(words, "refused-earlier-rules"),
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
