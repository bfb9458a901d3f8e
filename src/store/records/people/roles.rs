//! Servers' roles by strength, and the members who hold them.

use std::collections::BTreeSet;

use crate::model::people::{Ladder, MemberRoles};
use crate::model::time::When;
use crate::model::{RoleId, ServerId, UserId};
use crate::store::db::{Order, Reader, Shelf, Writer};
use crate::store::error::StoreError;
use crate::store::records::deadlines::{Deadline, Due};

fn next_check(ladder: &Ladder) -> Deadline {
    Deadline { at: When::Calendar(ladder.next_check.0), server: ladder.place.server, due: Due::Roles }
}

impl Reader<'_> {
    pub fn ladder(&self, server: ServerId) -> Result<Option<Ladder>, StoreError> {
        self.get(&Shelf::Ladders.key([server.0]))
    }

    pub fn member_roles(&self, server: ServerId, user: UserId) -> Result<MemberRoles, StoreError> {
        Ok(self.get(&Shelf::MemberRoles.key([server.0, user.0]))?.unwrap_or_else(|| MemberRoles::new(server, user)))
    }

    pub fn prize_holders(&self, server: ServerId, role: RoleId) -> Result<Vec<MemberRoles>, StoreError> {
        let holds = |member: &MemberRoles| member.prizes.iter().any(|prize| prize.role == role);
        self.scan(Shelf::MemberRoles.key([server.0]))?.filter(|member| member.as_ref().map_or(true, holds)).collect()
    }

    pub fn has_member_roles(&self, server: ServerId) -> Result<bool, StoreError> {
        Ok(self.keys(Shelf::MemberRoles.key([server.0]), Order::Ascending)?.next().is_some())
    }

    /// Returns the next members who have a rating, an account or a role, in order of id and from `first` on.
    pub fn graded_members(&self, server: ServerId, first: UserId, most: usize) -> Result<Vec<UserId>, StoreError> {
        let mut members = BTreeSet::new();
        for shelf in [Shelf::Standings, Shelf::Links, Shelf::MemberRoles] {
            // A member has at most two records on a shelf.
            for key in self.keys_from(shelf.key([server.0]), shelf.key([server.0, first.0]))?.take(2 * most) {
                members.extend(key?.part(1).map(UserId));
            }
        }
        Ok(members.into_iter().take(most).collect())
    }
}

impl Writer<'_> {
    pub fn put_ladder(&mut self, ladder: &Ladder) -> Result<(), StoreError> {
        self.erase_ladder(ladder.place.server)?;
        self.put_deadline(next_check(ladder));
        self.put(Shelf::Ladders.key([ladder.place.server.0]), ladder)
    }

    pub fn erase_ladder(&mut self, server: ServerId) -> Result<(), StoreError> {
        if let Some(old) = self.ladder(server)? {
            self.remove_deadline(next_check(&old));
        }
        self.erase(Shelf::Ladders.key([server.0]));
        Ok(())
    }

    /// Stores a member's roles. Nothing is kept of one who has none and is to lose none.
    pub fn put_member_roles(&mut self, member: &MemberRoles) -> Result<(), StoreError> {
        let key = Shelf::MemberRoles.key([member.server.0, member.user.0]);
        self.erase(key.clone());
        if member.is_empty() { Ok(()) } else { self.put(key, member) }
    }
}
