//! Decodes the PNGs and looks at their pixels.

mod variants;

use std::io::Cursor;
use std::sync::LazyLock;

use super::theme::SquareShade;
use super::*;
use crate::rules::{Bitboard, Board, ByColor, Color, Piece, Role, Square};

static RENDERER: LazyLock<Renderer> = LazyLock::new(|| Renderer::new().unwrap());

const CENTRE: (usize, usize) = (45, 45);
/// No piece, coordinate, frame or ring reaches this point of a square.
const BARE: (usize, usize) = (80, 10);
/// This point is on the base of every piece.
const BASE: (usize, usize) = (45, 73);

type Pixel = [u8; 3];

/// Holds a decoded board. Its squares are named as if White were below, so "a8" is always the top left one. A
/// panel is the file "i".
#[derive(PartialEq)]
struct Image(Vec<Pixel>);

impl Image {
    fn of(picture: &Picture) -> Image {
        let mut decoder = png::Decoder::new(Cursor::new(RENDERER.png(picture).unwrap()));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        let width = if picture.panel.is_some() { 810 } else { 720 };
        assert_eq!((frame.width, frame.height, frame.color_type), (width, 720, png::ColorType::Rgb));
        Image(bytes.as_chunks().0.to_vec())
    }

    fn row(&self, name: &str, y: usize) -> &[Pixel] {
        let name = name.as_bytes();
        let (left, top) = (usize::from(name[0] - b'a') * 90, usize::from(b'8' - name[1]) * 90);
        &self.0[(top + y) * self.0.len() / 720 + left..][..90]
    }

    fn at(&self, name: &str, (x, y): (usize, usize)) -> Pixel {
        self.row(name, y)[x]
    }

    fn square(&self, name: &str) -> Vec<Pixel> {
        (0..90).flat_map(|y| self.row(name, y)).copied().collect()
    }

    /// Returns which pixels of a square stand out from its ground.
    fn shape(&self, name: &str) -> Vec<bool> {
        let ground = lightness(self.at(name, BARE));
        self.square(name).into_iter().map(|pixel| lightness(pixel).abs_diff(ground) > 40).collect()
    }

    /// Returns the squares that differ between two images, in alphabetical order.
    fn changes(&self, other: &Image) -> Vec<String> {
        let mut names: Vec<_> = Square::all().map(|square| square.to_string()).collect();
        names.retain(|name| (0..90).any(|y| self.row(name, y) != other.row(name, y)));
        names.sort();
        names
    }
}

fn square(name: &str) -> Square {
    Square::from_name(name).unwrap()
}

