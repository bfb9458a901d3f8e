//! Decodes the charts and looks at their pixels.

use std::io::Cursor;
use std::ops::Range;
use std::sync::LazyLock;

use super::curves::{CHANCES_PLOT, MAX_MARKS, spread, ticks};
use super::*;

static RENDERER: LazyLock<Renderer> = LazyLock::new(|| Renderer::new().unwrap());

#[derive(PartialEq)]
struct Image(Vec<[u8; 3]>);

impl Image {
    fn of(chart: &Chart) -> Image {
        let mut reader = png::Decoder::new(Cursor::new(RENDERER.chart(chart).unwrap())).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        assert_eq!((frame.width, frame.height, frame.color_type), (720, 420, png::ColorType::Rgb));
        Image(bytes.as_chunks().0.to_vec())
    }

    fn at(&self, x: usize, y: usize) -> String {
        let [red, green, blue] = self.0[y * 720 + x];
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    fn count(&self, color: &str, xs: Range<usize>, ys: Range<usize>) -> usize {
        ys.map(|y| xs.clone().filter(|&x| self.at(x, y) == color).count()).sum()
    }

    /// Returns how far down the curve crosses a column.
    fn curve(&self, x: usize) -> usize {
        (0..420).find(|&y| self.at(x, y) == LINE).expect("the curve")
    }
}

fn rated(ratings: &[f32], first: &str, last: &str) -> Image {
    Image::of(&Chart::Rating { ratings: ratings.to_vec(), first: first.to_owned(), last: last.to_owned() })
}

fn game(white: &[f32], marks: &[usize], first_ply: u32) -> Image {
    Image::of(&Chart::Chances { white: white.to_vec(), marks: marks.to_vec(), first_ply })
}

#[test]
fn a_higher_rating_stands_higher() {
    let image = rated(&[1400.0, 1700.0, 1550.0], "", "");
    let [start, peak, end] = [108, 345, 530].map(|x| image.curve(x));
    assert!(peak < end && end < start, "{start} {peak} {end}");
    assert!(image.count(LABEL, 0..100, 0..380) > 1000, "the ticks are numbered");
}

#[test]
fn a_flat_series_and_a_lone_rating_are_level_lines_in_the_middle() {
    for ratings in [&[1500.0][..], &[1500.0; 30]] {
        let image = rated(ratings, "", "");
        assert_eq!([120, 400, 560].map(|x| image.curve(x)), [189; 3]);
    }
}

#[test]
fn captions_stand_at_their_ends_and_the_same_one_only_once() {
    let written = |first, last| {
        let image = rated(&[1500.0, 1520.0], first, last);
        [100..390, 400..720].map(|xs| image.count(LABEL, xs, 372..420) > 0)
    };
    assert_eq!(written("1. září 2026", ""), [true, false]);
    assert_eq!(written("1 May", "2 May"), [true, true]);
    assert_eq!(written("1 May", "1 May"), [false, true]);
}

#[test]
fn captions_stay_text() {
    let image = rated(&[1500.0], "<tspan fill='red'>&\0\u{ffff}", &"</text>".repeat(10_000));
    assert!(image.count(LABEL, 110..390, 372..420) > 0);
    assert_eq!(image.count("#ff0000", 0..720, 372..420), 0);
}

#[test]
fn white_is_below_the_curve_and_black_above() {
    let image = game(&[0.9, 0.9, 0.1, 0.1], &[], 0);
    assert_eq!([45, 100, 193, 300].map(|y| image.at(100, y)), [BLACK, WHITE, MIDLINE, WHITE]);
    assert_eq!([45, 193, 300, 345].map(|y| image.at(600, y)), [BLACK, MIDLINE, BLACK, WHITE]);
    assert_eq!(image.at(5, 5), BACKGROUND);
}

#[test]
fn a_mark_is_a_dot_on_the_curve_under_its_number() {
    let white = [0.5, 0.5, 0.25, 0.5, 0.5];
    let image = game(&white, &[2], 0);
    assert_eq!(image.at(364, 287), MARK);
    assert!(image.count("#ffffff", 345..375, 20..56) > 50);
    assert!(game(&white, &[1, 2], 0) != game(&white, &[2, 1], 0), "numbers follow the order given");
    assert!(game(&white, &[5, usize::MAX], 0) == game(&white, &[], 0));
}

#[test]
fn crowded_numbers_move_apart_and_stay_in_the_picture() {
    assert_eq!(spread(&[100.0, 105.0, 400.0, 685.0, 690.0], 690.0), [100.0, 154.0, 400.0, 636.0, 690.0]);
    assert!(spread(&[CHANCES_PLOT.right; MAX_MARKS], CHANCES_PLOT.right)[0] >= CHANCES_PLOT.left);
}

#[test]
fn move_numbers_stand_under_whites_moves() {
    let ticked = |first_ply| {
        let image = game(&[0.5; 5], &[], first_ply);
        [30, 195, 360, 525, 690].map(|x| image.at(x, 362) == LABEL)
    };
    assert_eq!(ticked(0), [false, true, false, true, false]);
    assert_eq!(ticked(41), [true, false, true, false, true]);
}

#[test]
fn ticks_are_round() {
    assert!(ticks(1470.0, 1530.0, 6).eq([1480, 1500, 1520]));
    assert!(ticks(1312.4, 1777.0, 6).eq([1400, 1500, 1600, 1700]));
    assert!(ticks(0.5, 23.0, 8).eq([5, 10, 15, 20]));
    assert_eq!(ticks(0.5, 0.5, 8).count(), 0);
}

#[test]
fn what_is_no_number_is_passed_over() {
    assert!(rated(&[1500.0, f32::NAN, f32::INFINITY, 1600.0], "a", "b") == rated(&[1500.0, 1600.0], "a", "b"));
    assert!(game(&[f32::NAN, 7.0, f32::NAN, -7.0], &[], 0) == game(&[0.5, 1.0, 1.0, 0.0], &[], 0));
}

#[test]
fn empty_and_huge_series_are_drawn() {
    assert!(rated(&[], "a", "b") == rated(&[f32::NAN], "a", "b"));
    assert!(game(&[], &[0], 0) == game(&[0.5], &[], 0));
    let huge: Vec<f32> = (0..100_000).map(|index| if index < 50_000 { f32::MIN } else { f32::MAX }).collect();
    for image in [rated(&huge, "", ""), game(&huge, &[99_999; 1000], u32::MAX)] {
        assert!(image.curve(200) > image.curve(550) + 200);
    }
}

#[test]
fn tables_and_brackets_show_each_result_and_take_any_name() {
    let count = |chart: Chart, shade: Shade| {
        let mut reader = png::Decoder::new(Cursor::new(RENDERER.chart(&chart).unwrap())).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut bytes).unwrap();
        let color = u32::from_str_radix(&shade.color()[1..], 16).unwrap().to_be_bytes();
        bytes.chunks(3).filter(|pixel| **pixel == color[1..]).count()
    };
    let name = "</text>&\u{0}\u{ffff}漢W".repeat(9);
    let table = |wins: usize| {
        let marks = vec![Mark { text: "1", shade: Shade::Win, opponent: Some(256) }; wins];
        Chart::Crosstable {
            points: "<".into(),
            rows: vec![TableRow { number: 1, name: name.clone(), marks, points: "½".into() }],
        }
    };
    let [none, one, three] = [0, 1, 3].map(|wins| count(table(wins), Shade::Win));
    assert!(none == 0 && one > 1000 && three == 3 * one, "{none} {one} {three}");

