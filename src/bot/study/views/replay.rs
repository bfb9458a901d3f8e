//! The game viewer, and what is shared from it.

mod variations;

use crate::bot::buttons::Button;
use crate::bot::delivery::{Body, Card, File, LabelledButton, Message, Row, Style, limits, lines};
use crate::bot::i18n::{Words, color_key, say, spoken};
use crate::bot::study::buttons::{Control, Spot, StudyButton};
use crate::bot::views::parts::{diagram, flaw, markup, names, outcome, tags};
use crate::club::replay::{GAMES_PER_PAGE, Replay, UPLOAD_HOURS};
use crate::club::sharing::SHARED_DAYS;
use crate::engine::Review;
use crate::model::UserId;
use crate::model::people::Preferences;
use crate::notation::pgn::{Branch, MAIN_LINE, Score, Sheet};
use crate::notation::{fen, san};
use crate::render::Picture;
use crate::rules::{Color, History, Ply, Rules};

/// A GIF of this many plies runs for ten minutes, and has about 2 MB.
pub const MAX_GIF_PLIES: usize = 600;
/// This many plies are listed on each side of the one shown.
const NEARBY: usize = 4;

/// A showing says whom a board is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Showing {
    Private,
    /// A shared board tells nothing of what comes after it, so that it can be a question.
    Shared,
    /// A presented board has its comments, and the result once that is reached.
    Presented,
}

/// A viewer shows one position of a game, as one person sees it.
pub struct ReplayViewer<'a> {
    pub replay: &'a Replay,
    /// The viewer is in this variation, or else in the main line.
    pub branch: Option<Branch>,
    /// This many plies have been played on the board shown.
    pub ply: usize,
    pub bottom: Color,
    pub preferences: &'a Preferences,
    pub words: Words,
}

