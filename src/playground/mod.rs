//! A small Discord of our own on 127.0.0.1, for the tests and for trying the bot in a browser.
//!
//! It knows Discord's protocol and nothing of the bot that connects to it. Imports point one way:
//! `page` → `driver` (what people do) → `server` (REST and gateway) → `protocol` (values and their limits).
//! `sites` stands in for Lichess and chess.com, on the same time.

mod driver;
mod page;
mod protocol;
mod server;
mod sites;
#[cfg(test)]
mod tests;

pub use driver::{Argument, Discord, DriverError, Pending, Reply};
pub use page::{Playground, Welcome};
pub use protocol::{
    Callback, Channel, ChannelKind, Choice, Command, CommandOption, Component, ComponentKind, Embed, File, Guild, Id,
    Message, Modal, OptionKind, Permissions, Role, User,
};
pub use server::{Disconnect, Fault, Memory, Quirks, Request, Route, StartError, Violation};
pub use sites::{Site, SiteAccount, SiteFault, SiteGame, Sites};

pub use crate::runtime::remote::Remote;
