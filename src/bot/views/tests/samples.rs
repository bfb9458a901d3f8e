//! What the views are shown. Only here do their tests change a game other than by a move, or build the club's values.

use crate::bot::delivery::Room;
use crate::club::Scene;
use crate::model::people::{Preferences, ServerSettings, Standing};
use crate::model::play::{Abort, Answer, Game, Offer, OfferKind, Seat, Terms};
use crate::model::tests::{BLACK, NOW, PLACE, WHITE, game_on, later, player};
use crate::model::time::{Now, When};
use crate::model::{Ballot, Choice, Reach, UploadId, UserId};
use crate::notation::pgn::Score;
use crate::rules::{ByColor, Color, Variant};
use crate::store::Upload;

pub const SCHOLARS_MATE: &str = "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7";
/// Eight days are one more than the week after which an untimed game may be claimed.
const EIGHT_DAYS: u64 = 8 * 24 * 60 * 60;

pub fn scene(game: Game) -> Scene {
    scene_at(game, NOW)
}

pub fn scene_at(game: Game, now: Now) -> Scene {
    let ratings =
        (game.is_rated && game.play.is_ongoing()).then(|| ByColor::from_fn(|color| standing(color).rating.strength()));
    let preferences = ByColor::from_fn(|_| Preferences::default());
    Scene {
        game,
        now,
        ratings,
        preferences,
        server: ServerSettings::default(),
        reach: Reach::Full,
        has_next: false,
        arena: None,
    }
}

pub fn text_mode() -> Preferences {
    Preferences { text_mode: true, ..Preferences::default() }
}

/// Returns a channel in which the bot has these permissions of Discord's or, without any given, all.
pub fn room(granted: Option<u64>) -> Room {
    Room::new(None, granted.map(|bits| serde_json::from_value(bits.to_string().into()).unwrap()))
}

pub fn upload(games: usize) -> Upload {
    Upload {
        id: UploadId(9),
        place: PLACE,
        uploader: WHITE,
        games: games as u32,
        bytes: 0,
        expiry: When::Clock(NOW.moment),
        is_shared: false,
    }
}

fn user(color: Color) -> UserId {
    color.pick(WHITE, BLACK)
}

pub fn standing(color: Color) -> Standing {
    Standing::new(PLACE.server, &player(user(color)), Variant::Standard)
}

/// Returns both players' standings after games with these scores, a day apart.
pub fn standings(scores: &[Score]) -> ByColor<Standing> {
    let mut standings = ByColor::from_fn(standing);
    for (day, &score) in (0..).zip(scores) {
        Standing::rate(&mut standings, score, later(day * 24 * 60 * 60).date);
    }
    standings
}

pub fn rated(moves: &str) -> Game {
    let mut game = game_on(&Terms { is_rated: true, ..Terms::default() }, moves);
    if !game.play.is_ongoing() {
        game.note_rating_changes(Standing::rate(&mut ByColor::from_fn(standing), game.play.score(), NOW.date), 0);
    }
    game
}

pub fn with_seat(mut game: Game, color: Color, seat: Seat) -> Game {
    game.reseat(color, seat);
    game
}

pub fn resigned(mut game: Game, by: Color) -> Game {
    game.resign(by, NOW).unwrap();
    game
}

pub fn offered(mut game: Game, by: Color, kind: OfferKind) -> (Game, Offer) {
    let offer = game.offer(by, kind).unwrap();
    (game, offer)
}

pub fn answered((mut game, offer): (Game, Offer), answer: Answer) -> Game {
    game.answer(!offer.by, offer.number, answer, NOW).unwrap();
    game
}

/// Has the side that waits claim the game.
pub fn claimed(mut game: Game) -> Game {
    game.claim(!game.play.side_to_move(), later(EIGHT_DAYS)).unwrap();
    game
}

pub fn timed_out(mut game: Game) -> Game {
    game.ring(later(EIGHT_DAYS)).unwrap();
    game
}

pub fn called_off(mut game: Game, reason: Abort) -> Game {
    game.call_off(reason, NOW).unwrap();
    game
}

pub fn choice(coordinates: &str) -> Choice {
    Choice::Move(coordinates.to_owned())
}

pub fn ballot(moves: &str) -> Ballot {
    let mut ballot = Ballot::default();
    moves.split(' ').for_each(|mv| ballot.cast(None, Some(&choice(mv))));
    ballot
}
