//! The bot's token, which no `Debug` or error shows.

use std::fmt;

#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoToken {
    #[error("DISCORD_TOKEN is not set")]
    Unset,
    #[error("DISCORD_TOKEN is not set. There is a file .env.txt here: rename it to .env")]
    MisnamedFile,
    #[error("DISCORD_TOKEN still holds the example's placeholder")]
    Placeholder,
    #[error("DISCORD_TOKEN has a space or another character that no token has. Copy it again")]
    Garbled,
}

impl Token {
    pub const HOW_TO_GET: &str = "To get a token, open https://discord.com/developers/applications, create or pick an \
        application, and press Reset Token on its Bot page. Put it in a file named .env as DISCORD_TOKEN=…";

    pub fn new(text: &str) -> Result<Token, NoToken> {
        let token = match text.split_whitespace().collect::<Vec<_>>()[..] {
            _ if is_placeholder(text) => return Err(NoToken::Placeholder),
            [token] => token,
            [prefix, token] if prefix.eq_ignore_ascii_case("bot") => token,
            _ => return Err(NoToken::Garbled),
        };
        if token.bytes().all(|byte| byte.is_ascii_graphic()) {
            Ok(Token(token.to_owned()))
        } else {
            Err(NoToken::Garbled)
        }
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    pub fn with_prefix(&self, prefix: &str) -> Token {
        Token(format!("{prefix}{}", self.0))
    }

    /// Returns a sentence, with a space before it, if this looks like one of the other values that the developer portal
    /// shows.
    pub fn likely_mistake(&self) -> &'static str {
        match self.0.len() {
            _ if self.0.bytes().all(|byte| byte.is_ascii_digit()) => {
                " It looks like the Application ID, not the token."
            }
            64 if !self.0.contains('.') => " It looks like the Public Key, not the token.",
            32 if !self.0.contains('.') => " It looks like the Client Secret, not the token.",
            _ => "",
        }
    }
}

fn is_placeholder(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    text == "…" || (text.contains("your") && text.contains("token"))
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}
