//! Why a moderator's tool cannot be used, a person is kept out, or an account or a role is refused.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::{roles, ruling};
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::markup;
use crate::model::people::{LONGEST_NAME, MOST_RUNGS, PeopleRefusal, Site};

pub fn explain(refusal: &PeopleRefusal, words: Words) -> String {
    match refusal {
        PeopleRefusal::NotModerator => say!(words, "refused-not-moderator"),
        PeopleRefusal::NotAnOrganiser(role) => say!(words, "refused-not-an-organiser", role = markup::role(*role)),
        PeopleRefusal::Barred(user, bar) => {
            say!(words, "refused-barred", player = markup::mention(*user), until = ruling::until(*bar, words))
        }
        PeopleRefusal::NotBarred => say!(words, "refused-not-barred"),
        PeopleRefusal::VoidTooSoon => say!(words, "refused-void-too-soon"),
        PeopleRefusal::VoidOnLichess => say!(words, "refused-void-on-lichess"),
        PeopleRefusal::NothingToVoid => say!(words, "refused-nothing-to-void"),
        PeopleRefusal::BadSeasonName => say!(words, "refused-name", limit = LONGEST_NAME),
        PeopleRefusal::NobodyRanked => say!(words, "refused-nobody-ranked"),
        PeopleRefusal::SeasonEnded => say!(words, "refused-season-ended"),
        PeopleRefusal::NoSuchSeason => say!(words, "refused-no-such-season"),
        PeopleRefusal::IncompleteLink => say!(words, "link-refused.incomplete"),
        PeopleRefusal::BadUsername => say!(words, "link-refused.name"),
        PeopleRefusal::NoSuchAccount(site, name) => {
            say!(words, "link-refused.unknown", site = site.name(), name = markup::quoted(name))
        }
        PeopleRefusal::AccountClosed(site) => say!(words, "link-refused.closed", site = site.name()),
        PeopleRefusal::AccountTaken(site, _) => say!(words, "link-refused.taken", site = site.name()),
        PeopleRefusal::CodeExpired => say!(words, "link-refused.expired"),
        PeopleRefusal::CodeNotFound(Site::Lichess) => say!(words, "link-refused.lichess"),
        PeopleRefusal::CodeNotFound(Site::ChessCom) => say!(words, "link-refused.chesscom"),
        PeopleRefusal::HolidayTooLong(left) => say!(words, "away-refused", left = *left),
        PeopleRefusal::NotRoleManager => say!(words, "roles-refused.not-manager"),
        PeopleRefusal::AboveAsker(role) => say!(words, "roles-refused.above-you", role = markup::role(*role)),
        PeopleRefusal::Role(trouble) => roles::trouble(*trouble, words),
        PeopleRefusal::RungTaken(role) => say!(words, "roles-refused.taken", role = markup::role(*role)),
        PeopleRefusal::MayNotPing(role) => say!(words, "refused-may-not-ping", role = markup::role(*role)),
        PeopleRefusal::CannotPing(role) => say!(words, "refused-cannot-ping", role = markup::role(*role)),
        PeopleRefusal::PingsEveryone => say!(words, "refused-ping-everyone"),
        PeopleRefusal::TooManyRungs => say!(words, "roles-refused.too-many", limit = MOST_RUNGS),
        PeopleRefusal::NoRung(role) => say!(words, "roles-refused.unknown", role = markup::role(*role)),
    }
}
