//! Every record of the current format. A number or a name that has been released never changes, and is never reused.

use super::history::Moves;
use super::stored::stored;
use super::values::{GamePlace, GameSummary, ShownBoard, TournamentListing, Unshown, Upload};
use crate::engine::{Analyst, Evaluation, PackedMove, Review, Verdict};
use crate::model::events::{
    Allowance, Appointment, Arena, ArenaScore, Attempt, Attendance, Bout, Bulletin, Conditions, Decision, Edition,
    Entrant, EventRoles, Extras, Finish, Fixture, Form, Format, Leg, Meeting, MeetingStep, Pairing, Plan, Presence,
    ProposedTimes, Round, Series, SeriesRow, Stage, Table, Team, Thread, Tournament, TournamentOwed,
};
use crate::model::people::{
    Absence, Account, AccountLink, AccountStatus, Bar, FinalTable, Holiday, Ladder, LinkCode, Measure, MemberRoles,
    Notation, Orientation, PeopleOwed, Preferences, Prize, Ranked, RatedBy, Rating, RatingChange, RoleAlert,
    RoleProgress, RoleTrouble, Ruling, Rung, Season, ServerSettings, Site, SiteRating, Speed, Standing, Strength,
    Tally,
};
use crate::model::play::{
    Abort, Answer, Arrangement, Challenge, Clock, Closing, Declined, GameOwed, GameParts, Ground, NewGame, Nudge,
    Nudges, Offer, OfferKind, OnLichess, Outcome, Play, Player, Premove, Premoves, Presentation, Range, Scoring, Seat,
    StartOwed, State, Stop, Subscriber, Terms, Turn, Voting,
};
use crate::model::puzzles::{
    Daily, DailyLevel, DailyPlan, Drill, Drills, Effort, FirstSolver, Hint, Origin, Past, Post, Puzzle, PuzzleOwed,
    Solver, Theme, Themes, Week, WeekScore, Wish,
};
use crate::model::sites::{LichessId, Username};
use crate::model::study::{Question, Sketch, StudyOwed};
use crate::model::time::{ArenaTime, Date, Hour, Moment, Now, Period, Rhythm, TimeControl, VoteTime, When, Zone};
use crate::model::{
    Ballot, ChallengeId, ChannelId, Choice, Cleanup, Counted, DailyId, GameId, MessageId, OutboxEntry, Owed, Place,
    Poll, QuestionId, Reach, RequestId, RoleId, ServerId, Source, TournamentId, UploadId, UserId, Venue,
};
use crate::notation::letters::Alphabet;
use crate::notation::marks::Marks;
use crate::notation::pgn::{Checked, Damage, Note, Score, Sheet, Tag, Variation};
use crate::rules::{ByColor, Color, Ending, History, Position, Square, Variant};

// What several records share.
stored! {
    enum Color { 0 White, 1 Black }
    enum Variant {
        0 Standard, 1 Chess960, 2 KingOfTheHill, 3 ThreeCheck, 4 RacingKings, 5 Horde, 6 Antichess, 7 Atomic, 8 Crazyhouse,
    }
    struct Place { 0 server: ServerId, 1 channel: ChannelId }
    struct Now { 0 date: Date, 1 moment: Moment }
    struct Player { 0 id: UserId, 1 name: String, 2 locale: String }
    enum Seat { 0 Person(player: Player), 1 Forgotten, 2 Computer { 0 level: u8, 1 lacks_stockfish: bool }, 3 Channel { 0 locale: String } }
    enum TimeControl { 0 Live { 0 seconds: u32, 1 increment: u32 }, 1 Correspondence { 0 days: u32 } }
}

