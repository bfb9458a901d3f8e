//! Which letters and words are understood in a player's moves, and which letters they are shown.

use std::sync::LazyLock;

use super::words::Words;
use crate::model::people::{Notation, Preferences};
use crate::notation::letters::Alphabet;
use crate::notation::typed::{Dialect, Vocabulary};

/// This language's piece letters are also read from a player who has none but the English ones.
const BORROWED: &str = "cs";

/// Each language's vocabulary is listed by its code.
static LANGUAGES: LazyLock<Vec<(&str, Vocabulary)>> = LazyLock::new(|| {
    let load = |words: Words| {
        let lists = words.excerpt(&["typed"]);
        (words.code(), Vocabulary::new(|name| lists.get(&format!("typed.{name}")).unwrap_or_default()))
    };
    Words::all().map(load).collect()
});

/// Anyone may use these words. They rank after those of the player's own languages and of English.
static SHARED: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary::shared(LANGUAGES.iter().map(|(_, words)| words)));

/// Returns the language that a player has chosen, if any, and then their Discord's.
fn languages<'a>(preferences: &'a Preferences, locale: &'a str) -> impl Iterator<Item = &'a str> {
    preferences.language.as_deref().into_iter().chain([locale])
}

fn own_alphabets<'a>(preferences: &'a Preferences, locale: &'a str) -> impl Iterator<Item = Alphabet> + 'a {
    languages(preferences, locale).map(Alphabet::of).filter(|&alphabet| alphabet != Alphabet::ENGLISH)
}

/// Returns the letters that the choice "Mine" stands for.
pub fn own_letters(preferences: &Preferences, locale: &str) -> Alphabet {
    own_alphabets(preferences, locale).next().unwrap_or(Alphabet::ENGLISH)
}

/// Returns the letters that a player has asked for, if any.
pub fn chosen_letters(preferences: &Preferences, locale: &str) -> Option<Alphabet> {
    match preferences.notation {
        Notation::Both => None,
        Notation::English => Some(Alphabet::ENGLISH),
        Notation::Mine => Some(own_letters(preferences, locale)),
    }
}

/// Returns the dialect of a player with these preferences and this Discord locale.
pub fn of(preferences: &Preferences, locale: &str) -> Dialect {
    let borrowed = (own_letters(preferences, locale) == Alphabet::ENGLISH).then(|| Alphabet::of(BORROWED));
    let others = own_alphabets(preferences, locale).chain(borrowed);
    let dialect = match chosen_letters(preferences, locale) {
        None => others.fold(Dialect::default(), Dialect::or),
        Some(chosen) => [Alphabet::ENGLISH].into_iter().chain(others).fold(Dialect::only(chosen), Dialect::or_else),
    };
    let vocabulary = |words: Words| LANGUAGES.iter().find(|(code, _)| *code == words.code()).map(|(_, found)| found);
    let spoken = languages(preferences, locale).filter_map(Words::find).filter(|&words| words != Words::english());
    let dialect = spoken.filter_map(vocabulary).fold(dialect, Dialect::speaking);
    vocabulary(Words::english()).into_iter().chain([&*SHARED]).fold(dialect, Dialect::with_words)
}

#[cfg(any(test, fuzzing))]
pub fn samples() -> &'static [Dialect] {
    static SAMPLES: LazyLock<[Dialect; 6]> = LazyLock::new(|| {
        let both = Preferences::default();
        let mine = Preferences { notation: Notation::Mine, ..Preferences::default() };
        [of(&both, "en-US"), of(&both, "cs"), of(&both, "de"), of(&both, "ru"), of(&both, "vi"), of(&mine, "fr")]
    });
    &*SAMPLES
}

#[cfg(test)]
mod tests;
