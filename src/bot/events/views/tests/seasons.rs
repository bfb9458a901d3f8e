//! Seasons, team matches, and events on Lichess.

use super::tournaments::shown;
use crate::bot::delivery::{Hearing, Message, limits};
use crate::bot::events::views as view;
use crate::bot::events::views::meeting::picker::{TimePicker, TimeStep};
use crate::bot::i18n::Words;
use crate::bot::play::views::board;
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::scene;
use crate::club::{Scene, TournamentOrder};
use crate::model::events::tests::{better_seed_wins, entered, plan, play_round};
use crate::model::events::{
    Allowance, Attendance, Bulletin, Conditions, Fixture, Format, Leg, Meeting, MeetingAct, MeetingRefusal, Plan, Team,
    Tournament,
};
use crate::model::play::{Game, Ground, Outcome, Player};
use crate::model::tests::{NOW, edited, game_on, later, player, timed};
use crate::model::time::{Now, Zone};
use crate::model::{TournamentId, UserId};
use crate::rules::Color::{Black, White};
use crate::rules::{ByColor, Position};

const WEEK: Allowance = Allowance { days: 7, needs_winner: false };

fn at(hours: u64) -> Now {
    later(hours * 3600)
}

fn unmet(allowance: Allowance) -> Game {
    edited(&game_on(&timed("45+45"), ""), |parts| {
        parts.meeting = Some(Box::new(Meeting::new(allowance, NOW)));
        parts.fixture = Some(Box::new(Fixture {
            tournament: TournamentId(1),
            name: "League".into(),
            round: Some(2),
            leg: Leg::First,
            attendance: ByColor::from_fn(|_| Attendance::Awaited),
            table: Some(1),
            allowance: Some(allowance),
        }));
    })
}

fn team_match(names: [&str; 2], players: u64, name: impl Fn(Player) -> Player) -> Tournament {
    let teams = Some((names[0].to_owned(), names[1].to_owned()));
    let position = Some(Position::chess960(0));
    let conditions = Conditions { teams, position, is_double: true, round_days: Some(7), ground: Ground::Lichess };
    let mut it = entered(Plan { conditions, ..plan(Format::TeamMatch, "5+3") }, 0);
    for (id, team) in (1..=players).zip(Team::BOTH.into_iter().cycle()) {
        it.join_team(&name(player(UserId(id))), 2000 - id as i32, team).unwrap();
    }
    it
}

