use super::*;
use crate::model::tests::{NOW, later};
use crate::rules::Color::{Black, White};

const WEEK: Allowance = Allowance { days: 7, needs_winner: false };

fn at(hours: u64) -> Now {
    later(hours * 3600)
}

fn propose(hours: u64) -> MeetingAct {
    MeetingAct::Propose(at(hours).date)
}

fn accept(hours: u64) -> MeetingAct {
    MeetingAct::Accept(at(hours).date)
}

/// Meets every alarm up to that hour, and returns the steps with their minutes from the start.
fn live_until(meeting: &mut Meeting, hours: u64) -> Vec<(u64, MeetingStep)> {
    let mut steps = Vec::new();
    loop {
        let next = meeting.next_call().map(|call| call - NOW.date).or(meeting.alarm().map(|it| it - NOW.moment));
        let seconds = next.unwrap().as_secs();
        if seconds > hours * 3600 || meeting.is_out_of_time(later(seconds)) {
            return steps;
        }
        assert!(!meeting.ring(later(seconds - 1)) && meeting.ring(later(seconds)));
        steps.push((seconds / 60, meeting.latest));
    }
}

fn verdict(allowance: Allowance, acts: &[(u64, Color, MeetingAct)]) -> Decision {
    let mut meeting = Meeting::new(allowance, NOW);
    for &(hour, side, act) in acts {
        live_until(&mut meeting, hour);
        meeting.act(side, act, at(hour)).unwrap();
    }
    live_until(&mut meeting, 999);
    meeting.verdict()
}

#[test]
fn the_point_goes_to_whoever_tried_harder() {
    use MeetingAct::{Come, Withdraw};
    let both = [(1, White, propose(50)), (2, Black, propose(60))];
    let agreed = [(1, White, propose(50)), (2, Black, accept(50))];
    let cases: [(&[_], _); 9] = [
        (&[], Decision::Missed),
        (&[(1, Black, Come)], Decision::Forfeited(White)),
        (&[(1, White, propose(50))], Decision::Forfeited(Black)),
        (&both, Decision::Drawn),
        (&[(1, White, propose(50)), (160, Black, propose(165))], Decision::Forfeited(Black)),
        (&[(1, Black, propose(50)), (2, White, propose(60)), (2, White, Withdraw)], Decision::Forfeited(White)),
        (&agreed, Decision::Missed),
        (&[agreed[0], agreed[1], (49, Black, Come)], Decision::Missed),
        (&[agreed[0], agreed[1], (50, Black, Come), (51, White, propose(99))], Decision::Forfeited(White)),
    ];
    for (acts, decision) in cases {
        assert_eq!(verdict(WEEK, acts), decision, "{acts:?}");
    }
    assert_eq!(verdict(Allowance { needs_winner: true, ..WEEK }, &both), Decision::Unplayed);
}

#[test]
fn an_agreed_time_has_its_calls_in_place_of_the_reminders() {
    use MeetingStep::{Due, Missed, Reminder, Soon};
    let mut meeting = Meeting::new(WEEK, NOW);
    assert_eq!(live_until(&mut meeting.clone(), 999), [(84 * 60, Reminder), (144 * 60, Reminder)]);
    meeting.act(White, propose(100), NOW).unwrap();
    meeting.act(Black, accept(100), NOW).unwrap();
    let missed = (100 * 60 + 20, Missed { waited: None });
    assert_eq!(
        live_until(&mut meeting, 999),
        [(76 * 60, Soon), (99 * 60, Soon), (100 * 60, Due), missed, (144 * 60, Reminder)]
    );
}

#[test]
fn only_the_opponents_open_times_can_be_accepted() {
    let mut meeting = Meeting::new(WEEK, NOW);
    assert_eq!([0, 168].map(|hour| meeting.act(White, propose(hour), NOW)), [Err(MeetingRefusal::BadTime); 2]);
    [9, 30, 20, 10].into_iter().for_each(|hour| meeting.act(White, propose(hour), NOW).unwrap());
    assert_eq!(meeting.open_times(NOW), [10, 20, 30].map(|hour| at(hour).date));
    assert_eq!(meeting.act(White, accept(10), NOW), Err(MeetingRefusal::OwnProposal));
    assert_eq!(meeting.act(Black, MeetingAct::Withdraw, NOW), Err(MeetingRefusal::NothingToWithdraw));
    assert_eq!(meeting.act(Black, accept(10), later(10 * 3600 - 60)), Err(MeetingRefusal::ProposalGone));
    meeting.act(Black, propose(40), at(11)).unwrap();
    assert_eq!(meeting.act(Black, accept(20), at(11)), Err(MeetingRefusal::ProposalGone));
}

