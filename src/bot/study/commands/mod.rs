//! The commands of rules pages, replays, reviews and diagrams, and which handler each button goes to.

pub mod diagram;
pub mod help;
pub mod message;
pub mod replay;
pub mod review;
pub mod share;
pub mod sources;
pub mod workbench;

use super::buttons::StudyButton;
use crate::bot::failure::Handled;
use crate::bot::request::Request;

pub async fn press(request: &Request, button: StudyButton) -> Handled {
    match button {
        StudyButton::Replay { spot, control } => replay::press(request, spot, control).await,
        StudyButton::ChooseReplay { source } => replay::choose(request, source).await,
        StudyButton::ReplayUpToFlaw { source } => replay::open_up_to_flaw(request, source).await,
        StudyButton::ListUpload { upload, page } => replay::list(request, upload, page).await,
        StudyButton::Review { source } => review::open(request, source).await,
        StudyButton::ReviewPage { source, page } => review::turn_page(request, source, page).await,
        StudyButton::ShareReview { source } => review::share(request, source).await,
        StudyButton::TryAgain { source, plies } => review::try_again(request, source, plies).await,
        StudyButton::Present { spot, control, by } => replay::present(request, spot, control, by).await,
        StudyButton::Reveal { question } => diagram::reveal(request, question).await,
        StudyButton::Help { topic } => help::turn_help(request, &topic).await,
        StudyButton::OpenLesson { topic } => help::open_page(request, &topic).await,
        StudyButton::Lesson { topic } => help::turn_page(request, &topic).await,
    }
}
