//! The ways into a game's variations, and back.

use super::{ReplayViewer, Showing};
use crate::bot::buttons::Button;
use crate::bot::delivery::{LabelledButton, MenuOption, Row, limits, lines};
use crate::bot::i18n::{say, spoken};
use crate::bot::study::buttons::{Control, Spot, StudyButton};
use crate::bot::views::parts::flaw;
use crate::notation::pgn::{MAIN_LINE, Variation};

/// A menu shows this many plies of a variation.
const PREVIEW: usize = 5;
/// The text names this many other moves.
const MOST_NAMED: usize = 8;

impl ReplayViewer<'_> {
    /// Returns a menu of the variations that leave this line: the nearest, if there are too many. An audience is to see
    /// nothing of what comes later, so it gets only the first moves of those that begin here.
    pub(super) fn variations(&self, showing: Showing, id: impl Fn(Spot, Control) -> StudyButton) -> Option<Row> {
        let words = self.words;
        let is_private = showing == Showing::Private;
        let mut forks =
            Vec::from_iter(self.forks().filter(|(_, it)| is_private || self.ply.wrapping_sub(it.fork) <= 1));
        forks.sort_by_key(|(_, variation)| variation.fork.abs_diff(self.ply));
        let option = |(line, variation): (usize, &Variation)| {
            let label = self.preview(variation, if is_private { PREVIEW } else { 1 })?;
            let replaced = self.move_to(variation.fork + 1).filter(|_| is_private || variation.fork < self.ply);
            let description = replaced.map(|ply| say!(words, "replay-instead-of", played = self.numbered(ply)));
            let option = id(Spot { line, ..self.spot(variation.fork + 1) }, Control::Jump).option(label);
            Some(((variation.fork, line), MenuOption { description: description.unwrap_or_default(), ..option }))
        };
        let mut options = Vec::from_iter(forks.into_iter().filter_map(option).take(limits::MENU_OPTIONS));
        options.sort_by_key(|(order, _)| *order);
        let is_any = !options.is_empty();
        is_any.then(|| Row::menu("variations", say!(words, "replay-variations"), options.into_iter().map(|(_, it)| it)))
    }

    pub(super) fn way_back(&self, id: impl Fn(Spot, Control) -> StudyButton) -> Option<LabelledButton> {
        let label = match self.branch.as_ref()?.parent {
            MAIN_LINE => say!(self.words, "replay-to-main-line"),
            _ => say!(self.words, "replay-to-parent-line"),
        };
        Some(id(self.spot(self.ply), Control::Leave).labelled(label))
    }

    /// Names the moves that variations play in this position.
    pub(super) fn other_moves(&self) -> String {
        let here = self.forks().filter(|(_, variation)| variation.fork == self.ply);
        let moves = Vec::from_iter(here.filter_map(|(_, variation)| self.preview(variation, 1)).take(MOST_NAMED));
        if moves.is_empty() { String::new() } else { say!(self.words, "replay-other-moves", moves = moves.join(", ")) }
    }

    /// Says that this is a variation, so that nobody takes it for the game.
    pub(super) fn whereabouts(&self, showing: Showing) -> String {
        let words = self.words;
        let Some(branch) = &self.branch else { return String::new() };
        let first =
            self.move_to(branch.fork + 1).map(|ply| say!(words, "replay-in-variation", first = self.numbered(ply)));
        let cut = branch.cut.as_ref().filter(|_| self.ply == self.end() && showing != Showing::Shared);
        let cut =
            cut.map(|cut| format!("⚠️ {}", say!(words, "replay-variation-cut", cause = flaw::sentence(cut, words))));
        lines(first.into_iter().chain(cut))
    }

    /// Returns the variations of this line, and those that begin where it does, each with its number.
    fn forks(&self) -> impl Iterator<Item = (usize, &Variation)> {
        let line = self.line();
        let beginning = self.branch.as_ref().map(|branch| (branch.parent, branch.fork));
        let all = self.replay.sheet().into_iter().flat_map(|sheet| sheet.numbered_variations());
        all.filter(move |&(number, it)| {
            it.parent == line || (number != line && Some((it.parent, it.fork)) == beginning)
        })
    }

    fn preview(&self, variation: &Variation, plies: usize) -> Option<String> {
        let played = self.replay.sheet()?.preview(variation, self.history(), plies)?;
        Some(spoken::line(played.plies(), self.words))
    }
}
