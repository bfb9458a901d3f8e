//! `/tournament`, and whatever its organiser and its players do to one.

use serenity::all::{CreateAutocompleteResponse, Permissions, User};

use super::create::create;
use super::lookup::{named, suggest_tournaments};
use super::results::{export, standings};
use crate::bot::delivery::{Message, Suggestion};
use crate::bot::events::views as view;
use crate::bot::failure::{Failure, Handled};
use crate::bot::i18n::say;
use crate::bot::play::commands::lookup::{suggest_games, which};
use crate::bot::play::commands::suggest;
use crate::bot::request::{Context, Request};
use crate::bot::shared::allowances::Cost;
use crate::club::{Notice, TournamentOrder, TournamentScene, Which};
use crate::model::events::{Decision, TournamentRefusal};
use crate::model::play::{GameRefusal, Player};
use crate::model::{GameId, RoleId, TournamentId, UserId};
use crate::text;

#[poise::command(
    slash_command,
    guild_only,
    subcommands("create", "standings", "export", "next", "cancel", "correct", "add", "remove")
)]
pub async fn tournament(_: Context<'_>) -> Handled {
    Err(Failure::Outdated)
}

#[poise::command(slash_command)]
async fn next(context: Context<'_>, #[autocomplete = "suggest_tournaments"] tournament: Option<String>) -> Handled {
    order(context.data(), named(context.data(), tournament).await?, TournamentOrder::NextRound).await
}

#[poise::command(slash_command)]
async fn cancel(context: Context<'_>, #[autocomplete = "suggest_tournaments"] tournament: Option<String>) -> Handled {
    order(context.data(), named(context.data(), tournament).await?, TournamentOrder::Cancel).await
}

#[poise::command(slash_command)]
async fn add(
    context: Context<'_>,
    player: User,
    #[autocomplete = "suggest_tournaments"] tournament: Option<String>,
) -> Handled {
    let request = context.data();
    let Context::Application(command) = context else { return Err(Failure::Outdated) };
    let id = UserId(player.id.get());
    let member = command.interaction.data.resolved.members.get(&player.id);
    let member = member.filter(|member| !player.bot && !player.system && member.permissions.is_none_or(may_play));
    let member = member.ok_or(TournamentRefusal::CannotPlay(id))?;
    let name = text::tidy_name(member.nick.as_deref().unwrap_or(player.display_name()));
    // Discord tells only the asker's own language.
    let player = Player { id, name, locale: request.asker.server_locale.clone() };
    let roles = member.roles.iter().map(|role| RoleId(role.get())).collect();
    let which = named(request, tournament).await?;
    request.spend(Cost::Remark)?;
    let (scene, notices) = request.club().add_player(&request.asker, which, player, roles).await?;
    let words = request.words().await;
    let note = match id == request.user() {
        true => view::done(&scene, TournamentOrder::Join, id, words),
        false => view::posted_in(&scene, words),
    };
    answer(request, &scene, notices, note).await
}

#[poise::command(slash_command)]
async fn remove(
    context: Context<'_>,
    player: User,
    #[autocomplete = "suggest_tournaments"] tournament: Option<String>,
) -> Handled {
    let removal = TournamentOrder::Remove(UserId(player.id.get()));
    order(context.data(), named(context.data(), tournament).await?, removal).await
}

#[poise::command(slash_command, rename = "result")]
async fn correct(
    context: Context<'_>,
    #[autocomplete = "suggest_games"] game: String,
    #[autocomplete = "suggest_scores"] score: String,
) -> Handled {
    let request = context.data();
    let Which::Game(game) = which(Some(game))? else { return Err(TournamentRefusal::NoSuchGame.into()) };
    let decision = Decision::read(&score).ok_or(TournamentRefusal::BadScore)?;
    let (scene, notices) = request.club().correct_result(&request.asker, game, decision).await?;
    answer(request, &scene, notices, view::posted_in(&scene, request.words().await)).await
}

pub async fn order(request: &Request, which: Option<TournamentId>, order: TournamentOrder) -> Handled {
    // The card may be in a channel that they can only read.
    let is_entry = matches!(order, TournamentOrder::Join | TournamentOrder::JoinTeam(_));
    if is_entry && !may_play(request.rights) {
        return Err(TournamentRefusal::MayNotPlay.into());
    }
    let (scene, notices) = request.club().order(&request.asker, which, order).await?;
    answer(request, &scene, notices, view::done(&scene, order, request.user(), request.words().await)).await
}

fn may_play(rights: Permissions) -> bool {
    rights.administrator() || rights.send_messages_in_threads()
}

pub async fn stop_series(request: &Request, id: TournamentId) -> Handled {
    let (scene, notices) = request.club().stop_series(&request.asker, id).await?;
    request.update_and_publish(view::posted_in(&scene, request.words().await), notices).await;
    Ok(())
}

/// Before the start, leaving costs nothing, and needs no question.
pub async fn ask_before_leaving(request: &Request, id: TournamentId) -> Handled {
    let (tournament, games) = request.club().cost_of_leaving(&request.asker, id).await?;
    if tournament.started.is_none() {
        return order(request, Some(id), TournamentOrder::Leave).await;
    }
    Ok(request.reply(view::leave_question(&tournament, request.user(), games, request.words().await)).await?)
}

/// The press has been noted already, as any act in the thread is. It is tried again so that no failure goes untold.
pub async fn show_up(request: &Request, game: GameId) -> Handled {
    let game = request.club().scene(&request.asker, Which::Game(game)).await?.game;
    let side = game.color_of(request.user()).ok_or(GameRefusal::Onlooker)?;
    if game.quitter() == Some(side) {
        return Err(GameRefusal::GaveUp.into());
    }
    request.club().note_arrival(game.place, request.user()).await?;
    let id = match game.play.is_ongoing() {
        true if game.is_on_lichess() => "tournament-here.lichess",
        true if game.play.side_to_move() == side && !game.play.both_have_moved() => "tournament-here.to-move",
        true => "tournament-here",
        false => "tournament-here.over",
    };
    Ok(request.reply(Message::private(say!(request.words().await, id))).await?)
}

/// Answers with the ruling, if there is one for this channel, and otherwise with the private `note`.
async fn answer(
    request: &Request,
    TournamentScene { tournament, now, .. }: &TournamentScene,
    notices: Vec<Notice>,
    note: Message,
) -> Handled {
    let is_ruling_here = !notices.is_empty() && tournament.place == request.asker.place;
    request.publish(notices).await;
    let answered = if is_ruling_here { Ok(()) } else { request.reply_or_update(note).await };
    if tournament.is_round_due(*now)
        && let Err(error) = request.club().open_due_round(tournament.place.server, tournament.id).await
    {
        tracing::warn!(%error, "a round is left for the timer to open");
    }
    Ok(answered?)
}

/// What was typed comes first, since Enter takes the top suggestion.
async fn suggest_scores(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let words = context.data().words().await;
    let suggestion = |it: Decision| {
        let score = view::score(it);
        Suggestion { label: format!("{score} · {}", view::describe(it, words)), value: score.to_owned() }
    };
    match Decision::read(typed) {
        Some(decision) => suggest::respond(vec![suggestion(decision)]),
        None if typed.trim().is_empty() => suggest::respond(Decision::ALL.map(suggestion).into()),
        None => suggest::respond(Vec::new()),
    }
}
