//! The one source of chance: for colours, starts, puzzles and the computer's whims, and never for a secret.

use std::sync::LazyLock;

use fastrand::Rng;
use parking_lot::{Mutex, MutexGuard};

#[expect(clippy::disallowed_methods, reason = "This is the source.")]
static SOURCE: LazyLock<Mutex<Rng>> = LazyLock::new(|| Mutex::new(Rng::new()));

/// Returns a generator for the caller alone, forked from the one source.
pub fn dice() -> Rng {
    source().fork()
}

/// Makes all that is drawn from now on repeatable.
pub fn seed(seed: u64) {
    source().seed(seed);
}

fn source() -> MutexGuard<'static, Rng> {
    SOURCE.lock()
}
