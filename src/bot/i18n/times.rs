//! Times in any language's words, such as "3 dny" or "demain 19h CET".

use std::collections::BTreeMap;
use std::sync::LazyLock;

use jiff::civil::Weekday;

use super::words::Words;
use crate::model::time::{BadStart, Start};
use crate::notation::typed::fold;

/// Each pair names a list in `typed-time`, and the English that its words stand for. The lists in `NAMES` and
/// `WEEKDAYS` stand for their names.
const UNITS: [(&str, &str); 6] =
    [("seconds", "s"), ("minutes", "m"), ("hours", "h"), ("days", "d"), ("oclock", "o'clock"), ("filler", "")];
const NAMES: &str = "off move in at next morning afternoon evening noon midnight today tomorrow overmorrow";
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// The list `months` has a comma after each month's words.
const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// In the other languages `9h` and "9 hours" may be nine o'clock.
const HOURS_ARE_SPANS: [&str; 2] = ["en", "de"];
/// No entry of a list has more words than this.
const LONGEST_ENTRY: usize = 3;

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

pub fn weekday(day: Weekday, words: Words) -> String {
    first_word(WEEKDAYS[day.to_monday_zero_offset() as usize], words)
}

/// Writes a span such as `2h` so that it cannot be a time of day.
pub fn after(span: &str, words: Words) -> String {
    format!("{} {span}", first_word("in", words))
}

fn first_word(list: &str, words: Words) -> String {
    words.format(&format!("typed-time.{list}"), Vec::new()).split(' ').next().unwrap_or_default().to_owned()
}

fn plain(word: &str) -> String {
    word.chars().map(fold).filter(|letter| letter.is_alphabetic() || *letter == '_').collect()
}

fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|sign: char| sign.is_whitespace() || "+|/,".contains(sign))
}

/// Returns the words of a part without what surrounds them, and their English.
fn look_up<'a>(part: &'a str, glossary: &Glossary) -> Option<(&'a str, &'static str)> {
    let word = part.trim_matches(|sign: char| !sign.is_alphabetic());
    let english = *glossary.get(&plain(&word.replace(' ', "_")))?;
    // The `th` of `9th` is no Thursday.
    let is_ordinal = WEEKDAYS.contains(&english) && part.starts_with(char::is_numeric);
    (!word.is_empty() && !word.contains(char::is_numeric) && !is_ordinal).then_some((word, english))
}

/// Returns whether a word tells that the text is in this language. A filler or a weekday in two Latin letters does not.
fn is_written_in(text: &str, glossary: &Glossary) -> bool {
    let mut known = parts(text).filter_map(|part| look_up(part, glossary));
    known.any(|(word, english)| !english.is_empty() && (word.len() > 2 || !WEEKDAYS.contains(&english)))
}

/// German has one word for the morning and for tomorrow, and Russian one for "days" and "in the afternoon".
fn without_double_meanings(text: &str) -> String {
    let text = format!(" {}", text.to_lowercase()).replace("heute morgen", "heute früh");
    match text.rsplit_once(" в ").filter(|(_, hour)| !hour.contains("через")) {
        Some((day, hour)) => format!("{day} в {}", hour.replace(" дня", " днём")),
        None => text,
    }
}

/// Only whole words are put into English, or a unit after its number, so that a zone's name stays as it is.
fn translate(text: &str, glossary: &Glossary) -> String {
    let parts = Vec::from_iter(parts(text.trim()));
    let (mut rest, mut translated) = (&parts[..], String::new());
    while let [first, ..] = rest {
        let entry = (1..=LONGEST_ENTRY.min(rest.len())).rev().find_map(|count| {
            let part = rest[..count].concat();
            let (word, english) = look_up(&part, glossary)?;
            // A short last word is no filler but a zone, such as `LA` or `ET`.
            let is_zone = english.is_empty() && word.len() <= 2 && count == rest.len();
            (!is_zone).then(|| (count, part.replacen(word, english, 1)))
        });
        let (count, english) = entry.unwrap_or_else(|| (1, (*first).to_owned()));
        translated += &english;
        rest = &rest[count..];
    }
    translated
}

/// Returns what `in_english` makes of the text as it is, or else of it in one language after another. Of the errors it
/// returns the greatest, from the language that got furthest.
pub fn read<T, E: Ord>(text: &str, in_english: impl Fn(&str) -> Result<T, E>) -> Result<T, E> {
    read_first_in(None, text, in_english)
}

/// Reads a start as [`read`] does, but in the asker's language before the others.
pub fn start(text: &str, asker: Words) -> Result<Start, BadStart> {
    let own = Words::all().zip(GLOSSARIES.iter()).find(|(words, _)| words.code() == asker.code()).map(|it| it.1);
    let hours_are_spans = HOURS_ARE_SPANS.iter().any(|code| asker.code().starts_with(code));
    read_first_in(own, text, if hours_are_spans { Start::read } else { Start::read_without_bare_hours })
}

