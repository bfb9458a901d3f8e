//! The reader with the real languages' letters and words.

use crate::bot::i18n::{Words, spoken};
use crate::model::people::{Notation, Preferences};
use crate::notation::letters::Alphabet;
use crate::notation::typed::{self, Dialect, Misread};
use crate::notation::{fen, san, uci};
use crate::rules::{CastlingStyle, Move, Position, Role, Variant, Wing, samples};

fn dialect(locale: &str) -> Dialect {
    super::of(&Preferences::default(), locale)
}

/// Returns `e2e4` if it is played, `ask …` or `illegal …` with the moves on offer, or the kind of refusal.
fn outcome(text: &str, position: &Position, locale: &str) -> String {
    let list = |word: &str, moves: Vec<Move>| {
        moves
            .into_iter()
            .fold(word.to_owned(), |list, mv| format!("{list} {}", uci::write(mv, CastlingStyle::Standard)))
    };
    match typed::read(text, position, &dialect(locale)) {
        Ok(mv) => uci::write(mv, CastlingStyle::Standard),
        Err(Misread::Ambiguous(moves) | Misread::TwoAlphabets(moves)) => list("ask", moves),
        Err(Misread::Illegal { near, .. }) => list("illegal", near.into_iter().take(1).collect()),
        Err(other) => format!("{other:?}"),
    }
}

fn spellings(position: &Position, mv: Move, letters: &str, words: Words) -> Vec<String> {
    let (from, to, standard) = (mv.from().unwrap(), mv.target(), san::write(position, mv));
    let translate = |text: &str| -> String {
        text.chars()
            .map(|sign| "KQRBN".find(sign).and_then(|place| letters.chars().nth(place)).unwrap_or(sign))
            .collect()
    };
    let promotion = String::from_iter(mv.promotion().map(|promotion| promotion.role().letter()));
    let mut spellings = vec![
        standard.clone(),
        translate(&standard),
        format!("{} {standard}!?", san::number(position)),
        standard.replace(['x', '=', '+', '#', '-'], ""),
        standard.replace('x', ":").replace('O', "0"),
        format!("{from}{to}{promotion}"),
        format!(" {from}\u{a0}– {to} ({promotion})"),
        translate(&format!("{}{from}x{to}/{promotion}+", mv.role().letter())),
        format!("{}\u{fe0f}{from}-{to}", mv.role().of(position.turn()).figurine()),
        spoken::in_words(position, mv, words),
    ];
    spellings.extend(
        mv.wing().map(|wing| if wing == Wing::Kingside { "castles king's side" } else { "velka rosada" }.into()),
    );
    let capitalised =
        |text: &str| text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect();
    spellings
        .into_iter()
        .flat_map(|text| [text.to_lowercase(), text.to_uppercase(), capitalised(&text), text])
        .collect()
}

#[test]
fn every_legal_move_in_every_spelling_is_played_or_offered() {
    let players = [("en-US", "KDVSJ"), ("cs", "KDVSJ"), ("de", "KDTLS")];
    let mut players =
        players.map(|(locale, letters)| (locale, dialect(locale), letters, Words::of(locale))).into_iter().cycle();
    samples::each_history(1, 5, |history| {
        let (position, (locale, dialect, letters, words)) = (history.current(), players.next().unwrap());
        for mv in position.legal_moves() {
            for text in spellings(position, mv, letters, words) {
                // A change of case may make the text the exact spelling of another move, which then comes first.
                let is_exactly = |other: Move| {
                    let letter = text.rsplit(' ').next().unwrap().chars().next().unwrap();
                    let is_queen = letter == 'D' && locale != "en-US" && other.role() == Role::Queen;
                    other.to() == mv.to() && (is_queen || san::write(position, other).starts_with(letter))
                };
                let is_sound = match typed::read(&text, position, &dialect) {
                    Ok(read) => read == mv || (read.role() != mv.role() && is_exactly(read)),
                    Err(Misread::Ambiguous(moves) | Misread::TwoAlphabets(moves)) => moves.contains(&mv),
                    Err(Misread::Illegal { near, .. }) => {
                        text.to_lowercase().starts_with(['b', 'd']) && near.contains(&mv)
                    }
                    Err(_) => false,
                };
                assert!(is_sound, "{text:?} for {mv:?} in {}", fen::write(position));
            }
        }
    });
}

const DISCORD_LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";

