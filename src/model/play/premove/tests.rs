use super::*;
use crate::model::play::{Game, GameRefusal, OfferKind};
use crate::model::tests::{NOW, game, play_at};
use crate::notation::typed::Dialect;
use crate::rules::{Variant, samples};

fn queued(moves: &str, text: &str) -> Result<Game, BadPremove> {
    let mut game = game(moves);
    queue(&mut game, text, 1).map(|()| game)
}

fn queue(game: &mut Game, text: &str, request: u64) -> Result<(), BadPremove> {
    let plan = Plan::read(text, game.play.position(), &Dialect::default(), RequestId(request))?;
    game.queue(plan).map_err(|why| if let GameRefusal::BadPremove(why) = why { why } else { panic!("{why:?}") })
}

/// Returns what White has answered to each of these moves.
fn answers(game: &Game, replies: &str) -> String {
    let mut game = game.clone();
    let answer = |reply| {
        play_at(&mut game, reply, NOW);
        if game.turn.was_premoved { coordinates(game.play.history.last_ply().unwrap().mv) } else { "-".to_owned() }
    };
    Vec::from_iter(replies.split(' ').map(answer)).join(" ")
}

/// Returns the moves from the start, and whether the premove was dropped.
fn after(moves: &str, text: &str, replies: &[&str]) -> (String, bool) {
    let mut game = queued(moves, text).unwrap();
    replies.iter().for_each(|mv| play_at(&mut game, mv, NOW));
    let played = Vec::from_iter(game.play.history.plies().map(|ply| coordinates(ply.mv))).join(" ");
    (played, game.premoves.dropped == Some(Color::White))
}

#[test]
fn one_move_is_played_after_whatever_it_fits() {
    assert_eq!(after("e2e4", "Nf3", &["a7a6"]), ("e2e4 a7a6 g1f3".into(), false));
    assert_eq!(after("e2e4", "g1 f3", &["a7a6"]), ("e2e4 a7a6 g1f3".into(), false));
    assert_eq!(after("e2e4", "e5", &["e7e5"]), ("e2e4 e7e5".into(), true));
}

#[test]
fn a_recapture_waits_for_its_capture() {
    let opening = "e2e4 e7e5 g1f3 b8c6 d2d4";
    assert_eq!(after(opening, "Nxd4", &["e5d4"]), (format!("{opening} e5d4 f3d4"), false));
    assert_eq!(after("g1f3", "Nxe5", &["e7e6"]), ("g1f3 e7e6".into(), true));
}

#[test]
fn a_line_is_followed_until_the_opponent_leaves_it() {
    for text in ["c5 Nf3 d6 d4", "1... c5 2. Nf3 d6 3.d4", "c5, Nf3, d6, d4"] {
        assert_eq!(after("e2e4", text, &["c7c5", "d7d6"]), ("e2e4 c7c5 g1f3 d7d6 d2d4".into(), false));
        assert_eq!(after("e2e4", text, &["c7c5", "b8c6"]), ("e2e4 c7c5 g1f3 b8c6".into(), true));
    }
}

#[test]
fn what_could_never_be_played_is_refused_with_its_cause() {
    use BadPremove::*;
    let long = "Nf6 Nf3 Ng8 Ng1 ".repeat(11);
    let cases = [("hello", Unreadable), ("Qh6", NeverFits), ("c5 Nf6", InLine(2)), ("c5 Nf3 d6", NoAnswer)];
    for (text, why) in cases.into_iter().chain([(&*long, TooLong)]) {
        assert_eq!(queued("e2e4", text).err(), Some(why), "{text}");
    }
    assert_eq!(queued("g1f3", "e6 Nxe5").err(), Some(InLine(2)));
    assert_eq!(queued("d2d4 d7d5 g1f3", "Nd2").err(), Some(Ambiguous));
}

