//! Linking an account on Lichess or chess.com, and what is shown of one.

use crate::bot::buttons::Button;
use crate::bot::delivery::{Form, Message, Row, Style, lines};
use crate::bot::i18n::{Words, say};
use crate::bot::people::buttons::{PeopleButton, SiteId};
use crate::bot::views::parts::{markup, names};
use crate::model::people::{Account, AccountLink, AccountStatus, LinkCode, Site, SiteRating, Speed, Strength};

/// Offers the sites on which a member has no account linked, below any that they have.
pub fn sites(links: &[AccountLink], words: Words) -> Message {
    let open = Site::ALL.into_iter().filter(|&site| links.iter().all(|link| link.account.site != site));
    let buttons = open.map(|site| PeopleButton::AskUsername { site: SiteId(site) }.labelled(site.name().to_owned()));
    let mut message = if links.is_empty() {
        Message::private(say!(words, "link-where"))
    } else {
        listing(None, links, "link-list.pick", words)
    };
    message.rows.extend(Row::split(buttons, Site::ALL.len()));
    message
}

pub fn username_form(site: Site, words: Words) -> Form {
    Form {
        id: PeopleButton::AskUsername { site: SiteId(site) }.to_string(),
        title: say!(words, "button-link-account"),
        label: say!(words, "link-username", site = site.name()),
    }
}

pub fn code(code: &LinkCode, words: Words) -> Message {
    let steps = match code.site {
        Site::Lichess => say!(words, "link-code.lichess", link = "https://lichess.org/account/profile"),
        Site::ChessCom => say!(words, "link-code.chesscom", link = "https://www.chess.com/settings"),
    };
    let text = lines([
        say!(words, "link-code", name = markup::quoted(&code.name), site = code.site.name()),
        markup::code_block(&code.text),
        steps,
        say!(words, "link-code.terms", when = markup::relative(code.expires)),
    ]);
    let check = PeopleButton::CheckLink { site: SiteId(code.site), code: code.text.clone() };
    let check = check.labelled(say!(words, "button-link-check")).style(Style::Primary);
    Message::private(text).with_row(Row::Buttons(vec![check]))
}

pub fn linked(account: &Account, words: Words) -> Message {
    let done = say!(words, "link-done", site = account.site.name());
    Message::private(lines([done, line(account, words), note(account, words)]))
}

/// Lists a member's own links. `unlinked` is the site of one that they have just removed.
pub fn list(unlinked: Option<Site>, links: &[AccountLink], words: Words) -> Message {
    listing(unlinked, links, "link-list.how", words)
}

/// `how` is the id of the line that says how to link a further account.
fn listing(unlinked: Option<Site>, links: &[AccountLink], how: &str, words: Words) -> Message {
    let mut text = Vec::from_iter(unlinked.map(|site| say!(words, "link-undone", site = site.name())));
    if links.is_empty() {
        text.push(say!(words, "link-list.none"));
    } else {
        text.push(say!(words, "link-list"));
        text.extend(links.iter().flat_map(|link| [line(&link.account, words), note(&link.account, words)]));
        text.push(say!(words, "link-list.refreshed"));
    }
    text.extend((links.len() < Site::ALL.len()).then(|| say!(words, how)));
    let row = |link: &AccountLink| {
        let site = SiteId(link.account.site);
        let heading = PeopleButton::SiteHeading { site }.labelled(site.0.name().to_owned()).disabled(true);
        let unlink = PeopleButton::Unlink { site }.labelled(say!(words, "button-unlink")).style(Style::Danger);
        Row::Buttons(if links.len() > 1 { vec![heading, unlink] } else { vec![unlink] })
    };
    Message { rows: links.iter().map(row).collect(), ..Message::private(lines(text)) }
}

/// Writes an account's site, its name as a link to it, and its ratings.
pub fn line(account: &Account, words: Words) -> String {
    let rating = |&SiteRating { speed, points, is_provisional }: &SiteRating| {
        let rating = format!("**{}**", names::strength(Strength { points, is_provisional }));
        match speed {
            Speed::Bullet => say!(words, "link-speed.bullet", rating = rating),
            Speed::Blitz => say!(words, "link-speed.blitz", rating = rating),
            Speed::Rapid => say!(words, "link-speed.rapid", rating = rating),
            Speed::Classical => say!(words, "link-speed.classical", rating = rating),
            Speed::Correspondence => say!(words, "link-speed.correspondence", rating = rating),
        }
    };
    let name = markup::quoted(&account.name);
    let site = account.site.name();
    // The name of a closed account may be somebody else's by now, so it leads nowhere.
    let Some(address) = account.address().filter(|_| !account.is_closed()) else {
        return format!("{site}: {name} · {}", say!(words, "link-account.closed"));
    };
    let ratings = match &account.ratings[..] {
        [] => say!(words, "link-account.unrated"),
        ratings => markup::dotted(ratings.iter().map(rating)),
    };
    format!("[{site}](<{address}>): {name} · {ratings}")
}

/// Tells its owner why an account earns no role, if it earns none.
fn note(account: &Account, words: Words) -> String {
    match account.status {
        AccountStatus::Marked => say!(words, "link-account.marked", site = account.site.name()),
        AccountStatus::Open if account.settled_rating().is_none() => say!(words, "link-account.unsettled"),
        AccountStatus::Open | AccountStatus::Closed => String::new(),
    }
}
