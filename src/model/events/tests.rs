use fastrand::Rng;

use super::TournamentRefusal;
use super::*;
use crate::model::play::{Abort, Outcome};
use crate::model::tests::{NOW, PLACE, later, player};
use crate::model::{ChannelId, GameId};
use crate::rules::Position;

const WHITE_WINS: Outcome = Outcome::Resigned { loser: Color::Black };
const WHITE_STAYS_AWAY: Outcome = Outcome::Forfeited { side: Color::White, has_left: false };

pub fn plan(format: Format, time: &str) -> Plan {
    let (name, time) = ("Friday Blitz".to_owned(), TimeControl::read(time).unwrap().unwrap());
    Plan {
        name,
        format,
        time,
        rounds: None,
        starts: None,
        variant: Variant::Standard,
        rated: None,
        conditions: Conditions::default(),
        duration: None,
        repeat: None,
        roles: Default::default(),
    }
}

/// Returns a tournament that the users from 1 have joined, strongest first.
pub fn entered(plan: Plan, players: u64) -> Tournament {
    let mut tournament = Tournament::new(TournamentId(1), PLACE, Some(UserId(1)), plan, Color::White, NOW);
    (1..=players).for_each(|id| tournament.join(&player(UserId(id)), 2000 - id as i32).unwrap());
    tournament
}

pub fn started(plan: Plan, players: u64) -> Tournament {
    let mut tournament = entered(plan, players);
    tournament.start(NOW).unwrap();
    tournament
}

pub fn open_round(tournament: &mut Tournament) {
    tournament.open_round(tournament.pair(), Position::standard(), NOW);
}

/// Gives every game that needs one a number and a thread, and returns those that go on.
pub fn open_threads(tournament: &mut Tournament) -> Vec<(GameId, Pairing)> {
    let mut last = tournament.pairings().filter_map(|it| it.game).max().map_or(0, |game| game.0);
    for pairing in tournament.threadless() {
        last += 1;
        pairing.game = Some(GameId(last));
        pairing.thread = Thread::Table(ChannelId(100 + last));
    }
    tournament.pairings().filter(|it| it.decision.is_none()).map(|it| (it.game.unwrap(), it.clone())).collect()
}

pub fn play_round(tournament: &mut Tournament, mut outcome: impl FnMut(&Pairing) -> Outcome) {
    open_round(tournament);
    while let Some((game, pairing)) = open_threads(tournament).pop() {
        tournament.note_outcome(game, outcome(&pairing), NOW);
    }
}

pub fn better_seed_wins(pairing: &Pairing) -> Outcome {
    let is_white_better = pairing.players[Color::White] < pairing.players[Color::Black];
    Outcome::Resigned { loser: if is_white_better { Color::Black } else { Color::White } }
}

pub fn random_outcome(random: &mut Rng) -> Outcome {
    let side = random.choice(Color::ALL).unwrap();
    match random.u8(..30) {
        0 => Outcome::Aborted(Abort::Moderator),
        1..4 => Outcome::Forfeited { side, has_left: false },
        4..10 => Outcome::Agreed,
        _ => Outcome::Resigned { loser: side },
    }
}

/// Returns a Swiss that was played to its end, with people coming and going.
pub fn random_swiss(random: &mut Rng, most: u64) -> Tournament {
    let plan = Plan { rounds: Some(random.usize(3..=9)), ..plan(Format::Swiss, "5+0") };
    let mut tournament = started(plan, random.u64(3..=most));
    while tournament.is_open() {
        play_round(&mut tournament, |_| random_outcome(random));
        tournament.withdraw(UserId(random.u64(..3 * most)), NOW).ok();
        tournament.join(&player(UserId(random.u64(..most + 3))), 1500).ok();
    }
    tournament
}

fn places(tournament: &Tournament) -> Vec<(usize, usize)> {
    tournament.standings().iter().filter_map(|it| Some((it.place?, it.player))).collect()
}

/// Builds a tournament from rows such as `w2= b3+ U Z`: colour, opponent and result, as in a report.
fn with_results(format: Format, rows: &[&str]) -> Tournament {
    let mut tournament = started(Plan { rounds: Some(9), ..plan(format, "5+0") }, rows.len() as u64);
    for column in 0..rows[0].split(' ').count() {
        let cells = || rows.iter().map(|row| row.split(' ').nth(column).unwrap()).enumerate();
        let pairing = |(white, cell): (usize, &str)| {
            let (black, sign) = cell.strip_prefix('w')?.split_at(1);
            let decision = Decision::read(["1-0", "0-1", "=", "+-", "-+"]["10=+-".find(sign)?]);
            Some(Pairing {
                decision,
                ..Pairing::new(crate::rules::ByColor::new(white, black.parse().ok()?), Leg::First)
            })
        };
        let (pairings, bye) = (cells().filter_map(pairing).collect(), cells().position(|(_, cell)| cell == "U"));
        tournament.rounds.push(Round {
            start: Position::standard(),
            pairings,
            bye,
            replaced: Vec::new(),
            message: None,
        });
    }
    tournament
}

