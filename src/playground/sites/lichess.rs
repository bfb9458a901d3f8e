//! Lichess's routes.

use axum::Json;
use axum::response::{IntoResponse, Response};
use jiff::Timestamp;
use serde_json::{Value, json};

use super::serve::{Asked, Miss, read_form, typed};
use super::{Form, Site, SiteAccount, SiteGame, State};

const PGN: &str = "application/x-chess-pgn";
const BATCH: usize = 300;
const OTHER_VARIANTS: &str = "kingOfTheHill threeCheck racingKings horde antichess atomic crazyhouse";
const DAY_IN_MILLISECONDS: i64 = 24 * 60 * 60 * 1000;
/// A game of Chess960 always gets this start.
const SHUFFLED: &str = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1";

pub fn answer(state: &mut State, asked: &Asked, date: Timestamp) -> Result<Response, Miss> {
    let batch = Vec::from_iter(asked.body.split(','));
    let games = || state.games.iter().rev().filter(|game| game.site == Site::Lichess);
    match (asked.method, asked.path.as_slice()) {
        ("POST", ["api", "users"] | ["api", "games", "export", "_ids"]) if batch.len() > BATCH => {
            Err(Miss::Breach("more than 300 in a batch".to_owned()))
        }
        ("GET", ["api", "user", name]) => {
            Ok(Json(user(state.account(Site::Lichess, name).ok_or(Miss::NotFound)?)).into_response())
        }
        ("POST", ["api", "users"]) => {
            let known = batch.iter().filter_map(|name| state.account(Site::Lichess, name));
            Ok(Json(Vec::from_iter(known.map(user))).into_response())
        }
        ("GET", ["game", "export", id]) => {
            Ok(export(state, asked, [games().find(|game| game.id == *id).ok_or(Miss::NotFound)?]))
        }
        ("POST", ["api", "games", "export", "_ids"]) => {
            Ok(export(state, asked, games().filter(|game| batch.contains(&game.id.as_str()))))
        }
        ("GET", ["api", "games", "user", name]) => {
            let most = asked.query.get("max").and_then(|most| most.parse().ok());
            let most = most.ok_or_else(|| Miss::Breach("all of a player's games".to_owned()))?;
            state.account(Site::Lichess, name).filter(|account| !account.is_closed).ok_or(Miss::NotFound)?;
            let played = state.games_of(Site::Lichess, name).unwrap_or_default();
            Ok(export(state, asked, played.into_iter().rev().filter(|game| !game.is_in_play()).take(most)))
        }
        ("GET", ["api", "study", path @ ..]) if path.last().is_some_and(|last| last.ends_with(".pgn")) => {
            let pgn = state.studies.get(path.join("/").trim_end_matches(".pgn")).ok_or(Miss::NotFound)?;
            Ok(typed(PGN, pgn.clone()))
        }
        ("POST", ["api", "challenge", "open"]) => {
            let form = read_form(asked.body);
            if !is_sound(&form, date) {
                return Err(Miss::Breach(format!("a bad challenge: {form:?}")));
            }
            let id = state.fresh_id(Site::Lichess);
            state.challenges.push((id.clone(), form));
            Ok(Json(json!({ "id": id, "url": format!("https://lichess.org/{id}"), "status": "created" }))
                .into_response())
        }
        _ => Err(Miss::Breach("no such route".to_owned())),
    }
}

fn user(account: &SiteAccount) -> Value {
    let mut user = json!({ "id": account.name.to_lowercase(), "username": account.name });
    if account.is_closed {
        user["disabled"] = true.into();
        return user;
    }
    user["perfs"] = json!({ "storm": { "runs": 2, "score": 17 } });
    for speed in ["bullet", "blitz", "rapid", "classical", "correspondence"] {
        user["perfs"][speed] = json!({ "games": 0, "rating": 1500, "rd": 500, "prog": 0, "prov": true });
    }
    let (games, deviation) = account.certainty();
    for (&speed, rating) in &account.ratings {
        user["perfs"][speed] = json!({ "games": games, "rating": rating, "rd": deviation, "prog": 0 });
        if account.is_provisional {
            user["perfs"][speed]["prov"] = true.into();
        }
    }
    for (key, text) in [("location", &account.location), ("bio", &account.bio)] {
        if !text.is_empty() && !account.is_muted {
            user["profile"][key] = text.as_str().into();
        }
    }
    if account.is_marked {
        user["tosViolation"] = true.into();
    }
    user
}

