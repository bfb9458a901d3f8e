//! The game that `/replay` or `/review` is given: by its number, as a file, or as pasted moves.

use serenity::all::Attachment;

use super::workbench::{DOWNLOADS, WORKBENCH, off_thread, permit};
use crate::bot::failure::{Failure, NoReplay, Site};
use crate::bot::play::commands::lookup;
use crate::bot::request::Request;
use crate::bot::shared::allowances::Cost;
use crate::bot::study::views::replay_file;
use crate::club::replay::{Flawed, Replay, worth_opening};
use crate::model::{Source, UploadId};
use crate::notation::pgn::{self, Sheet, Unusable};

/// Returns the game that was given, or nothing if there are several. The asker has then been shown their list.
pub async fn one_game(
    request: &Request,
    game: Option<String>,
    file: Option<Attachment>,
    moves: Option<String>,
) -> Result<Option<Replay>, Failure> {
    let sheets = match (game, file, moves) {
        (game, None, None) => {
            if let Some(site) = game.as_deref().and_then(site) {
                return Err(NoReplay::Link(site).into());
            }
            let scene = request.club().scene(&request.asker, lookup::which(game)?).await?;
            return Ok(Some(Replay::Played(Box::new(scene.game))));
        }
        (None, Some(file), None) => download(request, &file).await?,
        (None, None, Some(text)) => {
            request.spend(Cost::Upload)?;
            off_thread(move || read_pasted(&text)).await??
        }
        _ => return Err(NoReplay::SeveralSources.into()),
    };
    let upload = request.club().keep_upload(&request.asker, UploadId(request.id.get()), sheets).await?;
    if upload.games == 1 {
        return find_whole(request, Source::Upload { upload: upload.id, number: 1 }).await.map(Some);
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

fn read_pasted(text: &str) -> Result<Vec<Sheet>, NoReplay> {
    match (read(text.into()), site(text)) {
        (Err(NoReplay::File(Unusable::NoGame)), site) => Err(site.map_or(NoReplay::NoMoves, NoReplay::Link)),
        (_, Some(site)) if !text.trim().contains(char::is_whitespace) => Err(NoReplay::Link(site)),
        (sheets, _) => sheets,
    }
}

fn site(text: &str) -> Option<Site> {
    let signs =
        [("lichess.org", Site::Lichess), ("chess.com", Site::ChessCom), ("://", Site::Other), ("www.", Site::Other)];
    let text = text.to_lowercase();
    // A suggestion's label has players' names after its number.
    let text = text.split('·').next()?;
    signs.into_iter().find(|(sign, _)| text.contains(sign)).map(|(_, site)| site)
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
