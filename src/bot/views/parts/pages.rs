//! Lists that take more than one page.

use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Message, Row};
use crate::bot::i18n::{Words, say};
use crate::club::Page;

/// Returns a page of the items, or the last if `number` is past the end.
pub fn page_of<T>(items: &[T], number: usize, length: usize) -> Page<&T> {
    let number = number.min(items.len().saturating_sub(1) / length);
    let rest = &items[number * length..];
    Page { number, items: rest.iter().take(length).collect(), has_more: rest.len() > length }
}

pub fn paged<T, B: Button>(mut card: Card, page: &Page<T>, turn_to: impl Fn(usize) -> B, words: Words) -> Message {
    let mut rows = Vec::new();
    if page.number > 0 || page.has_more {
        let previous = page.number.saturating_sub(1);
        let next = page.number.saturating_add(1);
        card.title = format!("{} · {}", card.title, say!(words, "page", page = next));
        rows.push(Row::Buttons(vec![
            turn_to(previous).labelled(say!(words, "button-previous")).disabled(page.number == 0),
            turn_to(next).labelled(say!(words, "button-next")).disabled(!page.has_more),
        ]));
    }
    Message { card: Some(card), rows, ..Message::default() }
}
