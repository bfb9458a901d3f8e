//! Discord's limits on a message, and the one place where messages are held to them.
//!
//! Text that is too long is cut, since people's own text can make it so. Anything else is a [`Breach`], a bug in a view.

#[cfg(test)]
mod tests;

use std::collections::HashSet;

use super::controls::{LabelledButton, Menu, MenuOption, Row, Suggestion};
use super::message::{Card, Message};

pub const ROWS: usize = 5;
pub const BUTTONS_IN_ROW: usize = 5;
pub const MENU_OPTIONS: usize = 25;
const SUGGESTIONS: usize = 25;

// These lengths are in characters.
pub const CONTENT: usize = 2000;
const CARD_TITLE: usize = 256;
const CARD_TEXT: usize = 4096;
const CARD_FOOTER: usize = 2048;
const WHOLE_CARD: usize = 6000;
const ALT_TEXT: usize = 1024;
const ID: usize = 100;
const BUTTON_LABEL: usize = 80;
const PLACEHOLDER: usize = 150;
/// This limit is on the label and the description of a menu's option, and on the label of a suggestion.
const OPTION_TEXT: usize = 100;
pub const SUGGESTED_VALUE: usize = 100;
pub const THREAD_NAME: usize = 100;

/// The filler stands where Discord wants a text and there is none.
const FILLER: &str = "…";

/// What Discord would refuse a whole message for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breach {
    EmptyMessage,
    TooManyRows(usize),
    /// A row has no buttons, or a menu no options.
    EmptyRow,
    TooManyButtons(usize),
    TooManyOptions(usize),
    /// An id, or a suggestion's value, is empty or too long. If it were cut, it would mean something else.
    IdLength(String),
    RepeatedId(String),
    NoLabel {
        id: String,
    },
}

/// The parts of a message that have limits, within them.
#[derive(Debug, PartialEq, Eq)]
pub struct Fitted {
    pub content: String,
    pub card: Option<Card>,
    pub alt: Option<String>,
    pub rows: Vec<Row>,
}

/// Holds a message to the limits. A breach fails a debug build. A release logs it and repairs what it can, so that the
/// player still gets an answer.
pub fn fit(message: &Message) -> Fitted {
    let mut fitter = Fitter::default();
    let fitted = fitter.message(message);
    fitter.report();
    fitted
}

/// Returns as many of the first suggestions as Discord shows.
pub fn fit_suggestions(suggestions: Vec<Suggestion>) -> Vec<Suggestion> {
    let mut fitter = Fitter::default();
    let fitted = fitter.suggestions(suggestions);
    fitter.report();
    fitted
}

/// Returns what [`fit`] would make of a message, and what it would report.
#[cfg(test)]
pub fn check(message: &Message) -> (Fitted, Vec<Breach>) {
    let mut fitter = Fitter::default();
    (fitter.message(message), fitter.breaches)
}

/// Returns at most `limit` characters, with an ellipsis if any were cut.
pub fn clip(text: &str, limit: usize) -> String {
    if text.chars().nth(limit).is_none() {
        return text.to_owned();
    }
    text.chars().take(limit.saturating_sub(1)).chain(['…']).collect()
}

#[derive(Default)]
struct Fitter {
    breaches: Vec<Breach>,
}

impl Fitter {
    fn report(self) {
        let breaches = self.breaches;
        debug_assert!(breaches.is_empty(), "Discord's limits are broken: {breaches:?}");
        if !breaches.is_empty() {
            tracing::error!(?breaches, "an answer broke Discord's limits, and was repaired");
        }
    }

    fn message(&mut self, message: &Message) -> Fitted {
        let mut fitted = Fitted {
            content: clip(&message.content, CONTENT),
            card: message.card.as_ref().map(card),
            alt: message.file.as_ref().map(|file| clip(&file.alt, ALT_TEXT)),
            rows: self.rows(&message.rows),
        };
        if fitted.content.trim().is_empty() && fitted.card.is_none() && message.file.is_none() && fitted.rows.is_empty()
        {
            self.breaches.push(Breach::EmptyMessage);
            fitted.content = FILLER.to_owned();
        }
        fitted
    }

