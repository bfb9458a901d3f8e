//! Discord's markup, and how to keep people's own text from being taken for it.

use crate::bot::delivery::clip;
use crate::model::time::Date;
use crate::model::{ChannelId, MessageId, RoleId, ServerId, UserId};

/// Makes text show as it was typed: no markdown, mention or link, and no reach into the text around it.
pub fn literal(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            '\u{2028}' | '\u{2029}' => escaped.push(' '),
            _ if character.is_control() => escaped.push(' '),
            '@' => escaped.push_str("@\u{200b}"),
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '[' | ']' | '#' | ':' => escaped.extend(['\\', character]),
            _ => escaped.push(character),
        }
    }
    let is_right_to_left = |character: char| {
        matches!(character, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
            || matches!(character, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    if text.chars().any(is_right_to_left) { format!("\u{2068}{escaped}\u{2069}") } else { escaped }
}

/// Escapes someone's own text, bounds its length and sets it in bold.
pub fn quoted(text: &str) -> String {
    title(&clip(text.trim(), 40))
}

/// Does as [`quoted`], for a name whose length is bounded already.
pub fn title(text: &str) -> String {
    let text = literal(text);
    format!("**{}**", if text.trim().is_empty() { "?" } else { text.trim() })
}

/// Shows someone's own words on a position, if there are any. The sign keeps their start from reading as a list.
pub fn comment(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("💬 {}", literal(text)) }
}

/// Does as [`comment`], for words that were typed into a command. There Discord turns a name or an emoji that was
/// picked into an id, which shows as what was picked and pings nobody.
pub fn caption(text: &str) -> String {
    let is_mention = |inside: &str| {
        let is_id = |id: &str| (17..=20).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_digit());
        let is_name = |name: &str| name.chars().all(|sign| sign.is_ascii_alphanumeric() || sign == '_');
        match Vec::from_iter(inside.split(':'))[..] {
            ["" | "a", emoji, id] => is_name(emoji) && is_id(id),
            _ => ["@!", "@&", "@", "#"].into_iter().find_map(|sign| inside.strip_prefix(sign)).is_some_and(is_id),
        }
    };
    let mentions = text.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0)).filter(|it| is_mention(it));
    mentions.map(|inside| format!("<{inside}>")).fold(comment(text), |shown, it| shown.replace(&literal(&it), &it))
}

/// Joins the parts of a line with dots between them. A part may be optional.
pub fn dotted(parts: impl IntoIterator<Item = impl Into<Option<String>>>) -> String {
    Vec::from_iter(parts.into_iter().filter_map(Into::into)).join(" · ")
}

/// Joins words or sentences as [`dotted`] does, with spaces.
pub fn spaced(parts: impl IntoIterator<Item = impl Into<Option<String>>>) -> String {
    Vec::from_iter(parts.into_iter().filter_map(Into::into)).join(" ")
}

pub fn code_block(text: &str) -> String {
    format!("```\n{}\n```", text.trim_end().replace('`', "`\u{200b}"))
}

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

pub fn role(role: RoleId) -> String {
    format!("<@&{role}>")
}

/// Discord shows such a link as its channel's name.
pub fn message(server: ServerId, channel: ChannelId, message: MessageId) -> String {
    format!("https://discord.com/channels/{server}/{channel}/{message}")
}

pub fn channel(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// Writes a date such as "in 5 minutes", which the reader's Discord translates and keeps current.
pub fn relative(date: Date) -> String {
    format!("<t:{}:R>", date.0)
}

/// Writes the time to the second, in the reader's time zone.
pub fn time_of_day(date: Date) -> String {
    format!("<t:{}:T>", date.0)
}

/// Writes the time to the minute, in the reader's time zone.
pub fn hour_and_minute(date: Date) -> String {
    format!("<t:{}:t>", date.0)
}

/// Writes the date and time with the weekday, in the reader's time zone.
pub fn day_and_time(date: Date) -> String {
    format!("<t:{}:F>", date.0)
}

/// Writes a date in the reader's own form.
pub fn day(date: Date) -> String {
    format!("<t:{}:d>", date.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        let cases = [
            ("Zoë", "Zoë"),
            ("**a_b**", r"\*\*a\_b\*\*"),
            ("@everyone", "@\u{200b}everyone"),
            ("<@1>", "\\<@\u{200b}1\\>"),
            ("[x](https://a.b)", r"\[x\](https\://a.b)"),
            ("a\n# b", r"a \# b"),
            ("\u{202e}abc", "abc"),
            ("שלום", "\u{2068}שלום\u{2069}"),
        ];
        for (name, shown) in cases {
            assert_eq!(literal(name), shown);
        }
    }
}
