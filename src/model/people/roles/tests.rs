use super::*;
use crate::model::tests::{NOW, PLACE, WHITE};

const LICHESS: RatedBy = RatedBy::Site(Site::Lichess);

/// Each role's id is its rating.
fn ladder(rungs: &[(RatedBy, i32)]) -> Ladder {
    let mut ladder = Ladder {
        place: PLACE,
        locale: String::new(),
        server_locale: String::new(),
        rungs: Vec::new(),
        reported: Vec::new(),
        next_check: (NOW.date, UserId(0)),
    };
    for &(by, rating) in rungs {
        ladder.add(Rung { by, role: RoleId(rating as u64), rating }).unwrap();
    }
    ladder
}

fn rated(points: i32, is_provisional: bool) -> Grade {
    Grade::Rated(Strength { points, is_provisional })
}

#[test]
fn a_role_is_earned_at_its_rating_and_lost_only_beyond_the_margin() {
    let ladder = ladder(&[(LICHESS, 1200), (LICHESS, 2000), (LICHESS, 1600)]);
    let mut member = MemberRoles::new(PLACE.server, WHITE);
    for (grade, role) in [
        (rated(1199, false), None),
        (rated(1900, true), None),
        (rated(1599, false), Some(1200)),
        (rated(1600, false), Some(1600)),
        (rated(1570, false), Some(1600)),
        (rated(2100, true), Some(1600)),
        (rated(1569, false), Some(1200)),
        (rated(1590, false), Some(1200)),
        (rated(2400, false), Some(2000)),
        (Grade::Unfit, None),
    ] {
        member = member.regraded(&ladder, &[(LICHESS, grade)]);
        assert_eq!(member.roles(), Vec::from_iter(role.map(RoleId)), "{grade:?}");
    }
}

#[test]
fn a_role_on_two_rungs_stays_while_either_is_reached() {
    let ladder = ladder(&[(LICHESS, 1600), (RatedBy::Server, 1600), (RatedBy::Server, 1000)]);
    let grades = |there| [(RatedBy::Server, rated(1100, false)), (LICHESS, there)];
    let member = MemberRoles::new(PLACE.server, WHITE).regraded(&ladder, &grades(rated(1700, false)));
    assert_eq!((member.roles(), &member.to_take), (vec![RoleId(1000), RoleId(1600)], &Vec::new()));
    assert_eq!(member.regraded(&ladder, &grades(Grade::Unknown)).to_take, [RoleId(1600)]);
}

#[test]
fn a_role_given_by_hand_is_left_while_the_bot_has_nothing_to_go_by() {
    let ladder = ladder(&[(LICHESS, 1600), (RatedBy::Server, 1000)]);
    let grades = [(RatedBy::Server, rated(900, true)), (LICHESS, Grade::Unknown)];
    assert!(MemberRoles::new(PLACE.server, WHITE).regraded(&ladder, &grades).is_empty());
}

#[test]
fn a_rating_has_one_role_and_a_ladder_has_an_end() {
    let mut ladder = ladder(&Vec::from_iter((0..MOST_RUNGS as i32).map(|rating| (LICHESS, rating))));
    let mut add = |role, rating| ladder.add(Rung { by: LICHESS, role: RoleId(role), rating });
    assert_eq!(add(1, 2), Err(PeopleRefusal::RungTaken(RoleId(2))));
    assert_eq!(add(900, 900), Err(PeopleRefusal::TooManyRungs));
    assert_eq!(add(1, 900), Ok(()));
}
