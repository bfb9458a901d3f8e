//! Plays seeded matches with the built-in engine, and fails if one misses its target.
//!
//! An argument picks the matches whose titles contain it.

#[path = "common/proc.rs"]
#[expect(dead_code, reason = "Each benchmark uses only a part of it.")]
mod proc;

use std::error::Error;

use fastrand::Rng;
use sachmat::engine::uci::{Effort, Process};
use sachmat::engine::{Level, Limits, builtin, find_stockfish};
use sachmat::rules::{CastlingStyle, Color, Ending, History, Move, Role, Rules};

const STEP: f64 = 0.7;
const VARIANT_STEP: f64 = 0.55;
const STOCKFISH_EFFORT: Effort = Effort::up_to(5_000);

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Clone, Copy)]
enum Player {
    Random,
    /// Stands in for someone who has just read the rules: mates or takes a free piece if it can, else moves at random
    /// to a square that is not attacked.
    Novice,
    Level(Level),
    Stockfish,
}

impl Player {
    fn name(self) -> String {
        match self {
            Player::Random => "random moves".to_owned(),
            Player::Novice => "a novice".to_owned(),
            Player::Level(level) => format!("level {}", level.number()),
            Player::Stockfish => "Stockfish".to_owned(),
        }
    }

    fn choose(self, history: &History, seed: u64, stockfish: &mut Process) -> Result<Move> {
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
            Player::Level(level) => builtin::choose(history, level, seed),
            Player::Stockfish => Some(stockfish.search(history, CastlingStyle::Standard, STOCKFISH_EFFORT)?.best),
        };
        Ok(choice.ok_or("no move in a game that has not ended")?)
    }
}

struct Match {
    rules: Rules,
    player: Player,
    opponent: Player,
    games: u64,
    /// The player needs this share of the points.
    target: f64,
}

impl Match {
    fn title(&self) -> String {
        format!("{}: {} against {}", self.rules.variant().name(), self.player.name(), self.opponent.name())
    }
}

fn main() -> Result<()> {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let path = find_stockfish(std::env::var("STOCKFISH_PATH").ok().as_deref()).ok_or("this needs Stockfish")?;
    let mut stockfish = Process::start(&path, 10 * Limits::default().patience)?;
    let levels = Level::ALL.map(Player::Level);
    let below = [Player::Random].into_iter().chain(levels);
    let steps = levels.into_iter().zip(below.clone()).zip([100, 100, 100, 100, 100, 100, 50, 10]);
    let steps = steps.map(|((player, below), games)| (player, below, games, STEP));
    let others = [(levels[0], Player::Novice, 100, 0.0), (levels[7], Player::Stockfish, 100, 0.5)];
    let in_chess = steps.chain(others).map(|(player, opponent, games, target)| Match {
        rules: Rules::Chess,
        player,
        opponent,
        games,
        target,
    });
    let in_variants = Rules::ALL.into_iter().filter(|&rules| rules != Rules::Chess).flat_map(|rules| {
        let steps = levels.into_iter().zip(below.clone()).zip([100, 100, 100, 100, 100, 50, 30, 20]);
        let steps = steps.map(move |((player, opponent), games)| Match {
            rules,
            player,
            opponent,
            games,
            target: VARIANT_STEP,
        });
        steps.chain([Match { rules, player: levels[3], opponent: Player::Random, games: 100, target: 0.95 }])
    });

    println!("{:<48} {:>4} {:>5} {:>4} {:>6} {:>14}", "", "won", "drawn", "lost", "score", "CPU for a move");
    let mut is_missed = false;
    for planned in in_chess.chain(in_variants).filter(|planned| planned.title().contains(&wanted)) {
        is_missed |= play_match(&planned, &mut stockfish)? < planned.target;
    }
    if is_missed { Err("a match misses its target".into()) } else { Ok(()) }
}

/// Prints the result and returns the player's share of the points. Colours alternate, and each game is played to its end.
fn play_match(planned: &Match, stockfish: &mut Process) -> Result<f64> {
    let (title, &Match { rules, player, opponent, games, .. }) = (planned.title(), planned);
    let ourselves = proc::Process(std::process::id());
    let [mut won, mut drawn, mut lost, mut moves] = [0; 4];
    let mut cpu_ms = 0.0;
    for game in 0..games {
        let color = Color::ALL[game as usize % 2];
        let mut history = History::new(rules.start());
        while history.ending().is_none() {
            let mv = if history.current().turn() == color {
                let started = ourselves.cpu_ms()?;
                let mv = player.choose(&history, game, stockfish)?;
                cpu_ms += ourselves.cpu_ms()? - started;
                moves += 1;
                mv
            } else {
                opponent.choose(&history, games + game, stockfish)?
            };
            assert!(history.push(mv), "{mv:?} is illegal");
        }
        match history.ending().and_then(Ending::winner) {
            Some(winner) if winner == color => won += 1,
            Some(_) => lost += 1,
            None => drawn += 1,
        }
        eprint!("{title:<48} {won:>4} {drawn:>5} {lost:>4}\r");
    }
    let score = (f64::from(won) + f64::from(drawn) / 2.0) / games as f64;
    let cpu_ms = cpu_ms / f64::from(moves);
    println!("{title:<48} {won:>4} {drawn:>5} {lost:>4} {:>5.0}% {cpu_ms:>11.1} ms", 100.0 * score);
    Ok(score)
}
