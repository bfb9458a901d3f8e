//! Fetching finished games and studies from Lichess and chess.com.

use futures_util::future::join_all;

use crate::club::{Asker, Club, Error};
use crate::model::UserId;
use crate::model::people::AccountStatus;
use crate::model::sites::{LichessId, Site, SiteRefusal, Username};
use crate::model::study::StudyRefusal;
use crate::model::time::Date;
use crate::notation::link::{Host, Link};
use crate::notation::pgn::{Sheet, Tag};
use crate::rules::{Color, Rules};
use crate::sites::{Side, Visit, chesscom, lichess};

/// A game on chess.com is looked for in this many of the latest months in which its player has played.
pub const RECENT_MONTHS: usize = 3;

/// The PGN of a game or a study, and what its site says beside that.
#[derive(Debug)]
pub struct Fetched {
    pub pgn: String,
    pub labels: Labels,
}

/// These tags take the place of the PGN's own.
#[derive(Debug)]
pub struct Labels(Vec<(Tag, String)>);

impl Labels {
    fn of_game(link: String, sides: [&Side; 2], bottom: Option<Color>) -> Labels {
        let ratings = [Tag::WhiteElo, Tag::BlackElo].into_iter().zip(sides);
        let ratings = ratings.filter_map(|(tag, side)| Some((tag, side.rating?.to_string())));
        let bottom = bottom.map(|color| (Tag::Orientation, color.pick("white", "black").to_owned()));
        Labels([(Tag::Link, link)].into_iter().chain(ratings).chain(bottom).collect())
    }

    pub fn put_on(&self, sheet: &mut Sheet) {
        self.0.iter().for_each(|(tag, value)| sheet.set_tag(*tag, value.clone()));
    }
}

impl Club {
    /// Fetches what a link names. If somebody else is the link's `author`, it may be among their games too.
    pub async fn fetch(&self, asker: &Asker, link: &Link, author: Option<UserId>) -> Result<Fetched, Error> {
        let visit = self.sites().map_err(|_| StudyRefusal::Unfetchable(link.host()))?.for_member(asker.player.id);
        match *link {
            Link::LichessGame { id, bottom, .. } => {
                let game = visit.lichess_game(id).await?.ok_or(StudyRefusal::NotOnLichess)?;
                let own = self.name_on(Site::Lichess, asker, asker.player.id).await?;
                Ok(from_lichess(game, bottom, own.as_ref())?)
            }
            Link::Study { id, chapter, .. } => study(visit, id, chapter).await,
            Link::ChessComGame { number, is_daily } => {
                let is_it =
                    |game: &chesscom::Game| game.number == number && is_daily.is_none_or(|it| it == game.is_daily);
                let mut refusal = StudyRefusal::NoChessComAccount;
                for user in [asker.player.id].into_iter().chain(author.filter(|&author| author != asker.player.id)) {
                    let Some(name) = self.name_on(Site::ChessCom, asker, user).await? else { continue };
                    if let Some(game) = latest_on_chesscom(visit, &name, is_it).await? {
                        return Ok(from_chesscom(game, &name)?);
                    }
                    if user == asker.player.id {
                        refusal = StudyRefusal::NotAmongRecentGames;
                    }
                }
                Err(refusal.into())
            }
            Link::Moves(_) | Link::Page(_) => Err(StudyRefusal::Unfetchable(link.host()).into()),
        }
    }

    /// Fetches the asker's latest game on the sites that they have linked, if that ended `after` this date. A site that
    /// does not answer may have the latest, so no other is put in its place.
    pub async fn fetch_latest(&self, asker: &Asker, after: Option<Date>) -> Result<Option<Fetched>, Error> {
        let Ok(sites) = self.sites() else { return Ok(None) };
        let visit = sites.for_member(asker.player.id).fresh();
        let latest_on = async |site: Site| {
            let Some(name) = self.name_on(site, asker, asker.player.id).await? else { return Ok(None) };
            Ok::<_, Error>(match site {
                Site::Lichess => {
                    let game = visit.lichess_latest_game(&name).await?;
                    let was_played = |game: &lichess::Game| {
                        !matches!(game.status, lichess::Status::InPlay | lichess::Status::Aborted)
                    };
                    game.filter(was_played).map(|game| (game.last_move, from_lichess(game, None, Some(&name))))
                }
                Site::ChessCom => latest_on_chesscom(visit, &name, |_| true)
                    .await?
                    .map(|game| (game.ended, from_chesscom(game, &name))),
            })
        };
        let found: Vec<_> = join_all(Site::ALL.map(latest_on)).await.into_iter().collect::<Result<_, _>>()?;
        let latest =
            found.into_iter().flatten().filter(|(ended, _)| Some(*ended) > after).max_by_key(|(ended, _)| *ended);
        Ok(latest.map(|(_, fetched)| fetched).transpose()?)
    }

