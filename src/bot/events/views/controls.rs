//! The buttons that several of a tournament's messages have.

use crate::bot::buttons::Button;
use crate::bot::delivery::{LabelledButton, Style};
use crate::bot::events::buttons::EventButton;
use crate::bot::i18n::{Words, say};
use crate::model::TournamentId;
use crate::model::events::{Team, Tournament};
use crate::text;

/// These stand beside the teams' buttons.
const OTHER_BUTTONS: [&str; 4] = ["button-leave", "button-start", "button-standings", "button-series"];

pub fn join(tournament: TournamentId, words: Words) -> LabelledButton {
    EventButton::Join { tournament }.labelled(say!(words, "button-join"))
}

pub fn pause(tournament: TournamentId, words: Words) -> LabelledButton {
    EventButton::Pause { tournament }.labelled(say!(words, "button-pause"))
}

pub fn standings(tournament: TournamentId, words: Words) -> LabelledButton {
    EventButton::Standings { tournament }.labelled(say!(words, "button-standings"))
}

/// Returns the buttons for taking part. A message that is never edited must not offer **Start**.
pub fn entry(it: &Tournament, may_start: bool, words: Words) -> Vec<LabelledButton> {
    let tournament = it.id;
    let has_games = it.arena.as_ref().is_some_and(|arena| !arena.games.is_empty());
    let teams = join_teams(it, words);
    let takes_anyone = teams.is_none() && (it.takes_entries() || it.takes_anyone_back());
    let start = || EventButton::Start { tournament }.labelled(say!(words, "button-start"));
    let my_game = || EventButton::MyGame { tournament }.labelled(say!(words, "button-my-game"));
    let others = [
        takes_anyone.then(|| join(tournament, words).style(Style::Success)),
        (it.is_running() && it.arena.is_some()).then(|| pause(tournament, words)),
        it.is_open().then(|| EventButton::Withdraw { tournament }.labelled(say!(words, "button-leave"))),
        (may_start && it.awaits_start()).then(|| start().style(Style::Primary)),
        (it.is_running() || has_games).then(|| my_game().style(Style::Primary)),
    ];
    teams.into_iter().flatten().chain(others.into_iter().flatten()).collect()
}

fn join_teams(tournament: &Tournament, words: Words) -> Option<Vec<LabelledButton>> {
    tournament.conditions.teams.as_ref().filter(|_| tournament.takes_entries())?;
    let look = |label: &str| text::visible(label).to_lowercase();
    let others = OTHER_BUTTONS.map(|id| look(&say!(words, id)));
    // A team that is called Start must not pass for that button.
    let is_ambiguous = Team::BOTH.into_iter().any(|team| others.contains(&look(tournament.team_name(team))));
    let button = |(index, team): (usize, Team)| {
        let label = format!("{}{}", if is_ambiguous { "👥 " } else { "" }, tournament.team_name(team));
        EventButton::JoinTeam { tournament: tournament.id, team: index }.labelled(label).style(Style::Success)
    };
    Some(Team::BOTH.into_iter().enumerate().map(button).collect())
}