/// Each legal move of some random games, in a player's letters and in English, is that move or a question with it.
#[test]
fn no_player_in_any_language_gets_another_move_and_nine_in_ten_need_no_question() {
    let mut positions = Vec::new();
    samples::each_history(1, 6, |history| positions.push(*history.current()));
    for seed in 0..2 {
        let (mut position, mut rng) = (Position::standard(), fastrand::Rng::with_seed(seed));
        for _ in 0..60 {
            let Some(mv) = rng.choice(position.legal_moves().to_vec()) else { break };
            position = position.play(mv).unwrap();
            positions.push(position);
        }
    }
    let mut locales = Vec::from_iter(DISCORD_LOCALES.split(' '));
    locales.sort_by_key(|locale| Alphabet::of(locale).code());
    locales.dedup_by_key(|locale| Alphabet::of(locale));
    assert_eq!(locales.len(), Alphabet::all().count());
    // Each language gets a share of the positions, which keeps the test quick.
    let share = std::env::var("SACHMAT_EVERY_POSITION").map_or(12, |_| 1);
    for (turn, locale) in locales.into_iter().enumerate() {
        let positions = Vec::from_iter(positions.iter().skip(turn % share).step_by(share));
        let (both, mut played, mut asked) = (dialect(locale), 0, 0);
        let preferring = |notation| super::of(&Preferences { notation, ..Preferences::default() }, locale);
        for (alphabet, sure) in
            [(Alphabet::of(locale), preferring(Notation::Mine)), (Alphabet::ENGLISH, preferring(Notation::English))]
        {
            for (position, mv) in positions.iter().flat_map(|&it| it.legal_moves().into_iter().map(move |mv| (it, mv)))
            {
                let text = alphabet.translate(&san::write(position, mv));
                match typed::read(&text, position, &both) {
                    Ok(read) if read == mv => played += 1,
                    Err(Misread::Ambiguous(moves) | Misread::TwoAlphabets(moves)) if moves.contains(&mv) => asked += 1,
                    other => panic!("{locale}: {text} in {} gives {other:?}", fen::write(position)),
                }
                assert_eq!(typed::read(&text, position, &sure), Ok(mv), "{locale}: {text}");
            }
        }
        println!("{locale}: {played} played, {asked} asked");
        assert!(played >= 9 * asked, "{locale}: {played} played, {asked} asked");
    }
}

