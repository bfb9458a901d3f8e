//! The game that `/replay` or `/review` is given: by its number or link, as a file, or as pasted moves.

use serenity::all::Attachment;

use super::workbench::{DOWNLOADS, WORKBENCH, off_thread, permit};
use crate::bot::failure::{Failure, NoReplay};
use crate::bot::play::commands::lookup;
use crate::bot::request::Request;
use crate::bot::shared::allowances::Cost;
use crate::bot::study::views::replay_file;
use crate::club::Error;
use crate::club::fetching::Fetched;
use crate::club::replay::{Flawed, Replay, worth_opening};
use crate::model::study::StudyRefusal;
use crate::model::{Refusal, Source, UploadId, UserId};
use crate::notation::link::{self, Link};
use crate::notation::pgn::{self, Sheet, Unusable};

/// Fewer moves than this beside a link are a remark on its game.
const FEWEST_PLIES_BESIDE_LINK: usize = 4;

/// An opened game comes with the ply that its link points to.
pub struct Opened {
    pub replay: Replay,
    pub ply: Option<usize>,
}

/// Returns the game that was given, or nothing if there are several. The asker has then been shown their list.
pub async fn one_game(
    request: &Request,
    game: Option<String>,
    file: Option<Attachment>,
    moves: Option<String>,
) -> Result<Option<Opened>, Failure> {
    match (game, file, moves) {
        (Some(text), None, None) if lookup::is_link(&text) => from_pasted(request, text).await,
        (game, None, None) => {
            let scene = request.club().scene(&request.asker, lookup::which(game)?).await?;
            Ok(Some(Opened { replay: Replay::Played(Box::new(scene.game)), ply: None }))
        }
        (None, Some(file), None) => from_file(request, &file).await,
        (None, None, Some(text)) => from_pasted(request, text).await,
        _ => Err(NoReplay::SeveralSources.into()),
    }
}

pub async fn from_file(request: &Request, file: &Attachment) -> Result<Option<Opened>, Failure> {
    open(request, download(request, file).await?, None).await
}

async fn from_pasted(request: &Request, text: String) -> Result<Option<Opened>, Failure> {
    from_text(request, text.clone(), text, None).await
}

/// Opens a link, moves or a position. If a link cannot be fetched, the moves `beside` it are opened. The text is the
/// asker's own unless it has another `author`.
pub async fn from_text(
    request: &Request,
    text: String,
    beside: String,
    author: Option<UserId>,
) -> Result<Option<Opened>, Failure> {
    request.spend(Cost::Upload)?;
    let link = match off_thread(move || read_pasted(&text)).await?? {
        Pasted::Games(sheets) => return open(request, sheets, None).await,
        Pasted::Link(link) => link,
    };
    request.defer().await?;
    match request.club().fetch(&request.asker, &link, author).await {
        Ok(fetched) => open(request, read_fetched(fetched).await?, link.ply()).await,
        Err(error @ Error::Refused(Refusal::Study(StudyRefusal::InPlayOnLichess))) => Err(error.into()),
        Err(error) => open(request, off_thread(move || read_beside_link(beside)).await?.ok_or(error)?, None).await,
    }
}

fn read_beside_link(text: String) -> Option<Vec<Sheet>> {
    let is_game = |sheet: &Sheet| sheet.play().is_ok_and(|history| history.ply_count() >= FEWEST_PLIES_BESIDE_LINK);
    read(text.into()).ok().filter(|sheets| sheets.iter().any(is_game))
}

