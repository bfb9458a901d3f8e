//! How much time a game gives, and reading that as people type it.

use std::fmt;

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::text::without_remark;

const SECONDS: RangeInclusive<u32> = 15..=3 * 60 * 60;
const INCREMENT: RangeInclusive<u32> = 0..=180;
const ARENA_SECONDS: RangeInclusive<u32> = 60..=6 * 60 * 60;
const DAYS: RangeInclusive<u32> = 1..=14;
const VOTE_SECONDS: RangeInclusive<u32> = 15..=3 * 24 * 60 * 60;
/// These words say nothing that the form does not, as in `1 day per move`.
const FILLERS: [&str; 12] = ["per", "a", "at", "in", "each", "every", "for", "one", "move", "vote", "inc", "increment"];
const PLUSES: [char; 3] = ['+', '|', '＋'];
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    Live { seconds: u32, increment: u32 },
    Correspondence { days: u32 },
}

/// The later a cause is listed, the more of the text was understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BadTime {
    Unreadable,
    OutOfRange,
    /// One side has minutes, and the other days.
    Mixed,
    /// The time is for a number of moves, as in `40/90+30`.
    Periods,
    /// Less than a day is given for each move, as in `30 seconds per move`.
    PerMove,
}

/// Each vote is open for this many seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VoteTime(pub u32);

impl VoteTime {
    /// Reads `45s`, `2`, `1.5h`, `3d` and the like.
    pub fn read(text: &str) -> Result<VoteTime, BadTime> {
        in_range(amount(&plain(text), Unit::Minutes).map(in_seconds)?, VOTE_SECONDS).map(VoteTime)
    }

    pub fn span(self) -> Duration {
        Duration::from_secs(self.0.into())
    }
}

/// An arena lasts this many seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArenaTime(pub u32);

impl Default for ArenaTime {
    fn default() -> ArenaTime {
        ArenaTime(60 * 60)
    }
}

impl ArenaTime {
    /// Reads `45m`, `90`, `1.5h`, `1h 30m` and the like.
    pub fn read(text: &str) -> Result<ArenaTime, BadTime> {
        let text = plain(text).replace(" and ", " ");
        let seconds = |text: &str| amount(text, Unit::Minutes).map(in_seconds);
        let in_two_parts = |cause: BadTime| {
            let unit = text.find('h').ok_or(cause)?;
            let (hours, minutes) =
                text.split_at(unit + text[unit..].find(|it: char| it.is_ascii_digit()).ok_or(cause)?);
            Ok(seconds(hours)? + seconds(minutes)?)
        };
        in_range(seconds(&text).or_else(in_two_parts)?, ARENA_SECONDS).map(ArenaTime)
    }