#[test]
fn a_bracket_is_a_branch_from_the_opponents_last_or_numbered_move() {
    let texts = [
        "c5 Nf3 (e5 Nc3) d6 d4 (Nc6 Bb5)",
        "c5 (e5 Nc3) Nf3 d6 (Nc6 Bb5) d4",
        "1... c5 2. Nf3 d6 3. d4 (2...Nc6 3. Bb5) (1... e5 2. Nc3)",
        "(c5 Nf3 d6 d4 [Nc6 Bb5]) (e5 Nc3)",
        "c5 Nf3 d6 d4 / c5 Nf3 Nc6 Bb5 | e5 Nc3",
        "e5 Nc3 (c5 Nf3 d6 d4 (Nc6 Bb5",
        "c5 Nf3 d6 d4; c5 Nf3 Nc6 Bb5; e5 Nc3;",
    ];
    for text in texts {
        let game = queued("e2e4", text).unwrap();
        let played = ["c7c5 d7d6", "c7c5 b8c6", "c7c5 e7e5", "e7e5", "a7a6"].map(|replies| answers(&game, replies));
        assert_eq!(played, ["g1f3 d2d4", "g1f3 f1b5", "g1f3 -", "b1c3", "-"], "{text}");
    }
    assert_eq!(queued("e2e4", "c5 Nf3 (c5 Nc3)").err(), Some(BadPremove::TwoAnswers));
    assert_eq!(queued("e2e4", &"(".repeat(6000)).err(), Some(BadPremove::Unreadable));
}

#[test]
fn a_later_line_adds_to_the_tree_and_overrules_only_an_answer_that_differs() {
    let mut game = queued("e2e4", "c5 Nf3 d6 d4").unwrap();
    for (request, text) in (2..).zip(["e5 Nc3", "c5 Nf3 d6 Bb5", "a3", "d3"]) {
        queue(&mut game, text, request).unwrap();
    }
    let played = |game: &Game| ["c7c5 d7d6", "e7e5", "a7a6"].map(|replies| answers(game, replies));
    assert_eq!(played(&game), ["g1f3 f1b5", "b1c3", "d2d3"]);
    for request in [2, 3] {
        game.cancel_premove(Color::White, Some(RequestId(request))).unwrap();
    }
    assert_eq!(played(&game), ["g1f3 -", "d2d3", "d2d3"]);
    assert_eq!(game.cancel_premove(Color::White, Some(RequestId(2))), Err(GameRefusal::NoPremove));
    assert_eq!((6..40).find_map(|request| queue(&mut game, "c5 Nf3", request).err()), Some(BadPremove::TooMany));
}

#[test]
fn a_line_that_was_stored_without_its_request_joins_the_tree() {
    let stored = Premove { by: Color::White, lines: vec!["c7c5 g1f3".to_owned()], request: Premove::UNKNOWN_REQUEST };
    let mut game = crate::model::tests::edited(&game("e2e4"), |parts| parts.premoves.single = Some(stored));
    queue(&mut game, "d4", 1).unwrap();
    assert_eq!(["c7c5", "e7e5"].map(|reply| answers(&game, reply)), ["g1f3", "d2d4"]);
    game.cancel_premove(Color::White, Some(Premove::UNKNOWN_REQUEST)).unwrap();
    assert_eq!(answers(&game, "c7c5"), "d2d4");
}

#[test]
fn a_premove_leaves_the_opponents_offer_of_a_draw_standing() {
    let mut game = queued("e2e4 e7e5 g1f3", "Bc4").unwrap();
    let offer = game.offer(Color::Black, OfferKind::Draw).unwrap();
    play_at(&mut game, "b8c6", NOW);
    assert_eq!((game.play.offers(), game.play.declined.len()), (&[offer][..], 0));
    play_at(&mut game, "g8f6 d2d3", NOW);
    assert_eq!((game.play.offers().len(), game.play.declined.len()), (0, 1));
}

#[test]
fn a_single_premove_waits_for_the_moves_that_its_variant_lets_it_follow() {
    let cases = [
        // After most moves White is free, and after these two a capture is compulsory.
        (Variant::Antichess, "e3", "a3", "b7b6 a2a3", ["b7b5", "a7a6"]),
        (Variant::Crazyhouse, "e4 d5 exd5", "@e6", "d8d5 P@e6", ["e7e6", "c8e6"]),
    ];
    for (variant, moves, text, line, spoilers) in cases {
        let history = samples::variant_history(variant, "", moves);
        let plan = Plan::read(text, history.current(), &Default::default(), RequestId(1)).unwrap();
        let lines = &plan.premove().lines;
        assert!(lines.iter().any(|queued| queued == line), "{lines:?}");
        assert!(lines.iter().all(|queued| !spoilers.contains(&&queued[..4])), "{lines:?}");
    }
}
