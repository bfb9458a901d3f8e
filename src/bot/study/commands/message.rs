//! **Replay**, in a message's Apps menu.

use serenity::all::{ActionRowComponent, Attachment, ButtonKind, Message};

use super::replay;
use super::sources::{Opened, find, from_file, from_text};
use crate::bot::failure::{Failure, Handled, NoReplay};
use crate::bot::request::{Context, Request};
use crate::bot::study::buttons::{Control, StudyButton};
use crate::model::UserId;
use crate::notation::fen;
use crate::notation::link::{self, Link};
use crate::rules::CastlingStyle;

#[poise::command(context_menu_command = "Replay", rename = "replay-message")]
pub async fn replay_message(context: Context<'_>, message: Message) -> Handled {
    let request = context.data();
    let opened = match own_button(request, &message) {
        Some(StudyButton::Replay { spot, .. }) => {
            return replay::press(request, spot, Control::Open).await;
        }
        Some(StudyButton::Review { source }) => Some(Opened { replay: find(request, source).await?, ply: None }),
        _ => open(request, &message).await?,
    };
    let Some(opened) = opened else { return Ok(()) };
    replay::show(request, opened).await
}

/// Returns a button by which one of the bot's own messages offers its game to anyone.
fn own_button(request: &Request, message: &Message) -> Option<StudyButton> {
    let rows = message.components.iter().filter(|_| request.is_bot(&message.author));
    rows.flat_map(|row| &row.components).find_map(|control| {
        let ActionRowComponent::Button(button) = control else { return None };
        let ButtonKind::NonLink { custom_id, .. } = &button.data else { return None };
        let button = custom_id.parse().ok()?;
        matches!(button, StudyButton::Replay { .. } | StudyButton::Review { .. }).then_some(button)
    })
}

async fn open(request: &Request, message: &Message) -> Result<Option<Opened>, Failure> {
    let (content, files, embeds) = match message.message_snapshots.first() {
        Some(forwarded) => (&forwarded.content, &forwarded.attachments, &forwarded.embeds),
        None => (&message.content, &message.attachments, &message.embeds),
    };
    let with_ending =
        |ending: &str| files.iter().find(|file: &&Attachment| file.filename.to_lowercase().ends_with(ending));
    if let Some(file) = [".pgn", ".zip", ".fen", ".epd"].into_iter().find_map(with_ending) {
        return from_file(request, file).await;
    }
    let author = Some(UserId(message.author.id.get()));
    let cards = embeds.iter().flat_map(|embed| [&embed.url, &embed.description]).flatten();
    let texts = Vec::from_iter([content].into_iter().chain(cards).map(String::as_str));
    let names_game = |text: &&&str| link::find(text).is_some_and(|link| !matches!(link, Link::Page(_)));
    let moves = moves_in(content, &texts[1..]);
    let text = texts.iter().find(names_game).map_or_else(|| moves.clone(), |&text| text.to_owned());
    match (from_text(request, text, moves, author).await, with_ending(".txt")) {
        // Discord turns a long paste into such a file.
        (Err(Failure::NoReplay(NoReplay::NoMoves)), Some(file)) => from_file(request, file).await,
        (Err(Failure::NoReplay(NoReplay::NoMoves)), None) => Err(NoReplay::NoChess.into()),
        (opened, _) => opened,
    }
}

/// Returns the part of a message that may have moves: what is set as code, or else its words. A card's own words are
/// left out, since they may list only some of a game's moves.
fn moves_in(content: &str, cards: &[&str]) -> String {
    let texts = [content].into_iter().chain(cards.iter().copied());
    let blocks = Vec::from_iter(texts.flat_map(|text| text.split("```").skip(1).step_by(2)));
    // A puzzle's card has its FEN as inline code.
    let fen =
        cards.iter().flat_map(|text| text.split('`')).find(|code| fen::read(code, CastlingStyle::Standard).is_ok());
    match fen {
        _ if !blocks.is_empty() => blocks.join("\n\n"),
        Some(fen) => fen.to_owned(),
        None => without_mentions(content),
    }
}

/// Blanks mentions, emoji and times, whose ids would be read as move numbers.
fn without_mentions(text: &str) -> String {
    let is_mention = |(inside, _): &(&str, &str)| {
        inside.starts_with(['@', '#', ':']) || inside.starts_with("a:") || inside.starts_with("t:")
    };
    let mut parts = text.split('<');
    let first = parts.next();
    let rest = parts.map(|part| part.split_once('>').filter(is_mention).map_or(part, |(_, after)| after));
    Vec::from_iter(first.into_iter().chain(rest)).join(" ").replace('>', " ")
}
