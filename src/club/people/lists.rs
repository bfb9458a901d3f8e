//! Looking things up: a person's games, and their record.

use super::accounts::linked_rating;
use super::ranking;
use crate::club::{Asker, Club, Page, Scene};
use crate::model::events::Tournament;
use crate::model::people::{AccountLink, Rating, Standing, Tally, rated_apart};
use crate::model::play::Game;
use crate::model::puzzles::{Origin, Solver};
use crate::model::time::Date;
use crate::model::{ChannelId, Chat, GameId, ServerId, UserId};
use crate::rules::Variant;
use crate::store::{Reader, StoreError};

const MOST_LINKS: usize = 5;
const MOST_PLACINGS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Of(UserId),
    /// All ongoing games are listed, newest first.
    Live,
}

#[derive(Debug)]
pub struct Profile {
    pub standing: Option<Standing>,
    /// Only a settled rating has a rank.
    pub rank: Option<usize>,
    /// These are their ratings in the variants that they have played, each with its rank.
    pub variants: Vec<(Standing, Option<usize>)>,
    /// The latest placing comes first.
    pub placings: Vec<Placed>,
    pub record: Tally,
    /// The asker's results against this person.
    pub head_to_head: Tally,
    pub solver: Option<Solver>,
    pub links: Vec<AccountLink>,
    /// Their accounts give them this rating to start from.
    pub linked_rating: Option<Rating>,
    pub today: Date,
}

/// How someone did in a tournament.
#[derive(Debug)]
pub struct Placed {
    pub tournament: String,
    pub place: usize,
    pub players: usize,
    pub ended: Date,
}

impl Club {
    /// Returns a page of the listed games that the asker may see.
    pub async fn games(&self, asker: &Asker, listing: Listing, page: usize) -> Result<Page<Game>, StoreError> {
        let asker = asker.clone();
        let list = move |reader: &Reader| match listing {
            Listing::Of(user) => {
                let ongoing = by_urgency(reader, &asker, user)?.into_iter().map(|game| Ok(game.id));
                Page::of(ongoing.chain(past_games(reader, &asker, user)?), page, |id| {
                    reader.game(asker.place.server, id)
                })
            }
            Listing::Live if asker.chat() == Chat::Server => {
                let ids: Vec<GameId> = reader.ongoing_in(asker.place.server)?.collect::<Result<_, _>>()?;
                Page::of(ids.into_iter().rev().map(Ok), page, |id| asker.visible_game(reader, id))
            }
            Listing::Live => {
                let here = reader.latest_game(asker.place)?.filter(|game| game.play.is_ongoing());
                Page::of(here.into_iter().map(Ok), page, |game| Ok(Some(game)))
            }
        };
        self.store.read(list).await
    }

    /// Returns the most pressing of the games that wait for the asker, other than this one.
    pub async fn next_game(&self, asker: &Asker, after: GameId) -> Result<Option<Scene>, StoreError> {
        let asker = asker.clone();
        let now = self.clock.now();
        let find = move |reader: &Reader| {
            let is_next =
                |game: &Game| game.id != after && game.is_at_board() && game.mover().user() == Some(asker.player.id);
            let next = by_urgency(reader, &asker, asker.player.id)?.into_iter().find(is_next);
            next.map(|game| Scene::of(game, reader, now)).transpose()
        };
        self.store.read(find).await
    }

    /// Returns the channels of the asker's latest ongoing games, unless one of those is here.
    pub async fn playing_elsewhere(&self, asker: &Asker) -> Result<Vec<ChannelId>, StoreError> {
        let asker = asker.clone();
        let place = asker.place;
        let user = asker.player.id;
        let find = move |reader: &Reader| {
            let mut channels = Vec::new();
            if reader.latest_game(place)?.is_some_and(|game| game.play.is_ongoing() && game.color_of(user).is_some()) {
                return Ok(channels);
            }
            for id in reader.games_of(place.server, user)?.take(MOST_LINKS) {
                let game =
                    asker.visible_game(reader, id?)?.filter(|game| game.play.is_ongoing() && !game.is_on_lichess());
                channels.extend(game.map(|game| game.place.channel));
            }
            Ok(channels)
        };
        self.store.read(find).await
    }

    pub async fn count_ongoing(&self) -> Result<usize, StoreError> {
        self.store.read(|reader| reader.count_ongoing()).await
    }

    pub async fn profile(&self, asker: &Asker, user: UserId) -> Result<Profile, StoreError> {
        let server = asker.place.server;
        let asker = asker.player.id;
        let today = self.clock.now().date;
        let has_sites = self.has_sites();
        let look = move |reader: &Reader| {
            let mut variants = Vec::new();
            for variant in rated_apart() {
                if let Some(standing) = reader.standing(server, user, variant)? {
                    variants.push((standing, ranking::place(reader, server, user, variant, today)?));
                }
            }
            Ok(Profile {
                standing: reader.standing(server, user, Variant::Standard)?,
                rank: ranking::place(reader, server, user, Variant::Standard, today)?,
                variants,
                placings: placings(reader, server, user)?,
                record: reader.tally(server, user, None)?,
                head_to_head: reader.tally(server, asker, Some(user))?,
                solver: reader.solver(server, user, Origin::Any)?,
                links: if has_sites { reader.links(server, user)? } else { Vec::new() },
                linked_rating: linked_rating(reader, server, user)?,
                today,
            })
        };
        self.store.read(look).await
    }
}

fn placings(reader: &Reader, server: ServerId, user: UserId) -> Result<Vec<Placed>, StoreError> {
    let placed = |tournament: Tournament| {
        let number = tournament.number_of(user).filter(|_| tournament.has_placings())?;
        let place = tournament.standings().into_iter().find(|it| it.player == number)?.place?;
        Some(Placed {
            place,
            players: tournament.entrants.len(),
            ended: tournament.ended()?,
            tournament: tournament.name,
        })
    };
    let over = reader.whole_tournaments(reader.tournaments_naming(server, user)?, |it| !it.is_open());
    over.filter_map(|it| it.map(placed).transpose()).take(MOST_PLACINGS).collect()
}

/// Returns a person's ongoing games, with those that wait for them first and each kind by its deadline or else its
/// wait.
fn by_urgency(reader: &Reader, asker: &Asker, user: UserId) -> Result<Vec<Game>, StoreError> {
    let mut ongoing = asker.ongoing_games_of(reader, user)?;
    ongoing.sort_by_key(|game| {
        (game.mover().user() != Some(user), game.deadline().is_none(), game.deadline(), game.turn.began)
    });
    Ok(ongoing)
}

/// Lists those of a person's past games that the asker may see. None is played out, since earlier pages are skipped.
fn past_games(
    reader: &Reader,
    asker: &Asker,
    user: UserId,
) -> Result<impl Iterator<Item = Result<GameId, StoreError>>, StoreError> {
    let server = asker.place.server;
    let if_visible = move |id: GameId| match reader.game_place(server, id)? {
        Some(game) => Ok(asker.can_see(reader, game.place)?.then_some(id)),
        None => Ok(None),
    };
    Ok(reader.past_games_of(server, user)?.filter_map(move |id| id.and_then(if_visible).transpose()))
}