/// Keeps the games, and opens the only one or lists them all. A link counts `ply` from the usual start.
async fn open(request: &Request, sheets: Vec<Sheet>, ply: Option<usize>) -> Result<Option<Opened>, Failure> {
    let upload = request.club().keep_upload(&request.asker, UploadId(request.id.get()), sheets).await?;
    if upload.games == 1 {
        let replay = find_whole(request, Source::Upload { upload: upload.id, number: 1 }).await?;
        let start = replay.history().start();
        let before = 2 * (start.move_number().get() as usize - 1) + start.turn().pick(0, 1);
        return Ok(Some(Opened { ply: ply.map(|ply| ply.saturating_sub(before)), replay }));
    }
    let contents = request.club().contents(&request.asker, upload.id, 0).await?;
    Ok(request.reply(replay_file::contents(&contents, request.words().await)).await.map(|()| None)?)
}

async fn download(request: &Request, file: &Attachment) -> Result<Vec<Sheet>, Failure> {
    if file.size as usize > pgn::MAX_BYTES {
        return Err(NoReplay::File(Unusable::TooLarge).into());
    }
    request.spend(Cost::Upload)?;
    request.defer().await?;
    let _download = permit(&DOWNLOADS).await?;
    // One byte more than is allowed shows that the file is larger than it was said to be.
    let bytes = request.bot.delivery.rest.download(&file.url, pgn::MAX_BYTES + 1).await.map_err(|error| {
        tracing::warn!(%error, "an attachment could not be downloaded");
        NoReplay::Download
    })?;
    let _bench = permit(&WORKBENCH).await?;
    Ok(off_thread(move || read(bytes)).await??)
}

pub async fn read_fetched(Fetched { pgn, labels }: Fetched) -> Result<Vec<Sheet>, Failure> {
    let _bench = permit(&WORKBENCH).await?;
    let mut sheets = off_thread(move || read(pgn.into())).await?.map_err(|why| match why {
        // The asker cannot mend a site's game, so they get only the cause.
        NoReplay::Flawed(flawed) => NoReplay::BadMoves(flawed.flaw),
        NoReplay::File(Unusable::NoGame) => NoReplay::EmptyLink,
        other => other,
    })?;
    sheets.iter_mut().for_each(|sheet| labels.put_on(sheet));
    Ok(sheets)
}

pub enum Pasted {
    Games(Vec<Sheet>),
    Link(Link),
}

/// A link to a game counts for more than moves, since the words around it may well name some.
pub fn read_pasted(text: &str) -> Result<Pasted, NoReplay> {
    let host = match link::find(text) {
        Some(Link::Moves(moves)) => return read(moves.into()).map(Pasted::Games),
        Some(Link::Page(host)) => Some(host),
        Some(link) => return Ok(Pasted::Link(link)),
        None => None,
    };
    match read(text.into()) {
        Err(NoReplay::File(Unusable::NoGame)) => Err(host.map_or(NoReplay::NoMoves, NoReplay::NoGameThere)),
        sheets => sheets.map(Pasted::Games),
    }
}

/// This is the one time that all of a file's games are played out.
fn read(bytes: Vec<u8>) -> Result<Vec<Sheet>, NoReplay> {
    let mut sheets = pgn::read(&bytes).map_err(NoReplay::File)?;
    drop(bytes);
    sheets.iter_mut().for_each(Sheet::check);
    // A file with nothing to show takes no good upload's place.
    if let [only] = &sheets[..]
        && let Some(flaw) = only.flaw().filter(|flaw| worth_opening(flaw).is_none())
    {
        return Err(NoReplay::Flawed(Flawed { number: 1, flaw, opens: None }));
    }
    Ok(sheets)
}

pub async fn find(request: &Request, source: Source) -> Result<Replay, Failure> {
    Ok(request.club().replay(&request.asker, source).await?.map_err(NoReplay::Flawed)?)
}

/// A game that is cut short is shown only to someone who has been told so.
pub async fn find_whole(request: &Request, source: Source) -> Result<Replay, Failure> {
    match find(request, source).await? {
        Replay::Uploaded { number, cut: Some(flaw), .. } => {
            Err(NoReplay::Flawed(Flawed { number, flaw, opens: Some(source) }).into())
        }
        replay => Ok(replay),
    }
}