// Games.
stored! {
    // The record is flat, and the value after it says in which part each of its fields belongs.
    flattened GameParts {
        0 id: GameId,
        1 place: Place,
        2 parent: Option<ChannelId>,
        3 server_locale: String,
        4 seats: ByColor<Seat>,
        5 variant: Variant,
        6 is_rated: bool,
        7 started: Date,
        8 history: History,
        9 revision: u32,
        10 offers_made: u32,
        11 state: State,
        12 clock: Option<Clock>,
        13 turn_began: Moment,
        14 reminded: bool,
        15 was_taken_back: bool,
        16 hint: Option<String>,
        17 rating_changes: Option<ByColor<Option<RatingChange>>>,
        18 has_own_thread: bool = false,
        19 rematch_of: Option<GameId>,
        20 rematch: Option<GameId>,
        21 request: Option<RequestId>,
        22 signpost: Option<(ChannelId, MessageId)>,
        23 turn_cause: Option<RequestId>,
        24 remark: Option<MessageId>,
        25 premove: Option<Premove>,
        26 dropped_premove: Option<Color>,
        27 nudges: Nudges = Nudges::default(),
        28 was_premoved: bool = false,
        29 declined: Vec<Declined> = Vec::new(),
        30 fixture: Option<Box<Fixture>>,
        31 season: u32 = 0,
        32 is_void: bool = false,
        33 voting: Option<Box<Voting>>,
        34 premove_tree: Vec<Premove> = Vec::new(),
        35 was_by_lot: bool = false,
        36 away: Option<Box<OnLichess>>,
        37 stop: Option<Stop>,
        38 meeting: Option<Box<Meeting>>,
        39 refunded: Option<Color>;

        GameParts {
            id, place, seats, is_rated, started, fixture, meeting, rematch_of, rematch, revision, voting, lichess: away,
            play: Play { variant, history, clock, state, offers_made, declined },
            turn: Turn { began: turn_began, was_taken_back, was_premoved, was_by_lot, reminded, hint, nudges, stop },
            premoves: Premoves { tree: premove_tree, single: premove, dropped: dropped_premove },
            scoring: Scoring { rating_changes, season, is_void, refunded },
            presentation: Presentation { parent, has_own_thread, signpost, request, turn_cause, remark, server_locale },
        }
    }
    struct Declined { 0 kind: OfferKind, 1 by: Color, 2 plies: usize }
    struct Premove { 0 by: Color, 1 lines: Vec<String>, 2 request: RequestId = Premove::UNKNOWN_REQUEST }
    struct Nudges { 0 is_quiet: bool, 1 idle_after: Option<u64>, 2 warned: ByColor<bool> }
    struct Stop { 0 away: Color, 1 until: Date, 2 taken: u64 }
    enum Nudge { 0 Idle, 1 ShortOfTime }
    struct GameSummary { 0 id: GameId, 4 seats: ByColor<Seat>, 8 history: Moves }
    struct GamePlace { 1 place: Place, 2 parent: Option<ChannelId> }
    enum State { 0 Ongoing { 0 offers: Vec<Offer> }, 1 Over { 0 outcome: Outcome, 1 ended: Now } }
    struct Clock { 0 control: TimeControl, 1 left: Vec<u64>, 2 black_control: Option<TimeControl> }
    struct Offer { 0 kind: OfferKind, 1 by: Color, 2 number: u32, 3 message: Option<MessageId>, 4 board: Option<MessageId> }
    enum OfferKind { 0 Draw, 1 Takeback }
    enum Outcome {
        0 Rule(ending: Ending),
        1 Resigned { 0 loser: Color },
        2 Agreed,
        3 Flagged { 0 side: Color, 1 opponent_can_win as "opponent_can_mate": bool },
        4 Abandoned { 0 side: Color, 1 opponent_can_win as "opponent_can_mate": bool },
        5 Aborted(reason: Abort),
        6 Forfeited { 0 side: Color, 1 has_left: bool },
        7 Adjudged(decision: Decision),
        8 Reported { 0 winner: Option<Color> },
        9 Unmet(decision: Decision),
    }
    enum Ending {
        0 Checkmate { 0 winner: Color },
        1 Stalemate,
        2 InsufficientMaterial,
        3 Repetition,
        4 PerpetualCheck { 0 by: Color },
        5 FiftyMoves,
        6 KingOnHill { 0 winner: Color },
        7 ThirdCheck { 0 winner: Color },
        8 RaceWon { 0 winner: Color },
        9 RaceDrawn,
        10 HordeCaptured,
        11 NoPiecesLeft { 0 winner: Color },
        12 NoMovesLeft { 0 winner: Color },
        13 KingExploded { 0 winner: Color },
    }
    enum Abort {
        0 Left(side: Color),
        1 Moderator,
        2 NoFirstMove(side: Color),
        3 Abandoned(side: Color),
        4 PlaceGone,
        5 Organiser,
        6 Unshown,
        7 NoShow(side: Color),
        8 Walkover(side: Color),
        9 Unarranged,
        10 Lapsed,
        11 ByLichess,
        12 Mismatch,
        13 Replaced(side: Color),
    }
    enum OnLichess { 0 Wanted { 0 is_delayed: bool }, 1 Arranged(arrangement: Arrangement), 2 Over { 0 id: Option<LichessId> } }
    struct Arrangement { 0 id: LichessId, 1 accounts: ByColor<Username>, 2 expires: Date, 3 has_begun: bool }
    struct ShownBoard { 0 revision: u32, 1 message: MessageId }
}

