use super::play::*;
use super::time::*;
use super::*;
use crate::notation::{fen, uci};
use crate::rules::{ByColor, CastlingStyle, Color, Ending};

pub const WHITE: UserId = UserId(1);
pub const BLACK: UserId = UserId(2);
pub const ONLOOKER: UserId = UserId(3);
pub const PLACE: Place = Place { server: ServerId(10), channel: ChannelId(20) };
pub const NOW: Now = Now { date: Date(1_700_000_000), moment: Moment(5_000) };

pub fn player(id: UserId) -> Player {
    Player { id, name: format!("player{id}"), locale: "en-US".to_owned() }
}

pub fn game_on(terms: &Terms, moves: &str) -> Game {
    let seats = ByColor::new(Seat::Person(player(WHITE)), Seat::Person(player(BLACK)));
    let mut game = Game::new(GameId(1), PLACE, NewGame::new(seats, terms.clone(), String::new()), NOW);
    play(&mut game, moves);
    game
}

pub fn game(moves: &str) -> Game {
    game_on(&Terms::default(), moves)
}

/// Returns the game with its parts changed in a way that no transition offers.
pub fn edited(game: &Game, edit: impl FnOnce(&mut GameParts)) -> Game {
    let mut parts = GameParts::clone(game);
    edit(&mut parts);
    Game::from_parts(parts).unwrap()
}

/// Returns a game with this number, in a channel of that number.
pub fn numbered(id: u64, moves: &str) -> Game {
    edited(&game(moves), |parts| {
        parts.id = GameId(id);
        parts.place.channel = ChannelId(id);
    })
}

pub fn from_fen(text: &str) -> Terms {
    Terms { start: fen::read(text, CastlingStyle::Standard).unwrap(), ..Terms::default() }
}

/// The channel has White, and a minute for each vote.
pub fn vote_game(moves: &str) -> Game {
    let mut game =
        game_on(&Terms { vote_time: crate::model::time::VoteTime::read("1").ok(), ..Terms::default() }, moves);
    game.reseat(Color::White, Seat::Channel { locale: "en-US".to_owned() });
    game
}

pub fn timed(time: &str) -> Terms {
    Terms { time: TimeControl::read(time).unwrap(), ..Terms::default() }
}

pub fn later(seconds: u64) -> Now {
    Now { date: Date(NOW.date.0 + seconds.cast_signed()), moment: NOW.moment + std::time::Duration::from_secs(seconds) }
}

pub fn play(game: &mut Game, moves: &str) {
    play_at(game, moves, NOW);
}

pub fn play_at(game: &mut Game, moves: &str, now: Now) {
    for text in moves.split_whitespace() {
        game.make_move(uci::read(text, game.play.position()).expect(text), now).unwrap();
    }
}

pub fn challenge(opponent: Option<UserId>) -> Challenge {
    Challenge {
        id: ChallengeId(7),
        place: PLACE,
        server_locale: "en-US".to_owned(),
        challenger: player(WHITE),
        opponent,
        color: None,
        terms: Terms::default(),
        takes_any_start: false,
        range: None,
        dropped_castling: false,
        wants_thread: false,
        is_from_lobby: false,
        rematch_of: None,
        made: NOW.moment,
        message: None,
    }
}

#[test]
fn mate_ends_the_game_for_good() {
    let mut game = game("f2f3 e7e5 g2g4 d8h4");
    assert_eq!(game.play.outcome(), Some(Outcome::Rule(Ending::Checkmate { winner: Color::Black })));
    assert_eq!(game.resign(Color::Black, NOW), Err(GameRefusal::GameOver));
    assert_eq!(game.call_off(Abort::Moderator, NOW), Err(GameRefusal::GameOver));
}

#[test]
fn leaving_aborts_only_until_both_have_moved() {
    let mut early = game("e2e4");
    early.resign(Color::White, NOW).unwrap();
    assert_eq!(early.play.outcome(), Some(Outcome::Aborted(Abort::Left(Color::White))));

    let mut late = game("e2e4 e7e5");
    assert_eq!(late.abort(Color::White, NOW), Err(GameRefusal::TooLateToAbort));
    late.resign(Color::White, NOW).unwrap();
    assert_eq!(late.play.outcome(), Some(Outcome::Resigned { loser: Color::White }));
}

#[test]
fn a_draw_offer_stands_until_the_opponent_moves() {
    let mut game = game("e2e4 e7e5");
    let offer = game.offer(Color::White, OfferKind::Draw).unwrap();
    assert_eq!(game.offer(Color::White, OfferKind::Draw), Err(GameRefusal::AlreadyOffered(OfferKind::Draw)));
    assert_eq!(game.answer(Color::White, offer.number, Answer::Accept, NOW), Err(GameRefusal::OwnOffer));
    play(&mut game, "g1f3");
    assert_eq!(game.play.offers(), [offer]);
    play(&mut game, "b8c6");
    assert_eq!(game.play.offers(), []);

    game.offer(Color::Black, OfferKind::Draw).unwrap();
    assert_eq!(game.answer(Color::White, offer.number, Answer::Accept, NOW), Err(GameRefusal::OfferGone));
    assert_eq!(game.offer(Color::White, OfferKind::Draw), Err(GameRefusal::DrawOnOffer));
    game.answer(Color::White, offer.number + 1, Answer::Accept, NOW).unwrap();
    assert_eq!(game.play.outcome(), Some(Outcome::Agreed));
}

#[test]
fn only_the_challenged_person_accepts_and_only_in_time() {
    let challenge = challenge(Some(BLACK));
    assert_eq!(challenge.check_accept(BLACK, NOW), Ok(()));
    assert_eq!(challenge.check_accept(WHITE, NOW), Err(StartRefusal::OwnChallenge));
    assert_eq!(challenge.check_accept(ONLOOKER, NOW), Err(StartRefusal::ChallengeForOther(BLACK)));
    assert_eq!(
        challenge.check_accept(BLACK, Now { moment: challenge.expiry(), ..NOW }),
        Err(StartRefusal::ChallengeGone)
    );
}

#[test]
fn the_lot_decides_colours_unless_the_challenger_picked() {
    let mut challenge = challenge(None);
    for lot in Color::ALL {
        assert_eq!(challenge.seats(&player(BLACK), lot)[lot].user(), Some(WHITE));
    }
    challenge.color = Some(Color::Black);
    assert_eq!(challenge.seats(&player(BLACK), Color::White)[Color::Black].user(), Some(WHITE));
}

#[test]
fn a_finished_position_cannot_be_played_from() {
    let challenge = Challenge { terms: from_fen("k7/8/1Q6/8/8/8/8/K7 b - - 0 1"), ..challenge(None) };
    assert_eq!(challenge.check(), Err(StartRefusal::AlreadyEnded(Ending::Stalemate)));
}
