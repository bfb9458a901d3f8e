//! What programs and people write beside the standard.

use super::*;

const ITALIAN: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5";
const NUMBERED: &str = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5";

fn assert_all(cases: &[(&str, &str)]) {
    let read = cases.iter().map(|&(text, expected)| (text, summary(text), expected));
    let wrong = Vec::from_iter(read.filter(|(_, read, expected)| read != expected).map(|case| format!("{case:?}")));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn marks_prose_and_other_scripts_leave_the_game_as_it_is() {
    let spellings = [
        "1.е4 е5 2.Кf3 Кс6 3.Сс4 Сс5 4.О-О",
        "1. 5254 5755 2. 7163 2836 3. 6134 6835 4. 5171",
        "5254 5755 7163 2836 6134 6835 5171",
        "1.e4 e5 2.Nf3 D Nc6 D 3.Bc4D!? Bc5N 4.O-ON",
        "1.e4 D e5 2.Nf3!N Nc6 TN 3.Bc4 (D) Bc5 [#] 4.O-O Diagram",
        "1.e4N e5D 2.Sf3N Sc6 D 3.Lc4D Lc5² 4.0-0 µ",
        "1. e4 e5 2. N f3 N c6 3. B c4 B c5 4. 0 - 0",
        "1.e4 e5 2.♘ f3 ¤c6 3.¥ c4 ¥c5 4.0–0",
        "1. e4 e5; 2. Nf3 Nc6; 3. Bc4 Bc5; 4. O-O.",
        "1. e4 e5 ; 2. Nf3 Nc6 ; 3. Bc4 Bc5 ; 4. O-O",
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 ; 4. O-O *",
        "1. e4 e5 ; 2. Nf3 Nc6 {good} ; 3. Bc4 Bc5 ; 4. O-O Black resigns 1-0",
        "1. e4 ; 2. d4\ne5 2. Nf3 ; Nc6; or the Petrov\nNc6 3. Bc4 Bc5 4. O-O {hits e5 :-{ } ; 5. c3\n*",
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0\n\nScores 12-14 13-15 16-11",
        "{rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2} 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O",
        "e4; e5; Nf3; Nc6; Bc4; Bc5; O-O",
        "1. e4 e5 ; 2. f4\n2. Nf3 ; d4\nNc6 3. Bc4 Bc5 4. O-O ; 5. c3 is next",
        "1. 52-54 57-55 2. 71-63 28-36 3. 61-34 68-35 4. 51-71",
        "1. e4 <D> e5 diagrama 2. Nf3 Диаграмма Nc6 3. Bc4 Bc5 4. O-O et les Blancs gagnent 1-0",
        "1. e4 {8/8/8/8/8/8/8/K6k w - - 0 1} e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 4... aufgegeben",
        "1) e4 e5 2) Nf3 Nc6 3) Bc4 Bc5 4) O-O",
        "**1. e4** e5 2. **Nf3** Nc6 3. Bc4 Bc5 4. O-O",
        "```\n01. e4 0:05 e5 0:03 02. Nf3 +0.35/18 Nc6 03. Bc4 Bc5 04.\n17\nO-O\n```",
        "1. e4 e5 A good reply, as in 1858. 2. Nf3 Хороший ход 2... Nc6 3. Bc4 Bc5 4. O-O Black lost on time in 4 moves",
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O and White won 1-0",
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 4... Resigns https://example.org/a1/b2",
        "1. e4 {a {b {c} d4} d5} e5 2. Nf3 Nc6 {x}} 3. Bc4 Bc5 4. O-O {Next {+0.3} d6 c3}",
        "1. e4 e5 2. Nf3 {:-{ } Nc6 {x} 3. Bc4 Bc5 4. O-O",
        "1. e4 e5 2. Nf3 Nc6 2. Bc4 Bc5 4. O-O",
        "1. e4 e5 2. Nf3 Nc6\n1. Bc4 Bc5 4. O-O",
        "1. e4 e5 2. Nf3 Nc6\n1. Bc4 Bc5 2. O-O",
        "1. e4 e5\n1. Nf3 Nc6\n1. Bc4 Bc5\n1. O-O",
        "0. e4 e5 1. Nf3 Nc6 2. Bc4 Bc5 3. O-O",
        "1. e4 2. e5 3. Nf3 4. Nc6 5. Bc4 6. Bc5 7. O-O",
    ];
    let expected = format!("{ITALIAN} O-O");
    assert_all(&spellings.map(|text| (text, expected.as_str())));
    let tagged = spellings.map(|text| format!("[Event \"x\"]\n\n{text}"));
    assert_all(&tagged.each_ref().map(|text| (text.as_str(), expected.as_str())));
}

#[test]
fn nothing_that_may_be_a_move_is_dropped() {
    assert_all(&[
        ("1. e4 e5 2. d4 ed White resigns 0-1", "e4 e5 d4 exd4"),
        ("1. e4 e5 2. d4 exd", "e4 e5 d4 exd4"),
        ("1. e4 e5 2. Nf3 Nc", "2... Nc Unreadable"),
        ("1. e4 e5 2. d4 PxP", "2... PxP Descriptive"),
        ("1. P-K4 P-K4 2. N-KB3", "1. P-K4 Descriptive"),
        ("1. e4 e5 2. knight f3", "2. knight Unreadable"),
        ("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Castles", "4. Castles Unreadable"),
        ("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O-\nO", "4... O Unreadable"),
        ("1. e4 e5 2. Nf3 Nc6 and then Bb5 1-0", "3. and Unreadable"),
        ("1. e4 e5 2. ?f3", "2. ?f3 Unreadable"),
        ("1. e4 e5 2. \u{2}f3", "2. \u{fffd}f3 Unreadable"),
        ("1. e4 e5 2. Nf3 d6 3. NXP 1-0", "3. NXP Descriptive"),
        ("1. e4 e5 2. Nf3 d6 3. NXE 1-0", "3. NXE Unreadable"),
        ("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. rok 1-0", "4. rok Unreadable"),
        ("1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. d3 Enroc 0-1", "4... Enroc Unreadable"),
        ("[Event \"x\"] 1. 52 54 57 55 *", "1. 54 Unreadable"),
        ("1. e4 e5 2. Nf3 {good Nc6 d4 {so} *", "Damaged(UnclosedComment)"),
        ("1. e4 e5 2. 7193", "2. 7193 Unreadable"),
        ("1. e4 e5; 2. Nf3 *\n1. d4 ; Nf6\nd5 *", "e4 e5 Nf3 | d4 d5"),
        ("1. e4 e5 % 2. Nf3", "e4 e5 Nf3"),
        ("1. e4 e5 {good 2. Nf3 Nc6 {so} *", "Damaged(UnclosedComment)"),
        ("1. e4 e5 {good} Nf3 Nc6 } *", "Damaged(UnopenedComment)"),
        ("Mine\n1. e4 e5 2. Nf3 Nc6\n[Event \"x\"] 1. d4", "e4 e5 Nf3 Nc6 | d4"),
    ]);
}

#[test]
fn move_numbers_show_what_is_missing_and_where_a_game_starts() {
    assert_all(&[
        ("1. e4 e5 3. Bc4 Bc5 4. c3", "3 after 2 plies"),
        ("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 3. Bc4 Bc5", "3 after 6 plies"),
        ("12. Nf3 Nf6 13. g3", "12 after 0 plies"),
        ("1 e4 e5 2 Nf3 Nc6 4 Bc4", "4 after 4 plies"),
        ("1. e4 e5 2. Nf3 Nc6\n1. d4 d5 2. c4\n1. f4", "e4 e5 Nf3 Nc6 | d4 d5 c4 | f4"),
        ("[Event \"x\"] 1. e4 e5 2. Nf3 Nc6 1. d4 d5 2. c4 *", "1 after 4 plies"),
        ("1. e4 e5 2. Nf3 Nc6 1. d4 d5 4. c4", "e4 e5 Nf3 Nc6 d4 d5 c4"),
        ("1. e4 e5\n1. d4 d5", "1 after 2 plies"),
    ]);
}

#[test]
fn a_mark_never_eats_a_promotion() {
    let cases = [
        ("a8N", "a8=N"),
        ("a8=N", "a8=N"),
        ("a8 N", "a8=N"),
        ("a8 =Q", "a8=Q"),
        ("a8D", "a8=Q"),
        ("a8(D)", "a8=Q"),
        ("a8=QN", "a8=Q"),
        ("a8=ND", "a8=N"),
        ("a8=Q+D", "a8=Q"),
        ("Rh1D", "Rh1"),
        ("Rh8N", "Rh8"),
        ("Rh8(D)", "Rh8"),
        ("Rh8 D", "Rh8"),
    ];
    let texts = cases.map(|(word, _)| format!("[FEN \"8/P7/8/8/8/4k3/7R/4K3 w - - 0 1\"] 1. {word} *"));
    assert_all(&Vec::from_iter(texts.iter().zip(cases).map(|(text, (_, expected))| (text.as_str(), expected))));
}

#[test]
fn results_are_read_however_they_are_written() {
    let results = [
        (Score::Draw, "0.5-0.5|0,5 - 0,5|0.5:0.5|½ : ½|1/2|½|=-=|1/2 – 1/2"),
        (Score::Win(Color::White), "1:0|1.0-0.0|1-0 ff|1F-0F|1--0|+-|+--|+/-|+:-|+ -"),
        (Score::Win(Color::Black), "0 : 1|0K-1K|-+|--+|-/+|- +"),
        (Score::Unfinished, "0-0|0 - 0|0:0|0F-0F|-/-|---|--|½-0"),
    ];
    for (score, result) in results.into_iter().flat_map(|(score, all)| all.split('|').map(move |it| (score, it))) {
        for (moves, expected) in [("", ""), (NUMBERED, ITALIAN), ("1. e4", "e4")] {
            let text = format!("[Result \"{result}\"]\n\n{moves} {result}\n\n[Site \"x\"] 1. d4 *");
            assert_eq!(summary(&text), format!("{expected} | d4"), "{text}");
            assert_eq!(sheets(&text)[0].score(), score, "{text}");
        }
    }
}

#[test]
fn a_double_forfeit_is_told_from_castling() {
    let cases = [
        ("0-0", "0-0", ""),
        ("0-0", "4. 0-0", " O-O"),
        ("0-0", "4. 0-0 0-0", " O-O"),
        ("0-0", "4. d3 Nf6 5. c3 0-0", " d3 Nf6 c3"),
        ("0-0", "4. d3 Nf6 5. c3 0-0 0-0", " d3 Nf6 c3 O-O"),
        ("0-0", "4. d3 Nf6 5. c3 O-O", " d3 Nf6 c3 O-O"),
        ("0-0", "4. d3 Nf6 5. c3 0-0 *", " d3 Nf6 c3 O-O"),
        ("*", "4. d3 Nf6 5. c3 0-0", " d3 Nf6 c3 O-O"),
        ("*", "0-0", ""),
        ("*", "4.0-0", " O-O"),
    ];
    for (result, end, expected) in cases {
        let text = format!("[Result \"{result}\"] {NUMBERED} {end}");
        assert_eq!(summary(&text), format!("{ITALIAN}{expected}"), "{text}");
    }
    assert_eq!(summary("[Event \"x\"] 0-0 *"), "");
}

#[test]
fn a_position_is_taken_from_a_tag_or_from_a_line_above_the_moves() {
    let cases = [
        ("@ w - - 0 1\n\n1. e4 Ke7 *", "e4 Ke7"),
        ("@ w - - 0 1 1. e4 Ke7", "e4 Ke7"),
        ("@ w - - 1. e4 Ke7", "e4 Ke7"),
        ("@\ne4 Ke7", "e4 Ke7"),
        ("Try this. FEN: @ b - - 0 40\nBlack to play\n40... Ke7 41. e4", "Ke7 e4"),
        ("FEN:@ b - -\nKe7 1. e4", "Ke7 e4"),
        ("@ w - - bm e4; id \"a1\";\n1. e4 Ke7", "e4 Ke7"),
        ("https://lichess.org/analysis/@_b_-_-_0_1\n1... Ke7", "Ke7"),
        ("[Event \"x\"]\n@ w - - 0 1\n1. e4 Ke7", "e4 Ke7"),
        ("@ w - - 0 1\n[Event \"x\"]\n1. e4 Ke7", "e4 Ke7"),
        ("[Event \"x\"]\n[FEN @ w - - 0 1]\n1. e4 Ke7", "e4 Ke7"),
        ("{@ w - - 0 1}\n1. e4 Ke7", "e4 Ke7"),
        ("[Event \"x\"]\n; FEN: @ b - - 0 1\n1... Kd7", "Kd7"),
        ("[Event \"x\"] [Position \"@ b\"] 1... Kd7", "Kd7"),
        ("[CurrentPosition \"@ b\"] {It ends in @ b} 1. d4 * {@ b}\n[Event \"x\"] 1. c4", "d4 | c4"),
        ("[Variant \"Chess960\"] 1. e4", "NoStart(\"Chess960\")"),
        ("1. d4 * {@ w}\n1. e4 e5 *", "d4 | e4 e5"),
        ("{@ w} 1. e4 Ke7 * {@ b}", "e4 Ke7"),
        ("[SetUp \"@ w\"] [FEN \"@ w\"] 1. e4 Ke7", "e4 Ke7"),
        ("{@ w - - 0 40} 1. e4 Ke7", "e4 Ke7"),
        ("[FEN '@ w - - 0 1']\n1. e4 Ke7", "e4 Ke7"),
        ("@ w\n1. e4 Ke7\n\n@ b\n1... Kd7", "e4 Ke7 | Kd7"),
        ("1. d4 d5 *\n@ w - - 0 1\n[Event \"x\"] 1. c4 *", "d4 d5 | c4"),
        ("4k3/8/8/8/8/4P3/4K3 w\n1. e4", "Fen(RankCount(7))"),
        ("[FEN \"@ b KQkq - 0 0\"] 0... Ke7 1. e4", "Ke7 e4"),
        ("[FEN \"@ w - - 0 1\"] 31. e4 Ke7 32. e5", "e4 Ke7 e5"),
        ("[FEN \"@ w - - 0 1\"] 31. e4 Ke7 33. e5", "33 after 2 plies"),
        ("[Variant \"Odds Chess\"] [FEN \"@ w\"] 1. e4", "e4"),
        ("[Variant \"wild/4\"] 1. e4", "NoStart(\"wild/4\")"),
        ("[Variant \"wild/0\"] [FEN \"r2k3r/8/8/8/8/8/8/4K3 b kq\"] 1... O-O", "Variant(\"wild/0\")"),
        ("[Variant \"wild/fr\"] [FEN \"k7/8/8/8/8/8/8/5KR1 w K\"] 1. O-O", "O-O"),
        ("[FEN \"k7/8/8/8/8/8/8/5KR1 w K\"] 1. O-O", "O-O"),
    ];
    let texts = cases.map(|(text, _)| text.replace('@', "4k3/8/8/8/8/8/4P3/4K3"));
    assert_all(&Vec::from_iter(texts.iter().zip(cases).map(|(text, (_, expected))| (text.as_str(), expected))));
    let stale = &sheets("[FEN \"r3k2r/8/8/8/8/8/8/R2K3R b KQkq - 0 1\"] 1... O-O")[0];
    assert!(stale.drops_castling());
    assert_eq!(fen::write(stale.play().unwrap().current()), "r4rk1/8/8/8/8/8/8/R2K3R w - - 1 2");
}
