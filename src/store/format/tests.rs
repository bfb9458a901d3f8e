use super::stored::stored;
use super::*;
use crate::model::play::GameOwed;
use crate::model::{Ballot, GameId, Owed};

#[derive(Debug, PartialEq)]
struct Earlier {
    name: String,
}

#[derive(Debug, PartialEq)]
struct Later {
    name: String,
    rounds: u32,
    notes: Option<Vec<String>>,
}

stored! {
    struct Earlier { 0 name: String }
    struct Later { 0 name: String, 1 rounds: u32 = 5, 2 notes: Option<Vec<String>> }
}

/// Reads a value back as a `T`, once as a database stores it and once as a backup does.
fn read_as<T: Stored>(written: &impl Stored) -> [Option<T>; 2] {
    let json = serde_json::to_string(&written.record()).unwrap();
    [decode(&encode(written).unwrap()), T::restore(serde_json::from_str(&json).unwrap()).ok()]
}

#[test]
fn a_record_without_a_later_field_reads_with_its_default() {
    for read in read_as(&Earlier { name: "Ann".into() }) {
        assert_eq!(read, Some(Later { name: "Ann".into(), rounds: 5, notes: None }));
    }
}

#[test]
fn a_record_with_unknown_fields_reads_without_them() {
    for read in read_as(&Later { name: "Ann".into(), rounds: 9, notes: Some(vec!["late".into()]) }) {
        assert_eq!(read, Some(Earlier { name: "Ann".into() }));
    }
}

#[test]
fn a_record_that_is_empty_cut_short_or_too_long_does_not_read() {
    let bytes = encode(&Earlier { name: "Ann".into() }).unwrap();
    let no_fields = encode(&Vec::<u8>::new()).unwrap();
    for bytes in [&[], &no_fields[..], &bytes[..bytes.len() - 1], &[&bytes[..], &[0]].concat()] {
        assert_eq!(decode::<Earlier>(bytes), None, "{bytes:?}");
    }
}

#[test]
fn a_nested_variant_is_written_flat_and_under_its_released_name() {
    let owed = Owed::from(GameOwed::VoteResult { game: GameId(7), plies: 2, ballot: Ballot::default() });
    let json = serde_json::to_string(&owed.record()).unwrap();
    assert_eq!(json, r#"{"Tally":{"game":"7","plies":2,"ballot":{"counts":[]}}}"#);
    assert_eq!(encode(&owed).unwrap(), [0x82, 19, 0x83, 7, 2, 0x81, 0x80]);
    assert_eq!(read_as(&owed), [Some(owed.clone()), Some(owed)]);
}
