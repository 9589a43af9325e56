//! What ipuz's top-level fields hold.

use super::cryptic;

/// The fields that describe the puzzle itself.
pub(super) const STRUCTURE: [&str; 15] = [
    cryptic::FIELD,
    "version",
    "kind",
    "dimensions",
    "block",
    "empty",
    "styles",
    "puzzle",
    "solution",
    "saved",
    "clues",
    "showenumerations",
    "fakeclues",
    "fakecluegroups",
    "volatile",
];
/// The fields that depend on the grid and are not kept, since an edit would make them wrong.
pub(super) const DEPENDENT: [&str; 9] = [
    "checksum",
    "zones",
    "misses",
    "clueplacement",
    "answers",
    "enumerations",
    "realwords",
    "answer",
    "enumeration",
];

/// Goes before the name of a field that ipuz would take for something else.
pub(super) const NAMESPACE: &str = "crossedit:";

pub(super) fn is_html(key: &str) -> bool {
    ["title", "author", "editor", "intro", "notes", "explanation", "publisher", "publication", "annotation"]
        .contains(&key)
}

/// Year, month and day, if the three are a day of the calendar.
pub(super) fn calendar_day(year: &str, month: &str, day: &str) -> Option<(u16, u8, u8)> {
    let (year, month, day): (u16, u8, u8) = (year.parse().ok()?, month.parse().ok()?, day.parse().ok()?);
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    let days = [31, 28 + u8::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let last = *days.get(usize::from(month).checked_sub(1)?)?;
    ((1000..=9999).contains(&year) && (1..=last).contains(&day)).then_some((year, month, day))
}
