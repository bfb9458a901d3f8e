//! `/tournament create`.

use std::pin::pin;
use std::time::Duration;

use serenity::all::{CreateAutocompleteResponse, Role};

use crate::bot::delivery::{Message, ROLE_MANAGER, Suggestion};
use crate::bot::events::views as view;
use crate::bot::failure::{Failure, Handled};
use crate::bot::i18n::times;
use crate::bot::people::commands::roles::{check_ping, check_rank};
use crate::bot::people::commands::zones::{self, suggest_starts};
use crate::bot::play::commands::options::{GroundChoice, VariantChoice, from_fen, usual_times};
use crate::bot::play::commands::suggest;
use crate::bot::play::views::challenge;
use crate::bot::request::{Context, Request};
use crate::bot::shared::allowances::Cost;
use crate::bot::views::parts::clocks;
use crate::model::events::{Conditions, EventRoles, Format, Plan, Team, TournamentRefusal};
use crate::model::people::{PeopleRefusal, read_name};
use crate::model::time::{ArenaTime, Date, Period, Rhythm, TimeControl, Zone};
use crate::model::{NoThread, Refusal, RoleId, UserId};
use crate::runtime::time;

/// Discord waits three seconds for an answer, which should be the card itself.
const PATIENCE: Duration = Duration::from_millis(1500);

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

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum RepeatChoice {
    Daily,
    Weekly,
    Monthly,
}

impl RepeatChoice {
    fn rhythm(self, starts: Option<Date>, zone: Option<&Zone>) -> Result<Rhythm, TournamentRefusal> {
        let period = match self {
            RepeatChoice::Daily => Period::Day,
            RepeatChoice::Weekly => Period::Week,
            RepeatChoice::Monthly => Period::Month,
        };
        let first = starts.ok_or(TournamentRefusal::RepeatNeedsStart)?;
        Ok(Rhythm { period, first, zone: zone.cloned().unwrap_or_else(Zone::utc) })
    }
}

#[expect(clippy::too_many_arguments, reason = "they are the command's options")]
#[poise::command(slash_command)]
pub async fn create(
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
        roles: check_roles(context, [entry, ping, prize]).await?,
    };
    check_channel(request)?;
    request.spend(Cost::Challenge)?;
    let created = request.club().create_tournament(&request.asker, plan).await;
    request.publish(created.inspect_err(|_| request.bot.allowances.refund(request.user(), Cost::Challenge))?).await;
    if opening.dropped_castling {
        request.reply(Message::private(challenge::dropped_castling(opening.variant, words))).await?;
    }
    Ok(())
}

/// Checks that both the asker and the bot can hold a tournament in this channel.
fn check_channel(request: &Request) -> Result<(), TournamentRefusal> {
    match request.room.missing_at_all() {
        _ if request.asker.is_in_thread || request.asker.thread_parent == Err(NoThread::KindOfChannel) => {
            Err(TournamentRefusal::NotInChannel)
        }
        _ if !request.may_post() => Err(TournamentRefusal::MayNotPost),
        missing if !missing.is_empty() => Err(TournamentRefusal::Missing(missing)),
        _ => Ok(()),
    }
}

/// Checks that the asker could ping and give these roles themselves, and that the bot can.
async fn check_roles(context: Context<'_>, [entry, ping, prize]: [Option<Role>; 3]) -> Result<EventRoles, Failure> {
    let request = context.data();
    let roles = EventRoles {
        entry: entry.and_then(|role| request.unless_everyone(&role)),
        ping: ping.map(|role| check_ping(request, &role, Some(request.rights), false)).transpose()?,
        prize: prize.map(|role| RoleId(role.id.get())),
    };
    let Some(prize) = roles.prize else { return Ok(roles) };
    if !request.rights.intersects(ROLE_MANAGER) {
        return Err(PeopleRefusal::AboveAsker(prize).into());
    }
    let mut asking =
        pin!(request.bot.delivery.hierarchy(request.asker.place.server, UserId(request.application.get())));
    let hierarchy = match time::timeout(PATIENCE, &mut asking).await {
        Ok(hierarchy) => hierarchy?,
        Err(_) => {
            // The card then follows this note.
            request.reply(view::checking_prize(request.words().await)).await?;
            asking.await?
        }
    };
    hierarchy.check_giving(prize).map_err(PeopleRefusal::Role)?;
    check_rank(context, &hierarchy, prize)?;
    Ok(roles)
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
