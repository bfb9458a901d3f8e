//! The buttons of rules pages, replays, reviews and diagrams.

mod replay;

pub use replay::{Control, Spot};

use crate::bot::buttons::buttons;
use crate::model::{QuestionId, Source, UploadId, UserId};

buttons! {
    pub enum StudyButton;

    "review" => Review { source: Source },
    "point" => ReviewPage { source: Source, page: usize },
    "share-review" => ShareReview { source: Source },
    "again" => TryAgain { source: Source, plies: usize },
    /// Steps through a public viewer, which only its presenter may do.
    "present" => Present { spot: Spot, control: Control, by: UserId },
    "reveal" => Reveal { question: QuestionId },
    "help" => Help { topic: String },
    "rules" => Lesson { topic: String },
    /// Opens a page in private, where `Lesson` turns to it.
    "rules-of" => OpenLesson { topic: String },
    "replay" => Replay { spot: Spot, control: Control },
    /// Puts the viewer in place of a file's list of games.
    "choose" => ChooseReplay { source: Source },
    /// Puts the viewer, at the last good move, in place of the word that a game has a bad one.
    "up-to" => ReplayUpToFlaw { source: Source },
    "file" => ListUpload { upload: UploadId, page: u32 },
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::buttons::assert_released;
    use crate::model::GameId;

    #[test]
    fn released_ids_keep_their_meaning() {
        let game = GameId(7);
        assert_released([
            ("choose:7", StudyButton::ChooseReplay { source: Source::Game(game) }),
            ("choose:9-3", StudyButton::ChooseReplay { source: Source::Upload { upload: UploadId(9), number: 3 } }),
            ("up-to:9-3", StudyButton::ReplayUpToFlaw { source: Source::Upload { upload: UploadId(9), number: 3 } }),
            ("file:9:2", StudyButton::ListUpload { upload: UploadId(9), page: 2 }),
            ("review:7", StudyButton::Review { source: Source::Game(game) }),
            ("point:7:2", StudyButton::ReviewPage { source: Source::Game(game), page: 2 }),
            ("share-review:7", StudyButton::ShareReview { source: Source::Game(game) }),
            ("again:7:21", StudyButton::TryAgain { source: Source::Game(game), plies: 21 }),
            (
                "present:7.3b:next:5",
                StudyButton::Present { spot: "7.3b".parse().unwrap(), control: Control::Next, by: UserId(5) },
            ),
            ("reveal:9", StudyButton::Reveal { question: QuestionId(9) }),
            ("help:club", StudyButton::Help { topic: "club".to_owned() }),
            ("rules-of:horde", StudyButton::OpenLesson { topic: "horde".to_owned() }),
            ("rules:pawn", StudyButton::Lesson { topic: "pawn".to_owned() }),
        ]);
    }
}
