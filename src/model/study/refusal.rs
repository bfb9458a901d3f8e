//! Why a game cannot be replayed or reviewed, or a diagram be made or answered.

use crate::model::UserId;
use crate::notation::marks::BadMark;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyRefusal {
    NoRoomForUpload,
    UploadGone,
    OthersUpload,
    OthersPresentation(UserId),

    ReviewRunning,
    ReviewTooSoon,
    NothingToReview,

    NoPosition,
    BadMark(BadMark),
    CaptionTooLong,
    NothingToAsk,
    QuestionGone,
    QuestionRevealed,
    NoAnswers,
    OthersQuestion(UserId),
}
