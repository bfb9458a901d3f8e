//! Studies whose searches say what they are told.

use super::{DEEP_SEARCHES, Planner, Progress};
use crate::engine::{Analysis, Analyst, Evaluation, Review};
use crate::notation::pgn::{self, Score};

const LASKER_THOMAS: &str = "d4 e6 Nf3 f5 Nc3 Nf6 Bg5 Be7 Bxf6 Bxf6 e4 fxe4 Nxe4 b6 Ne5 O-O Bd3 Bb7 Qh5 Qe7 Qxh7+ Kxh7 \
    Nxf6+ Kh6 Neg4+ Kg5 h4+ Kf4 g3+ Kf3 Be2+ Kg2 Rh2+ Kg1 Kd2# 1-0";

#[test]
fn no_move_is_named_on_a_glance_alone_however_many_errors_there_are() {
    let history = pgn::read(LASKER_THOMAS.as_bytes()).unwrap().remove(0).play().unwrap();
    let mut planner = Planner::new(&history);
    let mut checked = Vec::new();
    // At a glance every move throws the game away, and on a closer look none does.
    while let Some(request) = planner.next_request() {
        let position = history.position_after(request.plies);
        let is_glance = matches!(planner.progress(), Progress::Glancing(_));
        let played = history.plies().nth(request.plies).unwrap().mv;
        let best = position.legal_moves().iter().copied().find(|&mv| mv != played).unwrap_or(played);
        checked.extend((!is_glance).then_some(request.plies));
        let evaluation = Evaluation::lead(position.turn(), if is_glance { 900 } else { 0 });
        planner.answer(request, Analysis { best, evaluation });
    }
    let named = Review::new(Analyst::BuiltIn, planner.verdicts()).turning_points(&history, Score::Unfinished);
    assert!(
        checked.len() > DEEP_SEARCHES.1 as usize && named.iter().all(|point| checked.contains(&point.ply)),
        "{named:#?}"
    );
}