    fn rows(&mut self, rows: &[Row]) -> Vec<Row> {
        let mut fitted = Vec::new();
        let mut ids = HashSet::new();
        for row in rows {
            match row {
                Row::Buttons(buttons) => fitted.extend(self.buttons(buttons, &mut ids)),
                Row::Menu(menu) => fitted.extend(self.menu(menu, &mut ids).map(Row::Menu)),
            }
        }
        if fitted.len() > ROWS {
            self.breaches.push(Breach::TooManyRows(fitted.len()));
            fitted = packed(fitted);
            fitted.truncate(ROWS);
        }
        fitted
    }

    fn buttons<'a>(&mut self, buttons: &'a [LabelledButton], ids: &mut HashSet<&'a str>) -> Vec<Row> {
        self.count(buttons.len(), BUTTONS_IN_ROW, Breach::TooManyButtons);
        let sound = buttons.iter().filter_map(|button| {
            self.id(&button.id, ids)?;
            Some(LabelledButton { label: self.label(&button.label, BUTTON_LABEL, &button.id), ..button.clone() })
        });
        Row::split(sound, BUTTONS_IN_ROW)
    }

    fn menu<'a>(&mut self, menu: &'a Menu, ids: &mut HashSet<&'a str>) -> Option<Menu> {
        self.count(menu.options.len(), MENU_OPTIONS, Breach::TooManyOptions);
        let id = self.id(&menu.id, ids)?;
        let mut option_ids = HashSet::new();
        let sound = menu.options.iter().filter_map(|option| {
            Some(MenuOption {
                id: self.id(&option.id, &mut option_ids)?.to_owned(),
                label: self.label(&option.label, OPTION_TEXT, &option.id),
                description: clip(&option.description, OPTION_TEXT),
            })
        });
        let options = Vec::from_iter(sound.take(MENU_OPTIONS));
        let placeholder = clip(&menu.placeholder, PLACEHOLDER);
        (!options.is_empty()).then(|| Menu { id: id.to_owned(), placeholder, options })
    }

    fn suggestions(&mut self, suggestions: Vec<Suggestion>) -> Vec<Suggestion> {
        let sound = suggestions.into_iter().filter_map(|Suggestion { label, value }| {
            self.whole(&value, SUGGESTED_VALUE)?;
            Some(Suggestion { label: self.label(&label, OPTION_TEXT, &value), value })
        });
        sound.take(SUGGESTIONS).collect()
    }

    fn count(&mut self, count: usize, limit: usize, too_many: fn(usize) -> Breach) {
        self.breaches.extend((count == 0).then_some(Breach::EmptyRow));
        self.breaches.extend((count > limit).then(|| too_many(count)));
    }

    /// Returns the id, if it can be sent beside those `seen`.
    fn id<'a>(&mut self, id: &'a str, seen: &mut HashSet<&'a str>) -> Option<&'a str> {
        let is_new = seen.insert(self.whole(id, ID)?);
        self.breaches.extend((!is_new).then(|| Breach::RepeatedId(id.to_owned())));
        is_new.then_some(id)
    }

    /// Returns the text, if it can be sent uncut.
    fn whole<'a>(&mut self, text: &'a str, limit: usize) -> Option<&'a str> {
        let fits = (1..=limit).contains(&text.chars().count());
        self.breaches.extend((!fits).then(|| Breach::IdLength(text.to_owned())));
        fits.then_some(text)
    }

    fn label(&mut self, label: &str, limit: usize, id: &str) -> String {
        if label.trim().is_empty() {
            self.breaches.push(Breach::NoLabel { id: id.to_owned() });
            return FILLER.to_owned();
        }
        clip(label, limit)
    }
}

fn card(card: &Card) -> Card {
    let title = clip(&card.title, CARD_TITLE);
    let footer = clip(&card.footer, CARD_FOOTER);
    let room = WHOLE_CARD - title.chars().count() - footer.chars().count();
    Card { text: clip(&card.text, room.min(CARD_TEXT)), title, footer, tone: card.tone }
}

/// Returns the same controls in the same order, in as few rows as can be.
fn packed(rows: Vec<Row>) -> Vec<Row> {
    let mut packed = Vec::new();
    let mut waiting = Vec::new();
    for row in rows {
        match row {
            Row::Buttons(buttons) => waiting.extend(buttons),
            Row::Menu(_) => packed.extend(Row::split(waiting.drain(..), BUTTONS_IN_ROW).into_iter().chain([row])),
        }
    }
    packed.extend(Row::split(waiting, BUTTONS_IN_ROW));
    packed
}
