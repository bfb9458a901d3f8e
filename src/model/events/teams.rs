//! A match between two teams: who plays on which board, who steps in, and the score.

use std::cmp::Reverse;

use super::{Format, Lineup, Placing, Points, Presence, Tournament, TournamentRefusal};
use crate::model::people::read_name;
use crate::model::play::Player;
use crate::model::time::Now;
use crate::rules::{ByColor, Color};
use crate::text;

/// Two such names fit beside each other on a phone, more or less.
pub const LONGEST_TEAM_NAME: usize = 30;
/// The first of these that the text has parts the names. Chinese, Japanese and Arabic keyboards write the later ones.
const COMMAS: [char; 4] = [',', '，', '、', '،'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    First,
    Second,
}

impl Team {
    pub const BOTH: [Team; 2] = [Team::First, Team::Second];

    /// Reads two different names with a comma between.
    pub fn read_names(both: &str) -> Result<(String, String), TournamentRefusal> {
        let name = |text: &str| read_name(text).filter(|name| name.chars().count() <= LONGEST_TEAM_NAME);
        let look = |name: &str| text::visible(name).to_lowercase();
        let comma = COMMAS.into_iter().find(|&comma| both.contains(comma)).ok_or(TournamentRefusal::BadTeams)?;
        match &Vec::from_iter(both.split(comma).map(name))[..] {
            [Some(one), Some(other)] if look(one) != look(other) => Ok((one.clone(), other.clone())),
            _ => Err(TournamentRefusal::BadTeams),
        }
    }
}

impl Tournament {
    pub fn team_name(&self, team: Team) -> &str {
        self.conditions.teams.as_ref().map_or("", |(first, second)| if team == Team::First { first } else { second })
    }

    /// Returns a team's players, strongest first.
    pub fn members(&self, team: Team) -> Vec<usize> {
        let mut members = Vec::from_iter((0..self.entrants.len()).filter(|&it| self.entrants[it].team == Some(team)));
        if self.started.is_none() {
            members.sort_by_key(|&player| Reverse(self.entrants[player].rating));
        }
        members
    }

    /// Returns the team for somebody who has picked none, if there are teams.
    pub(super) fn smaller_team(&self) -> Option<Team> {
        Team::BOTH.into_iter().filter(|_| self.format == Format::TeamMatch).min_by_key(|&it| self.members(it).len())
    }

    pub(super) fn has_empty_team(&self) -> bool {
        self.smaller_team().is_some_and(|team| self.members(team).is_empty())
    }

    /// Enters a player for a team. Until the start they may change sides, and after it they come back to their own.
    pub fn join_team(&mut self, player: &Player, rating: i32, team: Team) -> Result<(), TournamentRefusal> {
        let may_choose = self.format == Format::TeamMatch && self.awaits_start();
        if !may_choose || self.number_of(player.id).is_none_or(|number| self.entrants[number].team == Some(team)) {
            self.join(player, rating)?;
        }
        if let Some(number) = self.number_of(player.id).filter(|_| may_choose) {
            self.entrants[number].team = Some(team);
        }
        Ok(())
    }

    /// Pairs the boards. The first team has White on the odd ones, and a second game swaps the colours.
    pub(super) fn pair_teams(&self) -> Option<Lineup> {
        let boards = match self.rounds.first() {
            Some(first) => Vec::from_iter(first.pairings.iter().map(|it| ByColor::from_fn(|side| it.players[!side]))),
            None => {
                let pairs = self.members(Team::First).into_iter().zip(self.members(Team::Second));
                let seat = |((one, other), color): ((usize, usize), Color)| {
                    ByColor::from_fn(|side| if side == color { one } else { other })
                };
                pairs.zip(Color::ALL.into_iter().cycle()).map(seat).collect()
            }
        };
        (!boards.is_empty()).then_some(Lineup { boards, bye: None })
    }

    /// Returns a team's players who are ready to step in, strongest first.
    pub fn reserves(&self, team: Team) -> Vec<usize> {
        let mut members = self.members(team);
        members.retain(|&it| !self.has_board(it) && !self.was_replaced(it) && !self.needs_replacing(it));
        members
    }

