//! `/tournament`, and the buttons on a tournament's messages.

use serenity::all::{CreateAutocompleteResponse, Role, User};

use super::extras::{self, RepeatChoice, add};
use crate::bot::delivery::{Message, Suggestion};
use crate::bot::events::views as view;
use crate::bot::failure::{Failure, Handled};
use crate::bot::i18n::{say, times};
use crate::bot::people::commands::zones::{self, suggest_starts};
use crate::bot::play::commands::challenge::{GroundChoice, VariantChoice, from_fen, usual_times};
use crate::bot::play::commands::lookup::{suggest_games, which};
use crate::bot::play::commands::suggest;
use crate::bot::play::views::challenge;
use crate::bot::request::{Context, Request};
use crate::bot::shared::allowances::Cost;
use crate::bot::views::parts::clocks;
use crate::club::{Notice, TournamentOrder, TournamentScene, Which};
use crate::model::events::{Conditions, Decision, Format, Plan, Team, TournamentRefusal};
use crate::model::people::read_name;
use crate::model::play::GameRefusal;
use crate::model::time::{ArenaTime, TimeControl};
use crate::model::{GameId, NoThread, Refusal, TournamentId, UserId};

/// A tournament is suggested, or found by its name, among this many of the latest that the asker may see.
const RECENT: usize = 25;
/// The files of more games than this may take longer than Discord waits.
const QUICK_EXPORT: usize = 100;

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum FormatChoice {
    Swiss,
    #[name = "round-robin"]
    RoundRobin,
    Knockout,
    Arena,
    #[name = "team-match"]
    TeamMatch,
}

#[poise::command(
    slash_command,
    guild_only,
    subcommands("create", "standings", "export", "next", "cancel", "correct", "add", "remove")
)]
pub async fn tournament(_: Context<'_>) -> Handled {
    Err(Failure::Outdated)
}

#[expect(clippy::too_many_arguments, reason = "they are the command's options")]
#[poise::command(slash_command)]
async fn create(
    context: Context<'_>,
    name: String,
    format: FormatChoice,
    #[autocomplete = "suggest_clocks"] time: String,
    #[min = 1]
    #[max = 20]
    rounds: Option<u8>,
    #[autocomplete = "suggest_starts"] starts: Option<String>,
    variant: Option<VariantChoice>,
    rated: Option<bool>,
    #[autocomplete = "suggest_durations"] duration: Option<String>,
    #[rename = "round-days"]
    #[min = 1]
    #[max = 30]
    round_days: Option<u8>,
    teams: Option<String>,
    repeat: Option<RepeatChoice>,
    position: Option<String>,
    on: Option<GroundChoice>,
    entry: Option<Role>,
    ping: Option<Role>,
    prize: Option<Role>,
) -> Handled {
    let request = context.data();
    let today = request.club().clock().now().date;
    let (zone, words) = (zones::of_server(request).await?, request.words().await);
    let start = starts.map(|text| times::start(&text, words)).transpose().map_err(TournamentRefusal::BadStart)?;
    let starts =
        start.as_ref().map(|it| it.date(today, zone.as_ref())).transpose().map_err(TournamentRefusal::BadStart)?;
    let opening = from_fen(position, variant.map(VariantChoice::variant)).await?;
    let plan = Plan {
        name: read_name(&name).ok_or(TournamentRefusal::BadName)?,
        format: match format {
            FormatChoice::Swiss => Format::Swiss,
            FormatChoice::RoundRobin => Format::RoundRobin,
            FormatChoice::Knockout => Format::Knockout,
            FormatChoice::Arena => Format::Arena,
            FormatChoice::TeamMatch => Format::TeamMatch,
        },
        time: times::read(&time, TimeControl::read).map_err(Refusal::BadTime)?.ok_or(TournamentRefusal::NoClock)?,
        rounds: rounds.map(usize::from),
        starts,
        variant: opening.variant,
        rated,
        duration: duration
            .map(|text| times::read(&text, ArenaTime::read))
            .transpose()
            .map_err(|_| TournamentRefusal::BadDuration)?,
        conditions: Conditions {
            round_days: round_days.map(u32::from),
            teams: teams.as_deref().map(Team::read_names).transpose()?,
            position: opening.start,
            ground: on.map(GroundChoice::ground).unwrap_or_default(),
            ..Conditions::default()
        },
        repeat: repeat.map(|it| it.rhythm(starts, start.as_ref().and_then(|it| it.zone(zone.as_ref())))).transpose()?,
        roles: extras::check_roles(context, [entry, ping, prize]).await?,
    };
    match request.room.missing_at_all() {
        _ if request.asker.is_in_thread || request.asker.thread_parent == Err(NoThread::KindOfChannel) => {
            Err(TournamentRefusal::NotInChannel)?;
        }
        _ if !request.may_post() => Err(TournamentRefusal::MayNotPost)?,
        missing if !missing.is_empty() => Err(TournamentRefusal::Missing(missing))?,
        _ => request.spend(Cost::Challenge)?,
    }
    let created = request.club().create_tournament(&request.asker, plan).await;
    request.publish(created.inspect_err(|_| request.bot.allowances.refund(request.user(), Cost::Challenge))?).await;
    if opening.dropped_castling {
        request.reply(Message::private(challenge::dropped_castling(opening.variant, words))).await?;
    }
    Ok(())
}

