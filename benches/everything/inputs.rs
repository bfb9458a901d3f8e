//! Games and files that are made by lot, and a club's past, which would take too long to play.

use std::fs;

use fastrand::Rng;
use sachmat::notation::{fen, san, uci};
use sachmat::playground::User;
use sachmat::rules::{CastlingStyle, History, Position};
use serde_json::{Value, json};

use crate::stage::Stage;

/// A club's games are about this long.
pub const USUAL_PLIES: usize = 80;

/// Plays a game that does not end. Captures are rare, so that a long game still has pieces.
pub fn game(plies: usize, chance: &mut Rng) -> History {
    let mut history = History::new(Position::standard());
    while history.ply_count() < plies {
        let (position, played) = (*history.current(), history.ply_count());
        let moves = position.legal_moves();
        let mv = moves[chance.usize(..moves.len())];
        if (position.victim(mv).is_none() || chance.u8(..4) == 0) && history.push(mv) && history.ending().is_some() {
            history.truncate(played.saturating_sub(2));
        }
    }
    history
}

pub fn moves(history: &History) -> Vec<String> {
    history.plies().map(|ply| san::write(ply.before, ply.mv)).collect()
}

/// Returns a move that gives no check, and so hardly ends the game.
pub fn quiet_move(fen: &str, chance: &mut Rng) -> String {
    let position = fen::read(fen, CastlingStyle::Chess960).unwrap();
    let mut moves = position.legal_moves();
    moves.retain(|mv| !position.play_unchecked(*mv).is_check());
    san::write(&position, moves[chance.usize(..moves.len())])
}

pub fn pgn(games: usize, chance: &mut Rng) -> String {
    let one = |round: usize| {
        let moves = Vec::from_iter(san::line(game(USUAL_PLIES, chance).plies())).join(" ");
        format!("[Event \"Open\"]\n[Round \"{round}\"]\n[White \"Ann\"]\n[Black \"Bob\"]\n\n{moves} 1-0\n\n")
    };
    (1..=games).map(one).collect()
}

/// Makes a file in the columns of Lichess's puzzles.
pub fn puzzles(count: usize, chance: &mut Rng) -> String {
    let mut file =
        "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n".to_owned();
    for id in 0..count {
        let history = game(12, chance);
        let (start, line) = (fen::write(history.position_after(8)), coordinates(&history)[8..].join(" "));
        let (rating, theme) = (chance.u32(400..3000), chance.choice(["fork", "pin", "skewer", "endgame"]).unwrap());
        file += &format!("p{id},{start},{line},{rating},75,95,1000,{theme} short,,\n");
    }
    file
}

fn coordinates(history: &History) -> Vec<String> {
    history.plies().map(|ply| uci::write(ply.mv, CastlingStyle::Chess960)).collect()
}

pub fn member(stage: &Stage, number: usize) -> User {
    stage.discord.user(&format!("Member {number}"))
}

/// Restarts the bot on its own records, as `change` leaves them.
async fn rewrite(stage: &mut Stage, change: impl FnOnce(&Stage, &mut Vec<Value>)) {
    stage.wait_for_outbox().await;
    let mut lines = Vec::from_iter(stage.last_backup().await.lines().map(|line| line.parse::<Value>().unwrap()));
    let mut end = lines.pop().unwrap();
    change(stage, &mut lines);
    end["end"]["records"] = json!(lines.len() - 1);
    let backup = String::from_iter(lines.iter().chain([&end]).map(|line| format!("{line}\n")));
    fs::write(stage.path("last.jsonl"), backup).unwrap();
    fs::remove_file(stage.path("data/sachmat.redb")).unwrap();
    stage.succeeds(&["import", "last.jsonl"]).await;
    stage.start().await;
}

fn lengthen(record: &mut Value, chance: &mut Rng) {
    record["history"]["moves"] = json!(coordinates(&game(USUAL_PLIES, chance)).join(" "));
    if let Some(times) = record.pointer_mut("/clock/left") {
        *times = json!(vec![60_000; USUAL_PLIES]);
    }
}

/// Gives each finished game the moves of a whole one.
pub async fn lengthen_games(stage: &mut Stage) {
    let chance = &mut Rng::with_seed(1);
    rewrite(stage, |_, lines| {
        let games = lines.iter_mut().filter_map(|line| line.get_mut("game"));
        games.filter(|game| game["state"].get("Over").is_some()).for_each(|game| lengthen(game, chance));
    })
    .await;
}

/// Gives the server so many rated members, and so many games after the pattern of one that is played here. Ann has
/// played every other one of them.
pub async fn fill_club(stage: &mut Stage, members: usize, games: usize) {
    let table = stage.table("past");
    table.start([("rated", true.into()), ("time", "15+10".into())]).await;
    table.play("e4 e5").await;
    table.ask(&table.black, "resign", []).await;
    let chance = &mut Rng::with_seed(2);
    rewrite(stage, |stage, lines| {
        let mut people = Vec::from_iter((0..members).map(|number| member(stage, number)));
        people.push(table.white.clone());
        let pattern = |kind: &str| lines.iter().position(|line| line.get(kind).is_some()).unwrap();
        let (first_game, first_standing) = (pattern("game"), pattern("standing"));
        let (game, standing) = (lines[first_game].clone(), lines[first_standing].clone());
        for id in 2..=games {
            let mut line = game.clone();
            let black = chance.usize(..members);
            let white = if id.is_multiple_of(2) { members } else { (black + chance.usize(1..members)) % members };
            for (side, user) in [&people[white], &people[black]].into_iter().enumerate() {
                let person = &mut line["game"]["seats"][side]["Person"];
                (person["id"], person["name"]) = (json!(user.id.to_string()), json!(user.name));
            }
            line["game"]["id"] = json!(id.to_string());
            lengthen(&mut line["game"], chance);
            lines.push(line);
        }
        lines.retain(|line| line.get("standing").is_none());
        for user in &people {
            let mut line = standing.clone();
            let own = &mut line["standing"];
            // Ann is in the middle of the table.
            let points = if *user == table.white { 1500 } else { chance.u32(900..2100) };
            (own["user"], own["name"]) = (json!(user.id.to_string()), json!(user.name));
            (own["rating"]["value"], own["rating"]["deviation"]) = (json!(points), json!(chance.u32(50..100)));
            (own["games"], own["trail"]) = (json!(20), json!(vec![(&game["game"]["started"], points); 20]));
            if chance.bool() {
                lines.push(line.clone());
                line["standing"]["variant"] = json!("Atomic");
            }
            lines.push(line);
        }
    })
    .await;
}
