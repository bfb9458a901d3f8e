//! How much more an act may cost at ten times the size. Any that is not listed must stay flat.

/// The job is to go through all of the input.
const LINEAR: f64 = 10.0;
/// The job is to weigh each player against each other one.
const QUADRATIC: f64 = 100.0;

const EVENTS: &[&str] = &["swiss", "knockout", "arena", "season", "teams"];

/// Each entry has the scenes, the acts, and their growth.
const ALLOWED: &[(&[&str], &[&str], f64)] = &[
    // Each move is drawn, or searched.
    (&["game"], &["[replay gif]", "[replay share-gif]", "/share", "/review"], LINEAR),
    // Each of the player's games that go on is changed, or each of her past ones.
    (&["player"], &["/away", "[im-back]", "/mod bar", "[forget]"], LINEAR),
    // Fair play compares a position with each of her games that go on, and a list sorts those by urgency.
    (&["player"], &["/hint", "[hint]", "/move (computer)"], LINEAR),
    (&["player"], &["/games", "/games (another's)", "[games-of]", "[next-game]", "typing /replay game"], LINEAR),
    // It compares with the server's last 300 games, and the small size has only 100.
    (&["player"], &["/mod report"], 3.0),
    // Each member is graded, counted or erased.
    (&["club"], &["/roles add", "/roles list", "/roles remove", "/mod stats", "[season!] (afresh)"], LINEAR),
    // Each game of the file is checked, and a shared study is copied.
    (&["files"], &["/replay (file)", "/review (file)", "[replay share]", "[replay share-gif]"], LINEAR),
    (&["swiss"], &["/tournament next"], QUADRATIC),
    // The card ranks every player anew, for which the whole tournament is loaded. The boards and answers stay the same.
    (EVENTS, &["/tournament result", "/resign", "/tournament remove", "[withdraw!]"], 2.0),
    // Any of the server's games may be in a deleted channel, or in one of its threads.
    (&["swiss"], &["a table is deleted"], LINEAR),
    // Each game gets a board, which is all that the job needs. The rest is a known miss: each new table loads the tournament.
    (EVENTS, &["[start]"], 2.0 * LINEAR),
    // Each game gets a board, or is written out.
    (EVENTS, &["/tournament next", "/tournament cancel", "/tournament export"], LINEAR),
    // The second page has 5 rows at the small size, and 20 at the large one.
    (&["swiss", "season"], &["[standings-page]"], 4.0),
    (&["tools"], &["sachmat import", "sachmat export", "sachmat export (salvage)", "sachmat erase-server"], LINEAR),
    (&["tools"], &["sachmat import-puzzles", "sachmat import-puzzles (most)"], LINEAR),
    // Each record's checksum is checked. The bot does that beside its first answers, which `load` times.
    (&["tools"], &["sachmat doctor", "sachmat run"], LINEAR),
];

pub fn allowed(scene: &str, act: &str) -> f64 {
    let entry = ALLOWED.iter().find(|(scenes, acts, _)| scenes.contains(&scene) && acts.contains(&act));
    entry.map_or(1.0, |&(_, _, growth)| growth)
}
