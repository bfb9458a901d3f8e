use fastrand::Rng;

use super::*;
use crate::model::events::tests::{better_seed_wins, open_threads, plan, started};
use crate::model::events::{Format, Plan};
use crate::model::tests::{NOW, later, player};
use crate::model::time::When;

fn arena(players: u64) -> Tournament {
    started(Plan { duration: Some(ArenaTime(3600)), ..plan(Format::Arena, "3+0") }, players)
}

/// Runs the wave that is due, if one is, and returns the games that go on.
fn run(arena: &mut Tournament, second: u64) -> Vec<(GameId, Pairing)> {
    arena.run_arena(later(second));
    open_threads(arena)
}

fn end(arena: &mut Tournament, game: GameId, outcome: Outcome, second: u64) -> Bout {
    arena.note_outcome(game, outcome, later(second));
    arena.take_bouts().remove(0)
}

fn sorted(game: &Pairing) -> [usize; 2] {
    let mut players = Color::ALL.map(|color| game.players[color]);
    players.sort();
    players
}

#[test]
fn two_wins_in_a_row_double_each_game_until_one_is_not_won() {
    let mut score = ArenaScore::default();
    let points =
        ["1-0", "1-0", "1-0", "0-0", "+-", "=", "1-0", "1-0", "0-1", "=", "1-0", "1-0", "-+", "1-0"].map(|it| {
            let before = score.points;
            score.add(Decision::read(it).unwrap(), Color::White);
            score.points - before
        });
    assert_eq!(points, [2, 2, 4, 0, 4, 2, 2, 2, 0, 1, 2, 2, 0, 2]);
}

#[test]
fn winners_meet_winners_and_two_who_have_just_met_wait_one_wave_for_others() {
    let mut arena = arena(8);
    for (id, game) in run(&mut arena, 0) {
        end(&mut arena, id, better_seed_wins(&game), 60);
    }
    assert_eq!(run(&mut arena, 62), []);
    let second = run(&mut arena, 63);
    let points = |player: usize| arena.entrants[player].form.score.points;
    assert!(second.len() == 4 && second.iter().all(|(_, it)| sorted(it).map(points).is_sorted_by(|a, b| a == b)));

    let (id, game) = &second[0];
    end(&mut arena, *id, Outcome::Agreed, 100);
    assert_eq!([103, 104].map(|second| run(&mut arena, second).len()), [3, 3]);
    let again = run(&mut arena, 105).pop().unwrap().1;
    assert_eq!(sorted(&again), sorted(game));
}

#[test]
fn a_missed_game_pauses_and_a_late_one_scores_nothing() {
    let mut arena = arena(2);
    let (id, game) = run(&mut arena, 0).remove(0);
    end(&mut arena, id, Outcome::Forfeited { side: Color::White, has_left: false }, 60);
    let absent = game.players[Color::White];
    assert_eq!((arena.entrants[absent].presence, run(&mut arena, 90)), (Presence::Paused { has_missed: true }, vec![]));
    assert_eq!(arena.alarm(), Some(When::Clock(later(3600).moment)));
    arena.join(&player(UserId(absent as u64 + 1)), 0).unwrap();
    let (id, _) = run(&mut arena, 3590).remove(0);
    assert_eq!(end(&mut arena, id, Outcome::Agreed, 3600).decision, None);
    assert_eq!((arena.finish(), arena.entrants[absent].form.score.points), (Some(Finish::Played), 0));
}

#[test]
fn a_pause_before_there_is_a_table_frees_the_opponent() {
    let mut arena = arena(3);
    arena.run_arena(NOW);
    arena.pause(UserId(1)).unwrap();
    assert_eq!(Vec::from_iter(run(&mut arena, 2).iter().map(|(_, game)| sorted(game))), [[1, 2]]);
}

#[test]
fn in_a_crowd_that_comes_and_goes_all_are_paired_soon_and_fairly() {
    for players in [3, 4, 5, 20, 41] {
        let (mut arena, mut random) = (arena(players), Rng::with_seed(players));
        let mut bouts = Vec::new();
        let mut passed_over = vec![0; players as usize];
        let mut free_together = vec![0; players as usize];
        for second in 0..1500 {
            let before = arena.clone();
            let was_free = Vec::from_iter((0..players as usize).filter(|&it| before.entrants[it].form.ready.is_some()));
            let games = run(&mut arena, second);
            let has_paired = games.len() > before.pairings().count();
            for (entrant, waves) in arena.entrants.iter().zip(&mut passed_over) {
                let waits = entrant.form.ready.is_some_and(|ready| ready <= later(second).moment);
                *waves = if waits { *waves + usize::from(has_paired) } else { 0 };
                assert!(*waves < 2, "{entrant:?} is left out again at {second}");
            }
            for (id, game) in games {
                let pair = sorted(&game);
                let is_new = pair.iter().all(|player| was_free.contains(player));
                let is_rematch = before.entrants[pair[0]].form.last_opponent == Some(pair[1]);
                assert!(!(is_new && is_rematch && was_free.len() > 2), "{pair:?} of {was_free:?} at {second}");
                if random.u8(..40) == 0 {
                    let outcome = Outcome::Resigned { loser: random.choice(Color::ALL).unwrap() };
                    bouts.push(end(&mut arena, id, outcome, second));
                }
            }
            let user = UserId(random.u64(1..=players));
            match random.u8(..30) {
                0 => arena.pause(user).unwrap(),
                1..6 => drop(arena.join(&player(user), 0)),
                _ => {}
            }
            arena.line_up(later(second));
            let free = arena.entrants.iter().filter(|it| it.form.ready.is_some()).count();
            for ((entrant, earlier), seconds) in arena.entrants.iter().zip(&before.entrants).zip(&mut free_together) {
                let still_waits = entrant.form.ready.is_some() && entrant.form.ready == earlier.form.ready;
                *seconds = if still_waits && free > 1 { *seconds + 1 } else { 0 };
                assert!(*seconds < 9, "{entrant:?} still waits at {second}");
                assert!(entrant.form.whites_ahead.abs() <= 4, "{entrant:?}");
            }
            assert_eq!(arena.check(), Ok(()));
        }
        let mut recounted = arena.clone();
        recounted.recount(&bouts);
        assert_eq!(recounted, arena);
    }
}
