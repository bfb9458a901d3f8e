use super::*;
use crate::bot::i18n::{dialect, language};
use crate::model::people::{Notation, Preferences};
use crate::rules::samples;

fn values(text: &str, moves: &str) -> String {
    let (history, words) = (samples::history("", moves), Words::english());
    let found = suggestions(text, history.current(), &dialect::of(&Preferences::default(), "en-US"), words);
    found.into_iter().map(|suggestion| suggestion.value).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_label_and_value_reads_as_its_own_move_and_hides_checks() {
    let player = |(locale, notation)| {
        let preferences = Preferences { notation, ..Preferences::default() };
        (language::private(&preferences, locale), dialect::of(&preferences, locale))
    };
    let locales = ["en-US", "cs", "de", "fr", "tr", "ru", "vi"].into_iter();
    let players =
        locales.flat_map(|it| [Notation::Both, Notation::English, Notation::Mine].map(|of| (it, of))).map(player);
    let mut players = players.collect::<Vec<_>>().into_iter().cycle();
    samples::each_history(1, 18, |history| {
        let (position, (words, dialect)) = (history.current(), players.next().unwrap());
        for mv in position.legal_moves() {
            let label = spoken::label(position, mv, words);
            assert_eq!(typed::read(&label, position, &dialect), Ok(mv), "{label}");
            assert_eq!(typed::read(&spoken::in_words(position, mv, words), position, &dialect), Ok(mv), "{label}");
            assert_eq!(typed::read(&value(position, mv, &dialect), position, &dialect), Ok(mv), "{label}");
            assert!(!label.contains(['+', '#']) && label.chars().count() <= 80, "{label}");
        }
    });
}

#[test]
fn enter_does_what_the_text_alone_would_do() {
    let mut languages = Words::all().collect::<Vec<_>>().into_iter().cycle();
    let mut rng = fastrand::Rng::with_seed(2);
    samples::each_history(1, 6, |history| {
        let (position, words) = (history.current(), languages.next().unwrap());
        let dialect = dialect::of(&Preferences::default(), words.code());
        let Some(mv) = rng.choice(position.legal_moves().to_vec()) else { return };
        let label = spoken::label(position, mv, words);
        let long = [90, 200].map(|length| format!("{}{:length$}", san::write(position, mv), "z"));
        for text in label.char_indices().map(|(end, _)| &label[..end]).chain(long.iter().map(String::as_str)) {
            let found = limits::fit_suggestions(suggestions(text, position, &dialect, words));
            let play = |text: &str| typed::read(text, position, &dialect).ok();
            assert_eq!([play(&found[0].value), play(&found[0].label)], [play(text); 2], "{text:?}: {:?}", found[0]);
        }
    });
}

#[test]
fn the_exact_reading_or_the_text_itself_comes_first() {
    let cases = [
        ("N", "", "N Na3 Nc3 Nf3 Nh3"),
        ("kni", "", "kni Na3 Nc3 Nf3 Nh3"),
        ("jezdcem n", "", "jezdcem n Na3 Nc3 Nf3 Nh3"),
        ("g1", "", "g1 Nf3 Nh3"),
        ("f3", "", "f3 Nf3"),
        ("Qh5", "", "Qh5"),
        ("hello", "", "hello"),
        ("Nd2", "d4 d5 Nf3 Nf6", "Nd2 Nbd2 Nfd2"),
        ("0", "e4 e5 Nf3 Nc6 Bc4 Bc5", "0 O-O"),
        ("qh4", "f4 e6 g4", "Qh4"),
    ];
    for (text, moves, expected) in cases {
        assert_eq!(values(text, moves), expected, "{text}");
    }
    assert_eq!(values("", "").split(' ').count(), 21);
}
