//! The board's colour schemes.

/// A theme is a colour scheme for the board. The pieces are the same in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    #[default]
    Brown,
    Green,
    Blue,
    /// This one is for low vision and colour blindness: every mark has a shape of its own.
    Contrast,
}

impl Theme {
    pub const ALL: [Theme; 4] = [Theme::Brown, Theme::Green, Theme::Blue, Theme::Contrast];

    /// Returns the name under which a choice of this theme is kept.
    pub fn name(self) -> &'static str {
        ["brown", "green", "blue", "contrast"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Theme> {
        Theme::ALL.into_iter().find(|theme| theme.name() == name)
    }

    pub(super) fn style(self) -> Style {
        let brown = Style {
            plain: SquareShades::hex(0xf0dab8, 0xb68a64),
            moved: SquareShades::hex(0xe9e07c, 0xc0ac48),
            selected: SquareShades::hex(0x9fc48a, 0x749a5a),
            coordinates: SquareShades::hex(0x855a36, 0xfff3df),
            dot: Rgb::hex(0x1c5a2c),
            dot_opacity: 0.6,
            check: Rgb::hex(0xee1010),
            threat: Rgb::hex(0xcc2222),
            good: Rgb::hex(0x1a8434),
            plain_arrow: Rgb::hex(0x3c4c64),
            shaped_marks: false,
        };
        match self {
            Theme::Brown => brown,
            Theme::Green => Style {
                plain: SquareShades::hex(0xeeeed6, 0x7c9c62),
                moved: SquareShades::hex(0xf3ec88, 0xbcc250),
                selected: SquareShades::hex(0x9cd0d4, 0x5ca4a4),
                coordinates: SquareShades::hex(0x4c6c38, 0xfafae8),
                dot: Rgb::hex(0x123c40),
                good: Rgb::hex(0x08642c),
                ..brown
            },
            Theme::Blue => Style {
                plain: SquareShades::hex(0xe0e7ee, 0x7f9fbb),
                moved: SquareShades::hex(0xd4e498, 0x9cbc78),
                selected: SquareShades::hex(0x94ccb8, 0x58a090),
                coordinates: SquareShades::hex(0x456784, 0xf8fbff),
                dot: Rgb::hex(0x14484c),
                ..brown
            },
            Theme::Contrast => Style {
                plain: SquareShades::hex(0xeeeeee, 0x8494a8),
                moved: SquareShades::hex(0xffe866, 0xe8c020),
                selected: SquareShades::hex(0xa8dcff, 0x68b8f0),
                coordinates: SquareShades::hex(0x111111, 0x111111),
                dot: Rgb::hex(0x111111),
                dot_opacity: 1.0,
                check: Rgb::hex(0xe03000),
                threat: Rgb::hex(0xc83200),
                good: Rgb::hex(0x0040c0),
                plain_arrow: Rgb::hex(0x222222),
                shaped_marks: true,
            },
        }
    }
}

/// Says how a theme draws each thing.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub plain: SquareShades,
    pub moved: SquareShades,
    pub selected: SquareShades,
    pub coordinates: SquareShades,
    pub dot: Rgb,
    pub dot_opacity: f32,
    pub check: Rgb,
    pub threat: Rgb,
    pub good: Rgb,
    pub plain_arrow: Rgb,
    /// Tells whether marks are also told apart by frames and dashes, for those who cannot rely on hue.
    pub shaped_marks: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SquareShade {
    Light,
    Dark,
}

impl SquareShade {
    pub const ALL: [SquareShade; 2] = [SquareShade::Light, SquareShade::Dark];

    /// The top left square is light from either side.
    pub fn at(column: usize, row: usize) -> SquareShade {
        SquareShade::ALL[(column + row) % 2]
    }
}

/// Holds one colour for light squares and one for dark.
#[derive(Clone, Copy)]
pub(super) struct SquareShades([Rgb; 2]);

impl SquareShades {
    fn hex(light: u32, dark: u32) -> SquareShades {
        SquareShades([Rgb::hex(light), Rgb::hex(dark)])
    }

    pub fn on(self, shade: SquareShade) -> Rgb {
        self.0[shade as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const fn hex(hex: u32) -> Rgb {
        let [_, red, green, blue] = hex.to_be_bytes();
        Rgb([red, green, blue])
    }

    /// Returns this colour under a coat of `top`, whose opacity runs from 0 to 1.
    pub fn under(self, top: Rgb, opacity: f32) -> Rgb {
        let mix = |i: usize| (f32::from(self.0[i]) * (1.0 - opacity) + f32::from(top.0[i]) * opacity).round() as u8;
        Rgb([mix(0), mix(1), mix(2)])
    }
}
