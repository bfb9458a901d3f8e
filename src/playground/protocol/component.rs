//! Buttons, menus, text inputs and the modals that hold them.

use serde::{Deserialize, Serialize};

use super::{Id, Refusal, distinct, ensure, ensure_length, or_empty};

const LINK_STYLE: u8 = 5;

numbered! {
    /// Only the components of the classic layout are known, in which each sits in a row.
    ComponentKind { Row = 1, Button = 2, Menu = 3, TextInput = 4, UserMenu = 5 }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    #[serde(rename = "type")]
    kind: ComponentKind,
    pub components: Vec<Component>,
}

/// A component is a button, a menu or a text input, and has the fields of all three as Discord sends them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Component {
    #[serde(rename = "type")]
    pub kind: ComponentKind,
    pub custom_id: Option<String>,
    pub label: Option<String>,
    pub style: Option<u8>,
    pub emoji: Option<Emoji>,
    pub url: Option<String>,
    #[serde(default, deserialize_with = "or_empty")]
    pub disabled: bool,
    pub placeholder: Option<String>,
    #[serde(default, deserialize_with = "or_empty", skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<MenuOption>,
    pub min_values: Option<usize>,
    pub max_values: Option<usize>,
    pub value: Option<String>,
    pub required: Option<bool>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MenuOption {
    pub label: String,
    pub value: String,
    pub description: Option<String>,
    pub emoji: Option<Emoji>,
    #[serde(default, deserialize_with = "or_empty")]
    pub default: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Emoji {
    pub id: Option<Id>,
    pub name: Option<String>,
}

/// A modal is a form that the bot opens over the chat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Modal {
    pub custom_id: String,
    pub title: String,
    #[serde(rename = "components")]
    pub rows: Vec<Row>,
}

impl Row {
    /// Checks the rows of one message.
    pub(crate) fn check_all(rows: &[Self]) -> Result<(), Refusal> {
        Self::check_layout(rows)?;
        let mut components = rows.iter().flat_map(|row| &row.components);
        ensure(components.all(|item| item.kind != ComponentKind::TextInput), "a text input belongs in a modal")
    }

    fn check_layout(rows: &[Self]) -> Result<(), Refusal> {
        ensure(rows.len() <= 5, "there are at most 5 rows")?;
        for Self { kind, components } in rows {
            ensure(*kind == ComponentKind::Row, "a component must sit in a row")?;
            let room = if components.iter().all(|item| item.kind == ComponentKind::Button) { 5 } else { 1 };
            ensure((1..=room).contains(&components.len()), "a row holds 1 to 5 buttons, or one other component")?;
            components.iter().try_for_each(Component::check)?;
        }
        let ids = rows.iter().flat_map(|row| &row.components).filter_map(|item| item.custom_id.as_ref());
        ensure(distinct(ids), "a custom_id is used twice")
    }
}

impl Component {
    /// Returns what a person would call it: its label, placeholder or emoji.
    pub fn name(&self) -> &str {
        let emoji = self.emoji.as_ref().and_then(|emoji| emoji.name.as_deref());
        self.label.as_deref().or(self.placeholder.as_deref()).or(emoji).unwrap_or_default()
    }

    fn check(&self) -> Result<(), Refusal> {
        if self.style == Some(LINK_STYLE) {
            let url = self.url.as_deref().unwrap_or_default();
            ensure(self.custom_id.is_none(), "a link button has no custom_id")?;
            ensure(["https://", "http://", "discord://"].iter().any(|s| url.starts_with(s)), "a link needs a URL")?;
            ensure_length("a button's URL", url, 1..=512)?;
        } else {
            ensure(self.url.is_none(), "only a link button has a URL")?;
            ensure_length("a custom_id", self.custom_id.as_deref().unwrap_or_default(), 1..=100)?;
        }
        self.emoji.iter().try_for_each(Emoji::check)?;
        let label = self.label.as_deref().unwrap_or_default();
        let placeholder = self.placeholder.as_deref().unwrap_or_default();
        match self.kind {
            ComponentKind::Row => Err(Refusal::invalid("a row cannot hold a row")),
            ComponentKind::Button => {
                ensure(matches!(self.style, Some(1..=LINK_STYLE)), "a button needs a style")?;
                ensure_length("a button's label", label, usize::from(self.emoji.is_none())..=80)
            }
            ComponentKind::Menu | ComponentKind::UserMenu => {
                ensure_length("a menu's placeholder", placeholder, 0..=150)?;
                self.check_options()
            }
            ComponentKind::TextInput => {
                ensure_length("an input's label", label, 1..=45)?;
                ensure_length("an input's placeholder", placeholder, 0..=100)?;
                ensure_length("an input's value", self.value.as_deref().unwrap_or_default(), 0..=4000)
            }
        }
    }

    fn check_options(&self) -> Result<(), Refusal> {
        let offered = if self.kind == ComponentKind::Menu { self.options.len() } else { 25 };
        ensure((1..=25).contains(&offered), "a menu has 1 to 25 options")?;
        let least = self.min_values.unwrap_or(1);
        let most = self.max_values.unwrap_or(1);
        ensure(least <= most && most <= offered, "a menu asks for more picks than it can take")?;
        ensure(distinct(self.options.iter().map(|option| &option.value)), "a menu's value is used twice")?;
        self.options.iter().try_for_each(|option| {
            ensure_length("an option's label", &option.label, 1..=100)?;
            ensure_length("an option's value", &option.value, 1..=100)?;
            ensure_length("an option's description", option.description.as_deref().unwrap_or_default(), 0..=100)?;
            option.emoji.iter().try_for_each(Emoji::check)
        })
    }
}

impl Emoji {
    /// Without Unicode's whole list, this catches the usual slips: words, plain arrows and the figurines.
    fn check(&self) -> Result<(), Refusal> {
        let is_text = |c: char| c.is_ascii() || matches!(c, '←'..='↓' | '♔'..='♞' | '\u{fe0f}');
        let name = self.name.as_deref().unwrap_or_default();
        ensure(self.id.is_some() || !name.chars().all(is_text), &format!("{name:?} is not an emoji"))
    }
}

impl Modal {
    pub fn inputs(&self) -> impl Iterator<Item = &Component> {
        self.rows.iter().flat_map(|row| &row.components)
    }

    pub(crate) fn check(&self) -> Result<(), Refusal> {
        ensure_length("a custom_id", &self.custom_id, 1..=100)?;
        ensure_length("a modal's title", &self.title, 1..=45)?;
        ensure(!self.rows.is_empty(), "a modal needs an input")?;
        ensure(self.inputs().all(|input| input.kind == ComponentKind::TextInput), "a modal's rows hold text inputs")?;
        Row::check_layout(&self.rows)
    }
}