pub fn seasons(album: &mut Album, words: Words) {
    let mut add = |name: &str, game: &Game, now: Now| {
        album.add(name, board::news(&Scene { now, ..scene(game.clone()) }, None, Hearing::Nothing, words));
    };
    let mut game = unmet(WEEK);
    add("a new game", &game, NOW);
    let acts = [
        (White, MeetingAct::Propose(at(30).date)),
        (White, MeetingAct::Withdraw),
        (Black, MeetingAct::Propose(at(50).date)),
        (Black, MeetingAct::Propose(at(40).date)),
        (White, MeetingAct::Accept(at(40).date)),
    ];
    for (side, act) in acts {
        game.arrange_meeting(side, act, NOW).unwrap();
        add(&format!("{side:?} {act:?}"), &game, NOW);
    }
    let mut away = game.clone();
    for (name, until) in [("a holiday", Some(24)), ("a holiday over the agreed time", Some(72)), ("back early", None)] {
        away.excuse(ByColor::new(until.map(|hour| at(hour).date), None), NOW);
        add(name, &away, NOW);
    }
    add("a new table", &edited(&game, |parts| parts.meeting.as_mut().unwrap().note_move(NOW)), NOW);
    add("a reserve", &edited(&game, |parts| parts.meeting.as_mut().unwrap().hand_over(Black, NOW)), NOW);
    for hour in [39, 40, 41, 84, 168] {
        game.ring(if hour == 41 { later(40 * 3600 + 1200) } else { at(hour) });
        add(&format!("after {hour} hours"), &game, at(hour));
        if hour == 40 {
            game.arrange_meeting(Black, MeetingAct::Come, at(hour)).unwrap();
            add("one has come", &game, at(hour));
        }
    }
    for (needs_winner, sides) in [(false, &[][..]), (false, &[White, Black]), (true, &[White, Black])] {
        let mut game = unmet(Allowance { needs_winner, ..WEEK });
        sides.iter().for_each(|&side| game.arrange_meeting(side, MeetingAct::Propose(at(30).date), NOW).unwrap());
        game.ring(at(168));
        add(&format!("{sides:?} tried, and a winner is needed: {needs_winner}"), &game, at(168));
    }

    let meeting = &Meeting::new(Allowance { days: 2, ..WEEK }, NOW);
    let picker = TimePicker { game: game.id, meeting, zone: Zone("Asia/Kolkata".into()), now: NOW, words };
    album.add("the days", picker.show(TimeStep::Day));
    album.add("the hours", picker.show(TimeStep::Hour(NOW.date)));
    album.add("the quarters", picker.show(TimeStep::Quarter(later(1000).date)));
    album.add("no time left", TimePicker { now: later(48 * 3600 - 60), ..picker }.show(TimeStep::Day));
    use MeetingRefusal::*;
    let here = AlreadyHere(NOW.date);
    for refusal in [NotBegun, Begun, BadTime, AlreadyProposed, ProposalGone, OwnProposal, NothingToWithdraw, here] {
        album.add(&format!("{refusal:?}"), Message::private(view::meeting::explain(refusal, words)));
    }

    let show = |tournament: &Tournament, bulletin| view::bulletin(&shown(tournament), bulletin, words);
    let mut teams = team_match(["Reds", "Blues"], 5, |player| player);
    album.add("line-ups", show(&teams, Bulletin::Card));
    album.add("joined", view::done(&shown(&teams), TournamentOrder::JoinTeam(Team::First), UserId(1), words));
    teams.start(NOW).unwrap();
    play_round(&mut teams, |_| Outcome::Agreed);
    album.add("a match's round", show(&teams, Bulletin::Round(0)));
    album.add("a score card", show(&teams, Bulletin::Card));
    for (who, user) in [("a reserve", UserId(5)), ("one with a reserve", UserId(1)), ("one with none", UserId(2))] {
        album.add(&format!("{who} asks to leave"), view::leave_question(&teams, user, 0, words));
        let mut left = teams.clone();
        left.withdraw(user, NOW).unwrap();
        album.add(&format!("{who} has left"), view::done(&shown(&left), TournamentOrder::Leave, user, words));
        album.add(&format!("{who} is back"), view::done(&shown(&teams), TournamentOrder::Join, user, words));
    }
    album.add("a reserve's game", view::own_games(&teams, 4, words));
    album.add("teams that are called as buttons are", show(&team_match(["Start", "x"], 0, |it| it), Bulletin::Card));
    play_round(&mut teams, better_seed_wins);
    album.add("a match's result", show(&teams, Bulletin::Podium));
}

#[test]
fn the_largest_match_with_the_longest_names_fits_on_every_page() {
    let names = ["_", "*"].map(|sign| sign.repeat(30));
    let long = |player: Player| Player { name: "_".repeat(32), ..player };
    let entering = team_match([&names[0], &names[1]], Format::TeamMatch.size() as u64 - 1, long);
    let mut playing = entering.clone();
    playing.start(NOW).unwrap();
    play_round(&mut playing, |_| Outcome::Agreed);
    for (tournament, words) in Words::all().flat_map(|words| [(&entering, words), (&playing, words)]) {
        for page in [0, 1, usize::MAX] {
            let message = view::standings(&shown(tournament), page, words);
            let (fitted, breaches) = limits::check(&message);
            assert_eq!((fitted.card, breaches), (message.card, Vec::new()));
        }
    }
}
