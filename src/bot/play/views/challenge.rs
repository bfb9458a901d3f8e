//! A challenge, and what its message becomes once it is answered.

use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Message, Room, Row, Style, lines};
use crate::bot::i18n::{Words, color_key, role_key, say};
use crate::bot::play::buttons::PlayButton;
use crate::bot::views::parts::{clocks, diagram, markup, names, outcome};
use crate::model::people::Strength;
use crate::model::play::{Challenge, Game, Ground, NewGame, Player, Range, Terms};
use crate::model::time::Now;
use crate::model::{ChannelId, Place, Reach, Venue};
use crate::rules::{Color, Position, Variant};

/// Shows a challenge in the server's language and, since the opponent's is not known yet, the challenger's too if that
/// is another.
pub fn invitation(
    challenge: &Challenge,
    rating: Option<Strength>,
    venue: Venue,
    room: Room,
    now: Now,
    [words, own]: [Words; 2],
) -> Message {
    let both = |separator: &str, text: &dyn Fn(Words) -> String| {
        if own == words { text(words) } else { [text(words), text(own)].join(separator) }
    };
    let label = |id: &str| both(" · ", &|words| say!(words, id));
    let challenger = challenger(challenge, rating);
    let heading = match challenge.opponent {
        Some(_) if challenge.rematch_of.is_some() => "challenge-rematch",
        Some(_) if challenge.terms.vote_time.is_some() => "challenge-vote",
        Some(_) => "challenge-named",
        None if challenge.range.is_some() => "challenge-open-range",
        None => "challenge-open",
    };
    let opponent = challenge.opponent.map(markup::mention).unwrap_or_default();
    let content = both("\n", &|words| say!(words, heading, challenger = &challenger, opponent = &opponent));
    let start = &challenge.terms.start;
    let is_unusual = *start != Position::standard();
    let id = challenge.id;
    let mut buttons = vec![PlayButton::Accept { challenge: id }.labelled(label("button-accept")).style(Style::Success)];
    buttons.extend(challenge.opponent.map(|_| PlayButton::Decline { challenge: id }.labelled(label("button-decline"))));
    buttons.push(PlayButton::Cancel { challenge: id }.labelled(label("button-cancel")));
    Message {
        content,
        pings: challenge.opponent.into_iter().collect(),
        card: Some(Card { text: both("\n\n", &|words| terms(challenge, venue, room, now, words)), ..Card::default() }),
        file: is_unusual.then(|| diagram::attach(diagram::picture(start, None, start.turn()), words)),
        rows: vec![Row::Buttons(buttons)],
        ..Message::default()
    }
}

/// Names the challenger, with their rating if they have one.
pub fn challenger(challenge: &Challenge, rating: Option<Strength>) -> String {
    let name = markup::quoted(&challenge.challenger.name);
    rating.map_or_else(|| name.clone(), |rating| format!("{name} ({})", names::strength(rating)))
}

/// Returns the words that follow "a rating".
pub fn ratings(Range { lowest, highest }: Range, words: Words) -> String {
    let id = if lowest == highest { "range-ratings.exact" } else { "range-ratings" };
    say!(words, id, lowest = lowest.to_string(), highest = highest.to_string())
}

fn terms(challenge: &Challenge, venue: Venue, room: Room, now: Now, words: Words) -> String {
    let start = &challenge.terms.start;
    let is_custom = *start != challenge.terms.variant.start();
    let side = if challenge.terms.vote_time.is_some() {
        markup::title(&say!(words, "vote-team"))
    } else {
        markup::quoted(&challenge.challenger.name)
    };
    let mut terms = vec![
        summary(&challenge.terms, words),
        match challenge.color {
            Some(color) => say!(words, "challenge-color", challenger = side, color = color_key(color)),
            None => say!(words, "challenge-lot"),
        },
    ];
    terms.extend(names::aim(challenge.terms.variant, words));
    terms.extend(match start.odds().as_ref().map(|(giver, roles)| (color_key(*giver), &roles[..])) {
        Some((giver, &[role])) => Some(say!(words, "challenge-odds", color = giver, role = role_key(role))),
        _ => is_custom.then(|| say!(words, "challenge-position", color = color_key(start.turn()))),
    });
    terms.extend(challenge.range.map(|range| say!(words, "challenge-range", range = ratings(range, words))));
    terms.extend(challenge.dropped_castling.then(|| dropped_castling(challenge.terms.variant, words)));
    terms.extend((challenge.terms.ground == Ground::Lichess).then(|| say!(words, "lichess-terms")));
    terms.extend(match venue {
        Venue::Here => None,
        Venue::ThreadByChoice => Some(say!(words, "challenge-thread")),
        Venue::ThreadAsBusy => Some(say!(words, "challenge-thread-busy")),
    });
    terms.push(say!(words, "challenge-expires", when = markup::relative(now.date_of(challenge.expiry()))));
    terms.extend(cannot_post(room, words).filter(|_| venue == Venue::Here));
    if !room.allows_files() && room.reach() != Reach::Guest {
        terms.push(say!(words, "challenge-no-pictures"));
    }
    lines(terms)
}

