//! Why a game cannot be replayed or reviewed, or a diagram be made or answered.

use crate::model::UserId;
use crate::notation::link::Host;
use crate::notation::marks::BadMark;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyRefusal {
    NoRoomForUpload,
    UploadGone,
    OthersUpload,
    OthersPresentation(UserId),

    /// The link cannot be opened, so the game must be brought as PGN.
    Unfetchable(Host),
    NotOnLichess,
    StudyWithheld,
    InPlayOnLichess,
    /// chess.com gives games only by player, and the asker has linked no account there.
    NoChessComAccount,
    NotAmongRecentGames,
    SiteVariant(String),

    NoGameToShare {
        has_sites: bool,
    },
    ShareTooSoon,
    NoMovesToShare,

    ReviewRunning,
    ReviewTooSoon,
    NothingToReview,
    NoVariantReview,
    /// The game has moves that a release since has made illegal.
    EarlierRules,

    NoPosition,
    BadMark(BadMark),
    CaptionTooLong,
    NothingToAsk,
    QuestionGone,
    QuestionRevealed,
    NoAnswers,
    OthersQuestion(UserId),
}
