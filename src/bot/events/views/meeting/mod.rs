//! What stands in for the board of a season's game, until its players have met.

pub mod picker;

use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Message, Row, Style, limits, lines};
use crate::bot::events::buttons::EventButton;
use crate::bot::i18n::{Words, say};
use crate::bot::play::views::{card, challenge};
use crate::bot::views::parts::{markup, names};
use crate::club::Scene;
use crate::model::events::{Appointment, Decision, Meeting, MeetingRefusal, MeetingStep};
use crate::model::play::Ground;
use crate::model::time::Date;
use crate::rules::Color;

pub fn card(scene: &Scene, words: Words) -> Option<Message> {
    let Scene { game, now, .. } = scene;
    let meeting = game.pending_meeting()?;
    let name = |side: Color| names::seat(&game.seats[side], words);
    let terms = game.terms();
    let about = card::fixture(game, words)
        .into_iter()
        .chain(Color::ALL.map(|side| format!("{} {}", names::disc(side), name(side))))
        .chain([challenge::summary(&terms, words)])
        .chain((terms.ground == Ground::Lichess).then(|| say!(words, "tournament-on-lichess")));

    let mut state = Vec::from_iter(meeting.agreed_time().map(|it| say!(words, "meeting-agreed", time = stamp(it))));
    if let Some(by) = meeting.proposer(*now) {
        let times = meeting.open_times(*now);
        let number = |index: usize| if times.len() > 1 { format!("`{}.` ", index + 1) } else { String::new() };
        state.push(say!(words, "meeting-proposal", player = name(by)));
        state.extend(times.iter().enumerate().map(|(index, &time)| number(index) + &stamp(time)));
    }
    state.extend(meeting.who_waits(*now).map(|(side, until)| {
        say!(words, "meeting-waits", player = name(side), time = markup::hour_and_minute(now.date_of(until)))
    }));

    let verdict = match meeting.verdict() {
        _ if meeting.appointment.is_some() => say!(words, "meeting-stakes.agreed"),
        Decision::Forfeited(absent) => say!(words, "meeting-stakes.one", player = name(!absent)),
        Decision::Drawn => say!(words, "meeting-stakes.both"),
        Decision::Unplayed => say!(words, "meeting-stakes.seed"),
        Decision::Missed | Decision::Won(_) => say!(words, "meeting-stakes"),
    };
    let deadline = lines([say!(words, "meeting-deadline", time = stamp(now.date_of(meeting.deadline))), verdict]);
    let paragraphs = [lines(about), lines(state), deadline].into_iter().filter(|text| !text.is_empty());
    Some(Message {
        card: Some(Card {
            text: Vec::from_iter(paragraphs).join("\n\n"),
            footer: format!("{} · {}", names::game(game, words), say!(words, "meeting-footer")),
            ..Card::default()
        }),
        rows: buttons(scene, meeting, words),
        ..Message::public(headline(scene, meeting, words))
    })
}

fn stamp(date: Date) -> String {
    format!("{} ({})", markup::day_and_time(date), markup::relative(date))
}

/// Tells the latest step to those whom it concerns.
fn headline(Scene { game, now, .. }: &Scene, meeting: &Meeting, words: Words) -> String {
    let concerned = Color::ALL.into_iter().filter(|&side| meeting.concerns(side, *now));
    let players = words.list(concerned.map(|side| names::address(&game.seats[side], words)));
    let (id, side, date) = match meeting.latest {
        MeetingStep::Opened | MeetingStep::Met => ("meeting-step", None, None),
        MeetingStep::Proposed(side) => ("meeting-step.proposed", Some(side), None),
        MeetingStep::Withdrawn(side) => ("meeting-step.withdrawn", Some(side), None),
        MeetingStep::Agreed => ("meeting-step.agreed", None, meeting.agreed_time()),
        MeetingStep::Reminder => ("meeting-step.reminder", None, None),
        MeetingStep::Soon => ("meeting-step.soon", None, meeting.agreed_time()),
        MeetingStep::Due => {
            let end = meeting.alarm().filter(|_| matches!(meeting.appointment, Some(Appointment::Due { .. })));
            ("meeting-step.due", None, end.map(|end| now.date_of(end)))
        }
        MeetingStep::Here(side) => ("meeting-step.here", Some(side), None),
        MeetingStep::Missed { waited: Some(side) } => ("meeting-step.waited", Some(side), None),
        MeetingStep::Missed { waited: None } => ("meeting-step.missed", None, None),
        MeetingStep::Unreachable => ("meeting-step.unreachable", None, None),
        MeetingStep::Holiday { side, until } => ("meeting-step.holiday", Some(side), Some(until)),
        MeetingStep::CalledOff { side, until } => ("meeting-step.called-off", Some(side), Some(until)),
        MeetingStep::Back(side) => ("meeting-step.back", Some(side), None),
        MeetingStep::Replaced(side) => ("meeting-step.replaced", Some(side), None),
        MeetingStep::Moved => ("meeting-step.moved", None, None),
        MeetingStep::Lapsed => ("meeting-step.lapsed", None, None),
    };
    let player = side.map(|side| names::seat(&game.seats[side], words)).unwrap_or_default();
    let [time, when] = [markup::day_and_time, markup::relative].map(|write| date.map(write).unwrap_or_default());
    say!(words, id, players = players, player = player, time = time, when = when)
}

fn buttons(Scene { game, now, .. }: &Scene, meeting: &Meeting, words: Words) -> Vec<Row> {
    let (game, times) = (game.id, meeting.open_times(*now));
    let accept = |(index, time): (usize, &Date)| {
        let label = say!(words, "button-accept");
        let label = if times.len() > 1 { format!("{label} {}", index + 1) } else { label };
        EventButton::AcceptTime { game, time: time.0 }.labelled(label).style(Style::Primary)
    };
    let withdraw = EventButton::WithdrawTimes { game }.labelled(say!(words, "button-withdraw-times"));
    let answers = times.iter().enumerate().map(accept).chain((!times.is_empty()).then_some(withdraw));
    let is_first = times.is_empty() && meeting.appointment.is_none();
    let propose = EventButton::PickDay { game }.labelled(say!(words, "button-propose-time"));
    let here = EventButton::Come { game }.labelled(say!(words, "button-here")).style(Style::Success);
    let mut rows = Row::split(answers, limits::BUTTONS_IN_ROW);
    rows.push(Row::Buttons(vec![propose.style(if is_first { Style::Primary } else { Style::Secondary }), here]));
    rows
}

pub fn explain(refusal: MeetingRefusal, words: Words) -> String {
    let id = match refusal {
        MeetingRefusal::AlreadyHere(until) => {
            return say!(words, "refused-meeting.here", time = markup::hour_and_minute(until));
        }
        MeetingRefusal::NotBegun => "refused-meeting",
        MeetingRefusal::Begun => "refused-meeting.begun",
        MeetingRefusal::BadTime => "refused-meeting.time",
        MeetingRefusal::AlreadyProposed => "refused-meeting.twice",
        MeetingRefusal::ProposalGone => "refused-meeting.gone",
        MeetingRefusal::OwnProposal => "refused-meeting.own",
        MeetingRefusal::NothingToWithdraw => "refused-meeting.withdraw",
    };
    say!(words, id)
}
