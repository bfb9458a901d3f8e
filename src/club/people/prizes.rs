//! Passing a role from a tournament's last winners to its new ones. It is given and taken as roles by strength are.

use super::roles::Occasion;
use crate::club::Commit;
use crate::model::events::Tournament;
use crate::model::people::{Ladder, MemberRoles, Prize};
use crate::model::time::Date;
use crate::model::{RoleId, ServerId, UserId};
use crate::store::StoreError;

impl Commit<'_, '_> {
    /// Leaves the role with the winners of a tournament that ended at `won`, unless it has been won again since.
    pub fn pass_prize(&mut self, tournament: &Tournament, role: RoleId, won: Date) -> Result<(), StoreError> {
        let server = tournament.place.server;
        let holders = self.prize_holders(server, role)?;
        if holders.iter().flat_map(|holder| &holder.prizes).any(|prize| prize.role == role && prize.won > won) {
            return Ok(());
        }
        // The ladder says where trouble is reported, and has what failed tried again.
        if self.ladder(server)?.is_none() {
            let next_check = (self.now.date, UserId(0));
            self.put_ladder(&Ladder {
                place: tournament.place,
                locale: tournament.locale.clone(),
                server_locale: tournament.server_locale.clone(),
                rungs: Vec::new(),
                reported: Vec::new(),
                next_check,
            })?;
        }
        let winners = tournament.winners();
        for mut holder in holders.into_iter().filter(|holder| !winners.contains(&holder.user)) {
            holder.lose_prizes(|prize| prize.role == role);
            self.change_prizes(&holder)?;
        }
        for user in winners {
            let mut winner = self.member_roles(server, user)?;
            winner.lose_prizes(|prize| prize.role == role);
            winner.prizes.push(Prize { role, won, is_given: false });
            self.change_prizes(&winner)?;
        }
        Ok(())
    }

    pub(super) fn take_prizes(&mut self, server: ServerId, user: UserId) -> Result<(), StoreError> {
        let mut member = self.member_roles(server, user)?;
        if member.prizes.is_empty() {
            return Ok(());
        }
        member.lose_prizes(|_| true);
        self.change_prizes(&member)
    }

    fn change_prizes(&mut self, member: &MemberRoles) -> Result<(), StoreError> {
        self.put_member_roles(member)?;
        self.regrade(member.server, member.user, Occasion::Prize)
    }
}
