//! `/help`: what a newcomer needs, and a page for each of the rest.

use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Hearing, Message, Row, lines};
use crate::bot::i18n::{Words, chat_key, say};
use crate::bot::study::buttons::StudyButton;
use crate::model::Chat;
use crate::model::ServerId;

pub const TOPICS: [&str; 6] = ["start", "playing", "practice", "teaching", "club", "settings"];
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
    let topics = Vec::from_iter(TOPICS.into_iter().filter(|&topic| topic != "club" || chat == Chat::Server));
    let shown = topics.iter().copied().find(|&own| own == topic).unwrap_or(TOPICS[0]);
    let typing = match (hearing, chat) {
        (Hearing::Nothing, _) | (_, Chat::Guest) => "command",
        (Hearing::Addressed, Chat::Server) => "reply",
        _ => "bare",
    };
    let privacy = privacy.map(|link| format!("\n{}", say!(words, "help-privacy", link = link)));
    let text = say!(words, &format!("help-{shown}"), chat = chat_key(chat), typing = typing);
    let more = match shown {
        "club" => Some(["help-series", "help-roles", "help-moderating"].map(|id| say!(words, id)).join("\n\n")),
        "playing" if has_sites && chat == Chat::Server => Some(say!(words, "lichess-suggestion")),
        "practice" if has_sites => Some(say!(words, "help-game-links")),
        "settings" if has_sites => Some(say!(words, "help-link")),
        _ => None,
    };
    let with_people = match shown {
        "playing" if chat != Chat::Direct => Some(say!(words, "help-away")),
        "club" => Some(say!(words, "help-lobby")),
        _ => None,
    };
    let variants = (shown == "playing").then(|| say!(words, "help-variants"));
    let more = variants.into_iter().chain(with_people).chain(more).map(|paragraph| format!("\n{paragraph}"));
    let text = lines([text].into_iter().chain(more).chain(privacy.filter(|_| ["start", "settings"].contains(&shown))));
    let card = Card { title: say!(words, &format!("help-{shown}.title")), text, ..Card::default() };
    let button = |topic: &str| {
        let label = say!(words, &format!("help-{topic}.button"));
        StudyButton::Help { topic: topic.to_owned() }.labelled(label).disabled(topic == shown)
    };
    let rows = Row::split(topics.into_iter().map(button), ACROSS_A_PHONE);
    Message { card: Some(card), rows, private: true, ..Message::default() }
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
