//! Lichess's routes.

mod batch;
mod challenge;
mod game;
mod user;

use serde::Deserialize;
use serde_json::Value;

pub use batch::Batch;
pub use challenge::{Challenge, Clock};
pub use game::{Game, Status};

use super::client::{Read, json};
use super::pace::Quota;
use super::wire::{Body, Request};
use super::{Profile, Visit};
use crate::model::people::Account;
use crate::model::sites::{LichessId, Site, SiteRefusal, Username};

/// One request takes this many names or ids.
pub const BATCH: usize = 300;

const LINES: &str = "application/x-ndjson";
const WITH_PGN: &str = "pgnInJson=true&clocks=true&evals=false";
/// A route that always exists has answered 404.
const NO_ROUTE: SiteRefusal = SiteRefusal::Garbled(Site::Lichess);

impl Visit<'_> {
    pub async fn lichess_user(self, name: &Username) -> Result<Option<Profile>, SiteRefusal> {
        let request = Request { cost: Some((Quota::Profiles, 1)), ..Request::get(format!("/api/user/{}", name.id())) };
        self.sites.lichess.ask(self, request, |body| json::<user::Raw>(body)?.read().map(Read::Lasting)).await
    }

    /// Leaves out the names that Lichess does not know. More than 6,000 in ten minutes are refused as a rest.
    pub async fn lichess_users(self, names: &[Username]) -> Result<Batch<Account>, SiteRefusal> {
        let mut accounts = Batch::whole(Vec::new());
        for batch in names.chunks(BATCH) {
            let request = Request {
                body: Body::Text(Vec::from_iter(batch.iter().map(Username::id)).join(",")),
                most_bytes: 4 << 20,
                cost: Some((Quota::UsersInBatches, batch.len())),
                ..Request::get("/api/users".to_owned())
            };
            let read = |body: &[u8]| {
                let account = |record: &Value| Some(user::Raw::deserialize(record).ok()?.read()?.account);
                Batch::read(json::<Vec<Value>>(body)?.into_iter(), account).map(Read::Passing)
            };
            accounts.append(self.sites.lichess.ask(self.fresh(), request, read).await?.ok_or(NO_ROUTE)?);
        }
        Ok(accounts)
    }

    /// Returns a game with its PGN. It may still be in play.
    pub async fn lichess_game(self, id: LichessId) -> Result<Option<Game>, SiteRefusal> {
        let read = |body: &[u8]| {
            let game = Game::read(&json(body)?)?;
            Some(if game.status == Status::InPlay { Read::Passing(game) } else { Read::Lasting(game) })
        };
        self.sites.lichess.ask(self, Request::get(format!("/game/export/{id}?{WITH_PGN}")), read).await
    }

    /// Returns games without their PGN. A challenge that has not become a game is left out.
    pub async fn lichess_games(self, ids: &[LichessId]) -> Result<Batch<Game>, SiteRefusal> {
        let mut games = Batch::whole(Vec::new());
        for batch in ids.chunks(BATCH) {
            let request = Request {
                accept: LINES,
                body: Body::Text(Vec::from_iter(batch.iter().map(LichessId::to_string)).join(",")),
                most_bytes: 4 << 20,
                ..Request::get("/api/games/export/_ids?clocks=true".to_owned())
            };
            games.append(self.sites.lichess.ask(self.fresh(), request, read_lines).await?.ok_or(NO_ROUTE)?);
        }
        Ok(games)
    }

    /// Returns the player's latest finished game, with its PGN.
    pub async fn lichess_latest_game(self, name: &Username) -> Result<Option<Game>, SiteRefusal> {
        let path = format!("/api/games/user/{}?max=1&{WITH_PGN}", name.id());
        let games = self.sites.lichess.ask(self, Request { accept: LINES, ..Request::get(path) }, read_lines).await?;
        match games {
            Some(games) if games.is_partial() => Err(SiteRefusal::Garbled(Site::Lichess)),
            games => Ok(games.and_then(|games| games.found.into_iter().next())),
        }
    }

    /// Returns the PGN of a study, or of one chapter. One that is private, or not to be exported, is `Forbidden`.
    pub async fn lichess_study(
        self,
        study: LichessId,
        chapter: Option<LichessId>,
    ) -> Result<Option<String>, SiteRefusal> {
        let chapter = chapter.map(|chapter| format!("/{chapter}")).unwrap_or_default();
        let path = format!("/api/study/{study}{chapter}.pgn?orientation=true");
        let request = Request { accept: "application/x-chess-pgn", most_bytes: 4 << 20, ..Request::get(path) };
        let read = |body: &[u8]| {
            let is_page = body.trim_ascii_start().starts_with(b"<");
            (!is_page).then(|| Read::Lasting(String::from_utf8_lossy(body).into_owned()))
        };
        self.sites.lichess.ask(self, request, read).await
    }

    /// Opens a challenge. Once both have joined, its id is the game's.
    pub async fn lichess_challenge(self, challenge: &Challenge) -> Result<LichessId, SiteRefusal> {
        let request = Request {
            body: Body::Form(challenge.form()),
            cost: Some((Quota::Challenges, 1)),
            ..Request::get("/api/challenge/open".to_owned())
        };
        let read = |body: &[u8]| json::<Value>(body)?["id"].as_str()?.parse().ok().map(Read::Passing);
        self.sites.lichess.ask(self.fresh(), request, read).await?.ok_or(NO_ROUTE)
    }
}

fn read_lines(body: &[u8]) -> Option<Read<Batch<Game>>> {
    let lines = body.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
    Batch::read(lines.map(|line| json(line).unwrap_or(Value::Null)), Game::read).map(Read::Passing)
}