fn lightness([red, green, blue]: Pixel) -> u32 {
    (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10
}

fn is_red([red, green, blue]: Pixel) -> bool {
    red > 180 && green < 100 && blue < 100
}

fn count(shape: &[bool]) -> usize {
    shape.iter().filter(|&&set| set).count()
}

fn difference<T: PartialEq>(a: &[T], b: &[T]) -> usize {
    a.iter().zip(b).filter(|(a, b)| a != b).count()
}

fn start(theme: Theme) -> Picture {
    Picture { theme, ..Picture::new(Board::standard()) }
}

fn empty(theme: Theme) -> Picture {
    Picture { theme, ..Picture::new(Board::EMPTY) }
}

fn alone(piece: Piece, name: &str) -> Picture {
    let mut board = Board::EMPTY;
    board.put(square(name), piece);
    Picture::new(board)
}

fn with_arrow(picture: Picture, from: &str, to: &str, kind: ArrowKind) -> Image {
    Image::of(&Picture { arrows: vec![Arrow::new(square(from), square(to), kind)], ..picture })
}

#[test]
fn each_player_has_a_light_square_at_the_right() {
    for theme in Theme::ALL {
        for bottom in Color::ALL {
            let image = Image::of(&Picture { bottom, ..empty(theme) });
            let (light, dark) = (image.at("h1", CENTRE), image.at("a1", CENTRE));
            assert!(lightness(light) > lightness(dark) + 60, "{theme:?}");
            for square in Square::all() {
                assert_eq!(image.at(&square.to_string(), CENTRE), if square.is_light() { light } else { dark });
            }
        }
    }
}

#[test]
fn the_chosen_side_is_at_the_bottom() {
    for (bottom, white, black) in [(Color::White, "e2", "e7"), (Color::Black, "e7", "e2")] {
        let image = Image::of(&Picture { bottom, ..start(Theme::Brown) });
        assert!(lightness(image.at(white, BASE)) > 240);
        assert!(lightness(image.at(black, BASE)) < 70);
    }
}

#[test]
fn the_board_is_turned_for_black_and_not_mirrored() {
    for (bottom, shown_on) in [(Color::White, "c2"), (Color::Black, "f7")] {
        let image = Image::of(&Picture { bottom, ..alone(Role::Knight.of(Color::White), "c2") });
        assert_eq!(image.changes(&Image::of(&Picture { bottom, ..empty(Theme::Brown) })), [shown_on]);
    }
}

#[test]
fn each_piece_is_its_own_drawing_on_both_shades() {
    let mut seen: Vec<Vec<Pixel>> = Vec::new();
    for name in ["d4", "e4"] {
        for color in Color::ALL {
            for role in Role::ALL {
                let pixels = Image::of(&alone(role.of(color), name)).square(name);
                assert!(seen.iter().all(|other| difference(other, &pixels) > 800), "{color:?} {role:?}");

                let file = format!("{}/assets/pieces/", env!("CARGO_MANIFEST_DIR"))
                    + &format!("{color:?}-{role:?}.svg").to_lowercase();
                let svg = std::fs::read_to_string(file).unwrap();
                let drawing = art::rasterise(&svg, 90, art::PIECE_SCALE, &Default::default()).unwrap();
                for (drawn, shown) in drawing.pixels().iter().zip(&pixels) {
                    assert!(!drawn.is_opaque() || drawn.green().abs_diff(shown[1]) < 20, "{color:?} {role:?}");
                }
                seen.push(pixels);
            }
        }
    }
}

#[test]
fn coordinates_run_along_the_left_and_bottom_edges_only() {
    for theme in Theme::ALL {
        let image = Image::of(&empty(theme));
        for name in Square::all().map(|square| square.to_string()) {
            let shape = image.shape(&name);
            let (upper, lower) = shape.split_at(45 * 90);
            assert_eq!(count(upper) > 40, name.starts_with('a'), "{theme:?} {name}");
            assert_eq!(count(lower) > 40, name.ends_with('1'), "{theme:?} {name}");
        }
    }
}

#[test]
fn coordinates_turn_with_the_board() {
    let white = Image::of(&empty(Theme::Brown));
    let black = Image::of(&Picture { bottom: Color::Black, ..empty(Theme::Brown) });
    for edge in [["b1", "c1", "d1", "e1", "f1", "g1"], ["a2", "a3", "a4", "a5", "a6", "a7"]] {
        for (name, opposite) in edge.into_iter().zip(edge.into_iter().rev()) {
            let most_alike = edge.into_iter().min_by_key(|other| difference(&white.shape(name), &black.shape(other)));
            assert_eq!(most_alike, Some(opposite));
        }
    }
}

#[test]
fn the_last_move_tints_its_two_squares() {
    for theme in Theme::ALL {
        for (bottom, squares) in [(Color::White, ["f3", "g1"]), (Color::Black, ["b8", "c6"])] {
            let picture = Picture { bottom, ..start(theme) };
            let plain = Image::of(&picture);
            let marked = Image::of(&Picture { last_move: Some((square("g1"), square("f3"))), ..picture });
            assert_eq!(marked.changes(&plain), squares);
            for name in squares {
                assert!(plain.at(name, BARE)[2] > marked.at(name, BARE)[2] + 15, "{theme:?} {name} is yellower");
            }
        }
    }
}

#[test]
fn a_checked_king_glows_red_from_behind() {
    for theme in Theme::ALL {
        for (bottom, name) in [(Color::White, "e8"), (Color::Black, "d1")] {
            let picture = Picture { bottom, ..start(theme) };
            let plain = Image::of(&picture);
            let checked = Image::of(&Picture { check: Some(square("e8")), ..picture });
            assert_eq!(checked.changes(&plain), [name]);
            assert!(checked.square(name).into_iter().filter(|&pixel| is_red(pixel)).count() > 500, "{theme:?}");
            assert_eq!(checked.at(name, BASE), plain.at(name, BASE));
        }
    }
}

#[test]
fn the_selected_square_shows_even_after_a_move_to_it() {
    for theme in Theme::ALL {
        let picture = Picture { last_move: Some((square("e4"), square("e2"))), ..start(theme) };
        let moved = Image::of(&picture);
        let selected = Image::of(&Picture { selected: Some(square("e2")), ..picture });
        assert_eq!(selected.changes(&moved), ["e2"]);
        assert_eq!(selected.at("e2", BARE), theme.style().selected.on(SquareShade::Light).0);
    }
}

#[test]
fn empty_squares_get_dots_and_occupied_ones_rings() {
    const RIM: (usize, usize) = (4, 45);
    for theme in Theme::ALL {
        let plain = Image::of(&start(theme));
        let dots: Bitboard = ["d4", "d7", "e4", "e7"].into_iter().map(square).collect();
        let marked = Image::of(&Picture { dots, ..start(theme) });
        assert_eq!(marked.changes(&plain), ["d4", "d7", "e4", "e7"]);
        for (name, darker, same) in [("d4", CENTRE, RIM), ("e4", CENTRE, RIM), ("d7", RIM, CENTRE), ("e7", RIM, CENTRE)]
        {
            assert!(lightness(marked.at(name, darker)) + 35 < lightness(plain.at(name, darker)), "{theme:?} {name}");
            assert_eq!(marked.at(name, same), plain.at(name, same));
        }
    }
}

#[test]
fn an_arrow_points_at_its_target_from_either_side() {
    for (bottom, tail, head) in [(Color::White, "d3", "d5"), (Color::Black, "e6", "e4")] {
        let picture = Picture { bottom, ..empty(Theme::Brown) };
        let plain = Image::of(&picture);
        let image = with_arrow(picture, "d3", "d5", ArrowKind::Threat);
        let widest = |name| (0..90).map(|y| difference(image.row(name, y), plain.row(name, y))).max().unwrap();
        assert_eq!(image.changes(&plain).len(), 3);
        assert!(widest(tail) > 10 && widest(head) > 2 * widest(tail));
    }
}

#[test]
fn arrows_are_red_green_and_neutral() {
    let [threat, good, played] =
        ArrowKind::ALL.map(|kind| with_arrow(empty(Theme::Brown), "a1", "h8", kind).at("d4", CENTRE));
    assert!(is_red(threat));
    assert!(good[1] > good[0] + 40 && good[1] > good[2] + 40);
    assert!(played[0].abs_diff(played[1]) < 20 && played[1].abs_diff(played[2]) < 20);
}

#[test]
fn a_slanting_arrow_has_soft_edges() {
    let mut colors = with_arrow(empty(Theme::Brown), "b2", "g4", ArrowKind::Good).square("d3");
    colors.sort_unstable();
    colors.dedup();
    assert!(colors.len() >= 5, "{colors:?}");
}

#[test]
fn arrows_reach_every_corner_and_one_without_length_is_a_ring() {
    let plain = Image::of(&start(Theme::Brown));
    for from in ["a1", "a8", "h1", "h8"] {
        for to in ["a1", "a8", "h1", "h8"] {
            let changes = with_arrow(start(Theme::Brown), from, to, ArrowKind::Good).changes(&plain);
            assert!(changes.iter().any(|name| name == to));
            assert_eq!(changes.len() == 1, from == to);
        }
    }
}

#[test]
fn themes_differ_in_their_squares_and_share_the_pieces() {
    let images = Theme::ALL.map(|theme| Image::of(&start(theme)));
    for (i, image) in images.iter().enumerate() {
        for other in &images[..i] {
            assert_ne!(image.at("d4", CENTRE), other.at("d4", CENTRE));
            assert_eq!(image.at("d1", BASE), other.at("d1", BASE));
        }
    }
}

#[test]
fn contrast_marks_differ_by_shape_alone() {
    let blank = || empty(Theme::Contrast);
    for (from, name, to) in [("b4", "d4", "g4"), ("b5", "d5", "g5")] {
        let mut images = vec![
            Image::of(&blank()),
            Image::of(&Picture { last_move: Some((square(from), square(name))), ..blank() }),
            Image::of(&Picture { selected: Some(square(name)), ..blank() }),
            Image::of(&Picture { check: Some(square(name)), ..blank() }),
            Image::of(&Picture { dots: square(name).into(), ..blank() }),
        ];
        images.extend(ArrowKind::ALL.map(|kind| with_arrow(blank(), from, to, kind)));
        let dark_parts = |image: &Image| image.square(name).into_iter().map(|pixel| lightness(pixel) < 125).collect();
        let shapes: Vec<Vec<bool>> = images.iter().map(dark_parts).collect();
        for (i, shape) in shapes.iter().enumerate() {
            assert!(shapes[..i].iter().all(|other| difference(shape, other) > 300), "mark {i} on {name}");
        }
    }
}

#[test]
fn a_picture_does_not_depend_on_what_was_drawn_before_or_beside_it() {
    let marked = |bottom| Picture {
        bottom,
        last_move: Some((square("a2"), square("a1"))),
        check: Some(square("e1")),
        selected: Some(square("e1")),
        dots: Bitboard::LIGHT,
        ..start(Theme::Blue)
    };
    let pictures = [marked(Color::White), start(Theme::Blue), marked(Color::Black)];
    let shared = Renderer::new().unwrap();
    shared.png(&Picture { panel: Some(Panel::Checks(ByColor::new(1, 2))), ..marked(Color::Black) }).unwrap();
    std::thread::scope(|scope| {
        for picture in &pictures {
            scope.spawn(|| assert!(shared.png(picture).unwrap() == Renderer::new().unwrap().png(picture).unwrap()));
        }
    });
}

#[test]
fn a_board_made_of_kept_rows_is_the_same_file_and_its_checksum_holds() {
    let (shared, mut random) = (Renderer::new().unwrap(), fastrand::Rng::with_seed(7));
    let (fresh, mut position) = (Renderer::new().unwrap(), crate::rules::Position::standard());
    for ply in 0..40 {
        position = position.play_unchecked(random.choice(position.legal_moves().to_vec()).unwrap());
        let mut any = || Square::all().nth(random.usize(..64)).unwrap();
        let picture = Picture {
            bottom: position.turn(),
            last_move: Some((any(), any())),
            check: (ply % 5 == 0).then(&mut any),
            arrows: Vec::from_iter((ply % 7 == 0).then(|| Arrow::new(any(), any(), ArrowKind::Good))),
            theme: Theme::ALL[ply / 4 % 2],
            ..Picture::new(*position.board())
        };
        fresh.rows.lock().clear();
        let png = shared.png(&picture).unwrap();
        assert!(png == fresh.png(&picture).unwrap(), "ply {ply}");
        let mut options = png::DecodeOptions::default();
        options.set_ignore_adler32(false);
        let mut reader = png::Decoder::new_with_options(Cursor::new(png), options).read_info().unwrap();
        reader.next_frame(&mut vec![0; BOARD * BOARD]).unwrap();
        reader.finish().unwrap();
    }
    assert!((8..34 * 8).contains(&shared.rows.lock().len()));
}
