//! chess.com's routes. Its data may be twelve hours old.

use serde::Deserialize;
use serde_json::Value;

use super::client::{Read, json};
use super::wire::Request;
use super::{Profile, Side, Visit};
use crate::model::people::{Account, AccountStatus, Site, SiteRating, Speed};
use crate::model::sites::{SiteRefusal, Username};
use crate::model::time::Date;
use crate::rules::Variant;

/// Lichess calls a rating provisional above this deviation. chess.com marks none, so the same line is drawn there.
const SETTLED_DEVIATION: u16 = 110;

/// A player's archive is kept by the month.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    year: u16,
    month: u8,
}

/// Only finished games are in an archive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Live and daily games are numbered apart.
    pub number: u64,
    pub is_daily: bool,
    /// There is none for a variant whose rules we lack.
    pub variant: Option<Variant>,
    /// This is the site's own name for the variant.
    pub rules: String,
    pub white: Side,
    pub black: Side,
    pub ended: Date,
    pub pgn: Option<String>,
}

impl Visit<'_> {
    /// Returns an account without its ratings.
    pub async fn chesscom_player(self, name: &Username) -> Result<Option<Profile>, SiteRefusal> {
        self.sites.chesscom.ask(self, about(name, ""), |body| json::<Player>(body)?.read().map(Read::Lasting)).await
    }

    pub async fn chesscom_ratings(self, name: &Username) -> Result<Option<Vec<SiteRating>>, SiteRefusal> {
        let read = |body: &[u8]| {
            let stats = json::<serde_json::Map<String, Value>>(body)?;
            let speeds = [
                (Speed::Bullet, "chess_bullet"),
                (Speed::Blitz, "chess_blitz"),
                (Speed::Rapid, "chess_rapid"),
                (Speed::Correspondence, "chess_daily"),
            ];
            Some(Read::Lasting(speeds.into_iter().filter_map(|(speed, key)| rating(speed, stats.get(key)?)).collect()))
        };
        self.sites.chesscom.ask(self, about(name, "/stats"), read).await
    }

    /// Returns the months in which the player has games, oldest first.
    pub async fn chesscom_months(self, name: &Username) -> Result<Option<Vec<Month>>, SiteRefusal> {
        let read = |body: &[u8]| {
            let reply = json::<Value>(body)?;
            let months = reply["archives"].as_array()?.iter().filter_map(|address| {
                let mut parts = address.as_str()?.rsplit('/');
                Some(Month { month: parts.next()?.parse().ok()?, year: parts.next()?.parse().ok()? })
            });
            Some(Read::Lasting(months.collect()))
        };
        self.sites.chesscom.ask(self, about(name, "/games/archives"), read).await
    }

    /// Returns the games that ended in a month, oldest first.
    pub async fn chesscom_games(self, name: &Username, month: Month) -> Result<Vec<Game>, SiteRefusal> {
        let path = format!("/games/{:04}/{:02}", month.year, month.month);
        let read = |body: &[u8]| {
            let mut games = Vec::from_iter(json::<Archive>(body)?.games.into_iter().filter_map(RawGame::read));
            games.sort_by_key(|game| game.ended);
            Some(Read::Lasting(games))
        };
        let request = Request { most_bytes: 16 << 20, ..about(name, &path) };
        Ok(self.sites.chesscom.ask(self, request, read).await?.unwrap_or_default())
    }
}

fn about(name: &Username, rest: &str) -> Request {
    Request::get(format!("/pub/player/{}{rest}", name.id()))
}

fn rating(speed: Speed, stats: &Value) -> Option<SiteRating> {
    let last = |key: &str| u16::try_from(stats["last"][key].as_u64()?).ok();
    Some(SiteRating { speed, points: last("rating")?.into(), is_provisional: last("rd")? > SETTLED_DEVIATION })
}

#[derive(Deserialize)]
struct Player {
    player_id: u64,
    username: String,
    #[serde(default)]
    url: String,
    status: String,
    location: Option<String>,
}

impl Player {
    fn read(self) -> Option<Profile> {
        let name: Username = self.username.parse().ok()?;
        // Only the address has the name's capitals.
        let spelt = self.url.rsplit('/').next().and_then(|last| last.parse().ok()).filter(|spelt| *spelt == name);
        let status = match self.status.as_str() {
            "closed:fair_play_violations" => AccountStatus::Marked,
            status if status.starts_with("closed") => AccountStatus::Closed,
            _ => AccountStatus::Open,
        };
        let (id, name) = (self.player_id.to_string(), spelt.unwrap_or(name).to_string());
        let account = Account { site: Site::ChessCom, id, name, status, ratings: Vec::new() };
        Some(Profile { account, texts: self.location.into_iter().collect() })
    }
}

#[derive(Deserialize)]
struct Archive {
    games: Vec<RawGame>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RawGame {
    url: String,
    pgn: Option<String>,
    end_time: i64,
    rules: String,
    time_class: String,
    white: RawSide,
    black: RawSide,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RawSide {
    username: String,
    rating: Option<u16>,
}

impl RawGame {
    fn read(self) -> Option<Game> {
        let side = |raw: RawSide| Side { name: raw.username.parse().ok(), rating: raw.rating };
        Some(Game {
            number: self.url.rsplit('/').next()?.parse().ok()?,
            is_daily: self.time_class == "daily",
            variant: match self.rules.as_str() {
                "chess" | "oddschess" => Some(Variant::Standard),
                key => Variant::from_key(key),
            },
            rules: self.rules,
            white: side(self.white),
            black: side(self.black),
            ended: Date(self.end_time),
            pgn: self.pgn,
        })
    }
}