#[poise::command(slash_command)]
async fn standings(
    context: Context<'_>,
    #[autocomplete = "suggest_tournaments"] tournament: Option<String>,
) -> Handled {
    let request = context.data();
    let scene = look_back(request, tournament, Cost::Standings).await?;
    Ok(request.reply(standings_page(request, &scene, 0, false).await?).await?)
}

#[poise::command(slash_command)]
async fn export(context: Context<'_>, #[autocomplete = "suggest_tournaments"] tournament: Option<String>) -> Handled {
    let request = context.data();
    let TournamentScene { tournament, .. } = look_back(request, tournament, Cost::Export).await?;
    if tournament.rounds.is_empty() && tournament.arena.as_ref().is_none_or(|arena| arena.ends.is_none()) {
        return Err(TournamentRefusal::NotStarted.into());
    }
    if tournament.count_games() > QUICK_EXPORT {
        request.defer().await?;
    }
    let (report, games) = request.club().export_tournament(tournament.clone()).await?;
    Ok(request.reply(view::export(&tournament, report, games, request.words().await)).await?)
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
async fn remove(
    context: Context<'_>,
    player: User,
    #[autocomplete = "suggest_tournaments"] tournament: Option<String>,
) -> Handled {
    order(context.data(), named(context.data(), tournament).await?, TournamentOrder::Remove(UserId(player.id.get())))
        .await
}

#[poise::command(slash_command, rename = "result")]
async fn correct(
    context: Context<'_>,
    #[autocomplete = "suggest_games"] game: String,
    #[autocomplete = "suggest_scores"] score: String,
) -> Handled {
    let request = context.data();
    let Which::Game(game) = which(Some(game))? else { return Err(TournamentRefusal::NoSuchGame.into()) };
    let (scene, notices) = request
        .club()
        .correct_result(&request.asker, game, Decision::read(&score).ok_or(TournamentRefusal::BadScore)?)
        .await?;
    answer(request, &scene, notices, view::posted_in(&scene, request.words().await)).await
}

pub async fn order(request: &Request, which: Option<TournamentId>, order: TournamentOrder) -> Handled {
    // The card may be in a channel that they can only read.
    let is_entry = matches!(order, TournamentOrder::Join | TournamentOrder::JoinTeam(_));
    if is_entry && !request.rights.administrator() && !request.rights.send_messages_in_threads() {
        return Err(TournamentRefusal::MayNotPlay.into());
    }
    let (scene, notices) = request.club().order(&request.asker, which, order).await?;
    answer(request, &scene, notices, view::done(&scene, order, request.user(), request.words().await)).await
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

pub async fn show_own_games(request: &Request, id: TournamentId) -> Handled {
    let TournamentScene { tournament, .. } = request.club().tournament(&request.asker, Some(id)).await?;
    let player = tournament.number_of(request.user()).ok_or(TournamentRefusal::NotIn)?;
    Ok(request.reply(view::own_games(&tournament, player, request.words().await)).await?)
}

/// Answers with the ruling, if there is one for this channel, and otherwise with the private `note`.
pub(super) async fn answer(
    request: &Request,
    TournamentScene { tournament, now, .. }: &TournamentScene,
    notices: Vec<Notice>,
    note: Message,
) -> Handled {
    let is_ruling_here = !notices.is_empty() && tournament.place == request.asker.place;
    request.publish(notices).await;
    let answered = match request.pressed_private {
        _ if is_ruling_here => Ok(()),
        true => request.update(note).await,
        false => request.reply(note).await,
    };
    if tournament.is_round_due(*now)
        && let Err(error) = request.club().open_due_round(tournament.place.server, tournament.id).await
    {
        tracing::warn!(%error, "a round is left for the timer to open");
    }
    Ok(answered?)
}

/// Shows a page of the standings or, if none is given, opens the first in private.
pub async fn show_standings(request: &Request, id: TournamentId, page: Option<usize>) -> Handled {
    let scene = look_up(request, Some(id), Cost::Standings).await?;
    let message = standings_page(request, &scene, page.unwrap_or(0), page.is_none() || request.pressed_private).await?;
    let is_in_place = page.is_some() && message.private == request.pressed_private;
    Ok(if is_in_place { request.update(message).await } else { request.reply(message).await }?)
}

/// Away from the tournament's channel the standings are private, since others there may have no right to see them.
async fn standings_page(
    request: &Request,
    scene: &TournamentScene,
    page: usize,
    is_private: bool,
) -> Result<Message, Failure> {
    if !request.asker.is_at(&scene.tournament) {
        return Ok(Message { private: true, ..view::table(scene, page, request.words().await) });
    }
    let words = if is_private { request.words().await } else { request.public_words().await? };
    Ok(Message { private: is_private, ..view::standings(scene, page, words) })
}

pub async fn show_boards(request: &Request, id: TournamentId, round: usize, page: usize) -> Handled {
    let message =
        view::boards(&request.club().tournament(&request.asker, Some(id)).await?, round, page, request.words().await);
    Ok(request.reply_or_update(message).await?)
}

pub(super) async fn look_up(
    request: &Request,
    which: Option<TournamentId>,
    cost: Cost,
) -> Result<TournamentScene, Failure> {
    let scene = request.club().tournament(&request.asker, which).await?;
    request.spend(cost).map(|()| scene)
}

/// Finds the tournament whose results are wanted. Only its number means a series' next one.
async fn look_back(request: &Request, option: Option<String>, cost: Cost) -> Result<TournamentScene, Failure> {
    let number = option.as_deref().and_then(number_in);
    let which = named(request, option).await?;
    if number.is_some() && number == which {
        return look_up(request, which, cost).await;
    }
    let scene = request.club().last_held(&request.asker, which).await?;
    request.spend(cost).map(|()| scene)
}

fn number_in(text: &str) -> Option<TournamentId> {
    text.split('·').next()?.trim().trim_start_matches('#').parse().ok()
}

/// Reads `3`, `#3`, a whole suggestion's label, or a recent tournament's name, which means an open one before any other.
pub(super) async fn named(request: &Request, option: Option<String>) -> Result<Option<TournamentId>, Failure> {
    let Some(text) = option.map(|text| text.trim().to_lowercase()) else { return Ok(None) };
    let recent = request.club().latest_tournaments(&request.asker, RECENT).await?;
    let namesakes = || recent.iter().filter(|it| it.name.to_lowercase() == text && !text.starts_with('#'));
    let open = Vec::from_iter(namesakes().filter(|it| it.is_open()));
    if open.len() > 1 {
        return Err(TournamentRefusal::SeveralHere(open.iter().map(|it| (it.id, it.name.clone())).collect()).into());
    }
    let by_name = open.into_iter().chain(namesakes()).next().map(|it| it.id);
    Ok(Some(by_name.or(number_in(&text)).ok_or(TournamentRefusal::NoSuchTournament)?))
}

pub(super) async fn suggest_tournaments(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let request = context.data();
    let recent = request.club().latest_tournaments(&request.asker, RECENT).await.unwrap_or_default();
    let suggestions = recent
        .iter()
        .map(|it| Suggestion { label: format!("#{} · {}", it.id, it.name), value: format!("#{}", it.id) });
    suggest::matching(suggestions, typed)
}

/// Suggests times as for a challenge, but not "none": a tournament needs a clock.
async fn suggest_clocks(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let mut suggestions = usual_times(context, typed).await;
    suggestions.retain(|suggestion| suggestion.value != "none");
    suggest::respond(suggestions)
}

/// Text that does not read gets no suggestion, which Enter would take in its place.
async fn suggest_durations(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let words = context.data().words().await;
    let durations = match typed.trim() {
        "" => [60, 30, 45, 90, 120].map(|minutes| ArenaTime(60 * minutes)).into(),
        typed => Vec::from_iter(times::read(typed, ArenaTime::read).ok()),
    };
    let suggestion = |time: ArenaTime| {
        let value = if time.0.is_multiple_of(60) { format!("{}m", time.0 / 60) } else { format!("{}s", time.0) };
        Suggestion { label: format!("{value} · {}", clocks::span(time.span(), words)), value }
    };
    suggest::respond(durations.into_iter().map(suggestion).collect())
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
