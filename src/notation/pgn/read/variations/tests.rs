use super::*;
use crate::notation::pgn::read;
use crate::notation::san;

fn sheet(text: &str) -> Sheet {
    let mut sheet = read(text.as_bytes()).unwrap().remove(0);
    sheet.check();
    sheet
}

/// Returns each variation that can be played, as its parent's number and all the moves to its end.
fn lines(text: &str) -> Vec<String> {
    let sheet = sheet(text);
    let main = sheet.play().unwrap();
    let written = |branch: Branch| {
        let moves = Vec::from_iter(branch.history.plies().map(|ply| san::write(ply.before, ply.mv)));
        format!("{}: {}{}", branch.parent, moves.join(" "), if branch.cut.is_some() { " …" } else { "" })
    };
    sheet.numbered_variations().filter_map(|(number, _)| sheet.branch(&main, number)).map(written).collect()
}

#[test]
fn a_variation_replaces_the_move_before_it() {
    let text = "1. e4 (1. d4 (1. c4) d5) e5! {x} (1... c5 2. Nf3 (2. c3 d5 (2... Nf6)) d6) (1... e6) 2. Nf3 *";
    assert_eq!(lines(text), ["0: d4 d5", "0: c4", "0: e4 c5 Nf3 d6", "3: e4 c5 c3 d5", "4: e4 c5 c3 Nf6", "0: e4 e6"]);
    assert_eq!(lines("e4 e5 [c5 Nf3] Nf3 (better is Nc3 Nc6) Nc6"), ["0: e4 c5 Nf3", "0: e4 e5 Nc3 Nc6"]);
}

#[test]
fn a_remark_is_no_variation_and_a_bad_move_cuts_only_its_own() {
    assert_eq!(lines("1. e4 (see page two) e5 (threatens Qh5) () 2. Nf3 *"), [""; 0]);
    assert_eq!(lines("1. e4 (1. d4 -- 2. c4 (2. e4)) (1. c4 e5 2. Ke3 1-0) e5 *"), ["0: d4 …", "0: c4 e5 …"]);
}

#[test]
fn a_variation_is_in_the_letters_of_its_game() {
    assert_eq!(lines("1. e4 e5 2. Sf3 (2. Se2) Lc5 *"), ["0: e4 e5 Ne2"]);
    assert_eq!(lines("1. e4 e5 (1... Jf6) *"), ["0: e4 Nf6"]);
}

#[test]
fn comments_stay_with_their_line() {
    let sheet = sheet("1. e4 {main} e5 ({Sharper:} 1... c5 {wow} 2. Nf3 {then}) {still main} *");
    let texts = |notes: &[Note]| Vec::from_iter(notes.iter().map(|note| format!("{} {}", note.plies, note.text)));
    assert_eq!(texts(&sheet.notes), ["1 main", "2 still main"]);
    assert_eq!(texts(&sheet.variations[0].notes), ["2 Sharper: wow", "3 then"]);
}

#[test]
fn a_game_and_a_file_keep_only_so_many() {
    let game = format!("1. e4 {} e5 *\n", "(1. d4)".repeat(MOST_TOKENS));
    let sheets = read(game.repeat(7).as_bytes()).unwrap();
    assert_eq!([0, 6].map(|index| sheets[index].variations.len()), [MOST_TOKENS / 2, 0]);
    assert!(sheets.iter().all(|sheet| sheet.moves == "e4 e5"));
}

#[test]
fn lines_that_an_edited_backup_has_tangled_do_not_open() {
    let mut sheet = sheet("1. e4 (1. d4) (1. c4) *");
    sheet.variations[0].parent = 1;
    sheet.variations[1].fork = 9;
    assert!((0..4).all(|number| sheet.branch(&sheet.play().unwrap(), number).is_none()));
}
