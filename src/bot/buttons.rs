//! Button ids. Each says what it was made for, so it works after a restart and is refused once that has passed.
//!
//! Each feature lists its own in its `buttons`. Old messages keep their buttons for ever, so an id that has been
//! released must always read the same.

use std::fmt::Display;

use super::delivery::{LabelledButton, MenuOption, Style};

/// Declares an enum of buttons and both directions of their `name:field:field` form, so that the two cannot drift.
macro_rules! buttons {
    (pub enum $enum:ident; $($(#[$doc:meta])* $name:literal => $variant:ident { $($field:ident: $type:ty),* },)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum $enum {
            $($(#[$doc])* $variant { $($field: $type),* },)*
        }

        impl $crate::bot::buttons::Button for $enum {
            #[cfg(test)]
            const NAMES: &[&str] = &[$($name),*];
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {
                    $($enum::$variant { $($field),* } => {
                        f.write_str($name)?;
                        $(write!(f, ":{}", $field)?;)*
                    })*
                }
                Ok(())
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::bot::buttons::UnknownButton;

            fn from_str(id: &str) -> Result<$enum, Self::Err> {
                use $crate::bot::buttons::UnknownButton;

                let mut parts = id.split(':');
                let button = match parts.next() {
                    $(Some($name) => $enum::$variant {
                        $($field: parts.next().and_then(|part| part.parse().ok()).ok_or(UnknownButton)?),*
                    },)*
                    _ => return Err(UnknownButton),
                };
                if parts.next().is_none() { Ok(button) } else { Err(UnknownButton) }
            }
        }
    };
}
pub(super) use buttons;

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownButton;

/// What a press means. It is displayed as its id.
pub trait Button: Display {
    #[cfg(test)]
    const NAMES: &[&str];

    /// Makes a grey button.
    fn labelled(&self, label: String) -> LabelledButton {
        LabelledButton { id: self.to_string(), label, style: Style::Secondary, is_disabled: false }
    }

    /// Makes an entry of a menu. Picking it is the same as pressing the button.
    fn option(&self, label: String) -> MenuOption {
        MenuOption { id: self.to_string(), label, description: String::new() }
    }
}

#[cfg(test)]
pub fn assert_released<B>(released: impl IntoIterator<Item = (&'static str, B)>)
where
    B: Button + std::str::FromStr<Err = UnknownButton> + PartialEq + std::fmt::Debug,
{
    for (id, button) in released {
        assert_eq!(button.to_string(), id);
        assert_eq!(id.parse(), Ok(button));
    }
}
