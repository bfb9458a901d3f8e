//! An attached PGN file: the choice of its games, and what is wrong with it.

use super::replay::MAX_GIF_PLIES;
use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, MenuOption, Message, Row, Style, clip, limits, lines};
use crate::bot::failure::NoReplay;
use crate::bot::i18n::{Words, say};
use crate::bot::study::buttons::StudyButton;
use crate::bot::views::parts::{flaw, markup, outcome, tags};
use crate::club::replay::{Contents, Flawed, GAMES_PER_PAGE, MAX_UPLOADS, UPLOAD_HOURS};
use crate::club::sharing::{MOST_SHARED_EACH, SHARED_DAYS};
use crate::model::Source;
use crate::notation::link::Host;
use crate::notation::pgn::{self, Score, Sheet, Tag, Unusable};
use crate::rules::Color;

/// This many of a page's flawed games are explained unasked.
const EXPLAINED: usize = 3;

pub fn contents(contents: &Contents, words: Words) -> Message {
    let Contents { upload, page, sheets, flawed } = contents;
    let study = study_name(sheets);
    let game = |(number, sheet): &(u32, Sheet)| {
        let players = Color::ALL.map(|color| tags::player(sheet, color, words)).join(" – ");
        let (name, details) = match tags::chapter(sheet) {
            Some(name) => {
                (name.strip_prefix(study).unwrap_or(name).to_owned(), tags::has_players(sheet).then_some(players))
            }
            None => (players, tags::occasion(sheet)),
        };
        let warning = if flawed.iter().any(|flawed| flawed.number == *number) { "⚠️ " } else { "" };
        let option = StudyButton::ChooseReplay { source: Source::Upload { upload: upload.id, number: *number } }
            .option(format!("{warning}{number}. {}", clip(&name, 85)));
        let score = (sheet.score() != Score::Unfinished).then(|| outcome::score(sheet.score()).to_owned());
        MenuOption { description: markup::dotted(score.into_iter().chain(details)), ..option }
    };
    let is_study = sheets.iter().all(|(_, sheet)| sheet.tag(Tag::Chapter).is_some());
    let (title, placeholder) = match is_study {
        true => (say!(words, "replay-study", chapters = upload.games), say!(words, "replay-choose-chapter")),
        false => (say!(words, "replay-contents.title", games = upload.games), say!(words, "replay-choose")),
    };
    let named = sheets.first().and_then(|(_, sheet)| sheet.tag(Tag::Study)).or(study.strip_suffix(": "));
    let named = named.map(|name| markup::title(&clip(name, 100)));
    let mut rows = vec![Row::menu("games", placeholder, sheets.iter().map(game))];
    let pages = upload.games.div_ceil(GAMES_PER_PAGE);
    let mut footer = say!(words, "replay-kept", hours = UPLOAD_HOURS);
    if pages > 1 {
        rows.extend(paging(contents, pages, words));
        footer = format!("{} · {footer}", say!(words, "page-of", page = page + 1, pages = pages));
    }
    let warnings = flawed.iter().take(EXPLAINED).map(|flawed| format!("⚠️ {}", flaw(flawed, words)));
    let more = (flawed.len() > EXPLAINED).then(|| say!(words, "replay-more-flaws"));
    let card = Card {
        title,
        text: lines(named.into_iter().chain([say!(words, "replay-contents")]).chain(warnings).chain(more)),
        footer,
        ..Card::default()
    };
    Message { card: Some(card), rows, private: true, ..Message::default() }
}

/// Returns the `Study: ` that every chapter's name begins with, where the study has no tag of its own.
fn study_name(sheets: &[(u32, Sheet)]) -> &str {
    let mut names = sheets.iter().map(|(_, sheet)| tags::chapter(sheet).filter(|_| sheet.tag(Tag::Study).is_none()));
    let Some(first) = names.next().flatten() else { return "" };
    let is_shared = |start: &&str| names.clone().all(|name| name.is_some_and(|name| name.starts_with(start)));
    first.rmatch_indices(": ").map(|(at, colon)| &first[..at + colon.len()]).find(is_shared).unwrap_or_default()
}

