//! The pieces that a side has in hand, in Crazyhouse.

use crate::rules::Role;

/// A pocket has no place for a king.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pocket([u8; 5]);

impl Pocket {
    pub const EMPTY: Pocket = Pocket([0; 5]);

    pub fn count(self, role: Role) -> u8 {
        self.0.get(role as usize).copied().unwrap_or(0)
    }

    pub fn is_empty(self) -> bool {
        self == Pocket::EMPTY
    }

    /// Returns each kind of piece that it holds, from pawn to queen, and how many.
    pub fn pieces(self) -> impl DoubleEndedIterator<Item = (Role, u8)> {
        Role::ALL.into_iter().map(move |role| (role, self.count(role))).filter(|&(_, count)| count > 0)
    }

    pub fn add(&mut self, role: Role) {
        self.change(role, 1);
    }

    pub(in crate::rules) fn remove(&mut self, role: Role) {
        self.change(role, -1);
    }

    fn change(&mut self, role: Role, by: i8) {
        if let Some(count) = self.0.get_mut(role as usize) {
            *count = count.saturating_add_signed(by);
        }
    }

    /// Returns a different number for each pocket.
    pub(in crate::rules) fn bits(self) -> u64 {
        self.0.into_iter().fold(0, |bits, count| bits << 8 | u64::from(count))
    }
}
