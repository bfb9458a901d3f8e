//! Why something cannot be done about a tournament.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use crate::bot::delivery::lines;
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::{markup, names};
use crate::model::UserId;
use crate::model::events::{LONGEST_TEAM_NAME, TournamentRefusal};
use crate::model::people::LONGEST_NAME;
use crate::model::time::BadStart;

/// No more tournaments are listed to choose from.
const MOST_LISTED: usize = 10;

pub fn explain(refusal: &TournamentRefusal, words: Words) -> String {
    let about = |id: &str, user: &UserId| say!(words, id, player = markup::mention(*user));
    let id = match refusal {
        TournamentRefusal::BadName => return say!(words, "refused-name", limit = LONGEST_NAME),
        TournamentRefusal::Missing(missing) => {
            return say!(words, "refused-tournament-missing", permissions = names::permissions(missing, words));
        }
        TournamentRefusal::TooManyOpen(limit) => return say!(words, "refused-tournament-too-many", limit = *limit),
        TournamentRefusal::Full(limit) => return say!(words, "refused-tournament-full", limit = *limit),
        TournamentRefusal::SeveralHere(open) => {
            let listed = open.iter().take(MOST_LISTED).map(|(id, name)| format!("`#{id}` {}", markup::title(name)));
            return lines([say!(words, "refused-tournament-several")].into_iter().chain(listed));
        }
        TournamentRefusal::BadTeams => return say!(words, "refused-teams", limit = LONGEST_TEAM_NAME),
        TournamentRefusal::TeamsNeedMatch => "refused-teams.format",
        TournamentRefusal::EmptyTeam => "refused-teams.empty",
        TournamentRefusal::RoundsAreFixed => "refused-tournament-rounds",
        TournamentRefusal::OnceOrTwice => "refused-tournament-rounds.twice",
        TournamentRefusal::RoundDaysNeedLive => "refused-round-days",
        TournamentRefusal::RatedPosition => "refused-rated-position",
        TournamentRefusal::BadDuration => "refused-arena-duration",
        TournamentRefusal::DurationIsForArenas => "refused-arena-only",
        TournamentRefusal::ArenaHasNoRounds => "refused-arena-rounds",
        TournamentRefusal::ArenaIsLive => "refused-arena-days",
        TournamentRefusal::GameDoesNotCount => "refused-arena-game",
        TournamentRefusal::NoClock => "refused-tournament-no-clock",
        TournamentRefusal::BadStart(BadStart::NoZone) => {
            return lines([bad_start(BadStart::NoZone), "refused-tournament-start-zone"].map(|id| say!(words, id)));
        }
        TournamentRefusal::BadStart(cause) => bad_start(*cause),
        TournamentRefusal::RepeatNeedsStart => "refused-series.start",
        TournamentRefusal::SeriesStopped => "refused-series.stopped",
        TournamentRefusal::OnlyFor(role) => return say!(words, "refused-entry", role = markup::role(*role)),
        TournamentRefusal::AddedAlready(user) => return about("refused-entry.already", user),
        TournamentRefusal::AddingRemoved(user) => return about("refused-entry.removed", user),
        TournamentRefusal::JoinsThemselves(user) => return about("refused-entry.themselves", user),
        TournamentRefusal::CannotPlay(user) => return about("refused-entry.cannot-play", user),
        TournamentRefusal::NotInChannel => "refused-tournament-not-in-channel",
        TournamentRefusal::MayNotPost => "refused-tournament-may-not-post",
        TournamentRefusal::MayNotPlay => "refused-tournament-may-not-play",
        TournamentRefusal::NoneHere => "refused-tournament-none-here",
        TournamentRefusal::NoSuchTournament => "refused-tournament-no-such-tournament",
        TournamentRefusal::NotOrganiser => "refused-tournament-not-organiser",
        TournamentRefusal::AlreadyIn => "refused-tournament-already-in",
        TournamentRefusal::NotIn => "refused-tournament-not-in",
        TournamentRefusal::NoSuchEntrant => "refused-tournament-no-such-entrant",
        TournamentRefusal::Removed => "refused-tournament-removed",
        TournamentRefusal::EntryClosed => "refused-tournament-entry-closed",
        TournamentRefusal::TooFew => "refused-tournament-too-few",
        TournamentRefusal::Started => "refused-tournament-started",
        TournamentRefusal::NotStarted => "refused-tournament-not-started",
        TournamentRefusal::Over(id) => return say!(words, "refused-tournament-over", number = id.to_string()),
        TournamentRefusal::RoundGoesOn => "refused-tournament-round-goes-on",
        TournamentRefusal::LastRound => "refused-tournament-last-round",
        TournamentRefusal::NoSuchGame => "refused-tournament-no-such-game",
        TournamentRefusal::BadScore => "refused-tournament-bad-score",
        TournamentRefusal::BracketMovedOn => "refused-tournament-bracket-moved-on",
        TournamentRefusal::OwnRatedGame => "refused-tournament-own-rated-game",
        TournamentRefusal::NoAbort => "refused-tournament-no-abort",
        TournamentRefusal::NoTakeback => "refused-tournament-no-takeback",
    };
    say!(words, id)
}

/// Returns the id of the message that says what is wrong with a start.
pub fn bad_start(cause: BadStart) -> &'static str {
    match cause {
        BadStart::Unreadable => "refused-tournament-start",
        BadStart::UnknownZone => "refused-tournament-start.unknown-zone",
        BadStart::Range => "refused-tournament-start.range",
        BadStart::Midnight => "refused-tournament-start.midnight",
        BadStart::HourOrSpan => "refused-tournament-start.hour-or-span",
        BadStart::NoZone => "refused-tournament-start.no-zone",
        BadStart::Past => "refused-tournament-start.past",
        BadStart::TooFar => "refused-tournament-start.too-far",
    }
}
