//! Messages written down as text, to be read in a snapshot.

use crate::bot::delivery::{Body, Card, File, LabelledButton, Message, Row, Style, limits};
use crate::bot::i18n::Words;

/// Named messages in one language.
pub struct Album {
    words: Words,
    text: String,
}

/// Fills an album in each language, and returns the English one. All are written to the folder `SACHMAT_ALBUMS`, if
/// that is set, for translators to read.
pub fn fill_in_each_language(name: &str, fill: fn(&mut Album, Words)) -> String {
    let mut english = String::new();
    for words in Words::all() {
        let mut album = Album { words, text: String::new() };
        fill(&mut album, words);
        if let Ok(folder) = std::env::var("SACHMAT_ALBUMS") {
            std::fs::write(format!("{folder}/{}-{name}.txt", words.code()), &album.text).unwrap();
        }
        if words == Words::english() {
            english = album.text;
        }
    }
    english
}

impl Album {
    /// Adds a message, which must be within Discord's limits uncut, also where the bot may not attach or embed.
    pub fn add(&mut self, name: &str, message: Message) {
        for form in [message.clone(), message.clone().without_file().without_card()] {
            let (fitted, breaches) = limits::check(&form);
            let Message { content, card, file, rows, .. } = form;
            let whole = limits::Fitted { content, card, alt: file.map(|file| file.alt), rows };
            assert_eq!((fitted, breaches), (whole, Vec::new()), "{name}, in {}", self.words.code());
        }
        let mut heading = vec![name.to_owned(), if message.private { "private" } else { "public" }.to_owned()];
        heading.extend(message.pings.iter().map(|user| format!("pings {user}")));
        heading.extend(message.role_ping.map(|role| format!("pings role {role}")));
        self.text += &format!("=== {}\n", heading.join(" · "));
        self.field("says", &message.content);
        if let Some(Card { title, text, footer, tone }) = &message.card {
            self.field("card", format!("({tone:?}) {title}").trim_end());
            self.field("", text);
            self.field("footer", footer);
        }
        if let Some(file) = &message.file {
            self.field("file", &describe(file));
            self.field("alt", &file.alt);
        }
        message.rows.iter().for_each(|row| self.row(row));
        self.text += "\n";
    }

    /// Adds a text that is no message by itself.
    pub fn add_text(&mut self, name: &str, text: &str) {
        self.text += &format!("=== {name}\n");
        self.field("", text);
        self.text += "\n";
    }

    fn row(&mut self, row: &Row) {
        match row {
            Row::Buttons(buttons) => self.field("row", &Vec::from_iter(buttons.iter().map(button)).join(" ")),
            Row::Menu(menu) => {
                self.field("menu", &format!("{} | {}", menu.placeholder, menu.id));
                for option in &menu.options {
                    self.field("", format!("[{} | {}] {}", option.label, option.id, option.description).trim_end());
                }
            }
        }
    }

    fn field(&mut self, mut name: &str, text: &str) {
        for line in text.lines() {
            self.text += format!("{:7}{line}", std::mem::take(&mut name)).trim_end();
            self.text += "\n";
        }
    }
}

fn button(LabelledButton { id, label, style, is_disabled }: &LabelledButton) -> String {
    let style = if *style == Style::Secondary { String::new() } else { format!(" | {style:?}") };
    format!("[{label} | {id}{style}{}]", if *is_disabled { " | disabled" } else { "" })
}

/// Writes the file's name, and what is marked on a board that the alt text does not tell.
fn describe(file: &File) -> String {
    let mut parts = vec![file.name.clone()];
    if let Body::Board(picture) = &file.body {
        parts.extend((picture.theme != Default::default()).then(|| picture.theme.name().to_owned()));
        parts.extend(picture.selected.map(|square| format!("{square} selected")));
        parts.extend(picture.marked.into_iter().map(|square| format!("{square} marked")));
        parts.extend(picture.arrows.iter().map(|arrow| format!("{:?} arrow {}{}", arrow.kind, arrow.from, arrow.to)));
    }
    parts.join(", ")
}
