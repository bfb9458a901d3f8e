//! How much more an act may cost at ten times the size. Any that is not listed must stay flat.

/// The job is to go through all of the input.
const LINEAR: f64 = 10.0;

/// Each entry has the scenes, the acts, and their growth.
const ALLOWED: &[(&[&str], &[&str], f64)] = &[
    // Each move is drawn, or searched.
    (&["game"], &["[replay gif]", "[replay share-gif]", "/share", "/review"], LINEAR),
];

pub fn allowed(scene: &str, act: &str) -> f64 {
    let entry = ALLOWED.iter().find(|(scenes, acts, _)| scenes.contains(&scene) && acts.contains(&act));
    entry.map_or(1.0, |&(_, _, growth)| growth)
}