    /// Returns whether the player has a game in the latest round.
    pub fn has_board(&self, player: usize) -> bool {
        self.rounds.last().is_some_and(|round| round.pairings.iter().any(|it| it.color_of(player).is_some()))
    }

    /// Returns whether the player has given up their board in the latest round. They get no other in it, or two
    /// team-mates could take turns at leaving for ever.
    fn was_replaced(&self, player: usize) -> bool {
        self.rounds.last().is_some_and(|round| round.replaced.contains(&player))
    }

    /// Returns whether a player has no board, and may still be given one, in this round or the next.
    pub fn is_in_reserve(&self, player: usize) -> bool {
        self.format == Format::TeamMatch
            && self.is_open()
            && !self.rounds.is_empty()
            && !self.has_board(player)
            && !self.needs_replacing(player)
            && (!self.was_replaced(player) || self.has_round_for(player))
    }

    pub fn reserve_for(&self, player: usize) -> Option<usize> {
        self.reserves(self.entrants[player].team?).first().copied()
    }

    fn needs_replacing(&self, player: usize) -> bool {
        self.entrants[player].has_left() || self.is_absentee(player)
    }

    /// Gives reserves the boards of those who have left or have missed their first game, before those get a thread.
    pub(super) fn field_reserves(&mut self, now: Now) {
        let Some(round) = self.rounds.len().checked_sub(1).filter(|_| self.format == Format::TeamMatch) else { return };
        for (board, side) in (0..self.rounds[round].pairings.len()).flat_map(|it| Color::ALL.map(|side| (it, side))) {
            let pairing = &self.rounds[round].pairings[board];
            let player = pairing.players[side];
            if pairing.awaits_thread()
                && self.needs_replacing(player)
                && let Some(reserve) = self.reserve_for(player)
            {
                self.rounds[round].replaced.push(player);
                let pairing = &mut self.rounds[round].pairings[board];
                pairing.players[side] = reserve;
                if let Some(meeting) = &mut pairing.meeting {
                    meeting.hand_over(side, now);
                }
            }
        }
    }

    pub fn team_points(&self) -> [Points; 2] {
        let table = self.crosstable();
        Team::BOTH.map(|team| self.members(team).into_iter().map(|player| table.points(player)).sum())
    }

    pub fn leading_team(&self) -> Option<Team> {
        let [first, second] = self.team_points();
        (first != second).then_some(if first > second { Team::First } else { Team::Second })
    }

