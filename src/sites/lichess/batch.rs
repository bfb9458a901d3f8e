//! A reply with many records, of which one that cannot be read must not cost the others.

use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch<T> {
    pub found: Vec<T>,
    /// Each record that could not be read has its id here, unless even that could not be read.
    unread: Vec<Option<String>>,
}

impl<T> Batch<T> {
    pub fn whole(found: Vec<T>) -> Batch<T> {
        Batch { found, unread: Vec::new() }
    }

    /// Returns whether this id may be that of a record which could not be read. Its absence then means nothing.
    pub fn may_hide(&self, id: &str) -> bool {
        self.unread.iter().any(|unread| unread.as_ref().is_none_or(|unread| unread.eq_ignore_ascii_case(id)))
    }

    /// Returns nothing for a reply in which no record has so much as an id, such as a web page.
    pub(super) fn read(records: impl Iterator<Item = Value>, read: impl Fn(&Value) -> Option<T>) -> Option<Batch<T>> {
        let mut batch = Batch::whole(Vec::new());
        for record in records {
            match read(&record) {
                Some(it) => batch.found.push(it),
                None => batch.unread.push(record.get("id").and_then(Value::as_str).map(str::to_owned)),
            }
        }
        let is_garbled = batch.found.is_empty() && batch.is_partial() && batch.unread.iter().all(Option::is_none);
        (!is_garbled).then_some(batch)
    }

    pub(super) fn is_partial(&self) -> bool {
        !self.unread.is_empty()
    }

    pub(super) fn append(&mut self, other: Batch<T>) {
        self.found.extend(other.found);
        self.unread.extend(other.unread);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_unreadable_record_is_skipped_but_not_absent() {
        let read = |records: &[Value]| Batch::read(records.iter().cloned(), |record| record["rating"].as_u64());
        let (good, bad) = (json!({ "id": "ann", "rating": 1500 }), json!({ "id": "bob", "rating": "?" }));
        let batch = read(&[bad, good.clone()]).unwrap();
        assert_eq!((batch.may_hide("bob"), batch.may_hide("eve"), batch.found), (true, false, vec![1500]));
        assert!(read(&[good, Value::Null]).unwrap().may_hide("eve"));
        assert_eq!((read(&[Value::Null]), read(&[])), (None, Some(Batch::whole(Vec::new()))));
    }
}
