//! The message that shows a game.

use super::{lichess, voting};
use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Hearing, LabelledButton, Message, Row, Style, Tone, limits, lines};
use crate::bot::events::views::{arena, attendance, meeting};
use crate::bot::i18n::{Words, color_key, openings, say, spoken, variant_key};
use crate::bot::play::buttons::{PlayButton, TurnId};
use crate::bot::study::buttons::StudyButton;
use crate::bot::views::parts::{clocks, diagram, markup, names, outcome};
use crate::club::Scene;
use crate::engine::Review;
use crate::model::events::{Fixture, Leg};
use crate::model::people::{Orientation, Preferences, RatingChange};
use crate::model::play::{Game, OfferKind, Outcome, Seat};
use crate::model::{ServerId, Source, UserId};
use crate::notation::pgn::Score;
use crate::notation::san;
use crate::rules::{ByColor, Color, Ply, QUIET_PLY_LIMIT, Rank, Role, Rules, Variant};

const RECENT_PLIES: usize = 8;
/// The fifty-move rule is mentioned from ten moves before it applies.
const QUIET_PLY_WARNING: u32 = QUIET_PLY_LIMIT - 20;

/// Shows a new board, and pings the player to move or, at the end, whoever did not bring the end about.
pub fn news(scene: &Scene, actor: Option<UserId>, hearing: Hearing, words: Words) -> Message {
    let game = &scene.game;
    let concerned = |&color: &Color| match game.play.outcome() {
        None => color == game.quitter().map_or(game.play.side_to_move(), |quitter| !quitter),
        Some(_) => game.seats[color].user() != actor,
    };
    let is_willing =
        |&color: &Color| scene.preferences[color].pings && game.turn.stop.is_none_or(|stop| stop.away != color);
    let willing = Color::ALL.into_iter().filter(concerned).filter(is_willing);
    // A ping is also what brings a person into a new thread, or to a table.
    let is_new_thread =
        game.revision == 0 && (game.fixture.is_some() || game.presentation.has_opened(game.place.channel));
    let pinged: Vec<Color> = match game.pending_meeting() {
        _ if game.quitter().is_some() => willing.collect(),
        Some(meeting) => Color::ALL.into_iter().filter(|&color| meeting.concerns(color, scene.now)).collect(),
        None if is_new_thread || game.is_on_lichess() || game.has_just_met() => Color::ALL.into(),
        None => willing.collect(),
    };
    let pings: Vec<UserId> = pinged.into_iter().filter_map(|color| game.seats[color].user()).collect();
    let mut message = again(scene, hearing, words);
    if !game.play.is_ongoing() {
        let mentions = pings.iter().map(|&id| markup::mention(id));
        message.content = [message.content].into_iter().chain(mentions).collect::<Vec<_>>().join(" ");
    }
    Message { pings, ..message }
}

/// Redraws a board that either player may have asked for, and so uses text mode if either has it.
pub fn edited(scene: &Scene, hearing: Hearing, words: Words) -> Message {
    let side = scene.viewing_side();
    let mut scene = scene.clone();
    scene.preferences[side].text_mode |= scene.preferences[!side].text_mode;
    again(&scene, hearing.under_an_answer(scene.game.place.server), words)
}

/// Redraws the public board for onlookers, while the player to move has a private one. It does not turn with each move.
pub fn in_place(scene: &Scene, hearing: Hearing, words: Words) -> Message {
    let mut scene = scene.clone();
    scene.preferences = ByColor::from_fn(|_| Preferences {
        orientation: Orientation::WhiteBelow,
        ..scene.preferences[Color::White].clone()
    });
    again(&scene, hearing.under_an_answer(scene.game.place.server), words)
}

/// Shows the board as it stands, pinging nobody.
pub fn again(scene: &Scene, hearing: Hearing, words: Words) -> Message {
    if let Some(summons) = attendance::summons(scene, words).or_else(|| meeting::card(scene, words)) {
        return summons;
    }
    if scene.game.is_on_lichess() {
        return lichess::summons(scene, words);
    }
    let game = &scene.game;
    let last = game.play.history.last_ply();
    let picture =
        diagram::for_viewer(diagram::picture(game.play.position(), last, scene.viewing_side()), scene.viewer());
    let mut card = Card { footer: footer(scene, hearing, words), ..card(scene, words) };
    card.text = lines([card.text, diagram::listing(&picture, scene.viewer(), words)]);
    Message {
        content: content(scene, words),
        card: Some(card),
        file: Some(diagram::attach(picture, words)),
        rows: buttons(scene, words),
        ..Message::default()
    }
}