#[test]
fn the_players_meet_only_if_they_come_together() {
    let mut meeting = Meeting::new(WEEK, NOW);
    meeting.act(White, MeetingAct::Come, NOW).unwrap();
    meeting.act(Black, MeetingAct::Come, later(1200)).unwrap();
    assert_eq!(meeting.act(Black, MeetingAct::Come, later(1300)), Err(MeetingRefusal::AlreadyHere(later(2400).date)));
    meeting.act(White, MeetingAct::Come, later(2399)).unwrap();
    assert_eq!(meeting.latest, MeetingStep::Met);
}

#[test]
fn a_time_that_passes_in_downtime_counts_against_nobody() {
    let mut meeting = Meeting::new(WEEK, NOW);
    meeting.act(White, propose(1), NOW).unwrap();
    meeting.act(Black, accept(1), NOW).unwrap();
    let mut interrupted = meeting.clone();
    meeting.ring(Now { date: at(2).date, ..NOW });
    interrupted.ring(at(1));
    interrupted.act(White, MeetingAct::Come, at(1)).unwrap();
    interrupted.ring(Now { date: at(5).date, ..later(4800) });
    for meeting in [meeting, interrupted] {
        assert_eq!((meeting.latest, meeting.verdict()), (MeetingStep::Unreachable, Decision::Drawn));
    }
}

fn away(meeting: &mut Meeting, [white, black]: [Option<u64>; 2], hour: u64) -> bool {
    meeting.mind_holidays(ByColor::new(white.map(|it| at(it).date), black.map(|it| at(it).date)), at(hour))
}

fn agreed_for(hour: u64) -> Meeting {
    let mut meeting = Meeting::new(WEEK, NOW);
    meeting.act(White, propose(hour), NOW).unwrap();
    meeting.act(Black, accept(hour), NOW).unwrap();
    meeting
}

#[test]
fn holidays_count_once_where_they_overlap_and_double_the_days_at_most() {
    let mut meeting = Meeting::new(WEEK, NOW);
    assert!(away(&mut meeting, [Some(72), None], 24) && away(&mut meeting, [Some(72), Some(96)], 48));
    assert!(!away(&mut meeting, [None, Some(96)], 72));
    assert_eq!(meeting.deadline, at(168 + 72).moment);
    assert!(away(&mut meeting, [Some(700), None], 100) && !away(&mut meeting, [Some(700), Some(800)], 200));
    assert_eq!(meeting.deadline, at(2 * 168).moment);
}

#[test]
fn a_holiday_costs_the_credit_for_an_agreed_time_and_its_unused_days_go_back() {
    let mut meeting = agreed_for(50);
    assert!(away(&mut meeting, [Some(700), None], 10));
    assert_eq!(
        (meeting.latest, meeting.appointment),
        (MeetingStep::CalledOff { side: White, until: at(700).date }, None)
    );
    assert!(away(&mut meeting, [Some(40), None], 11));
    assert_eq!(meeting.deadline, at(168 + 30).moment);
    assert!(away(&mut meeting, [None, None], 12));
    assert_eq!((meeting.latest, meeting.deadline), (MeetingStep::Back(White), at(168 + 2).moment));
    assert!(!away(&mut meeting, [Some(40), None], 13) && !away(&mut meeting, [None, None], 13));
    meeting.act(White, propose(100), at(13)).unwrap();
    assert_eq!(meeting.verdict(), Decision::Forfeited(White));

    let mut meeting = agreed_for(50);
    assert!(away(&mut meeting, [Some(40), None], 10));
    assert_eq!((meeting.agreed_time(), meeting.verdict()), (Some(at(50).date), Decision::Drawn));
}

#[test]
fn coming_back_drops_the_times_that_lie_past_the_deadline() {
    let mut meeting = Meeting::new(WEEK, NOW);
    away(&mut meeting, [Some(160), None], 0);
    for (side, act) in [(White, propose(300)), (Black, accept(300)), (White, propose(100)), (White, propose(290))] {
        meeting.act(side, act, NOW).unwrap();
    }
    away(&mut meeting, [None, None], 1);
    assert_eq!((meeting.agreed_time(), meeting.open_times(at(1))), (None, vec![at(100).date]));
}

#[test]
fn a_point_that_was_waited_for_outlasts_a_reserve_and_an_unused_link() {
    let mut meeting = agreed_for(50);
    live_until(&mut meeting, 50);
    meeting.act(Black, MeetingAct::Come, at(50)).unwrap();
    meeting.hand_over(White, at(50));
    meeting.act(White, MeetingAct::Come, at(50)).unwrap();
    assert_eq!(meeting.latest, MeetingStep::Met);
    meeting.reopen(at(51));
    assert_eq!((meeting.verdict(), meeting.deadline), (Decision::Forfeited(White), at(168).moment));
}
