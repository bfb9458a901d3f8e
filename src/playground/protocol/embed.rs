//! The cards under a message's text.

use serde::{Deserialize, Serialize};

use super::{Refusal, ensure, ensure_length, or_empty};

/// An embed's pictures name a file of the message as `attachment://name`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Embed {
    pub author: Option<Author>,
    pub title: Option<String>,
    pub url: Option<String>,
    pub description: Option<String>,
    #[serde(default, deserialize_with = "or_empty")]
    pub fields: Vec<Field>,
    pub image: Option<Picture>,
    pub thumbnail: Option<Picture>,
    pub footer: Option<Footer>,
    pub timestamp: Option<String>,
    pub color: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Author {
    pub name: String,
    pub url: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    pub value: String,
    #[serde(default, deserialize_with = "or_empty")]
    pub inline: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub url: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Footer {
    pub text: String,
}

impl Embed {
    /// Returns every text on the card, from the top down.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.limited_texts().map(|(_, text, _)| text)
    }

    pub(crate) fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.image.iter().chain(&self.thumbnail)
    }

    pub(crate) fn pictures_mut(&mut self) -> impl Iterator<Item = &mut Picture> {
        self.image.iter_mut().chain(&mut self.thumbnail)
    }

    fn limited_texts(&self) -> impl Iterator<Item = (&'static str, &str, usize)> {
        let head = [
            self.author.as_ref().map(|author| ("an embed's author", &*author.name, 256)),
            self.title.as_deref().map(|title| ("an embed's title", title, 256)),
            self.description.as_deref().map(|description| ("an embed's description", description, 4096)),
        ];
        let fields = self
            .fields
            .iter()
            .flat_map(|field| [("a field's name", &*field.name, 256), ("a field", &*field.value, 1024)]);
        let footer = self.footer.as_ref().map(|footer| ("an embed's footer", &*footer.text, 2048));
        head.into_iter().flatten().chain(fields).chain(footer)
    }

    pub(crate) fn check_all(embeds: &[Self]) -> Result<(), Refusal> {
        ensure(embeds.len() <= 10, "a message has at most 10 embeds")?;
        for embed in embeds {
            ensure(embed.fields.len() <= 25, "an embed has at most 25 fields")?;
            ensure(embed.color.is_none_or(|color| color <= 0xff_ffff), "a colour has 24 bits")?;
            ensure(embed.texts().any(|text| !text.is_empty()) || embed.pictures().count() > 0, "an embed is empty")?;
            embed.limited_texts().try_for_each(|(what, text, most)| ensure_length(what, text, 0..=most))?;
        }
        let total: usize = embeds.iter().flat_map(Self::texts).map(|text| text.chars().count()).sum();
        ensure(total <= 6000, "a message's embeds have at most 6000 characters together")
    }
}
