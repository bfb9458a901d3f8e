//! A server's roles by strength, and what keeps the bot from giving them.

use serenity::all::Permissions;

use crate::bot::delivery::{Card, Message, NEEDED, lines};
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::markup;
use crate::model::people::{ROLE_MARGIN, RatedBy, RoleTrouble, Rung};

/// More than these would not fit in a message. The rest show once these are mended.
const MOST_TROUBLES: usize = 4;

/// `news` says what has just changed, and may be empty.
pub fn ladder(news: String, rungs: &[Rung], troubles: &[RoleTrouble], words: Words) -> Message {
    let warnings = troubles.iter().take(MOST_TROUBLES).map(|&it| format!("⚠️ {}", trouble(it, words)));
    let content = lines([news].into_iter().chain(warnings));
    if rungs.is_empty() {
        return Message::private(lines([content, say!(words, "roles-none")]));
    }
    let section = |rungs: &[Rung]| {
        let heading = rungs.first().map(|first| match first.by {
            RatedBy::Server => format!("**{}**", say!(words, "choice-this-server")),
            RatedBy::Site(site) => format!("**{}**", site.name()),
        });
        let row =
            |rung: &Rung| say!(words, "roles-rung", role = markup::role(rung.role), rating = rung.rating.to_string());
        lines(heading.into_iter().chain(rungs.iter().map(row)))
    };
    let mut parts = Vec::from_iter(rungs.chunk_by(|one, other| one.by == other.by).map(section));
    let here = rungs.iter().any(|rung| rung.by == RatedBy::Server).then(|| say!(words, "roles-rule.here"));
    let there = rungs.iter().any(|rung| rung.by != RatedBy::Server).then(|| say!(words, "roles-rule.there"));
    parts.push(lines([say!(words, "roles-rule", margin = ROLE_MARGIN)].into_iter().chain(here).chain(there)));
    let card = Card { title: say!(words, "roles-title"), text: parts.join("\n\n"), ..Card::default() };
    Message { card: Some(card), ..Message::private(content) }
}

/// Tells the channel of trouble that has come up since the roles were set.
pub fn alert(it: RoleTrouble, words: Words) -> Message {
    Message::public(format!("⚠️ {}\n{}", trouble(it, words), say!(words, "roles-alert")))
}

pub fn trouble(trouble: RoleTrouble, words: Words) -> String {
    match trouble {
        RoleTrouble::NoPermission { bot, server } => {
            let permissions = NEEDED.union(Permissions::MANAGE_ROLES).bits();
            let link = format!(
                "https://discord.com/oauth2/authorize?client_id={bot}&scope=bot+applications.commands\
                 &permissions={permissions}&guild_id={server}"
            );
            say!(words, "roles-trouble.permission", link = link)
        }
        RoleTrouble::AboveBot(role) => say!(words, "roles-trouble.above", role = markup::role(role)),
        RoleTrouble::Powerful(role) => say!(words, "roles-trouble.powerful", role = markup::role(role)),
        RoleTrouble::Managed(_) => say!(words, "roles-trouble.managed"),
        RoleTrouble::Deleted(_) => say!(words, "roles-trouble.deleted"),
        RoleTrouble::TwoFactor => say!(words, "roles-trouble.two-factor"),
    }
}
