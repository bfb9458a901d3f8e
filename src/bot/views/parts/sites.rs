//! Why Lichess or chess.com gave no answer.

use crate::bot::i18n::{Words, say};
use crate::model::sites::SiteRefusal;

pub fn sentence(why: SiteRefusal, words: Words) -> String {
    match why {
        SiteRefusal::Off => say!(words, "site-off"),
        SiteRefusal::Down(site) => say!(words, "site-down", site = site.name()),
        SiteRefusal::Slow(site) => say!(words, "site-slow", site = site.name()),
        SiteRefusal::Resting(site, left) => {
            say!(words, "site-resting", site = site.name(), minutes = left.as_secs().div_ceil(60).max(1))
        }
        SiteRefusal::Busy(site) => say!(words, "site-busy", site = site.name()),
        SiteRefusal::Forbidden(site) => say!(words, "site-forbidden", site = site.name()),
        SiteRefusal::Garbled(site) => say!(words, "site-garbled", site = site.name()),
        SiteRefusal::TooLarge(site) => say!(words, "site-too-large", site = site.name()),
    }
}
