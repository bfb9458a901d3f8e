//! The parts of a game viewer's button ids. They hold all of its state.

use std::fmt;
use std::str::FromStr;

use crate::bot::buttons::UnknownButton;
use crate::model::Source;
use crate::notation::pgn::MAIN_LINE;
use crate::rules::Color;

/// A spot is what a viewer shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub source: Source,
    /// This is the number of a variation, or that of the main line.
    pub line: usize,
    pub ply: usize,
    pub bottom: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    First,
    Previous,
    Next,
    Last,
    /// Goes to the spot itself.
    Jump,
    Flip,
    Gif,
    Share,
    ShareGif,
    /// Opens a new private viewer from a shared message.
    Open,
    Present,
    /// Returns from a variation to where it began.
    Leave,
}

const CONTROLS: [(Control, &str); 12] = [
    (Control::First, "first"),
    (Control::Previous, "previous"),
    (Control::Next, "next"),
    (Control::Last, "last"),
    (Control::Jump, "jump"),
    (Control::Flip, "flip"),
    (Control::Gif, "gif"),
    (Control::Share, "share"),
    (Control::ShareGif, "share-gif"),
    (Control::Open, "open"),
    (Control::Present, "present"),
    (Control::Leave, "leave"),
];

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(CONTROLS[*self as usize].1)
    }
}

impl FromStr for Control {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Control, UnknownButton> {
        CONTROLS.into_iter().find(|&(_, name)| name == text).map(|(control, _)| control).ok_or(UnknownButton)
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Source::Game(game) => write!(f, "{game}"),
            Source::Upload { upload, number } => write!(f, "{upload}-{number}"),
        }
    }
}

impl FromStr for Source {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Source, Self::Err> {
        Ok(match text.split_once('-') {
            None => Source::Game(text.parse()?),
            Some((upload, number)) => Source::Upload { upload: upload.parse()?, number: number.parse()? },
        })
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = if self.line == MAIN_LINE { String::new() } else { format!("v{}", self.line) };
        write!(f, "{}.{}{line}{}", self.source, self.ply, self.bottom.pick('w', 'b'))
    }
}

impl FromStr for Spot {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Spot, UnknownButton> {
        let read = |bottom: Color| {
            let (source, ply) = text.strip_suffix(bottom.pick('w', 'b'))?.split_once('.')?;
            let (ply, line) = match ply.split_once('v') {
                Some((ply, line)) => (ply, line.parse().ok()?),
                None => (ply, MAIN_LINE),
            };
            Some(Spot { source: source.parse().ok()?, line, ply: ply.parse().ok()?, bottom })
        };
        Color::ALL.into_iter().find_map(read).ok_or(UnknownButton)
    }
}

#[cfg(test)]
mod tests {
    use super::Control::*;
    use super::*;
    use crate::bot::study::buttons::StudyButton;
    use crate::model::GameId;

    #[test]
    fn released_ids_keep_their_meaning() {
        let names = "first previous next last jump flip gif share share-gif open present".split(' ');
        for (name, control) in names.zip([First, Previous, Next, Last, Jump, Flip, Gif, Share, ShareGif, Open, Present])
        {
            let spot = Spot { source: Source::Game(GameId(7)), line: MAIN_LINE, ply: 12, bottom: Color::Black };
            let (id, button) = (format!("replay:7.12b:{name}"), StudyButton::Replay { spot, control });
            assert_eq!(button.to_string(), id);
            assert_eq!(id.parse(), Ok(button));
        }
        let spot = Spot { source: "9-3".parse().unwrap(), line: 4, ply: 12, bottom: Color::White };
        crate::bot::buttons::assert_released([(
            "replay:9-3.12v4w:leave",
            StudyButton::Replay { spot, control: Leave },
        )]);
    }
}