#[test]
fn words_and_doubtful_texts_read_as_people_mean_them() {
    let (italian, scandinavian) = ("e4 e5 Nf3 Nc6 Bc4 Bc5", "e4 d5");
    let (promoting, both_wings) = ("k6r/6P1/8/8/8/8/8/1K6 w - - 0 1", "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1");
    let pinned_pawn = "3r2k1/8/8/4p3/3P4/4Q3/8/3K4 w - - 0 1";
    let cases = [
        ("", "", "cs", "jezdcem na f3", "g1f3"),
        ("", "", "cs", "Kůň z g1 na f3", "g1f3"),
        ("", "", "cs", "nac3", "illegal b1c3"),
        ("", "", "cs", "na c3", "Unreadable"),
        ("", "", "de", "Springer nach f3", "g1f3"),
        ("", "", "de", "Jf3", "Unreadable"),
        ("", "", "es-ES", "caballo a f3", "g1f3"),
        ("", "", "es-419", "de g1 a f3", "g1f3"),
        ("", "e4 e5", "es-ES", "la dama a h5", "d1h5"),
        ("4k3/8/8/8/N7/8/8/1N2K3 w - - 0 1", "", "es-ES", "caballo a c3", "ask b1c3 a4c3"),
        ("4k3/8/8/8/N7/8/8/1N2K3 w - - 0 1", "", "en-US", "knight a c3", "a4c3"),
        ("", "", "pt-BR", "o cavalo para f3", "g1f3"),
        ("", "", "fr", "cavalier en f3", "g1f3"),
        ("", "", "fr", "e2 à e4", "e2e4"),
        ("", "", "ru", "конём с g1 на f3", "g1f3"),
        ("", "", "en-US", "jezdec na f3", "g1f3"),
        ("4k3/8/8/8/N7/8/8/1N2K3 w - - 0 1", "", "en-US", "Na c3", "a4c3"),
        ("", "", "de", "Vef3", "Unreadable"),
        ("", "", "de", "V f3", "Unreadable"),
        ("", "", "cs", "Zf3", "Unreadable"),
        ("", "", "cs", "z g1 na f3", "g1f3"),
        ("", "", "en-US", "e2toe4", "e2e4"),
        ("", "", "en-US", "knightf3", "g1f3"),
        ("", "", "en-US", "/move: pawn to e4", "e2e4"),
        ("", "", "en-US", "ｅ４", "e2e4"),
        ("", "", "en-US", "B1c3", "b1c3"),
        ("", "", "en-US", "Bb4", "illegal b2b4"),
        ("", "", "en-US", "Mf3", "Unreadable"),
        ("", "", "en-US", "e4 please no", "Unreadable"),
        ("", "", "en-US", "f3 knight", "illegal f2f3"),
        ("", "", "en-US", "Nf3 · knight g1 to h3", "ask g1f3 g1h3"),
        ("", "", "en-US", "Z0", "Pass"),
        ("", "e4 e5", "en-US", "d2f3", "illegal f2f3"),
        ("", "e4 h5", "cs", "dama bere h5", "d1h5"),
        ("", "e4 h5", "en-US", "queen takes rook h5", "ask d1h5"),
        ("", scandinavian, "en-US", "pawn to d5", "e4d5"),
        ("", scandinavian, "en-US", "takes d5", "e4d5"),
        ("", scandinavian, "en-US", "d5", "illegal e4d5"),
        ("", scandinavian, "en-US", "a pawn takes d5", "illegal e4d5"),
        ("", scandinavian, "cs", "V bere d5", "illegal e4d5"),
        ("", italian, "en-US", "knight takes e5", "f3e5"),
        ("", italian, "en-US", "castle", "e1g1"),
        ("", italian, "en-US", "4. castle on the king side", "e1g1"),
        ("", italian, "cs", "malá rošáda", "e1g1"),
        ("", italian, "de", "kurze Rochade", "e1g1"),
        ("", italian, "en-US", "O-O-O", "illegal e1g1"),
        ("", italian, "en-US", "Kh1", "illegal e1g1"),
        (both_wings, "", "cs", "rošáda", "ask e1c1 e1g1"),
        (both_wings, "", "en-US", "king castles queenside", "e1c1"),
        (promoting, "", "cs", "g8 v", "g7g8r"),
        (promoting, "", "cs", "g8 s proměnou v dámu", "g7g8q"),
        (promoting, "", "de", "g8S", "g7g8n"),
        (promoting, "", "en-US", "g8=B check", "g7g8b"),
        ("", scandinavian, "ru", "пешка с бьёт d5", "illegal e4d5"),
        (promoting, "", "en-US", "g8 promotes to a knight", "g7g8n"),
        (promoting, "", "en-US", "g8=Z", "Unreadable"),
        (pinned_pawn, "", "en-US", "Dxe5", "ask e3e5"),
        (pinned_pawn, "", "cs", "Dxe5", "ask e3e5"),
        ("", "e4 d5", "en-US", "pawn takes e5", "ask e4e5"),
        ("", "", "cs", "jezdec bere f3", "ask g1f3"),
        ("", "", "ja", "Jf3", "g1f3"),
        ("", "", "es-419", "Jf3", "Unreadable"),
        (pinned_pawn, "", "cs", "dxe5", "illegal e3e5"),
    ];
    let differences: Vec<_> = cases
        .into_iter()
        .map(|(start, moves, locale, text, expected)| {
            (text, outcome(text, samples::history(start, moves).current(), locale), expected)
        })
        .filter(|(_, found, expected)| found != expected)
        .collect();
    assert_eq!(differences, []);
}

#[test]
fn no_unknown_letter_is_dropped() {
    let history = samples::history("k7/6P1/8/8/8/8/4P3/1K6 w - - 0 1", "");
    for (locale, known) in [("en-US", "kqrbnpdvsj"), ("cs", "kqrbnpdvsj"), ("de", "kqrbnpdtls")] {
        for letter in ('i'..='z').filter(|&letter| !known.contains(letter)).flat_map(|it| [it, it.to_ascii_uppercase()])
        {
            for text in [format!("{letter}e4"), format!("{letter} e4"), format!("{letter}e2e4"), format!("{letter}ee4")]
            {
                assert_eq!(outcome(&text, history.current(), locale), "Unreadable", "{text} in {locale}");
            }
            assert!(!outcome(&format!("g8={letter}"), history.current(), locale).starts_with("g7"), "{letter}");
        }
    }
}

