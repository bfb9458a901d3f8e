use super::*;

/// Describes what a text links to.
fn found(text: &str) -> String {
    match find(text) {
        Some(Link::LichessGame { id, bottom: None, ply: None }) => id.to_string(),
        Some(Link::LichessGame { id, bottom, ply }) => format!("{id} {bottom:?} {ply:?}"),
        Some(Link::Study { id, chapter, ply }) => format!("study {id} {:?} {ply:?}", chapter.map(|it| it.to_string())),
        Some(Link::ChessComGame { number, is_daily }) => format!("{number} {is_daily:?}"),
        Some(Link::Moves(moves)) => moves,
        Some(Link::Page(host)) => format!("{host:?}"),
        None => "none".to_owned(),
    }
}

#[track_caller]
fn assert_all(texts: &[&str], expected: &str) {
    texts.iter().for_each(|text| assert_eq!(found(text), expected, "{text}"));
}

#[test]
fn a_game_on_lichess_is_found_however_it_is_pasted() {
    let texts = [
        "https://lichess.org/q7ZvsdUF",
        "lichess.org/q7ZvsdUF/",
        "HTTP://WWW.Lichess.org:443/q7ZvsdUF?utm=a#last",
        "<https://lichess.org/q7ZvsdUF>",
        "||https://de.lichess.org/q7ZvsdUF||",
        "[my game](https://lichess.org/q7ZvsdUF)",
        "[lichess.org/AAAAAAAA](<https://lichess.org/q7ZvsdUF>)",
        "gg! (see https://lichess.org/q7ZvsdUF), 1. e4 e5 was fun",
        "game:lichess.org/q7ZvsdUF.",
        "look:https://lichess.org/q7ZvsdUF, wow",
        "**`lichess.org/q7ZvsdUF`**",
        "_lichess.org/q7ZvsdUF_",
        "[lichess.org/q7ZvsdUF]",
        "https://lichess.org/q7ZvsdUF这个",
        "https://lichess.org/q7ZvsdUFx_9Z",
        "https://lichess.org/q7ZvsdUF- nice",
        "https://lichess.org/q7ZvsdUFsEcR-gg",
        "https://lichess1.org/game/export/gif/thumbnail/q7ZvsdUF.gif",
        "https://lichess.org/embed/game/q7ZvsdUF?theme=auto",
        "https://lichess.org/game/export/q7ZvsdUF.pgn",
        "https://example.com/a lichess.org/training lichess.org/q7ZvsdUF lichess.org/BBBBBBBB",
    ];
    assert_all(&texts, "q7ZvsdUF");
    assert_all(
        &["lichess.org/q7ZvsdUF/black#37", "lichess.org/q7ZvsdUFabcd?pov=black#37."],
        "q7ZvsdUF Some(Black) Some(37)",
    );
    assert_all(&["https://lichess1.org/game/export/gif/black/q7ZvsdUF.gif?theme=brown"], "q7ZvsdUF Some(Black) None");
    assert_all(&["lichess.org/q7ZvsdUF/white#99999999999999999999999"], "q7ZvsdUF Some(White) None");
}

#[test]
fn studies_and_their_chapters_are_told_from_games() {
    assert_all(
        &["https://lichess.org/study/9c6GrCTk", "lichess.org/api/study/9c6GrCTk.pgn"],
        "study 9c6GrCTk None None",
    );
    let chapters = ["lichess.org/study/9c6GrCTk/Ab3dEf7h#4", "lichess.org/study/embed/9c6GrCTk/Ab3dEf7h#4"];
    assert_all(&chapters, "study 9c6GrCTk Some(\"Ab3dEf7h\") Some(4)");
}

#[test]
fn other_pages_name_no_game() {
    let pages = "training training/Ab3dE analysis Practice/a/b streamer @/Ann study study/search tournament/q7ZvsdUF \
        q7ZvsdU q7ZvsdUFx verify-title broadcast/open/round-1/q7ZvsdUF ěščřžýáí ../q7ZvsdUF";
    pages.split(' ').for_each(|page| assert_eq!(found(&format!("https://lichess.org/{page}")), "Lichess", "{page}"));
    let pages = ["chess.com", "chess.com/member/ann", "chess.com/game/computer/5", "chess.com/game/live/12x"];
    assert_all(&pages, "ChessCom");
}

#[test]
fn chess_com_has_many_forms() {
    let forms = "game/live/123 live/game/123?username=a analysis/game/live/123?tab=review&move=9 de/game/live/123 \
        pt-BR/analysis/game/live/123/review live#g=123 livechess/game?id=123";
    forms.split(' ').for_each(|form| assert_eq!(found(&format!("<https://www.chess.com/{form}>")), "123 Some(false)"));
    assert_all(
        &["chess.com/game/daily/123", "chess.com/daily/game/123", "chess.com/echess/game?id=123"],
        "123 Some(true)",
    );
    assert_all(&["chess.com/game/123?move=0"], "123 None");
}

#[test]
fn a_look_alike_is_another_site() {
    let texts = [
        "https://lichess.org.example.com/q7ZvsdUF",
        "https://notlichess.org/q7ZvsdUF",
        "not-lichess.org/q7ZvsdUF",
        "https://lichess.org@example.com/q7ZvsdUF",
        "https://example.com\\.lichess.org/q7ZvsdUF",
        "https://example.com/lichess.org/q7ZvsdUF",
        "example.com/?to=https://lichess.org/q7ZvsdUF",
        "https://lіchess.org/q7ZvsdUF",
        "https://lichess.org:8080/q7ZvsdUF",
        "[https://lichess.org/q7ZvsdUF](https://example.com)",
        "https://lichess.com/game/live/123",
        "www.example.com",
    ];
    assert_all(&texts, "Other");
}

#[test]
fn a_link_may_spell_out_its_moves() {
    assert_all(&["https://lichess.org/analysis/pgn/e4_e5+Nf3#2", "chess.com/analysis?pgn=e4+e5%20Nf3"], "e4 e5 Nf3");
}

#[test]
fn moves_numbers_and_what_a_pgn_cites_are_no_links() {
    let pgn = "[Site \"https://lichess.org/q7ZvsdUF\"] 1.e4 {lichess.org/q7ZvsdUF} e5 1/2-1/2";
    assert_all(&[pgn, "12", "Game #12", "8/8/8/8/8/8/8/K6k w", "1.ed/Q", "{[ž"], "none");
}

#[test]
fn a_players_own_link_loses_its_secret() {
    let text =
        "ž/ LICHESS.org/q7ZvsdUFab-d/white, _lichess.org/AAAAAAAAbbbb_ lichess.org/q7ZvsdUF lichess.org/verify-title";
    let public = "ž/ LICHESS.org/q7ZvsdUF/white, _lichess.org/AAAAAAAA_ lichess.org/q7ZvsdUF lichess.org/verify-title";
    assert_eq!(without_secrets(text), public);
    for remark in ["-gg", "_gg", "-"] {
        let text = format!("{{ lichess.org/q7ZvsdUFsEcR{remark} }}");
        assert_eq!(without_secrets(&text), text.replace("sEcR", ""));
    }
}
