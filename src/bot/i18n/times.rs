//! Times in any language's words, such as "3 dny" or "demain 19h CET".

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::words::Words;
use crate::notation::typed::fold;

/// Each pair names a list in `typed-time`, and the English that its words stand for. The lists in `NAMES` and
/// `WEEKDAYS` stand for their names.
const UNITS: [(&str, &str); 5] = [("seconds", "s"), ("minutes", "m"), ("hours", "h"), ("days", "d"), ("filler", "")];
const NAMES: &str = "off in at morning afternoon evening noon midnight today tomorrow";
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// The list `months` has a comma after each month's words.
const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

type Glossary = BTreeMap<String, &'static str>;

static GLOSSARIES: LazyLock<Vec<Glossary>> = LazyLock::new(|| Words::all().map(glossary).collect());

fn glossary(words: Words) -> Glossary {
    let lists = words.excerpt(&["typed-time"]);
    let mut glossary = Glossary::new();
    for (name, english) in UNITS.into_iter().chain(NAMES.split(' ').chain(WEEKDAYS).map(|name| (name, name))) {
        let list = lists.get(&format!("typed-time.{name}")).unwrap_or_default();
        glossary.extend(list.split_whitespace().map(|word| (plain(word), english)));
    }
    for (list, english) in lists.get("typed-time.months").unwrap_or_default().split(',').zip(MONTHS) {
        glossary.extend(list.split_whitespace().map(|word| (plain(word), english)));
    }
    glossary
}

/// Returns the name of a weekday, counted from Monday as 0.
pub fn weekday(index: usize, words: Words) -> String {
    let list = WEEKDAYS.get(index).map(|name| words.format(&format!("typed-time.{name}"), Vec::new()));
    list.unwrap_or_default().split(' ').next().unwrap_or_default().to_owned()
}

fn plain(word: &str) -> String {
    word.chars().map(fold).filter(|letter| letter.is_alphabetic()).collect()
}

/// Only whole words are put into English, or a unit after its number, so that a zone's name stays as it is.
fn translate(text: &str, glossary: &Glossary) -> String {
    // Spanish has one word for the morning and for tomorrow.
    let text = text.replace("de la mañana", "morning");
    let words = text.split_inclusive(|sign: char| sign.is_whitespace() || "+|/,".contains(sign)).map(|part| {
        let word = part.trim_matches(|sign: char| !sign.is_alphabetic());
        let english = glossary.get(&plain(word)).filter(|_| !word.is_empty() && !word.contains(char::is_numeric));
        english.map_or(part.to_owned(), |english| part.replacen(word, english, 1))
    });
    words.collect()
}

/// Returns what `in_english` makes of the text as it is, or else of it in one language after another. Of the errors it
/// returns the greatest, from the language that got furthest.
pub fn read<T, E: Ord>(text: &str, in_english: impl Fn(&str) -> Result<T, E>) -> Result<T, E> {
    GLOSSARIES.iter().fold(in_english(text), |read, glossary| {
        read.or_else(|earlier| in_english(&translate(text, glossary)).map_err(|cause| cause.max(earlier)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::i18n::say;
    use crate::model::time::{BadStart, BadTime, Date, Start, TimeControl, Zone};

    /// Noon on Friday 2 July 2027, in UTC.
    const NOW: Date = Date(1_814_529_600);

    fn start(text: &str, now: Date) -> Result<Date, BadStart> {
        read(text, Start::read)?.date(now, Some(&Zone("Europe/Paris".to_owned())))
    }

    #[test]
    fn a_time_reads_in_every_language_as_the_bot_writes_it() {
        for (words, count) in Words::all().flat_map(|words| [1, 2, 5, 14].map(|count| (words, count))) {
            for (id, unit) in [("time-minutes", "m"), ("time-whole-days", "d")] {
                let text = say!(words, id, count = count);
                assert_eq!(read(&text, TimeControl::read), TimeControl::read(&format!("{count}{unit}")), "{text}");
            }
        }
        for text in
            ["ein Tag pro Zug", "1 Tag/Zug", "1 jour par coup", "1 día por jugada", "1 den na tah", "1 день на ход"]
        {
            assert_eq!(read(text, TimeControl::read), TimeControl::read("1d"), "{text}");
        }
        assert_eq!(read("15 dní", TimeControl::read), Err(BadTime::OutOfRange));
        assert_eq!(read("ne", TimeControl::read), Ok(None));
        assert_eq!(read("10 minut+5 sekund", TimeControl::read), TimeControl::read("10+5"));
    }

    #[test]
    fn a_start_reads_in_any_language() {
        let cases = [
            (&["za hodinu", "v pátek 15:00 CET", "dans une heure", "через час", "in einer Stunde"][..], 1),
            (&["dans 1h00", "15 Uhr 00", "vendredi 15h heure de Paris"], 1),
            (&["za 2 hodiny", "en 2 horas", "em 2 horas", "heute um 16:00 Uhr MESZ", "aujourd'hui à 16h CET"], 2),
            (&["zítra 9:00 Los_Angeles", "mañana a las 18:00 Madrid", "завтра в 19:00 МСК", "amanhã às 13h BRT"], 28),
            (&["à 19h", "a las 19 horas", "um 19 Uhr MEZ", "às 19h", "v 19 hodin", "в 20 часов по МСК", "19 Uhr"], 5),
            (&["a las 7 de la tarde", "ce soir à 7h", "heute Abend um 7", "в 7 вечера", "a las 19 en punto"], 5),
            (&["à 9h", "a las 9 horas", "às 9h", "v 9 hodin", "в 9 часов", "um 9 Uhr", "a las 9 de la mañana"], 19),
            (&["dans 19h", "daqui a 19 horas", "dentro de 19 horas", "через 19 часов", "za 18 hodin a 60 minut"], 19),
            (&["am 3. Juli um 9 Uhr", "le 3 juillet à 9h", "3 de julio a las 9", "3. července v 9", "3 июля в 9"], 19),
            (&["za 3 dny", "lundi 14h Paris", "am Montag 14:00 CET"], 72),
        ];
        for (text, hours) in cases.into_iter().flat_map(|(texts, hours)| texts.iter().map(move |text| (text, hours))) {
            assert_eq!(start(text, NOW), Ok(Date(NOW.0 + hours * 3600)), "{text}");
        }
    }

    /// Each example is written between backticks.
    #[test]
    fn the_examples_of_a_start_can_be_read() {
        for words in Words::all() {
            let advice = say!(words, "refused-tournament-start") + &say!(words, "refused-tournament-start.no-zone");
            for text in advice.split('`').skip(1).step_by(2) {
                assert!(start(text, Date(1_798_761_600)).is_ok(), "{text}");
            }
        }
    }
}
