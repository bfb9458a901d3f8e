//! `sachmat import-puzzles`, from a server on the loopback address.

use std::fs;

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpListener;

use crate::stage::{Stage, assert_fails};

const LICHESS_FILE: &str = "/lichess_db_puzzle.csv.zst";

/// Makes 300 rows in Lichess's columns, whose ids start with `prefix`.
fn rows(prefix: &str) -> String {
    let row = |number: usize| {
        let (rating, theme) = (500 + number * 6, ["fork", "pin", "skewer"][number % 3]);
        format!("{prefix}{number},7k/8/8/8/8/8/8/R3K3 b,h8g8 a1a7,{rating},75,95,1000,{theme} short,,\n")
    };
    let rows: String = (0..300).map(row).collect();
    format!("PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n{rows}")
}

fn answer(path: &str) -> Vec<u8> {
    let packed = |prefix| zstd::encode_all(rows(prefix).as_bytes(), 1).unwrap();
    let length = |more: usize, body: Vec<u8>| (format!("Content-Length: {}\r\n", body.len() + more), body);
    let (status, (headers, body)) = match path {
        LICHESS_FILE => ("200 OK", length(0, packed("a"))),
        "/moved" => ("302 Found", ("Location: /unmeasured.csv\r\n".to_owned(), Vec::new())),
        "/unmeasured.csv" => ("200 OK", (String::new(), rows("b").into_bytes())),
        "/cut.csv" => ("200 OK", length(1000, rows("c").into_bytes())),
        "/cut.zst" => ("200 OK", length(1000, packed("c")[..200].to_vec())),
        "/unmeasured-cut.zst" => ("200 OK", (String::new(), [packed("c"), packed("d")[..200].to_vec()].concat())),
        "/page" => ("200 OK", length(0, b"<html>Sign in</html>".to_vec())),
        _ => ("404 Not Found", length(0, rows("c").into_bytes())),
    };
    [format!("HTTP/1.1 {status}\r\nConnection: close\r\n{headers}\r\n").into_bytes(), body].concat()
}

/// Starts a server that stands in for Lichess, and returns its address.
async fn serve(stage: &mut Stage) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let base = format!("http://{}", listener.local_addr().unwrap());
    stage.env.push(("LICHESS_API_BASE", base.clone()));
    tokio::spawn(async move {
        while let Ok((socket, _)) = listener.accept().await {
            let (mut socket, mut request) = (BufReader::new(socket), String::new());
            while !request.ends_with("\r\n\r\n") && socket.read_line(&mut request).await.unwrap() > 0 {}
            assert!(request.contains("user-agent: sachmat/"), "{request}");
            socket.write_all(&answer(request.split(' ').nth(1).unwrap())).await.ok();
        }
    });
    base
}

#[tokio::test]
async fn with_no_source_it_downloads_lichess_database_and_takes_so_many() {
    let mut stage = Stage::empty().await;
    let base = serve(&mut stage).await;
    let steps: [(&[&str], &str); 4] = [
        (&["--most", "40"], "added: 40. Already there: 0."),
        (&["--most", "40"], "added: 0. Already there: 40."),
        (&[], "added: 260. Already there: 40."),
        (&[&format!("{base}/moved")], "now holds 600."),
    ];
    for (arguments, expected) in steps {
        let output = stage.succeeds(&[&["import-puzzles"], arguments].concat()).await;
        assert!(output.contains(expected), "{output}");
    }
    assert_fails(stage.run(&["import-puzzles", "--most", "0"]).await, "--most");
    stage.env.push(("SITES", "off".to_owned()));
    assert_fails(stage.run(&["import-puzzles"]).await, "SITES is off");
}

#[tokio::test]
async fn a_download_that_fails_or_is_cut_off_leaves_the_old_puzzles() {
    let mut stage = Stage::empty().await;
    let base = serve(&mut stage).await;
    stage.succeeds(&["import-puzzles"]).await;
    let file = || fs::read(stage.path("data/sachmat.puzzles.redb")).unwrap();
    let before = file();
    let cases = [
        ("/cut.csv", "the download broke off"),
        ("/cut.zst", ": the download broke off"),
        ("/unmeasured-cut.zst", "cut short"),
        ("/page", "neither a puzzle nor a header"),
        ("/missing", "404 Not Found"),
    ];
    for (path, cause) in cases {
        assert_fails(stage.run(&["import-puzzles", &format!("{base}{path}")]).await, cause);
    }
    assert_fails(stage.run(&["import-puzzles", &format!("{base}/cut.csv"), "--most", "5"]).await, "broke off");
    assert!(file() == before && !stage.path("data/sachmat.puzzles.draft").exists());
}
