//! Plays seeded matches between the levels, and fails if a built-in level scores under 70% against the one below.

use std::error::Error;
use std::time::{Duration, Instant};

use fastrand::Rng;
use sachmat::engine::uci::{Effort, Process};
use sachmat::engine::{Level, Limits, builtin, find_stockfish};
use sachmat::rules::{CastlingStyle, Color, Ending, History, Move, Position, Role};

const TARGET: f64 = 0.7;
const BUILT_IN_GAMES: u64 = 100;
const STOCKFISH_GAMES: u64 = 20;
/// At its least skill, Stockfish settles on its move long before it has seen so many positions.
const WEAKEST: Effort = Effort { skill: 0, ..Effort::up_to(5_000) };

type Fallible<T> = Result<T, Box<dyn Error>>;

enum Player {
    Random,
    /// Stands in for someone who has just read the rules: mates or takes a free piece if it can, else moves at random
    /// to a square that is not attacked.
    Novice,
    BuiltIn(Level),
    Stockfish(Process, Effort),
}

impl Player {
    fn choose(&mut self, history: &History, seed: u64) -> Fallible<Move> {
        let position = history.current();
        let mut rng = Rng::with_seed(seed << 32 | history.ply_count() as u64);
        let mut moves = position.legal_moves();
        rng.shuffle(&mut moves);
        let choice = match self {
            Player::Random => moves.pop(),
            Player::Novice => moves.into_iter().max_by_key(|&mv| {
                let next = position.play_unchecked(mv);
                let risk = if next.board().attackers(mv.to(), next.turn()).any() { mv.role().points() } else { 0 };
                (next.is_checkmate(), position.victim(mv).map_or(0, Role::points).cast_signed() - risk.cast_signed())
            }),
            Player::BuiltIn(level) => builtin::choose(history, *level, seed),
            Player::Stockfish(process, effort) => Some(process.search(history, CastlingStyle::Standard, *effort)?.best),
        };
        Ok(choice.ok_or("no move in a game that has not ended")?)
    }
}

fn main() -> Fallible<()> {
    println!("{:<34} {:>4} {:>5} {:>4} {:>6} {:>12}", "", "won", "drawn", "lost", "score", "slowest move");
    let mut below = Player::Random;
    let mut name = "random moves".to_owned();
    let mut is_missed = false;
    for level in Level::ALL.into_iter().filter(|level| !level.wants_stockfish()) {
        let title = format!("level {} against {name}", level.number());
        is_missed |= play_match(&title, &mut Player::BuiltIn(level), &mut below, BUILT_IN_GAMES)? < TARGET;
        below = Player::BuiltIn(level);
        name = format!("level {}", level.number());
    }
    play_match("level 1 against a novice", &mut Player::BuiltIn(Level::EASIEST), &mut Player::Novice, BUILT_IN_GAMES)?;
    play_match("built-in best against level 4", &mut Player::BuiltIn(Level::HARDEST), &mut below, 6)?;

    let path = find_stockfish(std::env::var("STOCKFISH_PATH").ok().as_deref()).ok_or("this needs Stockfish")?;
    let stockfish = |effort| Process::start(&path, Limits::default().patience).map(|it| Player::Stockfish(it, effort));
    play_match("level 4 against Stockfish at skill 0", &mut below, &mut stockfish(WEAKEST)?, 2 * STOCKFISH_GAMES)?;
    let fifth = Level::ALL.into_iter().find_map(Effort::of).ok_or("no level is Stockfish's")?;
    play_match("level 5 against level 4", &mut stockfish(fifth)?, &mut below, STOCKFISH_GAMES)?;
    if is_missed { Err("a level scores under 70% against the one below".into()) } else { Ok(()) }
}

/// Prints the result and returns `player`'s share of the points. Colours alternate.
fn play_match(title: &str, player: &mut Player, opponent: &mut Player, games: u64) -> Fallible<f64> {
    let mut won = 0;
    let mut drawn = 0;
    let mut lost = 0;
    let mut slowest = Duration::ZERO;
    for game in 0..games {
        let color = Color::ALL[game as usize % 2];
        let mut history = History::new(Position::standard());
        while history.ending().is_none() {
            let started = Instant::now();
            let mv = if history.current().turn() == color {
                player.choose(&history, game).inspect(|_| slowest = slowest.max(started.elapsed()))?
            } else {
                opponent.choose(&history, games + game)?
            };
            assert!(history.push(mv), "{mv:?} is illegal");
        }
        match history.ending() {
            Some(Ending::Checkmate { winner }) if winner == color => won += 1,
            Some(Ending::Checkmate { .. }) => lost += 1,
            _ => drawn += 1,
        }
    }
    let score = (f64::from(won) + f64::from(drawn) / 2.0) / games as f64;
    println!("{title:<34} {won:>4} {drawn:>5} {lost:>4} {:>5.0}% {:>9} ms", 100.0 * score, slowest.as_millis());
    Ok(score)
}
