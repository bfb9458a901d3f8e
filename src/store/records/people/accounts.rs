//! Members' accounts on Lichess and chess.com.

use crate::model::people::{Account, AccountLink, LinkCode, Site};
use crate::model::time::{Date, When};
use crate::model::{ServerId, UserId};
use crate::store::db::{Key, Order, Reader, Shelf, Writer};
use crate::store::error::StoreError;
use crate::store::records::deadlines::{Deadline, Due};

fn site_in_key(site: Site) -> u64 {
    match site {
        Site::Lichess => 0,
        Site::ChessCom => 1,
    }
}

pub fn link_key(server: ServerId, user: UserId, site: Site) -> Key {
    Shelf::Links.key([server.0, user.0, site_in_key(site)])
}

pub fn code_key(server: ServerId, user: UserId, site: Site) -> Key {
    Shelf::LinkCodes.key([server.0, user.0, site_in_key(site)])
}

fn expiry(code: &LinkCode) -> Deadline {
    Deadline { at: When::Calendar(code.expires), server: code.server, due: Due::LinkCode(code.user) }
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

    pub fn all_links(&self) -> Result<impl Iterator<Item = Result<AccountLink, StoreError>>, StoreError> {
        self.scan(Shelf::Links.key([]))
    }

    pub fn link_code(&self, server: ServerId, user: UserId, site: Site) -> Result<Option<LinkCode>, StoreError> {
        self.get(&code_key(server, user, site))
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

    pub fn put_link_code(&mut self, code: &LinkCode) -> Result<(), StoreError> {
        self.erase_link_code(code.server, code.user, code.site)?;
        self.put_deadline(expiry(code));
        self.put(code_key(code.server, code.user, code.site), code)
    }

    pub fn erase_link_code(&mut self, server: ServerId, user: UserId, site: Site) -> Result<(), StoreError> {
        if let Some(old) = self.link_code(server, user, site)? {
            self.remove_deadline(expiry(&old));
        }
        self.erase(code_key(server, user, site));
        // The member's code for the other site may have shared that deadline.
        let others: Vec<LinkCode> = self.scan(Shelf::LinkCodes.key([server.0, user.0]))?.collect::<Result<_, _>>()?;
        others.iter().for_each(|other| self.put_deadline(expiry(other)));
        Ok(())
    }

    pub fn erase_expired_codes(&mut self, server: ServerId, user: UserId, today: Date) -> Result<(), StoreError> {
        for site in Site::ALL {
            if self.link_code(server, user, site)?.is_some_and(|code| code.expires <= today) {
                self.erase_link_code(server, user, site)?;
            }
        }
        Ok(())
    }

    pub fn erase_link(&mut self, server: ServerId, user: UserId, site: Site) -> Result<(), StoreError> {
        if let Some(old) = self.link(server, user, site)? {
            self.remove(owner_key(&old));
        }
        self.erase(link_key(server, user, site));
        Ok(())
    }
}