    let bracket = |is_through: bool| {
        let contender = Contender { seed: 1, name: name.clone(), results: "½½1".into(), is_through, is_out: false };
        Chart::Bracket {
            rounds: vec![("<".into(), vec![[Some(contender), None]; 2]), ("Final".into(), vec![[None, None]])],
        }
    };
    assert!(count(bracket(false), Shade::Win) == 0 && count(bracket(true), Shade::Win) > 10_000);
}

#[test]
fn bars_stand_in_proportion_within_their_own_series() {
    let counts = vec![0, 3, 40, 999, 1000, 9949, 9950, 120_000, 60_000, 7, 80_000, 30_000];
    let labels = Vec::from_iter((1..=12).map(|week| format!("Nov {}", 2 * week)));
    let series = vec![("<Games>".to_owned(), counts), ("Players".to_owned(), (1..=12).collect())];
    let png = RENDERER.chart(&Chart::Bars { labels, series }).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    let image = Image(bytes.as_chunks().0.to_vec());
    let height = |column: usize| image.count(LINE, 52 + 56 * column..53 + 56 * column, 60..420);
    assert_eq!([0, 1, 7, 8].map(height), [0, 3, 100, 50]);
    assert_eq!(image.count(&image.at(0, 0), 698..720, 395..430), 22 * 35, "the margin beside the last label");
}
