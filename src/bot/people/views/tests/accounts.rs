//! Linked accounts, and roles by strength.

use crate::bot::i18n::{Words, say};
use crate::bot::people::views::{accounts, roles};
use crate::bot::views::tests::album::Album;
use crate::model::people::{
    Account, AccountLink, AccountStatus, LinkCode, MOST_RUNGS, RatedBy, RoleTrouble, Rung, Site, SiteRating, Speed,
};
use crate::model::tests::{NOW, PLACE, WHITE};
use crate::model::{RoleId, UserId};

pub fn link(site: Site, status: AccountStatus, speeds: &[Speed]) -> AccountLink {
    let rating = |(&speed, points)| SiteRating { speed, points, is_provisional: speed == Speed::Classical };
    let ratings = speeds.iter().zip(1800..).map(rating).collect();
    let account = Account { site, id: "7".to_owned(), name: "Ann_the_1st".to_owned(), status, ratings };
    AccountLink { server: PLACE.server, user: WHITE, account, refreshed: NOW.date }
}

pub fn accounts(album: &mut Album, words: Words) {
    use Speed::*;
    let full = link(Site::Lichess, AccountStatus::Open, &[Bullet, Blitz, Rapid, Classical, Correspondence]);
    let new = link(Site::ChessCom, AccountStatus::Open, &[]);
    for AccountLink { account, .. } in [&full, &new] {
        let code = LinkCode::new(PLACE.server, WHITE, account, NOW.date, &mut fastrand::Rng::with_seed(1));
        album.add("a code", accounts::code(&code, words));
        album.add("linked", accounts::linked(account, words));
    }
    album.add("no links", accounts::list(None, &[], words));
    album.add("one of two unlinked", accounts::list(Some(Site::ChessCom), &[full], words));
    let unfit =
        [link(Site::Lichess, AccountStatus::Marked, &[Blitz]), link(Site::ChessCom, AccountStatus::Closed, &[])];
    album.add("a marked account and a closed one", accounts::list(None, &unfit, words));
}

pub fn roles(album: &mut Album, words: Words) {
    let rung = |by, rating: i32| Rung { by, role: RoleId(rating as u64), rating };
    let rungs = Vec::from_iter(RatedBy::ALL.into_iter().flat_map(|by| [rung(by, 2000), rung(by, 1200)]));
    let troubles = [RoleTrouble::AboveBot(RoleId(2000)), RoleTrouble::Powerful(RoleId(1200))];
    album.add("no roles", roles::ladder(String::new(), &[], &[], words));
    album.add("a role added", roles::ladder(say!(words, "roles-added", role = "<@&2000>"), &rungs[..2], &[], words));
    album
        .add("roles in trouble", roles::ladder(say!(words, "roles-removed", role = "<@&1>"), &rungs, &troubles, words));
    album.add("an alert", roles::alert(RoleTrouble::NoPermission { bot: UserId(9), server: PLACE.server }, words));
}

#[test]
fn the_longest_ladder_fits_in_a_card() {
    let rungs = [Rung { by: RatedBy::Server, role: RoleId(u64::MAX), rating: 4000 }; MOST_RUNGS];
    for words in Words::all() {
        assert!(roles::ladder(String::new(), &rungs, &[], words).card.unwrap().text.chars().count() < 3800);
    }
}
