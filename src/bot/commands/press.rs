//! Which feature a button, an entry of a menu or a form goes to.

use std::fmt;
use std::str::FromStr;

use serenity::all::{ActionRowComponent, ComponentInteractionData, ComponentInteractionDataKind, ModalInteractionData};

use crate::bot::buttons::UnknownButton;
use crate::bot::events::buttons::EventButton;
use crate::bot::failure::{Failure, Handled};
use crate::bot::people::buttons::PeopleButton;
use crate::bot::play::buttons::PlayButton;
use crate::bot::puzzles::buttons::PuzzleButton;
use crate::bot::request::Request;
use crate::bot::study::buttons::StudyButton;
use crate::bot::{events, people, play, puzzles, study};

#[derive(Debug, PartialEq, Eq)]
pub enum AnyButton {
    Play(PlayButton),
    Event(EventButton),
    Puzzle(PuzzleButton),
    Study(StudyButton),
    People(PeopleButton),
}

pub async fn press(request: &Request, click: &ComponentInteractionData) -> Handled {
    let id = match &click.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().ok_or(Failure::Outdated)?,
        _ => &click.custom_id,
    };
    match id.parse().map_err(|_| Failure::Outdated)? {
        AnyButton::Play(button) => play::commands::press(request, button).await,
        AnyButton::Event(button) => events::commands::press(request, button).await,
        AnyButton::Puzzle(button) => puzzles::commands::press(request, button).await,
        AnyButton::Study(button) => study::commands::press(request, button).await,
        AnyButton::People(button) => people::commands::press(request, button).await,
    }
}

/// Takes a form that has been filled in. Its id is that of the button which opened it.
pub async fn submit(request: &Request, form: &ModalInteractionData) -> Handled {
    let text = form.components.iter().flat_map(|row| &row.components).find_map(|component| match component {
        ActionRowComponent::InputText(input) => input.value.as_deref(),
        _ => None,
    });
    match form.custom_id.parse() {
        Ok(PeopleButton::AskUsername { site }) => {
            people::commands::accounts::begin(request, Some(site.0), text.unwrap_or_default()).await
        }
        _ => Err(Failure::Outdated),
    }
}

impl FromStr for AnyButton {
    type Err = UnknownButton;

    fn from_str(id: &str) -> Result<AnyButton, UnknownButton> {
        id.parse()
            .map(AnyButton::Play)
            .or_else(|_| id.parse().map(AnyButton::Event))
            .or_else(|_| id.parse().map(AnyButton::Puzzle))
            .or_else(|_| id.parse().map(AnyButton::Study))
            .or_else(|_| id.parse().map(AnyButton::People))
    }
}

impl fmt::Display for AnyButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            AnyButton::Play(button) => button.fmt(f),
            AnyButton::Event(button) => button.fmt(f),
            AnyButton::Puzzle(button) => button.fmt(f),
            AnyButton::Study(button) => button.fmt(f),
            AnyButton::People(button) => button.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::bot::buttons::Button;

    #[test]
    fn no_two_buttons_share_a_name() {
        let mut seen = HashSet::new();
        for name in
            [PlayButton::NAMES, EventButton::NAMES, PuzzleButton::NAMES, StudyButton::NAMES, PeopleButton::NAMES]
                .concat()
        {
            assert!(seen.insert(name), "{name}");
        }
    }

    #[test]
    fn any_other_id_is_unknown() {
        for id in ["", "draw", "draw:", "draw:x", "draw:7:7", "yes:7", "stay:1", "accept:-1", "other:7"] {
            assert_eq!(id.parse::<AnyButton>(), Err(UnknownButton), "{id}");
        }
    }
}
