//! chess.com's routes.

use std::collections::BTreeSet;

use axum::Json;
use axum::response::{IntoResponse, Redirect, Response};
use serde_json::{Value, json};

use super::serve::{Asked, Miss};
use super::{Site, SiteAccount, SiteGame, State};

pub fn answer(state: &State, asked: &Asked) -> Result<Response, Miss> {
    let no_route = || Miss::Breach("no such route".to_owned());
    let ("GET", ["pub", "player", name, rest @ ..]) = (asked.method, asked.path.as_slice()) else {
        return Err(no_route());
    };
    if *name != name.to_lowercase() {
        return Ok(Redirect::permanent(&format!("/{}", asked.path.join("/").to_lowercase())).into_response());
    }
    let account = state.account(Site::ChessCom, name).ok_or(Miss::NotFound)?;
    let games = state.games_of(Site::ChessCom, name).into_iter().flatten().filter(|game| !game.is_in_play());
    let month_of = |game: &SiteGame| game.ended.strftime("%Y/%m").to_string();
    let reply = match rest {
        [] => player(account),
        ["stats"] => stats(account),
        ["games", "archives"] => {
            let address = |game| format!("https://api.chess.com/pub/player/{name}/games/{}", month_of(game));
            json!({ "archives": BTreeSet::from_iter(games.map(address)) })
        }
        ["games", year, month] if (year.len(), month.len()) == (4, 2) => {
            let games = games.filter(|game| month_of(game) == format!("{year}/{month}"));
            json!({ "games": Vec::from_iter(games.map(|game| archived(game, state.ratings_in(game)))) })
        }
        _ => return Err(no_route()),
    };
    Ok(Json(reply).into_response())
}

fn player(account: &SiteAccount) -> Value {
    let status = match (account.is_marked, account.is_closed) {
        (true, _) => "closed:fair_play_violations",
        (false, true) => "closed",
        (false, false) => "basic",
    };
    let mut player = json!({
        "player_id": account.number, "username": account.name.to_lowercase(), "status": status,
        "url": format!("https://www.chess.com/member/{}", account.name),
    });
    if !account.location.is_empty() {
        player["location"] = account.location.as_str().into();
    }
    player
}

fn stats(account: &SiteAccount) -> Value {
    let mut stats = json!({ "fide": 0, "tactics": {}, "puzzle_rush": [] });
    let (games, deviation) = account.certainty();
    for (speed, rating) in &account.ratings {
        stats[format!("chess_{speed}")] = json!({
            "last": { "rating": rating, "date": 1_790_000_000, "rd": deviation },
            "record": { "win": games / 2, "loss": games / 2, "draw": games % 2 },
        });
    }
    stats
}

fn archived(game: &SiteGame, ratings: [u16; 2]) -> Value {
    let (white, black) = match game.result.as_str() {
        "1-0" => ("win", "resigned"),
        "0-1" => ("resigned", "win"),
        _ => ("agreed", "agreed"),
    };
    json!({
        "url": game.link(), "pgn": game.to_pgn(ratings), "end_time": game.ended.as_second(), "time_class": "blitz",
        "rules": game.variant.to_lowercase().replace("standard", "chess").replace("fromposition", "chess"),
        "white": { "username": game.white, "rating": ratings[0], "result": white },
        "black": { "username": game.black, "rating": ratings[1], "result": black },
    })
}