/// Tells the player why the computer does not move.
pub fn held(game: &Game, words: Words) -> Message {
    if game.voting.is_some() {
        return Message::public(say!(words, "board-held.voters"));
    }
    let player = names::seat(&game.seats[!game.play.side_to_move()], words);
    Message::public(say!(words, "board-held", player = player))
}

/// Writes the line above the board, which is also all that a phone's notification shows.
fn content(scene: &Scene, words: Words) -> String {
    let game = &scene.game;
    let turn = game.play.side_to_move();
    let played = played(game, scene.viewer(), words);
    let mover = names::address(game.mover(), words);
    let sentences = match game.play.outcome() {
        None if game.open_vote().is_some() && played.is_none() => {
            let opponent = names::address(&game.seats[!turn], words);
            [None, Some(say!(words, "vote-start", color = color_key(turn), opponent = opponent))]
        }
        None if game.open_vote().is_some() => {
            [played, Some(say!(words, if game.play.position().is_check() { "vote-now.check" } else { "vote-now" }))]
        }
        None if game.awaits_computer() && played.is_none() && game.voting.is_none() => {
            [None, Some(say!(words, "board-start-computer", player = names::address(&game.seats[!turn], words)))]
        }
        None if game.awaits_computer() && game.play.position().is_check() => {
            [played, Some(say!(words, "board-thinking-check"))]
        }
        None if game.awaits_computer() => [played, Some(say!(words, "board-thinking"))],
        None if game.turn.was_taken_back => {
            [Some(say!(words, "board-taken-back")), Some(say!(words, "board-your-move", player = mover))]
        }
        None if played.is_none() => {
            let opponent = names::address(&game.seats[!turn], words);
            [None, Some(say!(words, "board-start", player = mover, color = color_key(turn), opponent = opponent))]
        }
        None if game.play.position().is_check() => [played, Some(say!(words, "board-your-move-check", player = mover))],
        None => [played, Some(say!(words, "board-your-move", player = mover))],
        Some(end @ Outcome::Rule(_)) => [played, Some(outcome::explanation(game, end, words))],
        Some(end) => [None, Some(outcome::explanation(game, end, words))],
    };
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Tells the last move and, if that was a premove, the one before, which had no board of its own.
pub fn played(game: &Game, viewer: &Preferences, words: Words) -> Option<String> {
    let sentence = |ply: Ply| {
        let mut text = format!("**{}**", spoken::san(ply.before, ply.mv, words));
        if viewer.text_mode {
            text = format!("{text} ({})", spoken::in_words(ply.before, ply.mv, words));
        }
        say!(words, "board-played", player = names::seat(&game.seats[ply.before.turn()], words), move = text)
    };
    let shown = game.play.history.plies().rev().take(1 + usize::from(game.turn.was_premoved)).rev();
    shown.map(sentence).reduce(|first, second| format!("{first} {second}"))
}

pub fn card(scene: &Scene, words: Words) -> Card {
    let game = &scene.game;
    let turn = color_key(game.play.side_to_move());
    let (title, tone) = match game.play.outcome() {
        Some(end) => {
            (outcome::title(end, words), if end.score() == Score::Unfinished { Tone::Plain } else { Tone::Final })
        }
        None if game.play.position().is_check() => (say!(words, "board-title-check", color = turn), Tone::Alert),
        None => (say!(words, "board-title", color = turn), Tone::Plain),
    };
    let players = Color::ALL.map(|color| player_line(scene, color, words));
    let text = lines(
        fixture(game, words)
            .into_iter()
            .chain(arena::board_note(scene, words))
            .chain(players)
            .chain([recent_moves(game, words)])
            .chain(voting::state(scene, words).or_else(|| clocks::deadline(scene, words)))
            .chain(notes(game, words)),
    );
    Card { title, text, footer: String::new(), tone }
}

/// Names the game's tournament and, once the game is over, links back to its channel.
pub fn fixture(game: &Game, words: Words) -> Option<String> {
    let Fixture { name, round, leg, .. } = game.fixture.as_deref()?;
    let parts = [
        Some(match *round {
            Some(round) => say!(words, "board-fixture", name = markup::title(name), round = round),
            None => format!("🏆 {}", markup::title(name)),
        }),
        (*leg == Leg::Replay).then(|| say!(words, "board-fixture.replay")),
        (*leg == Leg::Decider).then(|| say!(words, "board-fixture.decider")),
        game.presentation.parent.filter(|_| !game.play.is_ongoing()).map(markup::channel),
    ];
    Some(Vec::from_iter(parts.into_iter().flatten()).join(" · "))
}

/// Says how to move until both sides have, and then names the opening.
fn footer(scene: &Scene, hearing: Hearing, words: Words) -> String {
    let game = &scene.game;
    let position = scene.game.play.position();
    let how = match hearing {
        _ if !scene.takes_chat_moves() => "board-footer-first",
        Hearing::Nothing => "board-footer-first",
        Hearing::Addressed if game.place.server != ServerId::DIRECT => "board-footer-first.reply",
        Hearing::Addressed | Hearing::Everything => "board-footer-first.bare",
    };
    let rest = match game.open_vote().is_some()
        || (game.play.is_ongoing() && !game.play.both_have_moved() && !game.awaits_computer())
    {
        // An example would be a hint of how to vote.
        true if game.open_vote().is_some() => Some(say!(words, "vote-footer")),
        true => {
            spoken::example(position, true).map(|mv| say!(words, how, move = spoken::unmarked(position, mv, words)))
        }
        false => game.play.opening().map(|opening| openings::name(opening, words)),
    };
    Vec::from_iter([names::game(game, words)].into_iter().chain(rest)).join(" · ")
}

/// Says who plays a side, their rating and clock, what they have captured, and their lead in points.
fn player_line(scene: &Scene, color: Color, words: Words) -> String {
    let game = &scene.game;
    let rating = match game.scoring.rating_change(color) {
        Some(RatingChange { before, after }) => {
            let change = format!("{} {:+}", names::strength(after), after.points.saturating_sub(before.points));
            Some(match game.scoring.refunded == Some(color) {
                true => format!("({change}, {})", say!(words, "board-refunded")),
                false => format!("({change})"),
            })
        }
        None => scene.ratings.map(|ratings| format!("({})", names::strength(ratings[color]))),
    };
    let parts = [
        format!("{} {}", names::disc(color), names::seat(&game.seats[color], words)),
        rating.unwrap_or_default(),
        clocks::face(scene, color).unwrap_or_default(),
    ];
    let parts = parts.into_iter().chain(material(game, color).into_iter().flatten());
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Returns what a side has captured and its lead in points, in the variants where those tell how it stands.
fn material(game: &Game, color: Color) -> Option<[String; 2]> {
    // In Three-check, a lead of "+2" would pass for two checks.
    matches!(game.play.variant.rules(), Rules::Chess | Rules::KingOfTheHill).then_some(())?;
    let own_plies = game.play.history.plies().filter(|ply| ply.before.turn() == color);
    let mut captured: Vec<Role> = own_plies.filter_map(|ply| ply.before.victim(ply.mv)).collect();
    captured.sort_by(|a, b| b.cmp(a));
    let figurines: String = captured.into_iter().map(|role| names::figurine(role.of(!color))).collect();
    let board = game.play.position().board();
    let lead = board.points(color).saturating_sub(board.points(!color));
    Some([figurines, if lead > 0 { format!("+{lead}") } else { String::new() }])
}

fn recent_moves(game: &Game, words: Words) -> String {
    let history = &game.play.history;
    let mut skipped = history.ply_count().saturating_sub(RECENT_PLIES);
    if skipped > 0 && history.position_after(skipped).turn() == Color::Black {
        skipped += 1;
    }
    let moves: Vec<String> = san::line(history.plies().skip(skipped)).collect();
    if moves.is_empty() {
        String::new()
    } else {
        say!(words, "board-recent", moves = words.letters.translate(&moves.join(" ")))
    }
}

/// Lists what may end the game soon.
fn notes(game: &Game, words: Words) -> Vec<String> {
    let mut notes = Vec::new();
    if !game.play.is_ongoing() {
        notes.extend(game.lichess_id().map(|id| say!(words, "lichess-played", link = id.game_link())));
        notes.extend(game.scoring.is_void.then(|| say!(words, "board-void")));
        return notes;
    }
    if Color::ALL.into_iter().any(|color| matches!(game.seats[color], Seat::Computer { lacks_stockfish: true, .. })) {
        notes.push(say!(words, "board-no-stockfish"));
    }
    notes.extend(names::aim(game.play.variant, words).filter(|_| !game.play.both_have_moved()));
    let position = game.play.position();
    notes.extend(position.must_capture().then(|| say!(words, "board-must-capture")));
    let has_arrived = position.king(Color::White).is_some_and(|king| king.rank() == Rank::Eighth);
    notes.extend((position.rules() == Rules::RacingKings && has_arrived).then(|| say!(words, "board-last-chance")));
    let by_lot = if game.voting.is_some() { "board-by-lot.voters" } else { "board-by-lot" };
    notes.extend(game.turn.was_by_lot.then(|| say!(words, by_lot)));
    notes.extend(attendance::note(game, words));
    if game.play.history.repetitions() > 1 {
        notes.push(say!(words, "board-repeated"));
    }
    let quiet = position.quiet_plies();
    if quiet >= QUIET_PLY_WARNING && position.rules().has_fifty_move_rule() {
        notes.push(say!(words, "board-quiet", moves = QUIET_PLY_LIMIT.saturating_sub(quiet).div_ceil(2)));
    }
    for offer in game.play.offers() {
        let [player, opponent] = [offer.by, !offer.by].map(|color| names::seat(&game.seats[color], words));
        let to_whom = if game.computer().is_some() && offer.kind == OfferKind::Draw { ".computer" } else { "" };
        let id = format!("board-{}-offered{to_whom}", super::offer::kind_key(offer.kind));
        notes.push(say!(words, &id, player = player, opponent = opponent));
    }
    notes
}

fn buttons(scene: &Scene, words: Words) -> Vec<Row> {
    let game = &scene.game;
    let mut buttons = Vec::new();
    if game.play.is_ongoing() {
        buttons.push(
            PlayButton::Move { turn: TurnId::of(game) }.labelled(say!(words, "button-move")).style(Style::Primary),
        );
        buttons.extend(attendance::button(game, words));
    } else {
        if game.fixture.is_none()
            && game.voting.is_none()
            && Color::ALL.into_iter().all(|color| game.seats[color] != Seat::Forgotten)
        {
            buttons.push(PlayButton::Rematch { game: game.id }.labelled(say!(words, "button-rematch")));
        }
        buttons.extend(
            (game.play.both_have_moved() && Review::is_possible(&game.play.history))
                .then(|| StudyButton::Review { source: Source::Game(game.id) }.labelled(say!(words, "button-review"))),
        );
    }
    buttons.extend(other_buttons(scene, words));
    buttons.extend(arena::board_button(scene, words));
    let is_beginning = game.play.is_ongoing() && !game.play.both_have_moved();
    buttons.extend(rules_button(game.play.variant, words).filter(|_| is_beginning));
    Row::split(buttons, limits::BUTTONS_IN_ROW)
}

/// Opens a variant's rules, unless they are those of ordinary chess.
fn rules_button(variant: Variant, words: Words) -> Option<LabelledButton> {
    let open = StudyButton::OpenLesson { topic: variant_key(variant).to_owned() };
    (variant.rules() != Rules::Chess).then(|| open.labelled(say!(words, "button-rules")))
}

pub fn next_button(scene: &Scene, words: Words) -> Option<LabelledButton> {
    scene.has_next.then(|| PlayButton::NextGame { after: scene.game.id }.labelled(say!(words, "button-next-game")))
}

/// Returns the buttons that a private board has too.
pub fn other_buttons(scene: &Scene, words: Words) -> Vec<LabelledButton> {
    let game = scene.game.id;
    let buttons =
        [(PlayButton::OfferDraw { game }, "button-offer-draw"), (PlayButton::Resign { game }, "button-resign")];
    let buttons = buttons.into_iter().filter(|_| scene.game.play.is_ongoing());
    buttons.map(|(it, label)| it.labelled(say!(words, label))).chain(next_button(scene, words)).collect()
}
