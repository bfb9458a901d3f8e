//! `/diagram`, and the buttons of one that asks for a move.

use super::workbench::off_thread;
use crate::bot::failure::{Failure, Handled, NoReplay};
use crate::bot::play::buttons::TurnId;
use crate::bot::play::commands::options::VariantChoice;
use crate::bot::play::views::misread;
use crate::bot::play::views::picker::PickerStep;
use crate::bot::request::{Context, Request};
use crate::bot::study::views::question;
use crate::bot::views::parts;
use crate::model::study::{LONGEST_CAPTION, Question, Sketch, StudyRefusal};
use crate::model::{Poll, QuestionId, Refusal};
use crate::notation::fen::FenError;
use crate::notation::marks::Marks;
use crate::notation::position::{self, Found, Placement};
use crate::notation::{pgn, typed, uci};
use crate::rules::{CastlingStyle, Color, History, Position, Rules, Variant};

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum SideChoice {
    White,
    Black,
}

#[expect(clippy::too_many_arguments, reason = "they are the command's options")]
#[poise::command(slash_command)]
pub async fn diagram(
    context: Context<'_>,
    position: String,
    arrows: Option<String>,
    squares: Option<String>,
    caption: Option<String>,
    side: Option<SideChoice>,
    ask: Option<bool>,
    variant: Option<VariantChoice>,
) -> Handled {
    let request = context.data();
    let side = side.map(|side| Color::ALL[side as usize]);
    let caption = caption.unwrap_or_default().trim().to_owned();
    if caption.chars().count() > LONGEST_CAPTION {
        return Err(StudyRefusal::CaptionTooLong.into());
    }
    let (placement, history) = off_thread(move || read(&position, variant.map(VariantChoice::variant), side)).await??;
    let dialect = request.dialect().await;
    let playable = placement.found.map(|found| found.position);
    let play = playable.as_ref().ok().map(|position| (position, &dialect));
    let last = history.as_ref().and_then(History::last_ply);
    let sketch = Sketch {
        bottom: side.unwrap_or(parts::diagram::bottom(placement.rules, placement.turn.unwrap_or(Color::White))),
        last_move: last.map(|ply| parts::diagram::squares(ply.mv)),
        blown_up: last.into_iter().flat_map(parts::diagram::losses).collect(),
        marks: Marks::read(&arrows.unwrap_or_default(), &squares.unwrap_or_default(), play)
            .map_err(StudyRefusal::BadMark)?,
        caption,
    };
    let asked = (ask == Some(true)).then_some(playable).transpose().map_err(|why| Refusal::BadFen(why.into()))?;
    request.spend_on_sharing()?;
    if let Some(position) = asked {
        return ask_everyone(request, position, sketch).await;
    }
    let message = question::diagram(&placement, &sketch, request.preferences().await, request.public_words().await?);
    Ok(request.reply(message).await?)
}

async fn ask_everyone(request: &Request, position: Position, sketch: Sketch) -> Handled {
    let scene = request.club().ask(&request.asker, position, sketch).await?;
    if let Some(message) = request.reply_for_id(question::question(&scene), true).await?
        && let Err(error) = request.club().note_question(&scene.question, message).await
    {
        tracing::warn!(%error, "a question may keep its buttons");
    }
    Ok(())
}

/// Reads a position, or the moves that lead to one, which it then returns too.
fn read(text: &str, variant: Option<Variant>, turn: Option<Color>) -> Result<(Placement, Option<History>), Failure> {
    let not_a_position = match position::read_placement(text, variant, turn) {
        Ok(placement) => return Ok((placement, None)),
        Err(why) => why,
    };
    match after_moves(text, &not_a_position, variant)? {
        Some((found, history)) => Ok((found.into(), Some(history))),
        None if text.contains('/') => Err(Refusal::BadFen(not_a_position).into()),
        None => Err(StudyRefusal::NoPosition.into()),
    }
}

/// Reads as moves a text that is no position, for the reason `why`. Returns where they lead, and the moves.
pub fn after_moves(text: &str, why: &FenError, variant: Option<Variant>) -> Result<Option<(Found, History)>, Failure> {
    let is_link = matches!(why, FenError::LinkWithoutPosition | FenError::LinkToMoves | FenError::OtherVariant(_));
    let sheets = pgn::read(text.as_bytes()).unwrap_or_default();
    let sheet = sheets.into_iter().next().filter(|sheet| !sheet.moves.is_empty() && (!is_link || text.contains('[')));
    let Some(mut sheet) = sheet else { return Ok(None) };
    if let Some(variant) = variant.filter(|it| it.rules() != Rules::Chess && sheet.tag(pgn::Tag::Variant).is_none()) {
        sheet.set_tag(pgn::Tag::Variant, variant.name().to_owned());
        sheet.check();
    }
    if variant.is_some_and(|variant| variant.rules() != sheet.variant().rules()) {
        return Err(Refusal::BadFen(FenError::OtherVariant(sheet.variant())).into());
    }
    let history = sheet.play().map_err(NoReplay::BadMoves)?;
    let found = Found { position: *history.current(), variant: sheet.variant(), dropped_castling: false };
    Ok(Some((found, history)))
}

pub async fn open(request: &Request, id: QuestionId) -> Handled {
    let found = request.club().open_question(&request.asker, id).await?;
    let viewer = request.preferences().await;
    let words = request.words().await;
    let message = match request.club().own_vote(&request.asker, Poll::Question(id)).await? {
        Some(choice) => question::answered(&found, &choice, viewer, words),
        None => question::picker(&found, PickerStep::Piece, viewer, words),
    };
    Ok(request.reply(message).await?)
}

pub async fn step(request: &Request, id: QuestionId, step: PickerStep) -> Handled {
    let found = request.club().question(&request.asker, id).await?;
    Ok(request.update(question::picker(&found, step, request.preferences().await, request.words().await)).await?)
}

pub async fn answer(request: &Request, id: QuestionId, coordinates: String) -> Handled {
    let (found, choice) = request.club().answer_question(&request.asker, id, coordinates).await?;
    Ok(request.update(question::answered(&found, &choice, request.preferences().await, request.words().await)).await?)
}

pub async fn reveal(request: &Request, id: QuestionId) -> Handled {
    Ok(request.update(question::question(&request.club().reveal(&request.asker, id).await?)).await?)
}

/// Answers a question with a typed move.
pub async fn answer_typed(request: &Request, found: &Question, text: &str) -> Handled {
    let viewer = request.preferences().await;
    let words = request.words().await;
    let message = match typed::read(text, &found.position, &request.dialect().await) {
        Ok(mv) => {
            let coordinates = uci::write(mv, CastlingStyle::Chess960);
            let (found, choice) = request.club().answer_question(&request.asker, found.id, coordinates).await?;
            question::answered(&found, &choice, viewer, words)
        }
        Err(why) => misread::explain(&why, &History::new(found.position), viewer, TurnId::Question(found.id), words),
    };
    Ok(request.reply(message).await?)
}