    /// Returns the name of the account that a member has linked, unless that is closed.
    async fn name_on(&self, site: Site, asker: &Asker, user: UserId) -> Result<Option<Username>, Error> {
        let mut accounts = self.links(asker.place.server, user).await?.into_iter().map(|link| link.account);
        let account = accounts.find(|account| account.site == site && account.status != AccountStatus::Closed);
        Ok(account.and_then(|account| account.name.parse().ok()))
    }
}

async fn study(visit: Visit<'_>, id: LichessId, chapter: Option<LichessId>) -> Result<Fetched, Error> {
    let pgn = match visit.lichess_study(id, chapter).await {
        Ok(None) | Err(SiteRefusal::Forbidden(_)) => return Err(StudyRefusal::StudyWithheld.into()),
        Ok(Some(pgn)) => pgn,
        Err(refusal) => return Err(refusal.into()),
    };
    if has_broadcast_in_play(&pgn) {
        return Err(StudyRefusal::InPlayOnLichess.into());
    }
    let chapter = chapter.map(|chapter| format!("/{chapter}")).unwrap_or_default();
    Ok(Fetched { pgn, labels: Labels(vec![(Tag::Link, format!("https://lichess.org/study/{id}{chapter}"))]) })
}

/// A round of a broadcast is a study too. Any study's chapter may lack a result, so only the tags tell them apart.
fn has_broadcast_in_play(pgn: &str) -> bool {
    let lines = Vec::from_iter(pgn.lines().map(str::trim));
    lines
        .split(|line| !line.starts_with('['))
        .any(|tags| tags.contains(&"[Result \"*\"]") && tags.iter().any(|tag| tag.contains("lichess.org/broadcast/")))
}

async fn latest_on_chesscom(
    visit: Visit<'_>,
    name: &Username,
    fits: impl Fn(&chesscom::Game) -> bool,
) -> Result<Option<chesscom::Game>, SiteRefusal> {
    for month in visit.chesscom_months(name).await?.into_iter().flatten().rev().take(RECENT_MONTHS) {
        if let Some(game) = visit.chesscom_games(name, month).await?.into_iter().rfind(&fits) {
            return Ok(Some(game));
        }
    }
    Ok(None)
}

/// The PGN names the variant.
fn from_lichess(game: lichess::Game, bottom: Option<Color>, own: Option<&Username>) -> Result<Fetched, StudyRefusal> {
    if game.status == lichess::Status::InPlay {
        return Err(StudyRefusal::InPlayOnLichess);
    }
    let sides = [&game.white, &game.black];
    let labels = Labels::of_game(game.id.game_link(), sides, bottom.or_else(|| side_of(own?, sides)));
    Ok(Fetched { pgn: game.pgn, labels })
}

fn from_chesscom(game: chesscom::Game, own: &Username) -> Result<Fetched, StudyRefusal> {
    let Some(variant) = game.variant else {
        return Err(StudyRefusal::SiteVariant(game.rules.replace("bughouse", "Bughouse")));
    };
    let link = format!("https://www.chess.com/game/{}/{}", if game.is_daily { "daily" } else { "live" }, game.number);
    let sides = [&game.white, &game.black];
    let labels = Labels::of_game(link, sides, side_of(own, sides));
    let mut pgn = game.pgn.ok_or(StudyRefusal::Unfetchable(Host::ChessCom))?;
    // Nothing promises that the PGN names its rules.
    if variant.rules() != Rules::Chess && !pgn.contains("[Variant ") {
        pgn.insert_str(0, &format!("[Variant \"{}\"]\n", variant.name()));
    }
    Ok(Fetched { pgn, labels })
}

fn side_of(name: &Username, sides: [&Side; 2]) -> Option<Color> {
    Color::ALL.into_iter().zip(sides).find(|(_, side)| side.name.as_ref() == Some(name)).map(|(color, _)| color)
}
