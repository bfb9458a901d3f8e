//! `/vote-game`, and the votes that the usual commands and buttons cast in one.

use serenity::all::User;

use super::options::{ColorChoice, VariantChoice};
use super::starting;
use crate::bot::failure::{Failure, Handled};
use crate::bot::i18n::times;
use crate::bot::play::views;
use crate::bot::request::{Context, Request};
use crate::club::{Opponent, Vote, Which};
use crate::engine::Level;
use crate::model::Refusal;
use crate::model::play::{GameRefusal, StartRefusal};
use crate::model::time::VoteTime;

/// The default level is above the easiest, as a whole channel plays better than a beginner.
const USUAL_LEVEL: u8 = 4;
const USUAL_TIME: VoteTime = VoteTime(60);

#[poise::command(slash_command, rename = "vote-game", guild_only)]
pub async fn vote_game(
    context: Context<'_>,
    opponent: Option<User>,
    #[min = 1]
    #[max = 8]
    level: Option<u8>,
    color: Option<ColorChoice>,
    time: Option<String>,
    variant: Option<VariantChoice>,
) -> Handled {
    let request = context.data();
    let color = color.and_then(ColorChoice::color);
    let level = Level::new(level.unwrap_or(USUAL_LEVEL)).ok_or(Failure::Outdated)?;
    let time = time
        .map_or(Ok(USUAL_TIME), |text| times::read(&text, VoteTime::read))
        .map_err(|_| StartRefusal::BadVoteTime)?;
    let opponent = opponent.map_or(Opponent::Computer(level), |user| request.opponent(&user, level));
    let variant = variant.map(VariantChoice::variant).unwrap_or_default();
    starting::ask(request, |id| request.club().start_vote_game(&request.asker, id, opponent, color, time, variant))
        .await
}

/// Where one member may not do what was `tried`, they vote for it.
pub async fn or_vote(request: &Request, tried: Handled, which: Which, vote: Vote) -> Handled {
    let Err(Failure::Refused(Refusal::Game(GameRefusal::ByVote))) = tried else { return tried };
    let (scene, choice) = Box::pin(request.club().vote(&request.asker, which, vote)).await?;
    let note = views::voting::cast(&scene, &choice, request.words().await);
    // Under a private question, such as which knight was meant, the note takes the question's place.
    let is_question = request.pressed_private && choice.to_move(scene.game.play.position()).is_some();
    Ok(if is_question { Box::pin(request.update(note)).await } else { Box::pin(request.reply(note)).await }?)
}