fn read_first_in<T, E: Ord>(
    own: Option<&Glossary>,
    text: &str,
    in_english: impl Fn(&str) -> Result<T, E>,
) -> Result<T, E> {
    let clear = without_double_meanings(text);
    let others = GLOSSARIES.iter().filter(|glossary| is_written_in(&clear, glossary));
    own.into_iter().chain(others).fold(in_english(text), |read, glossary| {
        read.or_else(|earlier| in_english(&translate(&clear, glossary)).map_err(|cause| cause.max(earlier)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::i18n::say;
    use crate::model::time::{BadTime, Date, TimeControl, VoteTime, Zone};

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
            (&["in 2 days at 19h", "em 2 dias às 19h", "en 2 días a las 19 horas", "za 2 dny v 19 hodin"], 53),
            (&["dans 2 jours à 9h", "через 2 дня в 9 часов", "in 1 day and 19 hours", "za 1 den a 19 hodin"], 43),
            (&["za 3 dny", "lundi 14h Paris", "am Montag 14:00 CET"], 72),
        ];
        for (text, hours) in cases.into_iter().flat_map(|(texts, hours)| texts.iter().map(move |text| (text, hours))) {
            assert_eq!(start(text, NOW), Ok(Date(NOW.0 + hours * 3600)), "{text}");
        }
    }

    /// Reads a start at 9:00 on Saturday 3 July 2027 in Paris, as the hours until then.
    fn wait(code: &str, text: &str) -> Result<i64, BadStart> {
        let now = Date(NOW.0 + 19 * 3600);
        let start = super::start(text, Words::of(code))?.date(now, Some(&Zone("Europe/Paris".to_owned())))?;
        Ok((start.0 - now.0) / 3600)
    }

    #[test]
    fn only_days_and_increments_are_for_each_move() {
        let english = ["30 seconds per move", "10 min per move", "1 hour per move", "5s/move", "5 a move + 3"];
        let others = ["30 Sekunden pro Zug", "30s/coup", "2 minutos por jugada", "1 hora por lance", "5 minut na tah"];
        for text in english.into_iter().chain(others).chain(["30 секунд на ход"]) {
            assert_eq!(read(text, TimeControl::read_each), Err(BadTime::PerMove), "{text}");
        }
        assert_eq!(read("10 Minuten + 5 Sekunden pro Zug", TimeControl::read), TimeControl::read("10+5"));
        assert_eq!(read("30 Sekunden pro Zug", VoteTime::read), Ok(VoteTime(30)));
    }

    #[test]
    fn a_start_with_two_meanings_is_refused() {
        for text in ["19:00-21:00", "7pm - 9pm", "9:00-11:00 UTC", "11am-3pm", "22:00-01:00", "19h-21h"] {
            assert_eq!(wait("en", text), Err(BadStart::Range), "{text}");
        }
        for text in ["friday midnight", "tonight at midnight", "vendredi à minuit"] {
            assert_eq!(wait("en", text), Err(BadStart::Midnight), "{text}");
        }
        for (code, text) in [("fr", "9h"), ("pt-BR", "9h"), ("es", "9 horas")] {
            assert_eq!(wait(code, text), Err(BadStart::HourOrSpan), "{text}");
        }
    }

    #[test]
    fn no_word_of_a_start_is_lost() {
        let cases = [
            ("en", "2h", Ok(2)),
            ("fr", "dans 2h", Ok(2)),
            ("fr", "30m", Ok(0)),
            ("en", "midnight", Ok(15)),
            ("en", "next saturday 7pm", Ok(7 * 24 + 10)),
            ("de", "nächsten Samstag 19 Uhr", Ok(7 * 24 + 10)),
            ("de", "heute morgen 11 Uhr", Ok(2)),
            ("es", "las 11 horas", Ok(2)),
            ("es", "mañana por la mañana a las 9", Ok(24)),
            ("ru", "в 3 дня", Ok(6)),
            ("ru", "через 3 дня в 2 часа дня", Ok(77)),
            ("en", "sunday 7pm LA", Err(BadStart::UnknownZone)),
            ("en", "sunday 7pm LA time", Err(BadStart::UnknownZone)),
            ("es", "domingo 7pm LA", Err(BadStart::UnknownZone)),
            ("en", "19:00 UTC-21", Err(BadStart::UnknownZone)),
            ("fr", "de 19 à 21", Err(BadStart::Unreadable)),
            ("fr", "le 5 à 19h", Err(BadStart::Unreadable)),
            ("de", "19 Uhr 30", Ok(10)),
            ("en", "today tomorrow 19:00", Err(BadStart::Unreadable)),
        ];
        assert_eq!(cases.map(|(code, text, _)| (code, text, wait(code, text))), cases);
    }

    #[test]
    fn an_unknown_word_before_the_time_is_no_zone() {
        let cases = [
            ("en", "half past 7", Err(BadStart::Unreadable)),
            ("cs", "so 19:00", Err(BadStart::Unreadable)),
            ("en", "the day after tomorrow at 7pm", Ok(58)),
            ("de", "übermorgen 19 Uhr", Ok(58)),
            ("fr", "après-demain 19h", Ok(58)),
            ("es", "pasado mañana a las 19", Ok(58)),
            ("pt-BR", "depois de amanhã 19h", Ok(58)),
            ("cs", "pozítří v 19", Ok(58)),
            ("ru", "послезавтра в 19", Ok(58)),
            ("en", "Fr 19 Uhr", Ok(6 * 24 + 10)),
            ("de", "Sa. 19:00", Ok(10)),
            ("es", "esta noche a las 9", Ok(12)),
        ];
        assert_eq!(cases.map(|(code, text, _)| (code, text, wait(code, text))), cases);
    }

    /// Each example is written between backticks.
    #[test]
    fn the_examples_of_a_start_can_be_read() {
        for words in Words::all() {
            let ids = ["", ".no-zone", ".unknown-zone", ".range", ".midnight", ".hour-or-span"];
            let advice = ids.map(|id| words.format(&format!("refused-tournament-start{id}"), Vec::new())).concat();
            for text in advice.split('`').skip(1).step_by(2) {
                assert!(start(text, Date(1_798_761_600)).is_ok(), "{text}");
            }
        }
    }
}