// Challenges.
stored! {
    struct Challenge {
        0 id: ChallengeId,
        1 place: Place,
        2 server_locale: String,
        3 challenger: Player,
        4 opponent: Option<UserId>,
        5 color: Option<Color>,
        6 terms: Terms,
        7 wants_thread: bool,
        8 rematch_of: Option<GameId>,
        9 made: Moment,
        10 message: Option<MessageId>,
        11 dropped_castling: bool = false,
        12 takes_any_start: bool = false,
        13 range: Option<Range>,
        14 is_from_lobby: bool = false,
    }
    struct Range { 0 lowest: i32, 1 highest: i32 }
    struct Subscriber { 0 channel: ChannelId, 1 pings: Vec<(Date, ChallengeId)> }
    struct Terms {
        0 variant: Variant,
        1 start: Position = Position::standard(),
        2 time: Option<TimeControl>,
        3 is_rated: bool,
        4 black_time: Option<TimeControl>,
        5 vote_time: Option<VoteTime>,
        6 ground: Ground = Ground::Here,
    }
    enum Ground { 0 Here, 1 Lichess }
}

// The outbox.
stored! {
    struct OutboxEntry { 0 place: Place, 1 number: u64, 2 since: Moment, 3 owed: Owed }
    // The features share one run of numbers and names.
    nested Owed {
        Game(GameOwed) {
            0 Board { 0 game: GameId, 1 revision: u32 },
            1 Reminder { 0 game: GameId, 1 revision: u32 },
            2 Resumed { 0 game: GameId, 1 revision: u32 },
            3 Offer { 0 game: GameId, 1 offer: Offer },
            4 OfferClosed { 0 game: GameId, 1 offer: Offer, 2 answer: Option<Answer>, 3 message: MessageId },
            10 BoardChanged { 0 game: GameId, 1 revision: u32, 2 message: MessageId },
            12 Nudge { 0 game: GameId, 1 revision: u32, 2 nudge: Nudge },
            14 Signpost { 0 game: GameId, 1 message: MessageId },
            #[serde(rename = "Tally")]
            19 VoteResult { 0 game: GameId, 1 plies: usize, 2 ballot: Ballot },
            21 Result { 0 game: GameId },
            23 Held { 0 game: GameId, 1 revision: u32 },
            71 Away { 0 game: GameId, 1 side: Color, 2 until: Date },
            72 Back { 0 game: GameId, 1 revision: u32 },
        }
        Start(StartOwed) {
            5 Challenge { 0 id: ChallengeId, 1 venue: Venue, 2 server_locale: String = String::new(), 3 taken: Option<(GameId, Color)> },
            6 ChallengeClosed { 0 challenge: Box<Challenge>, 1 how: Closing },
            7 Thread { 0 parent: ChannelId, 1 game: Box<NewGame>, 2 asked: Date = Date(0), 3 is_announcement: bool = false },
            9 NoThread { 0 parent: ChannelId, 1 game: Box<NewGame> },
            11 ChallengeWithdrawn { 0 message: MessageId, 1 server_locale: String },
            22 Title { 0 game: GameId },
            81 ChallengeChanged { 0 id: ChallengeId },
            82 ChallengeTaken { 0 game: GameId, 1 challenger: Color, 2 message: MessageId },
        }
        Tournament(TournamentOwed) {
            15 Bulletin { 0 tournament: TournamentId, 1 bulletin: Bulletin, 2 revision: u32, 3 message: Option<MessageId> },
            39 Table { 0 tournament: TournamentId, 1 number: u32 },
            40 Directions { 0 tournament: TournamentId, 1 player: usize, 2 game: GameId },
            89 TableLost { 0 tournament: TournamentId, 1 players: ByColor<usize>, 2 game: GameId },
            90 Reopening { 0 tournament: TournamentId, 1 game: GameId },
        }
        Puzzle(PuzzleOwed) {
            20 DailyPuzzle,
        }
        People(PeopleOwed) {
            17 Ruling(ruling: Box<Ruling>),
            29 Roles { 0 user: UserId, 1 revision: u32 },
            30 RoleAlert(alert: RoleAlert),
        }
        Study(StudyOwed) {
            35 Discussion { 0 game: Source, 1 post: MessageId, 2 locale: String, 3 server_locale: String },
        }
        Cleanup(Cleanup) {
            8 Removal { 0 message: MessageId },
            13 Retirement { 0 message: MessageId },
            16 Archiving,
        }
        _(Owed) {
            18 Recount(counted: Counted),
        }
    }
    enum Counted { 0 Voters(poll: Poll), 1 Solvers, 2 Standings(tournament: TournamentId) }
    enum Reach { 0 Full, 1 Muted, 2 Guest }
    enum Answer { 0 Accept, 1 Decline }
    enum Venue { 0 Here, 1 ThreadByChoice, 2 ThreadAsBusy }
    enum Closing { 0 Accepted(game: GameId), 1 Declined(by: Player), 2 Expired, 3 Overtaken }
    struct NewGame {
        0 seats: ByColor<Seat>,
        1 terms: Terms,
        2 server_locale: String,
        3 challenge: Option<Challenge>,
        4 rematch_of: Option<GameId>,
        5 request: Option<RequestId>,
        6 id: Option<GameId>,
        7 fixture: Option<Box<Fixture>>,
        8 meeting: Option<Box<Meeting>>,
    }
    struct Unshown { 0 server: ServerId, 1 game: GameId, 2 since: Moment }
}

