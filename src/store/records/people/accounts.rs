//! Members' accounts on Lichess and chess.com.

use crate::model::people::{Account, AccountLink, Site};
use crate::model::{ServerId, UserId};
use crate::store::db::{Key, Order, Reader, Shelf, Writer};
use crate::store::error::StoreError;

fn site_in_key(site: Site) -> u64 {
    match site {
        Site::Lichess => 0,
        Site::ChessCom => 1,
    }
}

pub fn link_key(server: ServerId, user: UserId, site: Site) -> Key {
    Shelf::Links.key([server.0, user.0, site_in_key(site)])
}

/// Returns the account's id as a number, by FNV-1a. The standard library's hash may change with the compiler.
fn digest(account: &Account) -> u64 {
    account.id.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

fn owner_key(AccountLink { server, user, account, .. }: &AccountLink) -> Key {
    Shelf::Owners.key([server.0, site_in_key(account.site), digest(account), user.0])
}

impl Reader<'_> {
    /// Returns a member's account on a site, if they have linked one.
    pub fn link(&self, server: ServerId, user: UserId, site: Site) -> Result<Option<AccountLink>, StoreError> {
        self.get(&link_key(server, user, site))
    }

    pub fn links(&self, server: ServerId, user: UserId) -> Result<Vec<AccountLink>, StoreError> {
        self.scan(Shelf::Links.key([server.0, user.0]))?.collect()
    }

    /// Returns the member who has linked this account.
    pub fn owner(&self, server: ServerId, account: &Account) -> Result<Option<UserId>, StoreError> {
        let start = Shelf::Owners.key([server.0, site_in_key(account.site), digest(account)]);
        for key in self.keys(start, Order::Ascending)? {
            let [_, _, _, user] = key?.parts();
            if self.link(server, UserId(user), account.site)?.is_some_and(|link| link.account.id == account.id) {
                return Ok(Some(UserId(user)));
            }
        }
        Ok(None)
    }
}

impl Writer<'_> {
    pub fn put_link(&mut self, link: &AccountLink) -> Result<(), StoreError> {
        if let Some(old) = self.link(link.server, link.user, link.account.site)? {
            self.remove(owner_key(&old));
        }
        self.put_key(owner_key(link));
        self.put(link_key(link.server, link.user, link.account.site), link)
    }

    pub fn erase_link(&mut self, server: ServerId, user: UserId, site: Site) -> Result<(), StoreError> {
        if let Some(old) = self.link(server, user, site)? {
            self.remove(owner_key(&old));
        }
        self.erase(link_key(server, user, site));
        Ok(())
    }
}
