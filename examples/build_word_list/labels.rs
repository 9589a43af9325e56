//! The model-labelled files. Each is words separated by white space, with `#` before a comment line.

use std::collections::HashSet;

pub const GOOD: &str = include_str!("labels/good.txt");
pub const FAIR: &str = include_str!("labels/fair.txt");
pub const PASSABLE: &str = include_str!("labels/passable.txt");
pub const WEAK: &str = include_str!("labels/weak.txt");
pub const SENSITIVE: &str = include_str!("labels/sensitive.txt");
pub const OFFENSIVE_ENTRIES: &str = include_str!("labels/offensive-entries.txt");
pub const OFFENSIVE_STEMS: &str = include_str!("labels/offensive-stems.txt");
pub const OFFENSIVE_FRAGMENTS: &str = include_str!("labels/offensive-fragments.txt");
pub const INNOCENT: &str = include_str!("labels/innocent.txt");

pub fn words(file: &str) -> HashSet<String> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).map(str::to_owned).collect()
}
