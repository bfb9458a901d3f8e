//! The settings as they now stand, and the question before a person's data is erased.

use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Message, Row, Style, lines};
use crate::bot::i18n::{Words, say};
use crate::bot::people::buttons::PeopleButton;
use crate::bot::views::parts::{diagram, markup};
use crate::model::UserId;
use crate::model::people::{Notation, Orientation, Preferences, ServerSettings};
use crate::model::time::Zone;
use crate::notation::letters::Alphabet;
use crate::rules::{History, Position};

/// Shows a person's settings. `own` are the piece letters of their language.
pub fn personal(chosen: &Preferences, own: Alphabet, words: Words) -> Message {
    let picture = diagram::of_history(&History::new(Position::standard()), chosen);
    let orientation = match chosen.orientation {
        Orientation::SideToMove => say!(words, "choice-side-to-move"),
        Orientation::WhiteBelow => say!(words, "choice-white-below"),
    };
    let text = lines([
        say!(words, "setting-language", value = language(chosen.language.as_deref(), words)),
        say!(words, "setting-theme", value = say!(words, &format!("choice-{}", picture.theme.name()))),
        say!(words, "setting-orientation", value = orientation),
        say!(words, "setting-pings", value = switch(chosen.pings, words)),
        say!(words, "setting-text-mode", value = switch(chosen.text_mode, words)),
        notation(chosen.notation, own, words),
        say!(words, "setting-chat-moves", value = switch(chosen.chat_moves, words)),
        say!(words, "setting-challenges", value = switch(chosen.challenges, words)),
        zone(chosen.zone.as_ref(), words),
    ]);
    let card = Card { title: say!(words, "settings.title"), text, footer: say!(words, "settings"), ..Card::default() };
    Message { card: Some(card), file: Some(diagram::attach(picture, words)), private: true, ..Message::default() }
}

pub fn server(chosen: &ServerSettings, words: Words) -> Message {
    let text = lines([
        say!(words, "setting-language", value = language(chosen.language.as_deref(), words)),
        say!(words, "setting-threads", value = switch(chosen.always_threads, words)),
        say!(words, "setting-remove-boards", value = switch(chosen.remove_old_boards, words)),
        say!(words, "setting-rated", value = switch(chosen.rated_by_default, words)),
        zone(chosen.zone.as_ref(), words),
        match chosen.organisers {
            Some(role) => say!(words, "setting-organisers", role = markup::role(role)),
            None => say!(words, "setting-organisers.anyone"),
        },
    ]);
    let title = say!(words, "server-settings.title");
    let footer = say!(words, "server-settings");
    Message { card: Some(Card { title, text, footer, ..Card::default() }), private: true, ..Message::default() }
}

pub fn forget_question(user: UserId, words: Words) -> Message {
    Message::private(say!(words, "forget-question")).with_row(Row::Buttons(vec![
        PeopleButton::Forget { user }.labelled(say!(words, "button-confirm-forget")).style(Style::Danger),
        PeopleButton::KeepData {}.labelled(say!(words, "button-cancel")),
    ]))
}

fn notation(chosen: Notation, own: Alphabet, words: Words) -> String {
    let (value, mut alphabets) = match chosen {
        Notation::Both => (say!(words, "choice-both"), vec![own, Alphabet::ENGLISH]),
        Notation::English => (say!(words, "choice-english"), vec![Alphabet::ENGLISH]),
        Notation::Mine => (say!(words, "choice-mine"), vec![own]),
    };
    alphabets.dedup();
    let letters = words.list(alphabets.into_iter().map(|alphabet| alphabet.translate("`K Q R B N`")));
    say!(words, "setting-notation", value = value, letters = letters)
}

fn language(code: Option<&str>, words: Words) -> String {
    code.and_then(Words::find).map_or_else(|| say!(words, "choice-automatic"), |chosen| say!(chosen, "language-name"))
}

fn zone(chosen: Option<&Zone>, words: Words) -> String {
    say!(words, "setting-zone", value = chosen.map_or("–".to_owned(), |it| markup::literal(&it.0)))
}

fn switch(is_on: bool, words: Words) -> String {
    say!(words, if is_on { "setting-on" } else { "setting-off" })
}
