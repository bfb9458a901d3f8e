//! One page of a list.

use crate::store::StoreError;

pub const PAGE_LENGTH: usize = 10;

#[derive(Debug)]
pub struct Page<T> {
    /// Pages are counted from 0.
    pub number: usize,
    pub items: Vec<T>,
    pub has_more: bool,
}

impl<T> Page<T> {
    pub fn of<Id>(
        ids: impl Iterator<Item = Result<Id, StoreError>>,
        number: usize,
        load: impl Fn(Id) -> Result<Option<T>, StoreError>,
    ) -> Result<Page<T>, StoreError> {
        let mut ids = ids.skip(number.saturating_mul(PAGE_LENGTH));
        let items = ids.by_ref().take(PAGE_LENGTH).filter_map(|id| id.and_then(&load).transpose());
        Ok(Page { number, items: items.collect::<Result<_, _>>()?, has_more: ids.next().is_some() })
    }
}
