//! The keys that move through any list of rows.

use crate::editor::input::key::{Code, Key};

/// Rows moved by PageUp and PageDown.
const PAGE: usize = 10;

/// Where `key` moves from `row` in a list of `count` rows, if it is such a key. Only Tab goes round the ends.
pub(super) fn navigate(key: Key, row: usize, count: usize) -> Option<usize> {
    let last = count.saturating_sub(1);
    Some(match key.code {
        Code::Up => row.saturating_sub(1),
        Code::Down => row.saturating_add(1).min(last),
        Code::Tab if key.shift => row.checked_sub(1).unwrap_or(last),
        Code::Tab if row < last => row + 1,
        Code::Tab => 0,
        Code::PageUp => row.saturating_sub(PAGE),
        Code::PageDown => row.saturating_add(PAGE).min(last),
        _ => return None,
    })
}
