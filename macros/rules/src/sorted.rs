//! Look-up in the tables that the compiler sorts.

use std::cmp::Ordering;

/// The entries that `order` calls equal. It says how an entry stands to what is wanted.
#[inline]
pub fn equal_range<T>(sorted: &[T], order: impl Fn(&T) -> Ordering) -> impl Iterator<Item = &T> {
    let first = sorted.partition_point(|entry| order(entry).is_lt());
    sorted[first..]
        .iter()
        .take_while(move |entry| order(entry).is_eq())
}
