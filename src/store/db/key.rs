//! The keys of records: a shelf, then big-endian numbers, so that byte order is numeric order.

use std::fmt;

use arrayvec::ArrayVec;

const MAX_PARTS: usize = 4;
/// A key has room for a second shelf in front, for when its record is set aside.
const MAX_BYTES: usize = 2 + MAX_PARTS * 8;

macro_rules! shelves {
    ($($(#[$doc:meta])* $name:ident = $number:literal,)*) => {
        /// A shelf holds a kind of record. The numbers are part of the file's format. An index has keys, and no values.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Shelf {
            $($(#[$doc])* $name = $number,)*
        }

        impl Shelf {
            pub const ALL: &[Shelf] = &[$(Shelf::$name),*];
        }
    };
}

shelves! {
    /// The format's version is stored as postcard. It never moves, so that any release can tell a newer file.
    Format = 0,
    /// The one record is the club clock's last reading.
    Clock = 1,
    /// The one record names the one server that the commands were last registered in, if any.
    CommandServer = 2,
    /// The one record names the shards that the database is for, unless it is for all.
    Shards = 3,
    /// the key of an unreadable record → its bytes
    SetAside = 4,
    /// The one record is the mark of the journal's commits. It is there only until the database is closed.
    Journal = 5,
    /// server, game → the game
    Games = 10,
    /// server, challenge → the challenge
    Challenges = 11,
    /// server, game → format 1's note of a board not yet shown. Empty, once an upgrade is done.
    Unshown = 12,
    /// server, user → their choices
    Preferences = 13,
    /// server → its admins' choices
    ServerSettings = 14,
    /// server, game → the message with its latest board
    Boards = 15,
    /// server, upload → whose PGN file it is, and until when
    Uploads = 16,
    /// server, upload, number → one game of that file
    Sheets = 17,
    /// server, user → their rating
    Standings = 18,
    /// server, user → their puzzle, puzzle rating and streak; with 1 and any channel after that, a daily puzzle;
    /// with 2, one of their games'
    Solvers = 19,
    /// server, game → its analysis
    Reviews = 20,
    /// server, channel, number → what the channel is owed
    Outbox = 21,
    /// server, game, for the numbers that unreadable games had, and those that wait for a thread
    LostGames = 22,
    /// server, channel → how far the bot reaches there, unless fully
    Reaches = 23,
    /// server, tournament → the tournament without its parts, and how many of them it has
    Tournaments = 24,
    /// server, number → a past season's final table
    Seasons = 25,
    /// server, user → their bar
    Bars = 26,
    /// server, question → the question
    Questions = 27,
    /// server, 0 and a game or 1 and a question, user → their choice
    Votes = 28,
    /// server, channel → its daily puzzle. One from before each channel could have its own is under the server alone
    Dailies = 29,
    /// server, channel → the channel's latest game
    Channels = 30,
    /// moment, server, kind, id
    Deadlines = 31,
    /// server, game, while it goes on
    Ongoing = 32,
    /// server, user, whether it goes on, game
    PlayerGames = 33,
    /// server, distance from the top, user
    Ranking = 34,
    /// server, user, opponent or 0 → their results
    Tallies = 35,
    /// server, game, while the computer is to move
    AwaitingComputer = 36,
    /// date, server, kind, id
    CalendarDeadlines = 37,
    /// server, game, while it goes on with a clock of minutes
    LiveClocks = 38,
    /// server, channel, user, game, while it goes on
    Seats = 39,
    /// server, tournament, until it is over
    OpenTournaments = 40,
    /// server, channel, tournament
    ChannelTournaments = 41,
    /// server, user, tournament, for everyone whom it names
    PlayerTournaments = 42,
    /// server, user → the puzzles from their own games
    Drills = 43,
    /// server, upload, number → that game's analysis
    UploadReviews = 44,
    /// server, game, while a channel plays it by vote
    VoteGames = 45,
    /// server, game, user, for everyone who has voted in a game that goes on
    Voters = 46,
    /// server, week, user → the puzzles that they have solved in it
    WeekScores = 47,
    /// server, game: it is being played on Lichess
    LichessGames = 48,
    /// server, user, site → the account that they have linked
    Links = 53,
    /// server, site, a digest of the account's id, user
    Owners = 54,
    /// server → its roles by strength
    Ladders = 55,
    /// server, user → the roles that they have earned
    MemberRoles = 56,
    /// server, user, site → the code that is to prove their account
    LinkCodes = 57,
    /// server, upload → who has shared a game, and until when it is kept. The game is among the sheets
    SharedUploads = 60,
    /// server, tournament, 0 and a number → that entrant; with 1, that round
    TournamentParts = 65,
    /// server, channel, number → a thread in which that channel's tournaments play
    Tables = 66,
    /// server, tournament, game → how that game of an arena has ended
    Bouts = 67,
    /// server, week → how many puzzles were solved in it
    PuzzleCounts = 83,
    /// server, user → their days away
    Holidays = 91,
    /// server, its first tournament → a series
    Series = 84,
    /// server, user → their latest pings, if they want some for games
    Subscribers = 92,
    /// server, user, variant → their rating in a variant that has its own
    VariantStandings = 102,
    /// server, variant, distance from the top, user
    VariantRanking = 103,
}

/// The default is the empty key, with which every other starts.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(ArrayVec<u8, MAX_BYTES>);

impl Shelf {
    /// Returns a key, or with fewer parts the start that many keys share.
    pub fn key<const PARTS: usize>(self, parts: [u64; PARTS]) -> Key {
        const { assert!(PARTS <= MAX_PARTS) };
        Key::of([self as u8].into_iter().chain(parts.into_iter().flat_map(u64::to_be_bytes)))
    }
}

impl Key {
    fn of(bytes: impl Iterator<Item = u8>) -> Key {
        Key(bytes.take(MAX_BYTES).collect())
    }

    pub fn from_bytes(bytes: &[u8]) -> Key {
        Key::of(bytes.iter().copied())
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// Returns the key's shelf, or `None` for one that only a later release knows.
    pub fn shelf(&self) -> Option<Shelf> {
        Shelf::ALL.iter().copied().find(|&shelf| self.0.first() == Some(&(shelf as u8)))
    }

    /// Returns the numbers after the shelf, and zeros for those that the key lacks.
    pub fn parts<const PARTS: usize>(&self) -> [u64; PARTS] {
        std::array::from_fn(|index| self.part(index).unwrap_or_default())
    }

    pub fn part(&self, index: usize) -> Option<u64> {
        Some(u64::from_be_bytes(*self.0.get(1 + 8 * index..)?.first_chunk()?))
    }

    /// Returns bytes that sort at or after every key that starts with this one, and before any other.
    pub fn last_within(&self) -> Key {
        Key::of(self.0.iter().copied().chain(std::iter::repeat(u8::MAX)))
    }

    /// Returns where this key's record is kept if it is set aside.
    pub fn aside(&self) -> Key {
        Key::of([Shelf::SetAside as u8].into_iter().chain(self.0.iter().copied()))
    }

    /// Undoes [`Key::aside`].
    pub fn original(&self) -> Key {
        Key::of(self.0.iter().copied().skip(1))
    }
}

/// Writes a key as in `Games/419430400000000000/7`.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shelf() {
            Some(shelf) => write!(f, "{shelf:?}")?,
            None => f.write_str("Unknown")?,
        }
        (0..MAX_PARTS).map_while(|index| self.part(index)).try_for_each(|part| write!(f, "/{part}"))
    }
}
