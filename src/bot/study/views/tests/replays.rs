//! The game viewer, and attached files.

use crate::bot::failure::NoReplay;
use crate::bot::i18n::Words;
use crate::bot::study::views::replay::ReplayViewer;
use crate::bot::study::views::{replay_file, share};
use crate::bot::views::refusal;
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::{SCHOLARS_MATE, text_mode, upload};
use crate::club::replay::{Contents, Flawed, GAMES_PER_PAGE, Replay, worth_opening};
use crate::model::people::Preferences;
use crate::model::tests::{WHITE, game};
use crate::model::{Chat, Source};
use crate::notation::pgn::{self, Sheet};
use crate::rules::Color;

const TAGGED: &str = r#"[Event "Club night"] [Date "2024.03.??"] [White "Ann"] [Black "Bo_b"] 1. f3 e5 2. g4 Qh4# 0-1"#;
const LESSON: &str = r#"[StudyName "Open_games"] [ChapterName "First moves"]
    1. e4 e5 (1... c5 {Sharp} 2. Nf3 (2. c3 Ke3) d6) (1... e6) 2. Nf3 (2. f4) *"#;
const FLAWED: [&str; 14] = [
    "1. e4 e5 2. Ke3 *",
    "1. d4 d5 2. Nf3 Nf6 3. Nd2 *",
    "1. e4 -- 2. d4 *",
    "1. e4 e9 2. d4 *",
    "1. f3 e5 2. g4 Qh4# 3. a3 *",
    "[Variant \"Bughouse\"] 1. e4 *",
    "[FEN \"8/8/8/8/8/8/8/4K3 w\"] 1. Ke2 *",
    "1. e4 ) e5 *",
    "1. e4 { e5",
    "1. e4 fine } e5 *",
    "1. e4 e5 3. Bc4 Bc5 *",
    "12. Nf3 Nf6 *",
    "[Variant \"Odds Chess\"] 1. e4 *",
    "1. P-K4 P-K4 *",
];

fn sheet(text: &str) -> Sheet {
    let mut sheet = pgn::read(text.as_bytes()).unwrap().remove(0);
    sheet.check();
    sheet
}

/// Returns the game with this number in a file of so many games.
fn uploaded(text: &str, number: u32, games: usize) -> Replay {
    let sheet = sheet(text);
    let history = Box::new(sheet.play().unwrap_or_else(|flaw| flaw.before().unwrap().clone()));
    Replay::Uploaded {
        upload: upload(games),
        is_own: true,
        number,
        history,
        cut: sheet.play().err(),
        sheet: Box::new(sheet),
    }
}

pub fn replays(album: &mut Album, words: Words) {
    let (played, preferences) = (Replay::Played(Box::new(game(SCHOLARS_MATE))), &Preferences::default());
    let at = |replay, ply| ReplayViewer { replay, branch: None, ply, bottom: Color::White, preferences, words };
    let (ongoing, of_file) = (Replay::Played(Box::new(game("e2e4"))), uploaded(TAGGED, 27, 30));
    album.add("the start", at(&played, 0).private());
    album.add("the end, flipped", ReplayViewer { bottom: Color::Black, ..at(&played, 7) }.private());
    album.add(
        "a game that goes on, in text mode",
        ReplayViewer { preferences: &text_mode(), ..at(&ongoing, 1) }.private(),
    );
    album.add("a game of a file", at(&of_file, 2).private());
    album.add("shared", at(&played, 5).shared(WHITE));
    album.add("a game of a file, shared", at(&of_file, 2).shared(WHITE));
    let annotated = uploaded("1. e4 {@everyone **Best** by test. [%cal Gg1f3,Rd8h4] [%csl Gd5]} e5 2. Nf3 1-0", 1, 1);
    album.add("with a comment and marks", at(&annotated, 1).private());
    album.add("with a comment and marks, shared", at(&annotated, 1).shared(WHITE));
    album.add("presented", at(&annotated, 1).presented(WHITE));
    album.add("presented, at the end", at(&annotated, 3).presented(WHITE));
    let lesson = uploaded(LESSON, 1, 2);
    let within = |line, ply| ReplayViewer { branch: lesson.branch(line), ..at(&lesson, ply) };
    album.add("where variations begin", at(&lesson, 1).private());
    album.add("in a variation", within(1, 2).private());
    album.add("at the bad move of a variation's variation", within(2, 3).private());
    album.add("where variations begin, presented", at(&lesson, 1).presented(WHITE));
    album.add("in a variation, presented", within(1, 2).presented(WHITE));
    album.add("posted for discussion", share::post(&at(&played, 0), Some(Vec::new()), WHITE));
    album.add("a site's game, posted with no GIF", share::post(&at(&of_file, 0), None, WHITE));
    album.add("no thread for it", share::no_thread(&[crate::model::Permission::CreatePublicThreads], words));
    album.add("a GIF", at(&played, 0).animated(Vec::new(), None));
    album.add("a shared GIF", at(&played, 0).animated(Vec::new(), Some(WHITE)));
    assert_eq!(at(&played, 0).frames().len(), 8);

    let mended = uploaded("[FEN \"4k3/8/8/8/8/8/8/3RK3 w KQkq - 0 1\"] 1. Rd2 Ke7 2. Re3 1-0", 1, 1);
    album.add("cut short, with stale castling rights", at(&mended, 2).private());
    let longest = uploaded(&"Nf3 Nf6 Ng1 Ng8 ".repeat(pgn::MAX_PLIES / 4), 1, 1);
    album.add("the longest game", at(&longest, 1000).private());
}

/// Returns a page of a file of so many games, which holds these.
fn contents(games: usize, page: u32, texts: &[&str]) -> Contents {
    let sheets = Vec::from_iter((page * GAMES_PER_PAGE + 1..).zip(texts.iter().map(|text| sheet(text))));
    let flawed =
        sheets.iter().filter_map(|(number, sheet)| Some(Flawed { number: *number, flaw: sheet.flaw()?, opens: None }));
    Contents { upload: upload(games), page, flawed: flawed.collect(), sheets }
}

pub fn files(album: &mut Album, words: Words) {
    album.add("two games", replay_file::contents(&contents(2, 0, &[TAGGED, "1. e4 *"]), words));
    album.add("a study", replay_file::contents(&contents(2, 0, &[LESSON, LESSON]), words));
    album.add("flawed games", replay_file::contents(&contents(4, 0, &FLAWED[..4]), words));
    album.add("the second page of two", replay_file::contents(&contents(26, 1, &[TAGGED]), words));
    let full = ["1. e4 *"; GAMES_PER_PAGE as usize];
    album.add("the largest file", replay_file::contents(&contents(pgn::MAX_GAMES, 0, &full), words));
    for text in FLAWED {
        let flaw = sheet(text).play().expect_err(text);
        let opens = worth_opening(&flaw).map(|_| Source::Upload { upload: upload(1).id, number: 1 });
        let flawed = Flawed { number: 1, flaw, opens };
        album.add(text, refusal::explain(&NoReplay::Flawed(flawed).into(), Chat::Server, words));
    }
}