/// Gives PGN, unless the request accepts JSON in just the right words.
fn export<'a>(state: &State, asked: &Asked, games: impl IntoIterator<Item = &'a SiteGame>) -> Response {
    let games = games.into_iter().map(|game| (game, state.ratings_in(game)));
    if asked.accept != "application/x-ndjson" && !asked.accept.starts_with("application/json") {
        return typed(PGN, games.map(|(game, ratings)| game.to_pgn(ratings)).collect());
    }
    let lines = games.map(|(game, ratings)| {
        let side =
            |name: &str, rating| json!({ "user": { "name": name, "id": name.to_lowercase() }, "rating": rating });
        let mut line = json!({
            "id": game.id, "rated": false, "variant": game.variant, "speed": "blitz", "status": game.status,
            "createdAt": game.ended.as_millisecond(), "lastMoveAt": game.ended.as_millisecond(),
            "players": { "white": side(&game.white, ratings[0]), "black": side(&game.black, ratings[1]) },
            "moves": game.shown_moves().join(" "),
        });
        match game.result.as_str() {
            "1-0" => line["winner"] = "white".into(),
            "0-1" => line["winner"] = "black".into(),
            _ => {}
        }
        if let Some(fen) = &game.fen {
            line["initialFen"] = fen.as_str().into();
        }
        if asked.query.get("pgnInJson").is_some_and(|value| value == "true") {
            line["pgn"] = game.to_pgn(ratings).into();
        }
        format!("{line}\n")
    });
    typed("application/x-ndjson", lines.collect())
}

fn is_sound(form: &Form, date: Timestamp) -> bool {
    let text = |name: &str| form.get(name).map(String::as_str);
    let number = |name: &str| text(name).map(|text| text.parse::<i64>().unwrap_or(-1));
    let has_clock = match (number("clock.limit"), number("clock.increment")) {
        (None, None) => false,
        (Some(limit @ 0..=10_800), Some(increment @ 0..=60))
            if (limit % 60 == 0 || [15, 30, 45, 90].contains(&limit)) && limit + increment > 0 =>
        {
            true
        }
        _ => return false,
    };
    let may_be_rated = (has_clock || text("days").is_some()) && text("fen").is_none();
    let takes_fen = |variant| ["standard", "chess960", "fromPosition"].contains(&variant);
    let is_other = |variant| OTHER_VARIANTS.split(' ').any(|known| known == variant);
    let is_rule = |rule| ["noRematch", "noGiveTime", "noClaimWin", "noEarlyDraw"].contains(&rule);
    number("days").is_none_or(|days| [1, 2, 3, 5, 7, 10, 14].contains(&days))
        && text("rated").is_none_or(|rated| rated == "false" || rated == "true" && may_be_rated)
        && text("variant").is_none_or(|variant| takes_fen(variant) || text("fen").is_none() && is_other(variant))
        && text("users").is_none_or(|users| users.split(',').count() == 2)
        && text("rules").is_none_or(|rules| rules.split(',').all(is_rule))
        && number("expiresAt").is_none_or(|at| (1..14 * DAY_IN_MILLISECONDS).contains(&(at - date.as_millisecond())))
}

pub fn has_expired(form: &Form, date: Timestamp) -> bool {
    form.get("expiresAt").and_then(|at| at.parse::<i64>().ok()).is_some_and(|at| at <= date.as_millisecond())
}

pub fn play_challenge(state: &mut State, id: &str, moves: &str, result: &str, date: Timestamp) -> Option<()> {
    let (_, form) = state.challenges.iter().find(|(known, _)| known == id)?;
    if has_expired(form, date) && state.games.iter().all(|game| game.id != id) {
        return None;
    }
    let (white, black) = form.get("users")?.split_once(',')?;
    let names = [white, black].map(|name| state.account(Site::Lichess, name).map_or(name, |it| it.name.as_str()));
    let mut game = SiteGame::new(Site::Lichess, id.to_owned(), names, moves, result, date);
    game.variant = form.get("variant").cloned().unwrap_or(game.variant);
    game.fen = form.get("fen").cloned().or((game.variant == "chess960").then(|| SHUFFLED.to_owned()));
    state.put_game(game);
    Some(())
}