// Votes and questions.
stored! {
    flattened Voting {
        0 time: VoteTime, 1 ballot: Ballot, 2 silences: u8, 3 tally: Option<MessageId>;
        Voting { time, ballot, silences, last_result: tally }
    }
    struct Ballot { 0 counts: Vec<(Choice, u32)> }
    enum Choice { 0 Move(coordinates: String), 1 Draw, 2 Resign }
    enum Poll { 0 Game(game: GameId), 1 Question(question: QuestionId) }
    struct Question {
        0 id: QuestionId,
        1 place: Place,
        2 poster: UserId,
        3 locale: String,
        4 server_locale: String,
        5 position: Position = Position::standard(),
        6 sketch: Sketch,
        7 asked: Date,
        8 message: Option<MessageId>,
        9 ballot: Ballot,
        10 is_revealed: bool,
    }
    struct Sketch {
        0 bottom: Color,
        1 last_move: Option<(Square, Square)>,
        2 marks: Marks,
        3 caption: String,
        4 blown_up: Vec<Square> = Vec::new(),
    }
}

// Ratings and results.
stored! {
    struct Standing {
        0 server: ServerId,
        1 user: UserId,
        2 name: String,
        3 rating: Rating,
        4 games: u32,
        5 trail: Vec<(Date, i32)>,
        6 variant: Variant = Variant::Standard,
    }
    struct Rating { 0 value: f64, 1 deviation: f64, 2 volatility: f64 }
    struct RatingChange { 0 before: Strength, 1 after: Strength }
    struct Strength { 0 points: i32, 1 is_provisional: bool }
    struct Tally { 0 wins: u32, 1 draws: u32, 2 losses: u32 }
    struct Season {
        0 number: u32,
        1 name: String,
        2 ended: Date,
        3 table: Vec<Ranked>,
        4 kept_ratings: bool = false,
        5 variants: Vec<FinalTable> = Vec::new(),
    }
    struct FinalTable { 0 variant: Variant, 1 rows: Vec<Ranked> }
    struct Ranked { 0 person: Option<(UserId, String)>, 1 strength: Strength, 2 games: u32 }
}

// Holidays.
stored! {
    struct Holiday { 0 year: i16, 1 spent: u64, 2 absence: Option<Absence>, 3 back: Option<Date> }
    struct Absence { 0 from: Date, 1 until: Date }
}

