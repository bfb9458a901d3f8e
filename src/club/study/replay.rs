//! Finding a game to step through.

mod keeping;
#[cfg(test)]
mod tests;

pub use self::keeping::{MAX_UPLOADS, UPLOAD_HOURS};
use crate::club::{Asker, Club, Error, Which};
use crate::model::play::{Game, GameRefusal};
use crate::model::study::StudyRefusal;
use crate::model::{Source, UploadId};
use crate::notation::pgn::{Branch, Flaw, Score, Sheet};
use crate::notation::position::Placement;
use crate::rules::{History, Position, Variant};
use crate::store::{Reader, Upload};

/// One of Discord's menus holds this many.
pub const GAMES_PER_PAGE: u32 = 25;

/// A game to step through.
#[derive(Debug)]
pub enum Replay {
    Played(Box<Game>),
    Uploaded {
        upload: Upload,
        /// Whether the asker attached the file. To anyone else, only this game of it was shared.
        is_own: bool,
        number: u32,
        sheet: Box<Sheet>,
        history: Box<History>,
        /// Why the history ends before the game does.
        cut: Option<Flaw>,
    },
}

impl Replay {
    /// Plays out a kept game. One with a bad move is cut short there.
    pub fn of_sheet(upload: Upload, is_own: bool, number: u32, sheet: Sheet) -> Result<Replay, Flawed> {
        let (history, cut) = match sheet.play() {
            Ok(history) => (history, None),
            Err(_) if sheet.diagram().is_some() => (History::new(Position::standard()), None),
            Err(flaw) => match worth_opening(&flaw) {
                Some(before) => (before.clone(), Some(flaw)),
                None => return Err(Flawed { number, flaw, opens: None }),
            },
        };
        Ok(Replay::Uploaded { upload, is_own, number, sheet: Box::new(sheet), history: Box::new(history), cut })
    }

    pub fn source(&self) -> Source {
        match self {
            Replay::Played(game) => Source::Game(game.id),
            Replay::Uploaded { upload, number, .. } => Source::Upload { upload: upload.id, number: *number },
        }
    }

    pub fn game(&self) -> Option<&Game> {
        if let Replay::Played(game) = self { Some(game) } else { None }
    }

    pub fn is_ongoing(&self) -> bool {
        self.game().is_some_and(|game| game.play.is_ongoing())
    }

    pub fn score(&self) -> Score {
        match self {
            Replay::Played(game) => game.play.score(),
            Replay::Uploaded { sheet, .. } => sheet.score(),
        }
    }

    pub fn variant(&self) -> Variant {
        match self {
            Replay::Played(game) => game.play.variant,
            Replay::Uploaded { sheet, .. } => sheet.variant(),
        }
    }

    pub fn sheet(&self) -> Option<&Sheet> {
        if let Replay::Uploaded { sheet, .. } = self { Some(sheet) } else { None }
    }

    /// Plays out the variation with this number, if there is one.
    pub fn branch(&self, number: usize) -> Option<Branch> {
        self.sheet()?.branch(self.history(), number)
    }

    /// Returns what stands in place of the start, in a chapter that is only a diagram. Its history is empty.
    pub fn diagram(&self) -> Option<Placement> {
        self.sheet()?.diagram()
    }

    pub fn history(&self) -> &History {
        match self {
            Replay::Played(game) => &game.play.history,
            Replay::Uploaded { history, .. } => history,
        }
    }
}

/// A game of a file that cannot be played out.
#[derive(Debug)]
pub struct Flawed {
    pub number: u32,
    pub flaw: Flaw,
    /// Where it is kept, if it can be opened up to the flaw.
    pub opens: Option<Source>,
}

/// One page of a file's games.
#[derive(Debug)]
pub struct Contents {
    pub upload: Upload,
    /// Pages are counted from 0.
    pub page: u32,
    /// Each sheet comes with its number in the file.
    pub sheets: Vec<(u32, Sheet)>,
    pub flawed: Vec<Flawed>,
}

impl Club {
    /// Finds a game to step through. One with a bad move is cut short there.
    pub async fn replay(&self, asker: &Asker, source: Source) -> Result<Result<Replay, Flawed>, Error> {
        let asker = asker.clone();
        let find = move |reader: &Reader| match source {
            Source::Game(id) => Ok(Ok(Replay::Played(Box::new(Which::Game(id).find(reader, &asker)?)))),
            Source::Upload { upload, number } => {
                let upload = find_upload(reader, &asker, upload)?;
                let sheet = reader.sheet(&upload, number)?.ok_or(GameRefusal::NoSuchGame)?;
                let is_own = upload.uploader == asker.player.id;
                Ok(Replay::of_sheet(upload, is_own, number, sheet))
            }
        };
        self.store.read(find).await
    }

    pub async fn contents(&self, asker: &Asker, upload: UploadId, page: u32) -> Result<Contents, Error> {
        let asker = asker.clone();
        let list = move |reader: &Reader| {
            let upload = find_upload(reader, &asker, upload)?;
            if upload.uploader != asker.player.id {
                return Err(StudyRefusal::OthersUpload.into());
            }
            let page = page.min(upload.games.saturating_sub(1) / GAMES_PER_PAGE);
            let mut sheets = Vec::new();
            let mut flawed = Vec::new();
            for number in (1..=GAMES_PER_PAGE).map(|line| page * GAMES_PER_PAGE + line) {
                let Some(sheet) = reader.sheet(&upload, number)? else { break };
                flawed.extend(sheet.flaw().map(|flaw| Flawed { number, flaw, opens: None }));
                sheets.push((number, sheet));
            }
            Ok(Contents { upload, page, sheets, flawed })
        };
        self.store.read(list).await
    }
}

/// Returns the game up to its flaw, unless that is only the usual start.
pub fn worth_opening(flaw: &Flaw) -> Option<&History> {
    flaw.before().filter(|before| before.ply_count() > 0 || *before.start() != Position::standard())
}

fn find_upload(reader: &Reader, asker: &Asker, id: UploadId) -> Result<Upload, Error> {
    let upload = reader.upload(asker.place.server, id)?.ok_or(StudyRefusal::UploadGone)?;
    if asker.can_see(reader, upload.place)? { Ok(upload) } else { Err(StudyRefusal::UploadGone.into()) }
}