#[test]
fn a_round_robin_is_separated_by_direct_encounter_before_wins() {
    // 0 and 1 have two points. 1 has more wins, and lost to 0.
    let rows = ["w3= w11 b2", "w21 b0 w31", "b1 b3 w0=", "b0 w2= b1"];
    assert_eq!(places(&with_results(Format::RoundRobin, &rows)), [(1, 0), (2, 1), (3, 2), (3, 3)]);
}

#[test]
fn in_a_swiss_a_win_by_forfeit_is_worth_less_than_one_over_the_same_player() {
    let rows = ["w2+ w3=", "w31 w2=", "b0 b1", "b1 b0"];
    let tournament = with_results(Format::Swiss, &rows);
    assert_eq!(
        tournament.standings().iter().map(|it| it.points.to_string()).collect::<Vec<_>>(),
        ["1½", "1½", "½", "½"]
    );
    // 2 stayed away, so that round is the one that is cut, and counts no more than 2's own score.
    assert_eq!(places(&tournament)[2..], [(3, 3), (4, 2)]);
}

#[test]
fn two_forfeits_in_a_row_withdraw_a_player_who_may_come_back() {
    let mut tournament = started(Plan { rounds: Some(5), ..plan(Format::Swiss, "5+0") }, 8);
    let stays_away =
        |it: &Pairing| it.color_of(0).map_or(WHITE_WINS, |side| Outcome::Forfeited { side, has_left: false });
    play_round(&mut tournament, stays_away);
    assert_eq!((tournament.entrants[0].has_left(), tournament.alarm()), (false, Some(When::Clock(later(60).moment))));
    play_round(&mut tournament, stays_away);
    play_round(&mut tournament, stays_away);
    assert_eq!(tournament.crosstable().0[0][2], Cell::Unpaired);
    tournament.join(&player(UserId(1)), 0).unwrap();
    play_round(&mut tournament, better_seed_wins);
    assert_eq!(tournament.crosstable().points(0), Points::WIN);
}

#[test]
fn a_game_that_both_miss_counts_against_both() {
    let mut tournament = started(Plan { rounds: Some(3), ..plan(Format::Swiss, "5+0") }, 4);
    for is_withdrawn in [false, true] {
        play_round(&mut tournament, |_| Outcome::Aborted(Abort::NoShow(Color::White)));
        assert!(tournament.entrants.iter().all(|entrant| entrant.has_left() == is_withdrawn));
    }
    assert!(tournament.standings().iter().all(|it| it.points == Points::LOSS));
}

#[test]
fn both_who_miss_a_knockout_match_are_out() {
    let mut tournament = started(plan(Format::Knockout, "5+0"), 4);
    let first_misses =
        |it: &Pairing| it.color_of(0).map_or(better_seed_wins(it), |side| Outcome::Aborted(Abort::NoShow(side)));
    (0..2).for_each(|_| play_round(&mut tournament, first_misses));
    assert_eq!(places(&tournament), [(1, 1), (3, 2)]);
}

#[test]
fn a_knockout_walkover_sends_its_winner_on_with_no_point_until_they_come() {
    for (last, points) in [(Outcome::Aborted(Abort::NoShow(Color::White)), 0), (Outcome::Agreed, 5)] {
        let mut tournament = started(plan(Format::Knockout, "5+0"), 4);
        tournament.withdraw(UserId(4), NOW).unwrap();
        play_round(&mut tournament, better_seed_wins);
        play_round(&mut tournament, |_| last);
        assert_eq!((tournament.is_open(), tournament.crosstable().points(0)), (false, Points(points)));
    }
}

#[test]
fn a_thread_that_discord_keeps_putting_off_is_awaited_for_half_an_hour() {
    let mut tournament = started(plan(Format::Swiss, "5+0"), 2);
    open_round(&mut tournament);
    for (minutes, finish) in [(29, None), (30, Some(Finish::NoThreads))] {
        tournament.press_for_threads(later(minutes * 60));
        assert_eq!(tournament.finish(), finish);
    }
}

#[test]
fn a_swiss_with_no_legal_pairing_left_ends_early() {
    let mut tournament = started(Plan { rounds: Some(5), ..plan(Format::Swiss, "5+0") }, 2);
    play_round(&mut tournament, better_seed_wins);
    open_round(&mut tournament);
    assert_eq!((tournament.finish(), tournament.rounds.len()), (Some(Finish::NoPairing), 1));
    assert!(tournament.has_placings());
}

