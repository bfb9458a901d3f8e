//! `/help`: what a newcomer needs, and a page for each of the rest.

use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Hearing, Message, Row, Style};
use crate::bot::i18n::{Words, chat_key, say};
use crate::bot::study::buttons::StudyButton;
use crate::model::Chat;
use crate::model::ServerId;

/// Every page has a button for each section's first topic, and then for the other topics of its own section. So none
/// is more than two taps away.
pub const SECTIONS: [&[&str]; 6] = [
    &["start"],
    &["playing", "moving", "finishing", "games", "variants", "holidays"],
    &["practice", "reviewing", "sharing"],
    &["teaching"],
    &["club", "tournaments", "arenas", "seasons", "teams", "series", "organising", "admins", "moderating"],
    &["settings"],
];
const ACROSS_A_PHONE: usize = 3;

/// Shows a topic's page, or the first if the topic is unknown. `privacy` is the link to the host's policy.
pub fn page(
    topic: &str,
    chat: Chat,
    hearing: Hearing,
    has_sites: bool,
    privacy: Option<&str>,
    words: Words,
) -> Message {
    let sections = Vec::from_iter(SECTIONS.into_iter().filter(|section| is_offered(section[0], chat)));
    let (section, shown) = match sections.iter().find(|section| section.contains(&topic)) {
        Some(&section) => (section, topic),
        None => (sections[0], sections[0][0]),
    };

    let text = say!(words, &format!("help-{shown}"), chat = chat_key(chat), typing = typing_key(hearing, chat));
    let mut paragraphs = vec![text];
    if has_sites && let Some(id) = about_sites(shown, chat) {
        paragraphs.push(say!(words, id));
    }
    if let ("start" | "settings", Some(link)) = (shown, privacy) {
        paragraphs.push(say!(words, "help-privacy", link = link));
    }
    let title = say!(words, &format!("help-{shown}.title"));
    let card = Card { title, text: paragraphs.join("\n\n"), ..Card::default() };

    let button = |topic: &str| {
        let label = say!(words, &format!("help-{topic}.button"));
        StudyButton::Help { topic: topic.to_owned() }.labelled(label).disabled(topic == shown)
    };
    let mut rows = Row::split(sections.iter().map(|section| button(section[0])), ACROSS_A_PHONE);
    let further = section[1..].iter().filter(|topic| is_offered(topic, chat));
    rows.extend(Row::split(further.map(|topic| button(topic).style(Style::Primary)), ACROSS_A_PHONE));
    Message { card: Some(card), rows, private: true, ..Message::default() }
}

fn is_offered(topic: &str, chat: Chat) -> bool {
    match topic {
        "club" => chat == Chat::Server,
        "holidays" => chat != Chat::Direct,
        _ => true,
    }
}

/// Names the shortest way of typing a move that the bot will hear.
fn typing_key(hearing: Hearing, chat: Chat) -> &'static str {
    match (hearing, chat) {
        (Hearing::Nothing, _) | (_, Chat::Guest) => "command",
        (Hearing::Addressed, Chat::Server) => "reply",
        _ => "bare",
    }
}

/// Names the paragraph that a page gains where Lichess and chess.com may be used.
fn about_sites(topic: &str, chat: Chat) -> Option<&'static str> {
    match (topic, chat) {
        ("playing", Chat::Server) => Some("lichess-suggestion"),
        ("reviewing", _) => Some("help-game-links"),
        ("settings", _) => Some("help-link"),
        _ => None,
    }
}

/// Returns the language in which an ordinary message asks for help, if it does.
pub fn asked_in(text: &str) -> Option<Words> {
    let text = text.to_lowercase();
    let has = |word: String| text.split(|sign: char| !sign.is_alphabetic()).any(|own| own == word);
    Words::all().find(|&words| has(say!(words, "command-help")))
}

/// Tells someone who has written to the bot where to begin.
pub fn pointer(server: ServerId, words: Words) -> Message {
    let chat = if server == ServerId::DIRECT { Chat::Direct } else { Chat::Server };
    Message::public(say!(words, "help-pointer", chat = chat_key(chat)))
}
