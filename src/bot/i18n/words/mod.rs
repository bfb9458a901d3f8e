//! Every word that players see, from the Fluent files in `assets/locales`.

mod files;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentValue};

pub use self::files::Excerpt;
use self::files::{Catalogue, SOURCES};
use crate::notation::letters::Alphabet;

const ENGLISH: &str = "en";

/// These are the words of one language, and the piece letters and names of commands that go with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words {
    language: usize,
    commands: usize,
    pub letters: Alphabet,
}

/// Formats a message, as in `say!(words, "message-id", variable = value, …)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

impl Words {
    pub fn all() -> impl Iterator<Item = Words> {
        (0..SOURCES.len()).map(Words::at)
    }

    fn at(language: usize) -> Words {
        static LETTERS: LazyLock<Vec<Alphabet>> =
            LazyLock::new(|| SOURCES.iter().map(|(code, _)| Alphabet::of(code)).collect());
        Words { language, commands: language, letters: LETTERS[language] }
    }

    pub fn with_letters(self, letters: Alphabet) -> Words {
        Words { letters, ..self }
    }

    /// Names commands as a Discord in that language shows them.
    pub fn with_commands_of(self, other: Words) -> Words {
        Words { commands: other.language, ..self }
    }

    pub fn english() -> Words {
        Words::find(ENGLISH).unwrap_or_else(|| Words::at(0))
    }

    /// Returns the language of a Discord locale such as `en-GB`, if we speak it.
    pub fn find(locale: &str) -> Option<Words> {
        let with_code = |code: &str| SOURCES.iter().position(|&(own, _)| own == code).map(Words::at);
        with_code(locale).or_else(|| with_code(locale.split_once('-')?.0))
    }

    pub fn of(locale: &str) -> Words {
        Words::find(locale).unwrap_or_else(Words::english)
    }

    pub fn code(self) -> &'static str {
        SOURCES[self.language].0
    }

    /// Returns the messages whose ids begin with one of these. They must refer to no others.
    pub fn excerpt(self, beginnings: &[&str]) -> Excerpt {
        Excerpt::of(self.language, beginnings)
    }

    /// Formats a message, in English if the language lacks it.
    pub fn format(self, id: &str, arguments: Vec<(&str, FluentValue)>) -> String {
        self.format_or(Words::english(), id, arguments)
    }

    /// Formats a message that has no variables, if this language has it.
    pub fn own(self, id: &str) -> Option<String> {
        Catalogue::of(self.language, self.commands).format(id, &FluentArgs::new())
    }

    fn format_or(self, fallback: Words, id: &str, arguments: Vec<(&str, FluentValue)>) -> String {
        let arguments = FluentArgs::from_iter(arguments);
        let in_language = |words: Words| Catalogue::of(words.language, self.commands).format(id, &arguments);
        let text = in_language(self).or_else(|| in_language(fallback));
        debug_assert!(text.is_some(), "no message {id}");
        text.unwrap_or_else(|| {
            tracing::error!(id, "a message is missing");
            "…".to_owned()
        })
    }

    /// Joins items as in "a, b and c".
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        match items.pop() {
            Some(last) if !items.is_empty() => say!(self, "list-and", most = items.join(", "), last = last),
            only => only.unwrap_or_default(),
        }
    }
}
