//! Lists of games.

use crate::bot::delivery::{Card, Message, lines};
use crate::bot::i18n::{Words, chat_key, say};
use crate::bot::people::buttons::PeopleButton;
use crate::bot::views::parts::{clocks, diagram, markup, names, outcome, pages};
use crate::club::{Listing, Page, Scene};
use crate::model::events::Meeting;
use crate::model::play::{Game, Outcome};
use crate::model::time::Now;
use crate::model::{Chat, UserId};
use crate::notation::pgn::Score;
use crate::rules::Color;

/// Describes a game in one line of plain text that starts with the game's id.
pub fn label(game: &Game, words: Words) -> String {
    let [white, black] = Color::ALL.map(|color| names::plain(&game.seats[color], words));
    let state = game.play.outcome().map_or_else(|| say!(words, "games-ongoing"), |end| result(game, end, words));
    format!("{} · {white} – {black} · {state}", game.id)
}

/// Shows a page of games to the `reader` who asked for it.
pub fn games(page: &Page<Game>, listing: Listing, reader: UserId, chat: Chat, now: Now, words: Words) -> Message {
    let line = |game: &Game| match listing {
        Listing::Of(user) if user == reader => own_line(game, user, now, words),
        _ => line(game, words),
    };
    let section = |heading: String, is_ongoing: bool| {
        let rows = lines(page.items.iter().filter(|game| game.play.is_ongoing() == is_ongoing).map(line));
        if rows.is_empty() || listing == Listing::Live { rows } else { format!("**{heading}**\n{rows}") }
    };
    let text = lines([section(say!(words, "games-now"), true), section(say!(words, "games-past"), false)]);
    let (id, heading) = match listing {
        Listing::Of(user) if user == reader => ("games-own", None),
        Listing::Of(user) => ("games-other", Some(say!(words, "games-other.whose", player = markup::mention(user)))),
        Listing::Live => ("games-live", None),
    };
    let (text, footer) = match text.is_empty() {
        true => (say!(words, &format!("{id}.none"), chat = chat_key(chat)), String::new()),
        false => (text, say!(words, &format!("{id}.hint"))),
    };
    let card =
        Card { title: say!(words, id), text: lines(heading.into_iter().chain([text])), footer, ..Card::default() };
    let turn_to = |page: usize| match listing {
        Listing::Of(user) if user == reader => PeopleButton::Games { page },
        Listing::Of(user) => PeopleButton::GamesOf { user, page },
        Listing::Live => PeopleButton::LiveGames { page },
    };
    Message { private: true, ..pages::paged(card, page, turn_to, words) }
}

fn own_line(game: &Game, user: UserId, now: Now, words: Words) -> String {
    let side = game.color_of(user).unwrap_or(Color::White);
    let state = match game.play.score() {
        _ if let Some(meeting) = game.pending_meeting() => meeting_state(meeting, words),
        _ if game.is_on_lichess() => say!(words, "games-on-lichess"),
        _ if let Some(stop) = game.turn.stop => say!(words, "games-stopped", until = markup::day(stop.until)),
        _ if game.play.is_ongoing() && game.play.side_to_move() == side => match game.deadline() {
            Some(deadline) => say!(words, "games-your-turn.until", when = markup::relative(now.date_of(deadline))),
            None => say!(words, "games-your-turn"),
        },
        _ if game.play.is_ongoing() => say!(words, "games-their-turn"),
        _ if game.scoring.is_void => say!(words, "games-void"),
        Score::Win(winner) if winner == side => say!(words, "games-won"),
        Score::Win(_) => say!(words, "games-lost"),
        Score::Draw => say!(words, "games-drawn"),
        Score::Unfinished => say!(words, "games-aborted"),
    };
    let against = say!(words, "games-against", opponent = names::seat(&game.seats[!side], words));
    let against = names::with_variant(against, game.play.variant, words);
    format!("`{}` {} {against} · {state} · {}", game.id, names::disc(side), whereabouts(game))
}

/// Describes a game for a reader who need not be in it.
fn line(game: &Game, words: Words) -> String {
    let [white, black] = Color::ALL.map(|color| names::seat(&game.seats[color], words));
    let state = match game.play.outcome() {
        None if let Some(meeting) = game.pending_meeting() => meeting_state(meeting, words),
        None if game.is_on_lichess() => say!(words, "games-on-lichess"),
        None => say!(words, "games-move", number = game.play.position().move_number().get()),
        Some(end) => result(game, end, words),
    };
    let black = names::with_variant(black, game.play.variant, words);
    format!("`{}` {white} – {black} · {state} · {}", game.id, whereabouts(game))
}

fn meeting_state(meeting: &Meeting, words: Words) -> String {
    match meeting.agreed_time() {
        Some(time) => say!(words, "games-unmet.agreed", when = markup::relative(time)),
        None => say!(words, "games-unmet"),
    }
}

fn result(game: &Game, end: Outcome, words: Words) -> String {
    match end.score() {
        _ if game.scoring.is_void => say!(words, "games-void"),
        Score::Unfinished => say!(words, "games-aborted"),
        score => outcome::score(score).to_owned(),
    }
}

fn whereabouts(game: &Game) -> String {
    game.play.ended().map_or_else(|| markup::channel(game.place.channel), |ended| markup::day(ended.date))
}

/// Shows the way to the reader's most pressing game, with its position.
pub fn next_game(next: Option<&Scene>, words: Words) -> Message {
    let Some(scene @ Scene { game, .. }) = next else { return Message::private(say!(words, "next-game.none")) };
    let opponent = names::seat(&game.seats[!game.play.side_to_move()], words);
    let place = whereabouts(game);
    let text = say!(words, "next-game", game = game.id.to_string(), opponent = opponent, place = place);
    let picture = diagram::of_history(&game.play.history, scene.viewer());
    let listing = diagram::listing(&picture, scene.viewer(), words);
    let text = lines([text, clocks::deadline(scene, words).unwrap_or_default(), listing]);
    Message { file: Some(diagram::attach(picture, words)), ..Message::private(text) }
}
