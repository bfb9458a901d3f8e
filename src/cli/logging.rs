//! Logs, on standard error, with no token in them whatever `RUST_LOG` asks for.

use std::io::{self, IsTerminal, Write};

use tracing::{Level, Metadata};
use tracing_subscriber::filter::{EnvFilter, filter_fn};
use tracing_subscriber::prelude::*;

use crate::bot;
use crate::config::{Settings, Token};

/// usvg warns of each letter of a name that the font lacks, which no host can mend.
const NO_GLYPH_WARNINGS: &str = "usvg::text=error";

pub fn start(settings: &Settings, default_level: &str) {
    let token = settings.token.clone().ok();
    let output = tracing_subscriber::fmt::layer()
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        .with_writer(move || Censor(token.clone()));
    // Below warnings, and in their spans, the libraries log whole requests and gateway frames.
    let is_safe =
        |about: &Metadata| about.target().starts_with("sachmat") || (about.is_event() && *about.level() <= Level::WARN);
    // The host's filter goes on top of the default, since a mistyped level reads as a module's name and would silence
    // all else.
    let filters = [default_level, NO_GLYPH_WARNINGS].into_iter().chain(settings.log.as_deref());
    let wanted = EnvFilter::new(filters.collect::<Vec<_>>().join(","));
    let output = output.with_filter(wanted).with_filter(filter_fn(is_safe));
    tracing_subscriber::registry().with(output).with(bot::rejection_listener()).init();
}

/// Hides tokens in the log. It must be given one whole line at a time.
struct Censor(Option<Token>);

impl Write for Censor {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        io::stderr().write_all(censor(&String::from_utf8_lossy(line), self.0.as_ref()).as_bytes())?;
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stderr().flush()
    }
}

/// serenity quotes an event that it cannot read, and an interaction holds a token of its own.
fn censor(line: &str, token: Option<&Token>) -> String {
    let line = token.map_or_else(|| line.to_owned(), |token| line.replace(token.reveal(), "[hidden]"));
    let field = ["\"token\"", "\\\"token\\\""].into_iter().filter_map(|field| line.find(field)).min();
    field.map_or_else(|| line.clone(), |at| format!("{}[hidden]\n", &line[..at]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_kinds_of_token_are_hidden() {
        let token = Token::new("a.b.c").unwrap();
        assert_eq!(censor("Bot a.b.c failed\n", Some(&token)), "Bot [hidden] failed\n");
        assert_eq!(censor("bad: {\"id\":1,\"token\":\"xyz\"}\n", None), "bad: {\"id\":1,[hidden]\n");
    }
}