    /// Gives everybody their team's place. In the end only those who have a result of their own keep it.
    pub(super) fn team_standings(&self) -> Vec<Placing> {
        let (table, leader) = (self.crosstable(), self.leading_team());
        let placing = |player: usize| {
            let entrant = &self.entrants[player];
            let rank = 1 + usize::from(leader.is_some() && entrant.team != leader);
            let has_place = entrant.presence != Presence::Expelled && (self.is_open() || self.has_result(player));
            Placing { player, place: has_place.then_some(rank), rank, points: table.points(player), tie_breaks: vec![] }
        };
        let mut standings = Vec::from_iter((0..self.entrants.len()).map(placing));
        standings.sort_by_key(|it| (it.place.is_none(), it.rank, Reverse(it.points)));
        standings
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::UserId;
    use crate::model::events::tests::{entered, open_round, open_threads, plan, play_round};
    use crate::model::events::{Allowance, Decision, Meeting, MeetingAct, Pairing, Plan};
    use crate::model::play::{Abort, Outcome};
    use crate::model::tests::{NOW, later, player};

    /// The Reds are the players 0, 2, 4 and 5, and the Blues 1 and 3. They join weakest first.
    fn started() -> Tournament {
        let mut plan = Plan { rounds: Some(2), ..plan(Format::TeamMatch, "5+3") };
        plan.conditions.teams = Team::read_names(" Reds ,Blues").ok();
        let mut it = entered(plan.settled().unwrap(), 0);
        for id in (1..=6).rev() {
            it.join_team(&player(UserId(id)), 2000 - id as i32, Team::First).unwrap();
        }
        assert_eq!(it.start(NOW), Err(TournamentRefusal::EmptyTeam));
        [2, 4].into_iter().for_each(|id| it.join_team(&player(UserId(id)), 0, Team::Second).unwrap());
        it.start(NOW).unwrap();
        it
    }

    fn boards(tournament: &Tournament) -> Vec<[usize; 2]> {
        tournament.pairings().map(|it| Color::ALL.map(|side| it.players[side])).collect()
    }

    #[test]
    fn boards_go_by_rating_and_colours_alternate() {
        let mut it = started();
        play_round(&mut it, |_| Outcome::Agreed);
        play_round(&mut it, |it| Outcome::Resigned { loser: it.color_of(0).or(it.color_of(2)).unwrap() });
        assert_eq!(boards(&it), [[0, 1], [3, 2], [1, 0], [2, 3]]);
        assert_eq!((it.team_points(), it.reserves(Team::First)), ([Points(2), Points(6)], vec![4, 5]));
        let places = Vec::from_iter(it.standings().iter().map(|it| (it.player, it.place)));
        assert_eq!(places, [(1, Some(1)), (3, Some(1)), (0, Some(2)), (2, Some(2)), (4, None), (5, None)]);
    }

    #[test]
    fn reserves_step_in_for_a_leaver_and_after_a_forfeit() {
        let mut it = started();
        open_round(&mut it);
        it.withdraw(UserId(3), NOW).unwrap();
        for (game, _) in open_threads(&mut it) {
            it.note_outcome(game, Outcome::Forfeited { side: Color::White, has_left: false }, NOW);
        }
        open_round(&mut it);
        assert_eq!(boards(&it), [[0, 1], [3, 4], [1, 5], [4, 3]]);
    }

    #[test]
    fn a_reserve_inherits_the_deadline_and_whoever_was_replaced_sits_the_round_out() {
        let mut it = started();
        open_round(&mut it);
        let (game, _) = open_threads(&mut it).remove(0);
        let mut meeting = Meeting::new(Allowance { days: 7, needs_winner: false }, NOW);
        meeting.act(Color::White, MeetingAct::Propose(later(200_000).date), NOW).unwrap();
        meeting.act(Color::Black, MeetingAct::Come, NOW).unwrap();
        it.withdraw(UserId(1), NOW).unwrap();
        it.keep_meeting(game, meeting.clone());
        it.note_outcome(game, Outcome::Aborted(Abort::Replaced(Color::White)), later(60));
        let kept = it.rounds[0].pairings[0].meeting.clone().unwrap();
        assert_eq!((kept.deadline, kept.verdict()), (meeting.deadline, Decision::Forfeited(Color::White)));
        assert_eq!((&kept.proposal, kept.waiting), (&None, meeting.waiting));

        it.join(&player(UserId(1)), 0).unwrap();
        assert_eq!(it.reserves(Team::First), [5]);
        play_rest(&mut it);
        open_round(&mut it);
        assert_eq!(it.reserves(Team::First), [0, 5]);
    }

    fn play_rest(tournament: &mut Tournament) {
        open_threads(tournament).into_iter().for_each(|(game, _)| tournament.note_outcome(game, Outcome::Agreed, NOW));
    }

    #[test]
    fn forfeits_alone_decide_a_match_unless_nobody_scores() {
        let blues_stay_away = |it: &Pairing| {
            let side = it.color_of(1).or(it.color_of(3)).unwrap();
            Outcome::Forfeited { side, has_left: false }
        };
        let (mut won, mut void) = (started(), started());
        for _ in 0..2 {
            play_round(&mut won, blues_stay_away);
            play_round(&mut void, |_| Outcome::Aborted(Abort::NoShow(Color::White)));
        }
        assert_eq!((won.winners(), void.is_open(), void.has_placings()), (vec![UserId(1), UserId(3)], false, false));
    }

    #[test]
    fn teams_are_two_different_names() {
        for text in [
            "",
            "Reds",
            "Reds,",
            "Reds, reds",
            "a,b,c",
            "\u{200b}, x",
            "\u{3164},x",
            "x, x\u{200b}",
            &format!("a,{}", "b".repeat(31)),
        ] {
            assert_eq!(Team::read_names(text), Err(TournamentRefusal::BadTeams), "{text}");
        }
        assert_eq!(Team::read_names("红队，蓝队"), Ok(("红队".into(), "蓝队".into())));
    }
}
