//! A theme's palette, and painting with it.

use std::sync::OnceLock;

use super::art::OUTLINE;
use super::theme::{Rgb, SquareShade, Style};

/// An antialiased edge covers a pixel in this many steps. More would add bytes that no eye notices.
pub(super) const EDGE_STEPS: u8 = 5;
/// These are the pieces' five tones, and enough between them for smooth edges.
const GREYS: [u8; 10] = [0x11, 0x22, 0x33, 0x55, 0x77, 0x94, 0xb0, 0xcc, 0xe6, 0xff];
/// Arrows let a little of the pieces show through.
pub(super) const ARROW_OPACITY: f32 = 0.8;

/// A palette has up to 255 colours, which leaves an animation one index for transparency.
pub(super) struct Palette {
    colors: Vec<Rgb>,
}

impl Palette {
    /// Lists the blends that a board is made of, so that no picture has to be analysed for its colours.
    pub fn new(style: &Style) -> Palette {
        const WHITE: Rgb = Rgb::hex(0xffffff);
        let mut palette = Palette { colors: GREYS.map(|grey| Rgb([grey; 3])).to_vec() };
        for shade in SquareShade::ALL {
            let [plain, moved, selected] = [style.plain, style.moved, style.selected].map(|shades| shades.on(shade));
            for ground in [plain, moved, selected] {
                palette.add_ramp(ground, OUTLINE, EDGE_STEPS);
                palette.add_ramp(ground, ground.under(style.dot, style.dot_opacity), 3);
            }
            palette.add_ramp(plain, style.coordinates.on(shade), EDGE_STEPS);
            palette.add_ramp(plain, style.check, 24);
            palette.add_ramp(selected, style.check, 24);
            for arrow in [style.threat, style.good, style.plain_arrow] {
                palette.add_ramp(plain, plain.under(arrow, ARROW_OPACITY), EDGE_STEPS);
                palette.add_ramp(moved, moved.under(arrow, ARROW_OPACITY), 2);
            }
        }
        palette.add_ramp(style.check, OUTLINE, EDGE_STEPS);
        for arrow in [style.threat, style.good, style.plain_arrow] {
            palette.add_ramp(OUTLINE.under(arrow, ARROW_OPACITY), WHITE.under(arrow, ARROW_OPACITY), 7);
        }
        palette
    }

    fn add_ramp(&mut self, from: Rgb, to: Rgb, steps: u8) {
        for step in 0..=steps {
            let color = from.under(to, f32::from(step) / f32::from(steps));
            if !self.colors.contains(&color) {
                self.colors.push(color);
            }
        }
    }

    /// Returns the index of the colour that looks most like `wanted`.
    pub fn nearest(&self, Rgb(wanted): Rgb) -> u8 {
        let distance = |Rgb(color): Rgb| {
            let gap = |i: usize| i32::from(color[i]) - i32::from(wanted[i]);
            let (red, green, blue) = (gap(0), gap(1), gap(2));
            3 * red * red + 4 * green * green + 2 * blue * blue
        };
        (0..=u8::MAX).zip(&self.colors).min_by_key(|&(_, &color)| distance(color)).map_or(0, |(index, _)| index)
    }

    /// Returns the red, green and blue of each colour in turn, as image formats store them.
    pub fn bytes(&self) -> Vec<u8> {
        self.colors.iter().flat_map(|color| color.0).collect()
    }
}

/// Rounds a grey to one that every palette has, so that no piece picks up a theme's tint.
pub(super) fn piece_grey(level: u8) -> Rgb {
    Rgb([GREYS[usize::from(grey_indices()[usize::from(level)])]; 3])
}

/// Returns for each level of grey the index of the nearest one, which is the same in every palette.
pub(super) fn grey_indices() -> &'static [u8; 256] {
    static INDICES: OnceLock<[u8; 256]> = OnceLock::new();
    let nearest = |level: usize| (0..).zip(GREYS).min_by_key(|(_, grey)| grey.abs_diff(level as u8));
    INDICES.get_or_init(|| std::array::from_fn(|level| nearest(level).map_or(0, |(index, _)| index)))
}

/// Rounds a coverage of 0 to 255 to `0..=EDGE_STEPS`.
pub(super) fn edge_step(coverage: u8) -> u8 {
    ((u16::from(coverage) * u16::from(EDGE_STEPS) + 127) / 255) as u8
}

/// This is a colour to paint over indexed pixels. It remembers what it makes of each colour of one palette.
pub(super) struct Ink {
    color: Rgb,
    opacity: f32,
    blends: Vec<OnceLock<[u8; EDGE_STEPS as usize + 1]>>,
}

impl Ink {
    pub fn new(color: Rgb, opacity: f32) -> Ink {
        Ink { color, opacity, blends: vec![OnceLock::new(); 256] }
    }

    /// Returns the pixel after this ink has covered `coverage` 255ths of it.
    pub fn over(&self, palette: &Palette, pixel: u8, coverage: u8) -> u8 {
        let blends = self.blends[usize::from(pixel)].get_or_init(|| {
            let ground = palette.colors[usize::from(pixel)];
            std::array::from_fn(|step| {
                palette.nearest(ground.under(self.color, self.opacity * step as f32 / f32::from(EDGE_STEPS)))
            })
        });
        blends[usize::from(edge_step(coverage))]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::Theme;

    #[test]
    fn every_palette_leaves_an_index_free() {
        for theme in Theme::ALL {
            let colors = Palette::new(&theme.style()).colors.len();
            assert!(colors <= 255, "{theme:?} has {colors} colours");
        }
    }
}
