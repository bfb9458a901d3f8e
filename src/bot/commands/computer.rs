//! `/computer`.

use super::Context;
use super::challenge::{ColorChoice, open_thread, thread_parent};
use crate::bot::failure::{Failure, Handled};
use crate::bot::limits::Cost;
use crate::bot::message::Message;
use crate::bot::views;
use crate::bot::visit::Visit;
use crate::bot::words::say;
use crate::club::Venue;
use crate::engine::Level;
use crate::game::{ChallengeId, Refusal, ServerId, Terms};
use crate::rules::Color;

#[poise::command(slash_command)]
pub async fn computer(
    context: Context<'_>,
    #[min = 1]
    #[max = 8]
    level: Option<u8>,
    color: Option<ColorChoice>,
) -> Handled {
    let level = level.map_or(Some(Level::EASIEST), Level::new).ok_or(Failure::Outdated)?;
    start(context.data(), level, color.and_then(ColorChoice::color), Terms::default(), false).await
}

pub async fn start(visit: &Visit, level: Level, color: Option<Color>, terms: Terms, wants_thread: bool) -> Handled {
    // The game goes where a challenge's would.
    let mut challenge = visit.asker.challenge(ChallengeId(visit.id.get()), terms.clone(), visit.club().clock().now());
    challenge.wants_thread = wants_thread;
    challenge.check()?;
    visit.spend(Cost::Challenge)?;
    let venue = visit.club().invitation(challenge).await?.venue(visit.room.is_thread());
    if venue == Venue::Here {
        visit
            .show(&visit.club().play_computer(&visit.asker, visit.asker.place.channel, level, color, terms).await?)
            .await;
        if let Some(warning) = views::challenge::cannot_post(visit.room, visit.words().await) {
            visit.say(Message::private(warning)).await?;
        }
        return Ok(());
    }
    if venue == Venue::ThreadAsBusy && visit.asker.place.server == ServerId::DIRECT {
        return Err(Refusal::AlreadyPlayingHere.into());
    }

    let parent = thread_parent(visit, venue)?;
    visit.defer().await?;
    let words = visit.words().await;
    let name = say!(
        words,
        "thread-name",
        one = &visit.asker.player.name,
        other = say!(words, "computer", level = level.number())
    );
    let thread = open_thread(visit, venue, parent, &name).await?;
    let scene = visit.club().play_computer(&visit.asker, thread, level, color, terms).await?;
    let told = visit.say(Message::private(views::challenge::moved(thread, words))).await;
    visit.show(&scene).await;
    Ok(told?)
}