impl ReplayViewer<'_> {
    pub fn private(&self) -> Message {
        let words = self.words;
        let review = StudyButton::Review { source: self.replay.source() }.labelled(say!(words, "button-review"));
        let has_no_moves = self.replay.history().ply_count() == 0;
        let mut tools = vec![
            self.button(Control::Flip, say!(words, "button-flip")),
            self.button(Control::Gif, say!(words, "replay-gif")).disabled(has_no_moves),
        ];
        if Review::is_possible(self.replay.history()) {
            tools.push(review.disabled(has_no_moves || self.replay.is_ongoing()));
        }
        let sharing = vec![
            self.button(Control::Share, say!(words, "replay-share")),
            self.button(Control::Present, say!(words, "replay-present")),
        ];
        if let Replay::Uploaded { upload, number, is_own: true, .. } = self.replay
            && upload.games > 1
        {
            let list = StudyButton::ListUpload { upload: upload.id, page: (number - 1) / GAMES_PER_PAGE };
            tools.push(list.labelled(say!(words, "replay-all-games")));
        }
        let id = |spot, control| StudyButton::Replay { spot, control };
        let sharing = self.way_back(id).into_iter().chain(sharing).collect();
        let buttons = [self.steps(|control| self.id(self.ply, control)), tools, sharing].map(Row::Buttons);
        let rows = buttons.into_iter().chain(self.jumps()).chain(self.variations(Showing::Private, id)).collect();
        Message { rows, private: true, ..self.board(Showing::Private) }
    }

    /// Its one button opens a viewer of one's own, so that nobody can change what the others see.
    pub fn shared(&self, by: UserId) -> Message {
        Message { content: self.shared_by(by), ..self.board(Showing::Shared) }.with_row(self.invitation())
    }

    pub fn presented(&self, by: UserId) -> Message {
        let words = self.words;
        let id = |spot, control| StudyButton::Present { spot, control, by };
        let here = |control| id(self.spot(self.ply), control);
        let tools = self.way_back(id).into_iter().chain([here(Control::Flip).labelled(say!(words, "button-flip"))]);
        let buttons = [self.steps(here), tools.collect()].map(Row::Buttons);
        let rows = buttons.into_iter().chain(self.variations(Showing::Presented, id)).collect();
        let content = say!(words, "replay-presented", player = markup::mention(by));
        Message { content, rows, ..self.board(Showing::Presented) }
    }

    fn steps(&self, id: impl Fn(Control) -> StudyButton) -> Vec<LabelledButton> {
        let words = self.words;
        let is_first = self.ply == 0;
        // An ongoing game may have grown by the time of a click.
        let is_over = self.ply == self.end() && !self.replay.is_ongoing();
        vec![
            id(Control::First).labelled(say!(words, "replay-first")).disabled(is_first),
            id(Control::Previous).labelled(say!(words, "button-previous")).style(Style::Primary).disabled(is_first),
            id(Control::Next).labelled(say!(words, "button-next")).style(Style::Primary).disabled(is_over),
            id(Control::Last).labelled(say!(words, "replay-last")).disabled(is_over),
        ]
    }

    /// Returns a picture of every position of the game.
    pub fn frames(&self) -> Vec<Picture> {
        (0..=self.end()).map(|ply| self.picture(ply)).collect()
    }

    pub fn animated(&self, gif: Vec<u8>, shared_by: Option<UserId>) -> Message {
        let words = self.words;
        let file = gif_file(gif, words);
        let card = Card {
            text: lines([self.heading(true), self.notes()]),
            footer: self.footer(shared_by.is_some()),
            ..Card::default()
        };
        let message = Message { card: Some(card), file: Some(file), ..Message::default() };
        match shared_by {
            Some(by) => Message { content: self.shared_by(by), ..message }.with_row(self.invitation()),
            None => Message { private: true, ..message }
                .with_row(Row::Buttons(vec![self.button(Control::ShareGif, say!(words, "replay-share"))])),
        }
    }

    /// Returns the moves from the game's start to the end of the line that is shown.
    fn history(&self) -> &History {
        self.branch.as_ref().map_or(self.replay.history(), |branch| &branch.history)
    }

    fn line(&self) -> usize {
        self.branch.as_ref().map_or(MAIN_LINE, |branch| branch.number)
    }

    fn end(&self) -> usize {
        self.history().ply_count()
    }

    /// Returns the move that leads to the position after so many plies.
    fn move_to(&self, ply: usize) -> Option<Ply<'_>> {
        self.history().plies().nth(ply.checked_sub(1)?)
    }

    fn numbered(&self, ply: Ply) -> String {
        format!("{} {}", san::number(ply.before), spoken::san(ply.before, ply.mv, self.words))
    }

    pub(super) fn picture(&self, ply: usize) -> Picture {
        let position = self.history().position_after(ply);
        let picture = match self.replay.diagram() {
            Some(placement) => diagram::of_placement(&placement),
            None => diagram::picture(position, self.move_to(ply), self.bottom),
        };
        // Flip overrules the player's usual orientation.
        Picture { bottom: self.bottom, ..diagram::for_viewer(picture, self.preferences) }
    }

    fn board(&self, showing: Showing) -> Message {
        let words = self.words;
        let note = self
            .replay
            .sheet()
            .and_then(|sheet| sheet.note(self.line(), self.ply))
            .filter(|_| showing != Showing::Shared);
        let picture =
            note.into_iter().fold(self.picture(self.ply), |picture, note| diagram::with_marks(picture, &note.marks));
        let is_at_end = self.ply == self.end() && self.branch.is_none();
        let tells_end = showing == Showing::Private || (showing == Showing::Presented && is_at_end);
        let title = match self.move_to(self.ply) {
            None => say!(words, "replay-start"),
            Some(ply) if self.preferences.text_mode => {
                format!("{} ({})", self.numbered(ply), spoken::in_words(ply.before, ply.mv, words))
            }
            Some(ply) => self.numbered(ply),
        };
        let position = self.history().position_after(self.ply);
        let (turn, fen) = match self.replay.diagram() {
            Some(it) => (it.turn, fen::write_diagram(&it.board, it.turn.unwrap_or(Color::White))),
            None => ((position.count_legal_moves() > 0).then_some(position.turn()), fen::write(position)),
        };
        let turn = turn.filter(|_| showing == Showing::Shared);
        let text = lines([
            self.heading(tells_end),
            if tells_end { self.notes() } else { String::new() },
            self.whereabouts(showing),
            self.nearby_moves(if showing == Showing::Private { NEARBY } else { 0 }),
            note.map(|note| markup::comment(&note.text)).unwrap_or_default(),
            if showing == Showing::Private { self.other_moves() } else { String::new() },
            turn.map(|turn| say!(words, "board-title", color = color_key(turn))).unwrap_or_default(),
            diagram::listing(&picture, self.preferences, words),
            markup::code_block(&fen),
        ]);
        let card = Card { title, text, footer: self.footer(showing != Showing::Private), ..Card::default() };
        Message { card: Some(card), file: Some(diagram::attach(picture, words)), ..Message::default() }
    }

    /// Says who played, where, and perhaps how it ended.
    fn heading(&self, tells_end: bool) -> String {
        let words = self.words;
        let score = self.replay.score();
        let details = match self.replay {
            Replay::Played(game) => game.play.outcome().filter(|_| tells_end).map(|end| outcome::headline(end, words)),
            Replay::Uploaded { sheet, .. } => tags::occasion(sheet).map(|occasion| markup::literal(&occasion)),
        };
        let score = (tells_end && score != Score::Unfinished).then(|| outcome::score(score).to_owned());
        // A lesson has its name in place of players.
        let sides = Color::ALL.into_iter().filter(|_| !self.replay.sheet().is_some_and(tags::is_lesson));
        let players = sides.map(|color| names::player(self.replay, color, words));
        // A game from here has its variant in the footer.
        let variant = self.replay.sheet().map(Sheet::variant).filter(|variant| variant.rules() != Rules::Chess);
        let details = variant.map(|variant| names::variant(variant, words)).into_iter().chain(details);
        lines(players.chain([markup::dotted(score.into_iter().chain(details))]))
    }

    /// Says where the game that is shown differs from the file.
    pub(super) fn notes(&self) -> String {
        let Replay::Uploaded { sheet, cut, .. } = self.replay else { return String::new() };
        let words = self.words;
        let castling = sheet.drops_castling().then(|| say!(words, "replay-dropped-castling"));
        let cut = cut.as_ref().map(|cut| say!(words, "replay-cut-short", cause = flaw::sentence(cut, words)));
        lines(castling.into_iter().chain(cut).map(|note| format!("⚠️ {note}")))
    }

    fn nearby_moves(&self, later: usize) -> String {
        let words = self.words;
        let skipped = self.ply.saturating_sub(NEARBY + 1);
        let line = san::line(self.history().plies().skip(skipped).take(self.ply - skipped + later));
        let mark = |(ply, text): (usize, String)| if ply == self.ply { format!("**{text}**") } else { text };
        let moves = Vec::from_iter((skipped + 1..).zip(line).map(mark)).join(" ");
        if moves.is_empty() { moves } else { say!(words, "board-recent", moves = words.letters.translate(&moves)) }
    }

    pub(super) fn footer(&self, is_shared: bool) -> String {
        let words = self.words;
        match self.replay {
            Replay::Played(game) => names::game(game, words),
            Replay::Uploaded { upload, .. } if upload.is_shared => say!(words, "share-kept", days = SHARED_DAYS),
            Replay::Uploaded { upload, number, is_own: true, .. } if !is_shared => {
                say!(words, "replay-footer", game = *number, games = upload.games, hours = UPLOAD_HOURS)
            }
            Replay::Uploaded { .. } => say!(words, "replay-kept", hours = UPLOAD_HOURS),
        }
    }

    fn id(&self, ply: usize, control: Control) -> StudyButton {
        StudyButton::Replay { spot: self.spot(ply), control }
    }

    fn spot(&self, ply: usize) -> Spot {
        Spot { source: self.replay.source(), line: self.line(), ply, bottom: self.bottom }
    }

    pub(super) fn button(&self, control: Control, label: String) -> LabelledButton {
        self.id(self.ply, control).labelled(label)
    }

    /// Returns a menu of moves at even distances through the game.
    fn jumps(&self) -> Option<Row> {
        let words = self.words;
        let plies = (1..).zip(self.history().plies()).step_by(self.end().div_ceil(limits::MENU_OPTIONS).max(1));
        let options = plies.map(|(count, ply)| self.id(count, Control::Jump).option(self.numbered(ply)));
        (self.end() > NEARBY).then(|| Row::menu("moves", say!(words, "replay-jump"), options))
    }

    pub(super) fn shared_by(&self, user: UserId) -> String {
        say!(self.words, "replay-shared", player = markup::mention(user))
    }

    fn invitation(&self) -> Row {
        Row::Buttons(vec![self.button(Control::Open, say!(self.words, "replay-open")).style(Style::Primary)])
    }
}

pub(super) fn gif_file(gif: Vec<u8>, words: Words) -> File {
    File {
        name: "game.gif".to_owned(),
        body: Body::Bytes(gif),
        alt: say!(words, "replay-gif-alt"),
        substitute: say!(words, "replay-no-files"),
    }
}