// Accounts.
stored! {
    struct AccountLink { 0 server: ServerId, 1 user: UserId, 2 account: Account, 3 refreshed: Date }
    struct Account { 0 site: Site, 1 id: String, 2 name: String, 3 status: AccountStatus, 4 ratings: Vec<SiteRating> }
    struct LinkCode { 0 server: ServerId, 1 user: UserId, 2 site: Site, 3 name: String, 4 text: String, 5 expires: Date }
    enum Site { 0 Lichess, 1 ChessCom }
    enum AccountStatus { 0 Open, 1 Marked, 2 Closed }
    struct SiteRating { 0 speed: Speed, 1 points: i32, 2 is_provisional: bool }
    enum Speed { 0 Bullet, 1 Blitz, 2 Rapid, 3 Classical, 4 Correspondence }
}

// Roles by strength.
stored! {
    struct Ladder {
        0 place: Place,
        1 locale: String,
        2 server_locale: String,
        3 rungs: Vec<Rung>,
        4 reported: Vec<RoleTrouble>,
        5 next_check: (Date, UserId),
    }
    struct Rung { 0 by: RatedBy, 1 role: RoleId, 2 rating: i32 }
    enum RatedBy { 0 Server, 1 Site(site: Site) }
    enum RoleTrouble {
        0 NoPermission { 0 bot: UserId, 1 server: ServerId },
        1 AboveBot(role: RoleId),
        2 Powerful(role: RoleId),
        3 Managed(role: RoleId),
        4 Deleted(role: RoleId),
        5 TwoFactor,
    }
    struct RoleAlert { 0 trouble: RoleTrouble, 1 locale: String, 2 server_locale: String }
    struct MemberRoles {
        0 server: ServerId,
        1 user: UserId,
        2 earned: Vec<(RatedBy, RoleId)>,
        3 to_take: Vec<RoleId>,
        4 progress: RoleProgress,
        5 revision: u32,
        6 prizes: Vec<Prize> = Vec::new(),
    }
    struct Prize { 0 role: RoleId, 1 won: Date, 2 is_given: bool }
    enum RoleProgress { 0 Owed, 1 Failed, 2 Done }
}

// Moderation.
stored! {
    struct Bar { 0 until: Option<Date> }
    struct Ruling { 0 by: UserId, 1 locale: String, 2 server_locale: String, 3 measure: Measure }
    enum Measure {
        0 Void {
            0 game: GameId,
            1 players: Vec<UserId>,
            2 gave_points: bool,
            3 is_in_tournament: bool,
            4 pings: bool = false,
            5 refunded: Option<UserId>,
        },
        1 Bar { 0 user: UserId, 1 bar: Bar, 2 unrated: Vec<GameId> = Vec::new(), 3 refunded: Option<usize> },
        2 Unbar { 0 user: UserId },
        3 Season(season: Box<Season>),
        4 Correction { 0 tournament: String, 1 game: GameId, 2 decision: Decision },
        5 Removal { 0 tournament: String, 1 user: UserId },
        6 Cancellation { 0 tournament: String, 1 series_goes_on: bool = false },
        7 Refund { 0 points: Vec<(UserId, i32)> },
        8 Addition { 0 tournament: String, 1 id: TournamentId, 2 user: UserId, 3 team: Option<String> },
        9 SeriesStop { 0 tournament: String },
    }
}