fn paging(Contents { upload, page, .. }: &Contents, pages: u32, words: Words) -> Vec<Row> {
    let to = |page: u32| StudyButton::ListUpload { upload: upload.id, page };
    let mut rows = vec![Row::Buttons(vec![
        to(page.saturating_sub(1)).labelled(say!(words, "button-previous")).disabled(*page == 0),
        to(page + 1).labelled(say!(words, "button-next")).disabled(page + 1 == pages),
    ])];
    let option = |page: u32| {
        let first = page * GAMES_PER_PAGE + 1;
        let last = upload.games.min((page + 1) * GAMES_PER_PAGE);
        to(page).option(say!(words, "replay-range", first = first, last = last))
    };
    let spread = (0..pages).step_by((pages as usize).div_ceil(limits::MENU_OPTIONS));
    rows.extend((pages > 2).then(|| Row::menu("pages", say!(words, "replay-jump-page"), spread.map(option))));
    rows
}

pub fn refused(why: &NoReplay, words: Words) -> Message {
    let message = Message::private(refusal(why, words));
    let NoReplay::Flawed(Flawed { opens: Some(source), .. }) = *why else { return message };
    let open = StudyButton::ReplayUpToFlaw { source }.labelled(say!(words, "replay-up-to")).style(Style::Primary);
    message.with_row(Row::Buttons(vec![open]))
}

fn refusal(why: &NoReplay, words: Words) -> String {
    match why {
        NoReplay::SeveralSources => say!(words, "replay-several-sources"),
        NoReplay::NoGameThere(Host::Other) => how_to_export(Host::Other, words),
        NoReplay::NoGameThere(host) => lines([say!(words, "replay-no-game-there"), how_to_export(*host, words)]),
        NoReplay::EmptyLink => say!(words, "replay-empty-link"),
        NoReplay::NoChess => say!(words, "replay-no-chess"),
        NoReplay::WholeStudy => say!(words, "share-whole-study"),
        NoReplay::NoMoves => say!(words, "replay-no-moves"),
        NoReplay::BadMoves(cause) => flaw::sentence(cause, words),
        NoReplay::Download => say!(words, "replay-download"),
        NoReplay::File(Unusable::TooLarge) => say!(words, "replay-too-large", limit = pgn::MAX_BYTES >> 20),
        NoReplay::File(Unusable::TooManyGames) => say!(words, "replay-too-many", limit = pgn::MAX_GAMES),
        NoReplay::File(Unusable::NoGame) => say!(words, "replay-no-game"),
        NoReplay::File(Unusable::NotText) => say!(words, "replay-not-text"),
        NoReplay::File(Unusable::GarbledMoves) => say!(words, "replay-garbled-moves"),
        NoReplay::File(Unusable::ZipTooLarge) => {
            say!(words, "replay-zip-too-large", limit = pgn::MAX_UNPACKED_BYTES >> 20)
        }
        NoReplay::File(Unusable::ZipTooFull) => say!(words, "replay-zip-too-full", limit = pgn::MAX_ENTRIES),
        NoReplay::File(Unusable::ZipEncrypted) => say!(words, "replay-zip-encrypted"),
        NoReplay::File(Unusable::ZipDamaged) => say!(words, "replay-zip-damaged"),
        NoReplay::File(Unusable::ZipMethod) => say!(words, "replay-zip-method"),
        NoReplay::File(Unusable::ZipWithoutPgn) => say!(words, "replay-zip-without-pgn"),
        NoReplay::Flawed(flawed) => {
            let advice = if flawed.opens.is_some() { "replay-open-or-mend" } else { "replay-mend" };
            lines([flaw(flawed, words), say!(words, advice)])
        }
        NoReplay::GifTooLong => say!(words, "replay-gif-too-long", limit = MAX_GIF_PLIES / 2),
        NoReplay::Busy => say!(words, "replay-busy"),
    }
}

/// Says how to bring a site's game as PGN.
pub fn how_to_export(host: Host, words: Words) -> String {
    match host {
        Host::Lichess => say!(words, "replay-link.lichess"),
        Host::ChessCom => say!(words, "replay-link.chess-com"),
        Host::Other => say!(words, "replay-link.other"),
    }
}

pub fn gone(words: Words) -> String {
    lines([
        say!(words, "replay-gone", hours = UPLOAD_HOURS, files = MAX_UPLOADS),
        say!(words, "share-gone", days = SHARED_DAYS, games = MOST_SHARED_EACH),
    ])
}

fn flaw(flawed: &Flawed, words: Words) -> String {
    say!(words, "flaw", game = flawed.number, cause = flaw::sentence(&flawed.flaw, words))
}