#[test]
#[ignore = "needs typed-moves.jsonl in SACHMAT_TEST_DATA"]
fn outside_data_typed_moves_read_as_recorded() {
    let folder = std::env::var("SACHMAT_TEST_DATA").expect("SACHMAT_TEST_DATA is not set");
    let examples = std::fs::read_to_string(format!("{folder}/typed-moves.jsonl")).unwrap();
    assert_ne!(examples.lines().count(), 0);
    for line in examples.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = |key: &str| case[key].as_str().unwrap_or_default();
        let list =
            |key: &str| Vec::from_iter(case[key].as_array().into_iter().flatten().filter_map(|item| item.as_str()));
        let history = samples::history(text("fen"), &list("moves").join(" "));
        let found = outcome(text("typed"), history.current(), text("locale"));
        match found.split(' ').collect::<Vec<_>>()[..] {
            ["ask", ref moves @ ..] => {
                assert!(
                    moves.len() == list("asks").len() && list("asks").iter().all(|mv| moves.contains(mv)),
                    "{line}"
                );
            }
            ["illegal" | "Unreadable" | "Pass", ..] => assert_ne!(text("refused"), "", "{line}: {found}"),
            _ => assert_eq!(found, text("plays"), "{line}"),
        }
    }
}

#[test]
fn a_word_that_may_be_the_players_own_for_a_piece_is_never_dropped() {
    let read = |text, locale| outcome(text, &Position::standard(), locale);
    assert_eq!([read("At f3", "tr"), read("at c3", "tr")], ["Unreadable"; 2]);
    assert_eq!([read("to f3", "en-US"), read("the pawn to f3", "tr"), read("to f3", "fr")], ["f2f3"; 3]);
    assert_eq!(read("P to B4", "en-GB"), "Descriptive");
}

/// The moves are written as suggestions and text mode write them.
#[test]
fn a_move_in_any_languages_words_is_that_move_to_its_own_players_and_no_other_to_anyone() {
    let (players, mut turn) = (Vec::from_iter(Words::all().map(|words| (words, dialect(words.code())))), 0);
    samples::each_history(1, 4, |history| {
        let position = history.current();
        for mv in position.legal_moves() {
            turn += 1;
            let (words, _) = players[turn % players.len()];
            let text = spoken::in_words(position, mv, words);
            for (reader, dialect) in &players {
                match typed::read(&text, position, dialect) {
                    Ok(read) => assert_eq!(read, mv, "{text} in {}", reader.code()),
                    Err(why) => {
                        assert!(*reader != words && words != Words::english(), "{text} in {}: {why:?}", reader.code())
                    }
                }
            }
        }
    });
}

