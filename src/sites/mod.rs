//! A polite client of Lichess and chess.com. It knows nothing of Discord or the store.
//!
//! Paths are made only of typed names and ids, so nothing that a member pastes is ever fetched as such. What a site does
//! not know is `None` or an empty list, and anything else that goes wrong is a [`SiteRefusal`].

mod account;
mod cache;
pub mod chesscom;
mod client;
pub mod lichess;
mod pace;
#[cfg(test)]
mod tests;
mod turns;
mod wire;

pub use account::{Profile, Side};
use client::Client;
use turns::Caller;

use crate::config::{ApiBase, SiteSettings};
use crate::model::UserId;
use crate::model::sites::{Site, SiteRefusal};

pub struct Sites {
    lichess: Client,
    chesscom: Client,
}

/// Requests are made through this, on somebody's behalf. The routes are in [`lichess`] and [`chesscom`].
#[derive(Clone, Copy)]
pub struct Visit<'a> {
    sites: &'a Sites,
    caller: Caller,
    is_fresh: bool,
}

impl Sites {
    /// Returns nothing if the host has turned the sites off. Nothing is called until somebody asks.
    pub fn new(settings: &SiteSettings) -> Option<Sites> {
        let client = |site, base: &Option<ApiBase>, usual| {
            Client::new(site, base.as_ref().map_or(usual, ApiBase::as_str), settings.user_agent())
        };
        settings.is_on.then(|| Sites {
            lichess: client(Site::Lichess, &settings.lichess_base, "https://lichess.org"),
            chesscom: client(Site::ChessCom, &settings.chesscom_base, "https://api.chess.com"),
        })
    }

    /// A member may wait half a minute for a site, so answer Discord first.
    pub fn for_member(&self, member: UserId) -> Visit<'_> {
        Visit { sites: self, caller: Caller::Member(member), is_fresh: false }
    }

    /// All that the bot does unasked takes its turns as one member more, and goes past the cache.
    pub fn in_background(&self) -> Visit<'_> {
        Visit { sites: self, caller: Caller::Background, is_fresh: true }
    }

    /// Asks a site one small thing, to see whether it answers.
    pub async fn probe(&self, site: Site) -> Result<(), SiteRefusal> {
        let name = "lichess".parse().map_err(|_| SiteRefusal::Garbled(site))?;
        match site {
            Site::Lichess => self.in_background().lichess_users(&[name]).await.map(drop),
            Site::ChessCom => self.in_background().chesscom_player(&name).await.map(drop),
        }
    }
}

impl Visit<'_> {
    /// Asks the site even if the cache has an answer, as for a profile that has just been changed.
    pub fn fresh(self) -> Self {
        Visit { is_fresh: true, ..self }
    }
}