    pub fn span(self) -> Duration {
        Duration::from_secs(self.0.into())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Unit {
    Seconds = 1,
    Minutes = 60,
    Hours = 3600,
    Days = 86_400,
}

impl TimeControl {
    /// Reads `10+5`, `10|5`, `5`, `0,5 + 0`, `3/4+0`, `90'+30"`, `3d`, `1 day per move` and the like. `none` is no clock.
    pub fn read(text: &str) -> Result<Option<TimeControl>, BadTime> {
        let text = without_remark(text).to_lowercase();
        if matches!(text.as_str(), "" | "none" | "no" | "off" | "-" | "∞") {
            return Ok(None);
        }
        let before_increment = text.replace("plus", "+").split(PLUSES).next().map(str::to_owned).unwrap_or_default();
        let is_per_move = before_increment.contains("move") || before_increment.contains("vote");
        let text = plain(&text);
        if has_periods(&text) {
            return Err(BadTime::Periods);
        }
        let (base, increment) = text.split_once(PLUSES).map_or((text.as_str(), None), |(a, b)| (a, Some(b)));
        let control = match (amount(base, Unit::Minutes)?, increment) {
            ((days, Unit::Days), None) if days.fract() == 0.0 => {
                TimeControl::Correspondence { days: in_range(days, DAYS)? }
            }
            ((hours, Unit::Hours), None) if hours >= 24.0 && hours % 24.0 == 0.0 => {
                TimeControl::Correspondence { days: in_range(hours / 24.0, DAYS)? }
            }
            ((_, Unit::Days), _) => return Err(BadTime::Unreadable),
            _ if is_per_move => return Err(BadTime::PerMove),
            (base, increment) => {
                let increment = in_seconds(amount(increment.unwrap_or("0"), Unit::Seconds)?);
                if increment.fract() != 0.0 {
                    return Err(BadTime::Unreadable);
                }
                TimeControl::Live {
                    seconds: in_range(in_seconds(base), SECONDS)?,
                    increment: in_range(increment, INCREMENT)?,
                }
            }
        };
        Ok(Some(control))
    }

    /// Reads one control as [`TimeControl::read`] does, or one for each side: `2+0/10+5`. The second is returned only
    /// if it differs.
    pub fn read_each(text: &str) -> Result<(Option<TimeControl>, Option<TimeControl>), BadTime> {
        let whole = TimeControl::read(text).map(|control| (control, None));
        if whole == Err(BadTime::Periods) {
            return whole;
        }
        // A slash may also be that of `1/2+0`.
        let mut halves =
            text.match_indices('/').take(3).map(|(at, _)| [&text[..at], &text[at + 1..]].map(TimeControl::read));
        let each = halves.find_map(|halves| match halves {
            [Ok(Some(one)), Ok(Some(other))] if one.is_live() != other.is_live() => Some(Err(BadTime::Mixed)),
            [Ok(one @ Some(_)), Ok(other @ Some(_))] => Some(Ok((one, other.filter(|_| other != one)))),
            [Err(BadTime::OutOfRange), Ok(_)] | [Ok(_), Err(BadTime::OutOfRange)] => Some(Err(BadTime::OutOfRange)),
            _ => None,
        });
        whole.or_else(|cause| each.unwrap_or(Err(cause)))
    }

    pub fn is_live(self) -> bool {
        matches!(self, TimeControl::Live { .. })
    }

    /// Returns what each side has at the start; in correspondence, at the start of every move.
    pub fn initial(self) -> Duration {
        match self {
            TimeControl::Live { seconds, .. } => Duration::from_secs(seconds.into()),
            TimeControl::Correspondence { days } => DAY * days,
        }
    }
}

/// Spells out the signs for minutes and seconds, and drops the fillers and a suggestion's description.
fn plain(text: &str) -> String {
    let text = without_remark(text).to_lowercase().replace(['’', '′', '´'], "'");
    let text = text.replace("''", "s").replace(['"', '”', '“', '″'], "s").replace('\'', "m").replace("/move", " ");
    let words = text.split_whitespace().map(|word| word.trim_end_matches(',')).filter(|word| !FILLERS.contains(word));
    let text = Vec::from_iter(words).join(" ").replace("plus", "+");
    // With no increment, `1/3` is a time for each side.
    let thirds = [("1/3+", "20s+"), ("2/3+", "40s+")];
    let third = thirds.into_iter().find_map(|(third, seconds)| Some(seconds.to_owned() + text.strip_prefix(third)?));
    third.unwrap_or(text)
}

/// Returns whether the text begins with a count of moves. That is 40 by custom, and no fewer than 20 with more minutes.
fn has_periods(text: &str) -> bool {
    let Some((moves, rest)) = text.split_once('/') else { return text.contains("moves") };
    let (Ok(moves), rest) = (moves.trim().parse::<u32>(), rest.trim()) else { return text.contains("moves") };
    let (digits, unit) = rest.split_at(rest.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(rest.len()));
    let is_long = |minutes: u32| minutes > moves || unit.trim().starts_with('h');
    digits.parse().is_ok_and(|minutes| moves == 40 || (moves >= 20 && is_long(minutes)))
}

fn in_range(value: f64, range: RangeInclusive<u32>) -> Result<u32, BadTime> {
    Some(value.round() as u32).filter(|value| range.contains(value)).ok_or(BadTime::OutOfRange)
}

fn in_seconds((count, unit): (f64, Unit)) -> f64 {
    count * f64::from(unit as u32)
}

fn amount(text: &str, default: Unit) -> Result<(f64, Unit), BadTime> {
    let text = text.trim();
    if let Some((hours, minutes)) = text.split_once('h')
        && let (Ok(hours), Ok(minutes @ 0..60)) = (hours.trim().parse::<u8>(), minutes.trim().parse::<u8>())
    {
        return Ok((f64::from(hours) * 60.0 + f64::from(minutes), Unit::Minutes));
    }
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let fractions = [("½", "1/2", ".5"), ("¼", "1/4", ".25"), ("¾", "3/4", ".75")];
    let decimal = |(sign, slashed, decimal): (&str, &str, &str)| {
        let spaced = format!(" {}", number.trim());
        let whole = spaced.strip_suffix(sign).or(spaced.strip_suffix(slashed).filter(|whole| whole.ends_with(' ')))?;
        Some(whole.trim().to_owned() + decimal)
    };
    let number = match fractions.into_iter().find_map(decimal) {
        Some(number) => number,
        // "A day" has no number.
        None if text == "d" || text == "day" => "1".to_owned(),
        None => number.trim().replace(',', "."),
    };
    let unit = match unit.trim_end_matches(['.', ' ']) {
        "" => default,
        "s" | "sec" | "secs" | "second" | "seconds" => Unit::Seconds,
        "m" | "min" | "mins" | "minute" | "minutes" => Unit::Minutes,
        "h" | "hr" | "hrs" | "hour" | "hours" => Unit::Hours,
        "d" | "day" | "days" => Unit::Days,
        _ => return Err(BadTime::Unreadable),
    };
    let is_plain = number.chars().all(|character| character.is_ascii_digit() || character == '.');
    number.parse().ok().filter(|_| is_plain).map(|number| (number, unit)).ok_or(BadTime::Unreadable)
}

/// Writes the shortest form that [`TimeControl::read`] takes back.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            TimeControl::Live { seconds, increment } if seconds % 60 == 0 => write!(f, "{}+{increment}", seconds / 60),
            TimeControl::Live { seconds, increment } => write!(f, "{seconds}s+{increment}"),
            TimeControl::Correspondence { days } => write!(f, "{days}d"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_read_as_people_type_them() {
        let live = |seconds, increment| Some(TimeControl::Live { seconds, increment });
        let days = |days| Some(TimeControl::Correspondence { days });
        let cases = [
            (&["10+5", "10|5", " 10 + 5 ", "10 min + 5 s", "10+5 · ten minutes"][..], live(600, 5)),
            (&["5", "5+0", "5 Minutes", "5min."], live(300, 0)),
            (&["0,5 + 0", ".5", "½+0", "1/2+0", "30s"], live(30, 0)),
            (&["0.25", "15s"], live(15, 0)),
            (&["180+180", "3h+3m"], live(10_800, 180)),
            (&["3d", "3 D", "3 days"], days(3)),
            (&["3/4+0", "¾", "3/4 + 0", "45\""], live(45, 0)),
            (&["1 1/2", "1½+0"], live(90, 0)),
            (&["2/3+1"], live(40, 1)),
            (
                &["90'+30\"", "90′ + 30″", "1h30+30", "90' + 30''", "90 minutes each, plus 30 seconds a move"],
                live(5400, 30),
            ),
            (&["1 day per move", "a day a move", "1d/move", "24 hours per move", "one day for each move"], days(1)),
            (&["14d"], days(14)),
            (&["none", " "], None),
        ];
        for (texts, control) in cases {
            for text in texts {
                assert_eq!(TimeControl::read(text), Ok(control), "{text}");
            }
            assert!(control.is_none_or(|control| TimeControl::read(&control.to_string()) == Ok(Some(control))));
        }
    }

    #[test]
    fn each_side_may_have_its_own_and_a_vote_has_one() {
        let one = |text| TimeControl::read(text).unwrap();
        for (text, first, second) in [
            ("2+0/10+5", "2", "10+5"),
            ("1/2+0", "30s", ""),
            ("1/2+0 / 5", "30s", "5"),
            ("5/5", "5", ""),
            ("1/3", "1", "3"),
            ("30/5+3", "30", "5+3"),
            ("40+0/90+30", "40", "90+30"),
            ("1d/3d", "1d", "3d"),
        ] {
            assert_eq!(TimeControl::read_each(text), Ok((one(first), one(second))), "{text}");
        }
        let refused = ["5/3d", "5/", "5/999", "5/6/7"].map(|text| TimeControl::read_each(text).unwrap_err());
        assert_eq!(refused, [BadTime::Mixed, BadTime::Unreadable, BadTime::OutOfRange, BadTime::Unreadable]);
        for text in ["40/90+30", "40/2", "40/120, 20/60", "36/90", "30 / 2h", "40 moves in 90 minutes"] {
            assert_eq!(TimeControl::read_each(text), Err(BadTime::Periods), "{text}");
        }
        let votes = ["15s", "2", "1,5 H", "3 days", "14s", "73h", "5+3"].map(|text| VoteTime::read(text).ok());
        assert_eq!(
            votes.map(|time| time.map(|it| it.0)),
            [Some(15), Some(120), Some(5400), Some(259_200), None, None, None]
        );
    }

    #[test]
    fn an_arena_lasts_from_a_minute_to_six_hours() {
        for text in ["90", "90m", "1.5h", "1h30", "1h30m", "1 hour and 30 minutes", "90m · 90 minutes"] {
            assert_eq!(ArenaTime::read(text), Ok(ArenaTime(5400)), "{text}");
        }
        let edges = ["59s", "1m", "6h", "361", "1d", "long", "", "-5"].map(|text| ArenaTime::read(text).is_ok());
        assert_eq!(edges, [false, true, true, false, false, false, false, false]);
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        for text in ["fast", "10+", "+5", "-5", "5+2+1", "1e2", "inf", "1.5d", "3d+5", "5+0.5", "10 5", "5:00"] {
            assert_eq!(TimeControl::read(text), Err(BadTime::Unreadable), "{text}");
        }
        for text in ["0", "0+1", "14s", "181", "5+181", "0d", "15d", "99999999999999999999"] {
            assert_eq!(TimeControl::read(text), Err(BadTime::OutOfRange), "{text}");
        }
    }
}