#[test]
fn a_league_runs_three_rounds_at_once_and_a_leaver_forfeits_the_rest() {
    let mut tournament = started(plan(Format::RoundRobin, "3d"), 6);
    while tournament.is_round_due(NOW) {
        open_round(&mut tournament);
    }
    assert_eq!(open_threads(&mut tournament).len(), 9);
    tournament.withdraw(UserId(6), NOW).unwrap();
    for (game, _) in open_threads(&mut tournament).into_iter().take(3) {
        assert!(!tournament.is_round_due(NOW));
        tournament.note_outcome(game, WHITE_WINS, NOW);
    }
    assert!(tournament.is_round_due(NOW));
    open_round(&mut tournament);
    assert_eq!(tournament.rounds[3].pairings[0].decision, Some(Decision::Forfeited(Color::White)));
}

#[test]
fn a_knockout_gives_byes_to_the_best_and_they_meet_last() {
    let mut tournament = started(plan(Format::Knockout, "5+0"), 6);
    (0..3).for_each(|_| play_round(&mut tournament, better_seed_wins));
    let boards = Vec::from_iter(tournament.pairings().map(|it| Color::ALL.map(|color| it.players[color] + 1)));
    assert_eq!(boards, [[4, 5], [3, 6], [4, 1], [3, 2], [1, 2]]);
    assert_eq!(places(&tournament), [(1, 0), (2, 1), (3, 2), (3, 3), (5, 4), (5, 5)]);
    assert_eq!(tournament.correct(GameId(1), Decision::Drawn, NOW), Err(TournamentRefusal::BracketMovedOn));
}

#[test]
fn a_knockout_draw_is_replayed_and_then_a_draw_sends_black_through() {
    let mut tournament = started(plan(Format::Knockout, "5+0"), 2);
    play_round(&mut tournament, |_| Outcome::Agreed);
    let games = Vec::from_iter(tournament.pairings().map(|it| (it.leg, it.players[Color::Black])));
    assert_eq!(games, [(Leg::First, 1), (Leg::Replay, 0), (Leg::Decider, 0)]);
    assert_eq!((tournament.finish(), places(&tournament)), (Some(Finish::Played), vec![(1, 0), (2, 1)]));
    tournament.correct(GameId(3), Decision::Won(Color::White), NOW).unwrap();
    assert_eq!(places(&tournament), [(1, 1), (2, 0)]);
}

#[test]
fn an_expelled_leader_has_no_place_and_keeps_their_rank_in_the_report() {
    let mut tournament = started(plan(Format::RoundRobin, "5+0"), 4);
    (0..2).for_each(|_| play_round(&mut tournament, better_seed_wins));
    tournament.remove(UserId(1), NOW).unwrap();
    assert_eq!(tournament.join(&player(UserId(1)), 0), Err(TournamentRefusal::Removed));
    assert_eq!(places(&tournament), [(1, 1), (2, 2), (3, 3)]);
    assert!(tournament.report().unwrap().contains(" 2.0    1 "), "{}", tournament.report().unwrap());
}

#[test]
fn a_game_whose_thread_is_deleted_is_begun_again_once() {
    let mut tournament = started(plan(Format::RoundRobin, "5+0"), 2);
    play_round(&mut tournament, |_| Outcome::Aborted(Abort::PlaceGone));
    let pairing = &tournament.rounds[0].pairings[0];
    assert_eq!((pairing.is_second_try, pairing.decision), (true, Some(Decision::Unplayed)));
}

#[test]
fn a_report_keeps_its_columns_whatever_the_names() {
    let mut tournament = started(plan(Format::Swiss, "5+3"), 3);
    tournament.entrants[0].seat = crate::model::play::Seat::Person(crate::model::play::Player {
        name: format!("Žo\n001 {}", "x".repeat(40)),
        ..player(UserId(1))
    });
    play_round(&mut tournament, |_| WHITE_STAYS_AWAY);
    tournament.forget(UserId(2), NOW);
    open_round(&mut tournament);
    let expected = "\
001    1      Zo 001 xxxxxxxxxxxxxxxxxxxxxxxxxx 1999                             0.0    3     2 w -
001    2      ?                                                                  1.0    2     1 b +
001    3      player3                           1997                             1.0    1  0000 - U
";
    assert!(tournament.report().unwrap().ends_with(expected), "{}", tournament.report().unwrap());
}

#[test]
fn scores_read_as_people_type_them() {
    let cases = [
        (&["1-0", "1 – 0", "1:0", "1–0 · White wins"][..], Some(Decision::Won(Color::White))),
        (&["½–½", "1/2-1/2", "0.5:0.5", "0,5-0,5", "1/2", "Draw"], Some(Decision::Drawn)),
        (&["-/+", "−:+", "-+", "0F-1F"], Some(Decision::Forfeited(Color::White))),
        (&["0-0", "-/-"], Some(Decision::Unplayed)),
        (&["", "1", "1-1", "2-0", "white"], None),
    ];
    for (texts, decision) in cases {
        texts.iter().for_each(|text| assert_eq!(Decision::read(text), decision, "{text}"));
    }
}
