//! `/leaderboard`, of this season or a past one, of any variant, or of the week's puzzles.

use serenity::all::CreateAutocompleteResponse;

use crate::bot::delivery::{Message, Suggestion};
use crate::bot::failure::{Failure, Handled};
use crate::bot::people::views;
use crate::bot::play::commands::suggest;
use crate::bot::request::{Context, Request};
use crate::model::people::{PeopleRefusal, Season};
use crate::model::puzzles::PuzzleRefusal;
use crate::rules::Variant;

#[derive(Clone, Copy, PartialEq, Eq, poise::ChoiceParameter)]
pub enum OfChoice {
    Games,
    Puzzles,
    #[name = "king-of-the-hill"]
    KingOfTheHill,
    #[name = "three-check"]
    ThreeCheck,
    #[name = "racing-kings"]
    RacingKings,
    Horde,
    Antichess,
    Atomic,
    Crazyhouse,
}

impl OfChoice {
    fn variant(self) -> Option<Variant> {
        Some(match self {
            OfChoice::Puzzles => return None,
            OfChoice::Games => Variant::Standard,
            OfChoice::KingOfTheHill => Variant::KingOfTheHill,
            OfChoice::ThreeCheck => Variant::ThreeCheck,
            OfChoice::RacingKings => Variant::RacingKings,
            OfChoice::Horde => Variant::Horde,
            OfChoice::Antichess => Variant::Antichess,
            OfChoice::Atomic => Variant::Atomic,
            OfChoice::Crazyhouse => Variant::Crazyhouse,
        })
    }
}

#[poise::command(slash_command, guild_only)]
pub async fn leaderboard(
    context: Context<'_>,
    #[autocomplete = "suggest_seasons"] season: Option<String>,
    of: Option<OfChoice>,
) -> Handled {
    let request = context.data();
    let message = match (of.unwrap_or(OfChoice::Games).variant(), season.map(|text| text.trim().to_lowercase())) {
        (None, None) => solvers(request, 0).await?,
        (None, Some(_)) => return Err(PuzzleRefusal::NoSeasons.into()),
        (Some(variant), None) => present(request, variant, 0).await?,
        (Some(variant), Some(text)) => {
            let is_it = |it: &Season| {
                it.name.to_lowercase() == text
                    || text.trim_start_matches('#').split(" · ").next() == Some(&it.number.to_string())
            };
            past(request, variant, is_it, 0).await?
        }
    };
    Ok(request.reply(message).await?)
}

pub async fn turn_page(request: &Request, variant: Variant, season: Option<u32>, page: usize) -> Handled {
    let message = match season {
        None => present(request, variant, page).await?,
        Some(number) => past(request, variant, |it| it.number == number, page).await?,
    };
    Ok(request.update(message).await?)
}

pub async fn turn_solvers(request: &Request, page: usize) -> Handled {
    Ok(request.update(solvers(request, page).await?).await?)
}

async fn solvers(request: &Request, page: usize) -> Result<Message, Failure> {
    let page = request.club().solvers_of_the_week(request.asker.place.server, page).await?;
    Ok(views::ranking::solvers(&page, request.public_words().await?))
}

async fn present(request: &Request, variant: Variant, page: usize) -> Result<Message, Failure> {
    let page = request.club().leaderboard(request.asker.place.server, variant, page).await?;
    Ok(views::ranking::leaderboard(variant, &page, request.public_words().await?))
}

async fn past(
    request: &Request,
    variant: Variant,
    is_it: impl FnMut(&Season) -> bool,
    page: usize,
) -> Result<Message, Failure> {
    let season = request.club().seasons(request.asker.place.server).await?.into_iter().rfind(is_it);
    let season = season.ok_or(PeopleRefusal::NoSuchSeason)?;
    Ok(views::ranking::season(&season, variant, page, request.public_words().await?))
}

async fn suggest_seasons(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let request = context.data();
    let seasons = request.club().seasons(request.asker.place.server).await.unwrap_or_default();
    let suggestion =
        |it: &Season| Suggestion { label: format!("#{} · {}", it.number, it.name), value: format!("#{}", it.number) };
    suggest::matching(seasons.iter().rev().map(suggestion), typed)
}
