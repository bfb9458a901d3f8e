//! What variants add to a picture.

use super::*;

/// Returns the cells of the panel that differ, from the top down.
fn panel_changes(one: &Image, other: &Image) -> Vec<String> {
    let names = (1..=8).rev().map(|rank| format!("i{rank}"));
    names.filter(|name| one.square(name) != other.square(name)).collect()
}

#[test]
fn a_panel_leaves_the_board_alone_and_each_half_is_on_its_players_side() {
    let pockets = |white, black| Panel::Pockets(ByColor::new([white, 0, 0, 0, 0], [black, 0, 0, 0, 0]));
    let checks = |white, black| Panel::Checks(ByColor::new(white, black));
    for theme in Theme::ALL {
        for (bottom, white, black) in [(Color::White, "i1", "i8"), (Color::Black, "i8", "i1")] {
            for panel in [pockets, checks] {
                let image = |panel| Image::of(&Picture { bottom, panel, ..start(theme) });
                let bare = image(Some(panel(0, 0)));
                assert_eq!(bare.changes(&image(None)), [""; 0]);
                assert_eq!(panel_changes(&bare, &image(Some(panel(1, 0)))), [white]);
                assert_eq!(panel_changes(&bare, &image(Some(panel(0, 1)))), [black]);
            }
        }
    }
}

#[test]
fn every_count_in_a_pocket_looks_different() {
    let cell = |count| {
        let panel = Some(Panel::Pockets(ByColor::new([count, 0, 0, 0, 0], [u8::MAX; 5])));
        Image::of(&Picture { panel, ..empty(Theme::Brown) }).square("i1")
    };
    let cells = Vec::from_iter((0..=16).map(cell));
    for (count, cell) in cells.iter().enumerate() {
        assert!(cells[..count].iter().all(|other| difference(cell, other) > 30), "{count}");
    }
}

#[test]
fn the_hill_is_fenced_and_the_finish_line_turns_with_the_board() {
    for theme in Theme::ALL {
        for (bottom, row) in [(Color::White, '8'), (Color::Black, '2')] {
            let image = |goal| Image::of(&Picture { bottom, goal, ..start(theme) });
            let (plain, hill, line) = (image(None), image(Some(Goal::Hill)), image(Some(Goal::EighthRank)));
            let fenced = hill.changes(&plain);
            assert!(fenced.len() == 16 && fenced[0] == "c3" && fenced[15] == "f6", "{fenced:?}");
            assert_eq!(line.changes(&plain), Vec::from_iter(('a'..='h').map(|file| format!("{file}{row}"))));
            let name = format!("c{row}");
            assert_eq!(line.at(&name, BASE), plain.at(&name, BASE), "the piece stands in front");
        }
    }
}

#[test]
fn an_explosion_reddens_its_squares_and_leaves_stars_for_the_pieces() {
    let blast = Blast { area: ["d4", "e4"].into_iter().map(square).collect(), losses: square("e4").into() };
    for theme in Theme::ALL {
        let (plain, blasted) = (Image::of(&start(theme)), Image::of(&Picture { blast, ..start(theme) }));
        assert_eq!(blasted.changes(&plain), ["d4", "e4"]);
        assert!(blasted.at("d4", CENTRE)[0] > plain.at("d4", CENTRE)[0] + 15, "{theme:?}");
        let reds = |name| blasted.square(name).into_iter().filter(|&pixel| pixel == theme.style().check.0).count();
        assert!(reds("d4") == 0 && reds("e4") > 500, "{theme:?}");
    }
}
