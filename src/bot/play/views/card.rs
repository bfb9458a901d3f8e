//! The text beside a board, public or private: the players, their clocks, the latest moves and any notes.

use super::{offer, voting};
use crate::bot::delivery::{Card, Tone, lines};
use crate::bot::events::views::{arena, attendance};
use crate::bot::i18n::{Words, color_key, say, spoken};
use crate::bot::views::parts::{clocks, markup, names, outcome};
use crate::club::Scene;
use crate::model::events::{Fixture, Leg};
use crate::model::people::RatingChange;
use crate::model::play::{Game, OfferKind, Seat};
use crate::notation::pgn::Score;
use crate::rules::{Color, QUIET_PLY_LIMIT, Rank, Role, Rules};

const RECENT_PLIES: usize = 8;
/// The fifty-move rule is mentioned from ten moves before it applies.
const QUIET_PLY_WARNING: u32 = QUIET_PLY_LIMIT - 20;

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
    Some(markup::dotted(parts))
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
    markup::spaced(parts.filter(|part| !part.is_empty()))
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
    let moves = spoken::line(history.plies().skip(skipped), words);
    if moves.is_empty() { moves } else { say!(words, "board-recent", moves = moves) }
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
        let id = format!("board-{}-offered{to_whom}", offer::kind_key(offer.kind));
        notes.push(say!(words, &id, player = player, opponent = opponent));
    }
    notes
}
