//! Where a game's messages are, and in which language. No rule of play looks at any of it.

use crate::model::{ChannelId, MessageId, RequestId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Presentation {
    /// The channel that the game's thread hangs from, if it is in a thread.
    pub parent: Option<ChannelId>,
    /// Whether that thread was opened for this game.
    pub has_own_thread: bool,
    /// The line outside that thread which links to it.
    pub signpost: Option<(ChannelId, MessageId)>,
    /// The request that started the game, which is older than all its messages.
    pub request: Option<RequestId>,
    /// The last request or message that led to a new board.
    pub turn_cause: Option<RequestId>,
    /// A short message about this turn, which goes when the turn ends.
    pub remark: Option<MessageId>,
    /// The language that Discord last reported for the server.
    pub server_locale: String,
}

impl Presentation {
    /// Whether a message is older than the game, and so belongs to a lost game that had the same number.
    pub fn is_before_start(&self, message: MessageId) -> bool {
        self.request.is_some_and(|start| message.0 < start.0)
    }

    /// Whether something was written before this turn began, and so is no move of it.
    pub fn is_before_turn(&self, written: RequestId) -> bool {
        Some(written) <= self.turn_cause.or(self.request)
    }

    /// Keeps the later of this remark and the last one, and returns whether that is this one.
    pub fn note_remark(&mut self, message: MessageId) -> bool {
        self.remark = self.remark.max(Some(message));
        self.remark == Some(message)
    }
}