#[test]
fn drops_and_promotions_to_a_king_read_back_in_every_language() {
    let drops = samples::variant_history(Variant::Crazyhouse, "4k3/8/8/8/8/8/4P3/4K1N1[PNBRQ] w", "");
    let kings = samples::variant_history(Variant::Antichess, "8/4P3/8/8/8/8/8/k7 w", "");
    for words in Words::all() {
        let mine = super::of(&Preferences { notation: Notation::Mine, ..Preferences::default() }, words.code());
        let both = dialect(words.code());
        for position in [drops.current(), kings.current()] {
            for mv in position
                .legal_moves()
                .into_iter()
                .filter(|mv| ["a3", "e4", "f3", "e8"].contains(&&*mv.to().to_string()))
            {
                let short = Alphabet::of(words.code()).translate(&san::write_unmarked(position, mv));
                for (text, dialect) in [
                    (short, &mine),
                    (spoken::in_words(position, mv, words), &both),
                    (spoken::label(position, mv, words), &both),
                ] {
                    assert_eq!(typed::read(&text, position, dialect), Ok(mv), "{text}");
                    assert!(text.contains('·') || typed::is_only_a_move(&text, position, dialect), "{text}");
                    assert!(text.contains('·') || typed::completions(&text, position, dialect).contains(&mv), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_drop_reads_as_people_mean_it() {
    let history = samples::variant_history(Variant::Crazyhouse, "4k3/8/8/8/8/8/4P3/4K1N1[PNB] w", "");
    let position = history.current();
    let cases = [
        ("en-US", "n@f3|N @ f3|♘@f3|Ｎ＠ｆ３|@Nf3|drop a knight on f3|knight from my pocket to f3|drop Nf3", "N@f3"),
        ("en-US", "@e4|P@e4|p@e4|drop e4|drop a pawn on e4|1. @e4+", "P@e4"),
        ("en-US", "b@c4|B@C4", "B@c4"),
        ("en-US", "Nf3|knight to f3", "g1f3"),
        ("cs", "J@f3|nasaď jezdce na f3|jezdec z kapsy na f3", "N@f3"),
        ("de", "S@f3|setze einen Springer auf f3 ein|Springer auf f3 einsetzen", "N@f3"),
        ("es-ES", "C@f3|pongo un caballo de la reserva en f3|soltar caballo a f3", "N@f3"),
        ("fr", "C@f3|parachuter un cavalier en f3", "N@f3"),
        ("pt-BR", "C@f3|soltar um cavalo em f3", "N@f3"),
        ("ru", "К@f3|выставляю коня на f3", "N@f3"),
    ];
    for (locale, texts, expected) in cases {
        for text in texts.split('|') {
            let read = typed::read(text, position, &dialect(locale)).map(|mv| uci::write(mv, CastlingStyle::Standard));
            assert_eq!(read.as_deref(), Ok(expected), "{text}");
        }
    }
    // A move that only a drop could make is offered, and never played unasked.
    let Err(Misread::Illegal { near, .. }) = typed::read("Bc4", position, &dialect("en-US")) else { panic!() };
    assert_eq!(san::write(position, near[0]), "B@c4");
    let begun = |text| {
        Vec::from_iter(
            typed::completions(text, position, &dialect("en-US")).into_iter().map(|mv| san::write(position, mv)),
        )
    };
    assert_eq!(begun("Nf3"), ["Nf3", "N@f3"]);
    assert_eq!(begun("@e4"), ["@e4", "N@e4", "B@e4"]);
}

#[test]
fn a_word_for_putting_means_a_move_or_a_drop_and_is_talk_in_a_standard_games_chat() {
    let house = |fen| *samples::variant_history(Variant::Crazyhouse, fen, "").current();
    let [both, held, placed] = ["6NK[N]", "7K[N]", "6NK[]"].map(|rest| format!("4k3/8/8/8/8/8/4P3/{rest} w"));
    let (both, held, placed, standard) = (house(&both), house(&held), house(&placed), Position::standard());
    for (locale, text) in [
        ("en-US", "put the knight on f3"),
        ("en-US", "place a knight at f3"),
        ("en-US", "put Nf3"),
        ("cs", "položím jezdce na f3"),
        ("de", "setze Springer auf f3"),
        ("es-ES", "pongo el caballo en f3"),
        ("es-ES", "pongo un caballo a f3"),
        ("fr", "pose un cavalier en f3"),
        ("pt-BR", "colocar um cavalo em f3"),
        ("ru", "ставлю коня на f3"),
    ] {
        let read = [standard, placed, held, both].map(|position| outcome(text, &position, locale));
        assert_eq!(read, ["g1f3", "g1f3", "N@f3", "ask g1f3 N@f3"], "{text}");
        let is_heard = |position| typed::is_only_a_move(text, &position, &dialect(locale));
        assert_eq!([standard, both].map(is_heard), [false, true], "{text}");
        assert_eq!(typed::completions(text, &both, &dialect(locale)).len(), 2, "{text}");
    }
    assert_eq!(outcome("P on e4", &standard, "en-US"), "e2e4");
    assert_eq!(outcome("Springer aus f3", &standard, "de"), "Unreadable");
    for text in ["@e4", "N@f3", "drop e4", "pawn um e4"] {
        assert!(!typed::is_only_a_move(text, &standard, &dialect("en-US")), "{text}");
    }
}

#[test]
fn a_pawn_is_dropped_by_its_own_languages_letter() {
    for (pocket, locale, text, expected) in [
        ("PB", "de", "B@e4", "ask B@e4 P@e4"),
        ("P", "de", "B@e4", "P@e4"),
        ("B", "de", "B@e4", "B@e4"),
        ("PB", "de", "L@e4", "B@e4"),
        ("PB", "en-US", "B@e4", "B@e4"),
        ("PB", "ru", "П@e4", "P@e4"),
        ("PB", "en-US", "п@e4", "P@e4"),
        ("PB", "hu", "Gy@e4", "P@e4"),
    ] {
        let history = samples::variant_history(Variant::Crazyhouse, &format!("4k3/8/8/8/8/8/8/4K3[{pocket}] w"), "");
        assert_eq!(outcome(text, history.current(), locale), expected, "{text} in {locale} with {pocket}");
    }
}
