//! The lines of a backup.

use std::io::{BufRead, BufReader, Read};

use serde::Deserialize;

use super::stored::stored;
use super::values::{Unshown, Upload};
use crate::engine::Review;
use crate::model::events::{Bout, Series, Table, Tournament};
use crate::model::people::{
    AccountLink, Bar, Holiday, Ladder, LinkCode, MemberRoles, Preferences, Season, ServerSettings, Standing, Tally,
};
use crate::model::play::{Challenge, Game, Subscriber};
use crate::model::puzzles::{Daily, Drills, Solver, Week, WeekScore};
use crate::model::study::Question;
use crate::model::time::Now;
use crate::model::{Choice, GameId, MessageId, OutboxEntry, Place, Poll, Reach, ServerId, UploadId, UserId};
use crate::notation::pgn::Sheet;
use crate::shards::Shards;

pub struct Header {
    /// The version goes under a name that says what the file is.
    pub sachmat_backup: u32,
    /// Every moment in the file is on the clock that then read this.
    pub clock: Now,
    /// A backup of all shards names none.
    pub shards: Option<Shards>,
}

pub enum BackupLine {
    ServerSettings { server: ServerId, settings: ServerSettings },
    Preferences { server: ServerId, user: UserId, preferences: Preferences },
    Standing(Standing),
    Tally { server: ServerId, user: UserId, opponent: Option<UserId>, tally: Tally },
    Solver(Box<Solver>),
    Challenge(Box<Challenge>),
    Game(Box<Game>),
    // A server's latest game is noted if it is left out as unreadable, so that its number is not given again.
    LostGame { server: ServerId, game: GameId },
    Outbox(OutboxEntry),
    Unshown(Unshown),
    Board { server: ServerId, game: GameId, revision: u32, message: MessageId },
    Review { server: ServerId, game: GameId, review: Review },
    Upload { upload: Upload, sheets: Vec<Sheet> },
    Reach { place: Place, reach: Reach },
    Tournament(Box<Tournament>),
    Series(Box<Series>),
    Table(Table),
    Bout(Bout),
    Season { server: ServerId, season: Season },
    Bar { server: ServerId, user: UserId, bar: Bar },
    Question(Box<Question>),
    Vote { server: ServerId, poll: Poll, user: UserId, choice: Choice },
    Voter { server: ServerId, game: GameId, user: UserId },
    Daily(Box<Daily>),
    Drills { server: ServerId, user: UserId, drills: Drills },
    UploadReview { server: ServerId, upload: UploadId, number: u32, review: Review },
    WeekScore(WeekScore),
    PuzzleCount { server: ServerId, week: Week, solved: u32 },
    Holiday { server: ServerId, user: UserId, holiday: Holiday },
    Subscriber { server: ServerId, user: UserId, subscriber: Subscriber },
    Link(AccountLink),
    LinkCode(LinkCode),
    Ladder(Ladder),
    MemberRoles(MemberRoles),
    End { records: u64, left_out: u64 },
}