// Tournaments.
stored! {
    // The database keeps its entrants and rounds apart, so it is checked only once it is whole.
    struct Tournament {
        0 id: TournamentId,
        1 place: Place,
        2 is_in_announcements: bool,
        3 server_locale: String,
        4 locale: String,
        5 name: String,
        6 organiser: Option<UserId>,
        7 format: Format,
        8 time: TimeControl,
        9 variant: Variant,
        10 is_rated: bool,
        11 length: Option<usize>,
        12 started: Option<Date>,
        13 stage: Stage,
        14 entrants: Vec<Entrant>,
        15 removed: Vec<UserId>,
        16 rounds: Vec<Round>,
        17 card: Option<MessageId>,
        18 podium: Option<MessageId>,
        19 revision: u32,
        20 look: Option<Moment>,
        21 waits_since: Moment,
        22 first_color: Color,
        23 shown_up: Vec<usize> = Vec::new(),
        24 next_seating: Option<Moment>,
        25 has_open_tables: bool = false,
        26 conditions: Conditions = Conditions::default(),
        30 arena: Option<Arena>,
        40 extras: Extras = Extras::default(),
    }
    struct TournamentListing { 0 id: TournamentId, 1 place: Place, 5 name: String, 6 organiser: Option<UserId>, 13 stage: Stage }
    struct Arena { 0 duration: ArenaTime, 1 ends: Option<Moment>, 2 paired_at: Option<Moment>, 3 games: Vec<Pairing> }
    struct Form {
        0 score: ArenaScore,
        1 whites_ahead: i32,
        2 last_color: Option<Color>,
        3 last_opponent: Option<usize>,
        4 last_table: Option<ChannelId>,
        5 ready: Option<Moment>,
    }
    struct ArenaScore { 0 points: u16, 1 wins: u16, 2 games: u16, 3 streak: u16, 4 has_played: bool }
    struct Bout {
        0 server: ServerId,
        1 tournament: TournamentId,
        2 game: GameId,
        3 players: ByColor<usize>,
        4 decision: Option<Decision>,
    }
    struct Table {
        0 place: Place,
        1 number: u32,
        2 thread: ChannelId,
        3 game: Option<GameId>,
        4 rests_until: Moment,
        5 is_archived: bool,
        6 is_locked: bool = false,
    }
    struct Conditions {
        0 round_days: Option<u32>,
        1 teams: Option<(String, String)>,
        2 position: Option<Position>,
        3 ground: Ground,
        4 is_double: bool,
    }
    enum Team { 0 First, 1 Second }
    enum Format { 0 Swiss, 1 RoundRobin, 2 Knockout, 3 Arena, 4 TeamMatch }
    enum Stage {
        0 Entry { 0 made: Date, 1 starts: Option<Date> },
        1 Play { 0 next_round: Option<Moment> },
        2 Over { 0 finish: Finish, 1 ended: Date },
    }
    enum Finish { 0 Played, 1 NoPairing, 2 NoThreads, 3 TooFew, 4 NeverStarted, 5 Cancelled, 10 Missed }
    struct Entrant { 0 seat: Seat, 1 rating: Option<i32>, 2 presence: Presence, 3 team: Option<Team>, 4 form: Form = Form::default() }
    enum Presence { 0 In, 1 Left, 2 Absent, 3 Expelled, 4 Paused { 0 has_missed: bool } }
    struct Round {
        0 start: Position = Position::standard(),
        1 pairings: Vec<Pairing>,
        2 bye: Option<usize>,
        3 message: Option<MessageId>,
        4 replaced: Vec<usize> = Vec::new(),
    }
    struct Pairing {
        0 players: ByColor<usize>,
        1 leg: Leg,
        2 game: Option<GameId>,
        3 thread: Thread,
        4 is_second_try: bool,
        5 decision: Option<Decision>,
        6 is_unclaimed: bool = false,
        7 meeting: Option<Box<Meeting>>,
    }
    enum Leg { 0 First, 1 Replay, 2 Decider }
    enum Thread {
        0 Wanted, 1 Owed, 2 Refused, 3 Open(channel: ChannelId), 4 Archived(channel: ChannelId), 5 Table(channel: ChannelId),
    }
    enum Decision { 0 Won(winner: Color), 1 Drawn, 2 Forfeited(absent: Color), 3 Unplayed, 4 Missed }
    struct Fixture {
        0 tournament: TournamentId,
        1 name: String,
        2 round: Option<usize>,
        3 leg: Leg,
        // An older game's board has no button to show up by.
        4 attendance: ByColor<Attendance> = ByColor::from_fn(|_| Attendance::Present),
        5 table: Option<u32>,
        6 allowance: Option<Allowance>,
    }
    enum Attendance { 0 Awaited, 1 Present, 2 Gone }
    enum Bulletin { 0 Card, 1 Round(round: usize), 2 Podium, 3 Withdrawal(player: usize), 10 Reminder(page: usize), 11 SeriesEnd }
}

