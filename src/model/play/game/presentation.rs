//! Where a game's messages are, and in which language. No rule of play looks at any of it.

use crate::model::{ChannelId, MessageId, RequestId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Presentation {
    /// If the game is in a thread, the thread hangs from this channel.
    pub parent: Option<ChannelId>,
    /// A thread is the game's own if the bot opened it for this game, or for an earlier one there.
    pub has_own_thread: bool,
    /// The signpost is the line outside the thread that links to it.
    pub signpost: Option<(ChannelId, MessageId)>,
    /// The request that started the game is older than all its messages.
    pub request: Option<RequestId>,
    /// The cause is the last request or message that led to a new board.
    pub turn_cause: Option<RequestId>,
    /// A remark is a short message about this turn, which goes when the turn ends.
    pub remark: Option<MessageId>,
    /// Discord last reported this language for the server.
    pub server_locale: String,
}

impl Presentation {
    /// Returns whether a message is older than the game, and so belongs to a lost game that had the same number.
    pub fn is_before_start(&self, message: MessageId) -> bool {
        self.request.is_some_and(|start| message.0 < start.0)
    }

    /// Returns whether a thread was opened for this very game, and so is younger than the request that started it.
    pub fn has_opened(&self, thread: ChannelId) -> bool {
        self.has_own_thread && self.request.is_none_or(|start| start.0 < thread.0)
    }

    /// Returns whether something was written before this turn began, and so is no move of it.
    pub fn is_before_turn(&self, written: RequestId) -> bool {
        Some(written) <= self.turn_cause.or(self.request)
    }

    /// Keeps the later of this remark and the last one, and returns whether that is this one.
    pub fn note_remark(&mut self, message: MessageId) -> bool {
        self.remark = self.remark.max(Some(message));
        self.remark == Some(message)
    }
}