stored! {
    struct Header { 0 sachmat_backup: u32, 1 clock: Now, 2 shards: Option<Shards> }
    #[serde(rename_all = "snake_case")]
    enum BackupLine {
        0 ServerSettings { 0 server: ServerId, 1 settings: ServerSettings },
        1 Preferences { 0 server: ServerId, 1 user: UserId, 2 preferences: Preferences },
        2 Standing(standing: Standing),
        3 Tally { 0 server: ServerId, 1 user: UserId, 2 opponent: Option<UserId>, 3 tally: Tally },
        4 Solver(solver: Box<Solver>),
        5 Challenge(challenge: Box<Challenge>),
        6 Game(game: Box<Game>),
        7 LostGame { 0 server: ServerId, 1 game: GameId },
        8 Outbox(entry: OutboxEntry),
        9 Unshown(unshown: Unshown),
        10 Board { 0 server: ServerId, 1 game: GameId, 2 revision: u32, 3 message: MessageId },
        11 Review { 0 server: ServerId, 1 game: GameId, 2 review: Review },
        12 Upload { 0 upload: Upload, 1 sheets: Vec<Sheet> },
        13 End { 0 records: u64, 1 left_out: u64 = 0 },
        14 Reach { 0 place: Place, 1 reach: Reach },
        15 Tournament(tournament: Box<Tournament>),
        16 Season { 0 server: ServerId, 1 season: Season },
        17 Bar { 0 server: ServerId, 1 user: UserId, 2 bar: Bar },
        18 Question(question: Box<Question>),
        19 Vote { 0 server: ServerId, 1 poll: Poll, 2 user: UserId, 3 choice: Choice },
        20 Daily(daily: Box<Daily>),
        21 Drills { 0 server: ServerId, 1 user: UserId, 2 drills: Drills },
        22 UploadReview { 0 server: ServerId, 1 upload: UploadId, 2 number: u32, 3 review: Review },
        23 Voter { 0 server: ServerId, 1 game: GameId, 2 user: UserId },
        24 WeekScore(score: WeekScore),
        53 PuzzleCount { 0 server: ServerId, 1 week: Week, 2 solved: u32 },
        59 Holiday { 0 server: ServerId, 1 user: UserId, 2 holiday: Holiday },
        54 Series(series: Box<Series>),
        60 Subscriber { 0 server: ServerId, 1 user: UserId, 2 subscriber: Subscriber },
        29 Link(link: AccountLink),
        30 Ladder(ladder: Ladder),
        31 MemberRoles(member: MemberRoles),
        32 LinkCode(code: LinkCode),
        39 Table(table: Table),
        40 Bout(bout: Bout),
    }
}

impl BackupLine {
    pub fn server(&self) -> Option<ServerId> {
        Some(match self {
            BackupLine::ServerSettings { server, .. }
            | BackupLine::Preferences { server, .. }
            | BackupLine::Standing(Standing { server, .. })
            | BackupLine::WeekScore(WeekScore { server, .. })
            | BackupLine::PuzzleCount { server, .. }
            | BackupLine::Link(AccountLink { server, .. })
            | BackupLine::MemberRoles(MemberRoles { server, .. })
            | BackupLine::LinkCode(LinkCode { server, .. })
            | BackupLine::Bout(Bout { server, .. })
            | BackupLine::Tally { server, .. }
            | BackupLine::LostGame { server, .. }
            | BackupLine::Unshown(Unshown { server, .. })
            | BackupLine::Board { server, .. }
            | BackupLine::Season { server, .. }
            | BackupLine::Bar { server, .. }
            | BackupLine::Vote { server, .. }
            | BackupLine::Voter { server, .. }
            | BackupLine::Subscriber { server, .. }
            | BackupLine::Holiday { server, .. }
            | BackupLine::Drills { server, .. }
            | BackupLine::UploadReview { server, .. }
            | BackupLine::Review { server, .. } => *server,
            BackupLine::Ladder(ladder) => ladder.place.server,
            BackupLine::Series(series) => series.server,
            BackupLine::Solver(solver) => solver.server,
            BackupLine::Challenge(challenge) => challenge.place.server,
            BackupLine::Game(game) => game.place.server,
            BackupLine::Tournament(tournament) => tournament.place.server,
            BackupLine::Table(table) => table.place.server,
            BackupLine::Outbox(entry) => entry.place.server,
            BackupLine::Upload { upload, .. } => upload.place.server,
            BackupLine::Reach { place, .. } => place.server,
            BackupLine::Question(question) => question.place.server,
            BackupLine::Daily(daily) => daily.server,
            BackupLine::End { .. } => return None,
        })
    }
}

/// Returns the version that a backup's first line states.
pub fn version(first_line: &[u8]) -> Option<u32> {
    #[derive(Deserialize)]
    struct Versioned {
        sachmat_backup: u32,
    }
    serde_json::from_slice::<Versioned>(first_line).ok().map(|header| header.sachmat_backup)
}

/// Returns whether a file starts as a backup does.
pub fn is_backup(file: impl Read) -> bool {
    let mut first_line = Vec::new();
    BufReader::new(file.take(1024)).read_until(b'\n', &mut first_line).is_ok() && version(&first_line).is_some()
}
