//! Letter sequences that random filler must never spell.

/// Short offensive roots, each of three or more letters from A to Z. No root contains another.
pub(crate) fn roots() -> impl Iterator<Item = &'static str> {
    include_str!("../../assets/words/offensive.txt").lines()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roots_are_capitals_and_none_is_redundant() {
        assert!(roots().count() > 50);
        for root in roots() {
            assert!(root.len() >= 3 && root.bytes().all(|letter| letter.is_ascii_uppercase()), "{root:?}");
            assert_eq!(roots().filter(|other| root.contains(other)).collect::<Vec<_>>(), [root]);
        }
    }
}
