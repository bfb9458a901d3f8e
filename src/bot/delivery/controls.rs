//! What a player can press or pick: the buttons and menus under a message, and the suggestions for an option.

/// One line of controls under a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Buttons(Vec<LabelledButton>),
    Menu(Menu),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LabelledButton {
    /// The id comes back when the button is pressed.
    pub id: String,
    pub label: String,
    pub style: Style,
    pub is_disabled: bool,
}

/// A button's colour, by Discord's number for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary = 1,
    Secondary = 2,
    Success = 3,
    Danger = 4,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    /// The id only tells the menus of one message apart.
    pub id: String,
    pub placeholder: String,
    pub options: Vec<MenuOption>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuOption {
    /// The id comes back when the option is picked.
    pub id: String,
    pub label: String,
    /// The description is a second line, and may be empty.
    pub description: String,
}

/// A form asks for one line of text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    /// The id comes back with the text.
    pub id: String,
    pub title: String,
    pub label: String,
}

/// What is offered while somebody types a command's option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// Some clients send this in place of the value, so it reads the same.
    pub label: String,
    pub value: String,
}

impl Row {
    /// Makes as many rows as it takes, `width` buttons to each.
    pub fn split(buttons: impl IntoIterator<Item = LabelledButton>, width: usize) -> Vec<Row> {
        Vec::from_iter(buttons).chunks(width.max(1)).map(|row| Row::Buttons(row.to_vec())).collect()
    }

    pub fn menu(id: &str, placeholder: String, options: impl IntoIterator<Item = MenuOption>) -> Row {
        Row::Menu(Menu { id: id.to_owned(), placeholder, options: options.into_iter().collect() })
    }
}

impl LabelledButton {
    pub fn style(self, style: Style) -> LabelledButton {
        LabelledButton { style, ..self }
    }

    pub fn disabled(self, is_disabled: bool) -> LabelledButton {
        LabelledButton { is_disabled, ..self }
    }
}