pub fn summary(terms: &Terms, words: Words) -> String {
    format!("{} · {}", kind(terms.is_rated, terms.variant, words), time(terms, words))
}

fn time(terms: &Terms, words: Words) -> String {
    match (terms.vote_time, terms.time, terms.black_time) {
        (Some(time), ..) => say!(words, "time-vote", time = clocks::span(time.span(), words)),
        (_, Some(white), Some(black)) => {
            let [white, black] = [white, black].map(|control| clocks::describe_own(control, words));
            say!(words, "time-sides", white = white, black = black)
        }
        (_, Some(control), None) => clocks::describe(control, words),
        (_, None, _) => say!(words, "time-none"),
    }
}

/// Says that castling rights were dropped. It also points to Chess960, since a position in doubt is taken for ordinary
/// chess.
pub fn dropped_castling(variant: Variant, words: Words) -> String {
    match variant {
        Variant::Standard => say!(words, "challenge-castling-standard"),
        _ => say!(words, "challenge-castling"),
    }
}

/// Returns a warning if the bot can answer here but not post by itself.
pub fn cannot_post(room: Room, words: Words) -> Option<String> {
    if room.reach() == Reach::Guest {
        return Some(say!(words, "challenge-guest"));
    }
    let missing = room.missing_to_post();
    (!missing.is_empty())
        .then(|| say!(words, "challenge-cannot-post", permissions = names::permissions(&missing, words)))
}

/// Says whether a game is rated, and names the variant unless it is ordinary chess.
pub fn kind(is_rated: bool, variant: Variant, words: Words) -> String {
    names::with_variant(say!(words, if is_rated { "kind-rated" } else { "kind-casual" }), variant, words)
}

/// `side` is the challenger's, and `place` is where they asked.
pub fn accepted(place: Place, side: Color, game: &Game, words: Words) -> Message {
    let [challenger, accepter] = [side, !side].map(|color| names::seat(&game.seats[color], words));
    // Discord shows a link to a thread as its title, which names both players.
    let thread = (game.place != place && !game.has_forgotten_player()).then(|| moved(game.place.channel, words));
    let accepted = say!(words, "challenge-accepted", challenger = challenger, opponent = accepter);
    Message::public(lines([accepted].into_iter().chain(thread)))
}

/// Returns what the line that links to a game's thread becomes at its end.
pub fn result(game: &Game, words: Words) -> Message {
    let [white, black] = Color::ALL.map(|color| names::seat(&game.seats[color], words));
    let thread = markup::channel(game.place.channel);
    let game_name = names::game(game, words);
    let result = game.play.outcome().map(|end| outcome::title(end, words)).unwrap_or_default();
    let id = if game.has_forgotten_player() { "challenge-result.unlinked" } else { "challenge-result" };
    Message::public(say!(words, id, game = game_name, thread = thread, white = white, black = black, result = result))
}

pub fn moved(thread: ChannelId, words: Words) -> String {
    say!(words, "challenge-moved", thread = markup::channel(thread))
}

pub fn declined(challenge: &Challenge, by: &Player, words: Words) -> Message {
    let challenger = markup::quoted(&challenge.challenger.name);
    Message::public(match by.id == challenge.challenger.id {
        true => say!(words, "challenge-cancelled", challenger = challenger),
        false if challenge.opponent != Some(by.id) => {
            say!(words, "challenge-moderated", challenger = challenger, moderator = markup::quoted(&by.name))
        }
        false => say!(words, "challenge-declined", challenger = challenger, opponent = markup::quoted(&by.name)),
    })
}

pub fn expired(challenge: &Challenge, words: Words) -> Message {
    Message::public(say!(words, "challenge-expired", challenger = markup::quoted(&challenge.challenger.name)))
}

pub fn overtaken(challenge: &Challenge, words: Words) -> Message {
    Message::public(say!(words, "challenge-overtaken", challenger = markup::quoted(&challenge.challenger.name)))
}

pub fn withdrawn(words: Words) -> Message {
    Message::public(say!(words, "challenge-withdrawn"))
}

/// Discord shows a thread's name without markup.
pub fn thread_name(game: &NewGame, words: Words) -> String {
    let asked = |color: &Color| match &game.challenge {
        Some(challenge) => game.seats[*color].user() == Some(challenge.challenger.id),
        None => game.seats[*color].user().is_some(),
    };
    let side = Color::ALL.into_iter().find(asked).unwrap_or(Color::White);
    let [one, other] = [side, !side].map(|color| names::plain(&game.seats[color], words));
    let number = game.id.map(|id| id.to_string()).unwrap_or_default();
    let name = say!(words, "thread-name", game = number, one = one, other = other);
    let time = game.terms.time.filter(|_| game.terms.black_time.is_none()).map(|control| control.to_string());
    let round =
        game.fixture.as_ref().and_then(|fixture| fixture.round).map(|round| say!(words, "round", round = round));
    markup::dotted([Some(name), round.or(time)])
}

pub fn no_thread(game: &NewGame, words: Words) -> Message {
    let pings = Vec::from_iter(game.seats.people());
    let players = words.list(pings.iter().copied().map(markup::mention));
    Message { pings, ..Message::public(say!(words, "challenge-no-thread", players = players)) }
}