// Series.
stored! {
    struct Extras { 0 roles: EventRoles, 1 edition: Option<Edition>, 2 reminder: Option<Date>, 3 added: Vec<UserId> }
    struct EventRoles { 0 entry: Option<RoleId>, 1 ping: Option<RoleId>, 2 prize: Option<RoleId> }
    struct Edition { 0 series: TournamentId, 1 number: u32 }
    struct Series { 0 server: ServerId, 1 id: TournamentId, 2 plan: Plan, 3 empty_in_a_row: u8, 4 table: Vec<SeriesRow> }
    struct SeriesRow { 0 user: UserId, 1 name: String, 2 points: usize, 3 wins: usize, 4 played: usize }
    struct Plan {
        0 name: String,
        1 format: Format,
        2 time: TimeControl,
        3 rounds: Option<usize>,
        4 starts: Option<Date>,
        5 variant: Variant,
        6 rated: Option<bool>,
        7 repeat: Option<Rhythm>,
        8 roles: EventRoles,
        9 conditions: Conditions = Conditions::default(),
        10 duration: Option<ArenaTime>,
    }
    struct Rhythm { 0 period: Period, 1 first: Date, 2 zone: Zone }
    enum Period { 0 Day, 1 Week, 2 Month }
}

// The meetings of a season.
stored! {
    struct Allowance { 0 days: u32, 1 needs_winner: bool }
    struct Meeting {
        0 allowance: Allowance,
        1 deadline: Moment,
        2 put_off: u64,
        3 excused_until: Date,
        4 proposal: Option<ProposedTimes>,
        5 appointment: Option<Appointment>,
        6 waiting: Option<(Color, Moment)>,
        7 efforts: ByColor<Attempt>,
        8 latest: MeetingStep,
        9 told: Moment,
        10 away: ByColor<Option<Date>> = ByColor::new(None, None),
    }
    struct ProposedTimes { 0 by: Color, 1 times: Vec<Date>, 2 made: Date }
    enum Appointment { 0 Ahead { 0 time: Date, 1 next_call: Date }, 1 Due { 0 time: Date, 1 until: Moment } }
    enum Attempt { 0 Nothing, 1 Slight, 2 Fair, 3 Waited }
    enum MeetingStep {
        0 Opened,
        1 Proposed(by: Color),
        2 Withdrawn(by: Color),
        3 Agreed,
        4 Reminder,
        5 Soon,
        6 Due,
        7 Here(side: Color),
        8 Missed { 0 waited: Option<Color> },
        9 Unreachable,
        10 Holiday { 0 side: Color, 1 until: Date },
        11 Met,
        12 Lapsed,
        13 CalledOff { 0 side: Color, 1 until: Date },
        14 Back(side: Color),
        15 Replaced(side: Color),
        16 Moved,
    }
}

// Settings.
stored! {
    struct Preferences {
        0 language: Option<String>,
        1 theme: Option<String>,
        2 orientation: Orientation,
        3 pings: bool,
        4 text_mode: bool,
        5 notation: Notation = Notation::Both,
        6 chat_moves: bool = true,
        7 challenges: bool = true,
        8 has_typed: bool = false,
        9 zone: Option<Zone>,
    }
    enum Notation { 0 Both, 1 English, 2 Mine }
    enum Orientation { 0 SideToMove, 1 WhiteBelow }
    struct ServerSettings {
        0 language: Option<String>,
        1 always_threads: bool,
        2 remove_old_boards: bool,
        3 rated_by_default: bool,
        4 zone: Option<Zone>,
        5 organisers: Option<RoleId>,
    }
}

