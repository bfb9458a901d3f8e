//! Why a moderator's tool cannot be used, or a person is kept out.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::ruling;
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::markup;
use crate::model::people::{LONGEST_NAME, PeopleRefusal};

pub fn explain(refusal: &PeopleRefusal, words: Words) -> String {
    match refusal {
        PeopleRefusal::NotModerator => say!(words, "refused-not-moderator"),
        PeopleRefusal::Barred(user, bar) => {
            say!(words, "refused-barred", player = markup::mention(*user), until = ruling::until(*bar, words))
        }
        PeopleRefusal::NotBarred => say!(words, "refused-not-barred"),
        PeopleRefusal::VoidTooSoon => say!(words, "refused-void-too-soon"),
        PeopleRefusal::NothingToVoid => say!(words, "refused-nothing-to-void"),
        PeopleRefusal::BadSeasonName => say!(words, "refused-name", limit = LONGEST_NAME),
        PeopleRefusal::NobodyRanked => say!(words, "refused-nobody-ranked"),
        PeopleRefusal::SeasonEnded => say!(words, "refused-season-ended"),
        PeopleRefusal::NoSuchSeason => say!(words, "refused-no-such-season"),
    }
}
