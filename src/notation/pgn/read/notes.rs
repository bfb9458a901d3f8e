//! What the comments of a line say, and what they draw.

use crate::notation::marks::Marks;

/// A note of more characters is cut.
pub const MAX_NOTE_LENGTH: usize = 600;

/// A note comments on the position after so many plies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub plies: usize,
    pub text: String,
    pub marks: Marks,
}

impl Note {
    /// Makes a note of the comments, unless they hold only what is meant for programs, such as clocks.
    pub(super) fn of(plies: usize, comments: &[&str]) -> Option<Note> {
        let mut prose = Vec::new();
        let mut marks = Marks::default();
        for comment in comments {
            let mut parts = comment.trim_start_matches(['{', ';']).trim_end_matches('}').split("[%");
            prose.extend(parts.next());
            for (command, after) in parts.map(|part| part.split_once(']').unwrap_or((part, ""))) {
                marks.add(["cal", "csl"].iter().find_map(|name| command.strip_prefix(name)).unwrap_or_default());
                marks.add_drawn(
                    ["c_arrow", "c_highlight"].iter().find_map(|name| command.strip_prefix(name)).unwrap_or_default(),
                );
                prose.push(after);
            }
        }
        let words =
            prose.into_iter().flat_map(|part| part.split(|sign: char| sign.is_whitespace() || sign.is_control()));
        let mut signs =
            words.filter(|word| !word.is_empty()).flat_map(|word| [' '].into_iter().chain(word.chars())).skip(1);
        let mut text: String = signs.by_ref().take(MAX_NOTE_LENGTH).collect();
        text.extend(signs.next().map(|_| '…'));
        (!text.is_empty() || !marks.is_empty()).then_some(Note { plies, text, marks })
    }

    /// Estimates how many bytes it takes to keep.
    pub(super) fn size(&self) -> usize {
        96 + self.text.len() + 6 * (self.marks.arrows.len() + self.marks.squares.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::pgn::read;

    fn notes(text: &str) -> Vec<String> {
        let sheet = read(text.as_bytes()).unwrap().pop().unwrap();
        sheet
            .notes
            .iter()
            .map(|note| format!("{} {} {}", note.plies, note.text, note.marks).trim().to_owned())
            .collect()
    }

    #[test]
    fn a_comment_belongs_to_the_move_of_the_main_line_before_it() {
        let text = "[Event \"x\"] {Start} 1. e4! N {Best\n by test} { [%clk 0:01:00] [%cal Gg1f3,Rd8h4][%csl Ye5] }
            (1. d4 {Not this}) 1... e5 { [%clk 0:01:00] } 2. Nf3 ; Attacks\n Nc6 {Guards [%eval 0.2] it} *";
        assert_eq!(notes(text), ["0 Start", "1 Best by test Gg1f3 Rd8h4 Be5", "3 Attacks", "4 Guards it"]);
        assert_eq!(notes("1. e4 {one} e5 1-0 {after} [Event \"y\"] 1. d4 d5 {two}"), ["2 two"]);
    }

    #[test]
    fn chess_coms_drawings_are_read_in_each_form() {
        for (drawn, marks) in [
            ("[%c_arrow\ng1f3;keyPressed;none;from;g1;to;f3,d2d4;keyPressed;shift;from;d2;to;d4]", "Bg1f3 Gd2d4"),
            ("[%c_highlight a1;keyPressed;none;square;a1,b2;keyPressed;alt;square;b2]", "Ra1 Bb2"),
            ("[%c_arrowe5d4;color;#c93430;opacity;0.95;from;e5;to;d4][%c_effect e4;square;e4]", "Re5d4"),
            ("[%c_highlight d2;color;%23ffaa00;square;d2,h6;color;%2381b64c,z9;color;ž]", "Bd2 Gh6"),
            ("[%c_arrow h6f8;color;rgba(248%2C%2085%2C%2063%2C%200.8);opacity;0.8]", "Rh6f8"),
        ] {
            assert_eq!(notes(&format!("1. e4 {{{drawn} x}}")), [format!("1 x {marks}")]);
        }
    }

    #[test]
    fn a_long_comment_is_cut_and_a_file_keeps_only_so_many() {
        let game = format!("1. e4 {{{}}} e5 *\n", "ž".repeat(MAX_NOTE_LENGTH + 1));
        assert_eq!(notes(&game), [format!("1 {}…", "ž".repeat(MAX_NOTE_LENGTH))]);
        let sheets = read(game.repeat(2000).as_bytes()).unwrap();
        assert_eq!((sheets.len(), sheets[0].notes.len(), sheets[1999].notes.len()), (2000, 1, 0));
    }
}