// Puzzles.
stored! {
    checked Solver {
        0 server: ServerId,
        1 user: UserId,
        2 rating: Rating,
        3 solved: u32,
        4 streak: u32,
        5 best_streak: u32,
        6 seen: Vec<String>,
        7 revision: u32,
        8 effort: Effort,
        9 origin: Origin = Origin::Any,
        10 shown: RequestId = RequestId(0),
        // An older record has had about one result for each puzzle that it has seen.
        11 rated: usize = seen.len().saturating_sub(1),
        12 wish: Wish = Wish::default(),
    }
    enum Origin { 0 Any, 1 Daily { 0 number: u32, 1 daily: DailyId = DailyId::OF_SERVER }, 2 MyGames }
    struct Wish { 0 theme: Option<Theme>, 1 rating: Option<u16> }
    enum Theme {
        0 Mate, 1 Fork, 2 Pin, 3 Skewer, 4 DiscoveredAttack, 5 HangingPiece, 6 Sacrifice, 7 Defence, 8 Endgame, 9 Promotion,
    }
    struct WeekScore { 0 server: ServerId, 1 week: Week, 2 user: UserId, 3 name: String, 4 solved: u32, 5 hardest: u16 }
    struct Effort {
        0 puzzle: Puzzle,
        1 played: usize,
        2 points_before: i32,
        3 was_missed: bool,
        4 was_hinted: bool,
        5 hint: Option<Hint>,
    }
    checked Puzzle { 0 id: String, 1 rating: u16, 2 line: History, 3 themes: Themes = Themes::default() }
    enum Hint { 0 Piece, 1 Move }
    struct Drills { 0 drills: Vec<Drill> }
    struct Drill { 0 puzzle: Puzzle, 1 due: Date, 2 returns: usize, 3 is_checked: bool = false }
    struct Daily {
        0 server: ServerId,
        1 locale: String,
        2 server_locale: String,
        3 plan: Option<DailyPlan>,
        4 latest: Option<Post>,
        5 seen: Vec<String>,
        6 id: DailyId = DailyId::OF_SERVER,
    }
    struct DailyPlan {
        0 channel: ChannelId,
        1 hour: Hour,
        2 next: Date,
        3 was_refused: bool,
        4 level: DailyLevel = DailyLevel::Medium,
        5 ping: Option<RoleId>,
    }
    enum DailyLevel { 0 Easy, 1 Medium, 2 Hard }
    struct Hour { 0 minutes: u16, 1 zone: Zone }
    struct Post {
        0 number: u32,
        1 place: Place,
        2 date: Date,
        3 puzzle: Puzzle,
        4 solvers: u32,
        5 message: Option<MessageId>,
        6 previous: Option<Past>,
        7 level: DailyLevel = DailyLevel::Medium,
        8 ping: Option<RoleId>,
        9 firsts: Vec<FirstSolver> = Vec::new(),
    }
    struct FirstSolver { 0 person: Option<(UserId, String)>, 1 streak: u32 }
    struct Past { 0 puzzle: Puzzle, 1 solvers: u32, 2 channel: ChannelId, 3 message: MessageId }
}

// Reviews.
stored! {
    struct Review { 0 analyst: Analyst, 1 verdicts: Vec<Verdict>, 2 method: u8 = 0 }
    enum Analyst { 0 Stockfish(name: String), 1 BuiltIn }
    struct Verdict { 0 evaluation: Evaluation, 1 best: Option<PackedMove>, 2 is_only_move: bool = false }
    enum Evaluation { 0 Lead(centipawns: i16), 1 Mate { 0 winner: Color, 1 moves: u8 } }
}

// Uploads.
stored! {
    struct Upload { 0 id: UploadId, 1 place: Place, 2 uploader: UserId, 3 games: u32, 4 bytes: u64, 5 expiry: When, 6 is_shared: bool = false }
    enum Source { 0 Game(game: GameId), 1 Upload { 0 upload: UploadId, 1 number: u32 } }
    struct Sheet {
        0 tags: Vec<(Tag, String)>,
        1 moves: String,
        2 score: Option<Score>,
        3 damage: Option<Damage>,
        4 checked: Option<Checked>,
        5 notes: Vec<Note> = Vec::new(),
        6 variations: Vec<Variation> = Vec::new(),
    }
    struct Variation { 0 parent: usize, 1 fork: usize, 2 moves: String, 3 notes: Vec<Note> }
    struct Note { 0 plies: usize, 1 text: String, 2 marks: Marks }
    enum Checked {
        0 Sound { 0 alphabet: Alphabet },
        1 Stops { 0 alphabet: Alphabet, 1 plies: usize, 2 position: Box<Position> = Box::new(Position::standard()) },
        2 TwoAlphabets,
    }
    enum Tag {
        0 Event, 1 Date, 2 White, 3 Black, 4 Result, 5 Variant, 6 Fen,
        7 Chapter, 8 Study, 9 Orientation, 10 WhiteElo, 11 BlackElo, 12 Link,
    }
    enum Score { 0 Win(winner: Color), 1 Draw, 2 Unfinished }
    enum Damage { 0 UnclosedComment, 1 Brackets, 2 TooDeep, 3 TooLong, 4 UnopenedComment, 5 Number(found: u32) }
}
