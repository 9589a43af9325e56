//! Naming the first few of many things.

use std::fmt;

/// How many are named, unless only one would be left over.
const SHOWN: usize = 8;

/// A count of things. It displays as the first few with commas between them, and how many more there are.
#[derive(Default)]
pub(crate) struct Examples {
    first: Vec<String>,
    count: usize,
}

impl Examples {
    pub fn add(&mut self, describe: impl FnOnce() -> String) {
        if self.count <= SHOWN {
            self.first.push(describe());
        }
        self.count += 1;
    }

    pub fn count(&self) -> usize {
        self.count
    }
}

impl fmt::Display for Examples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count == self.first.len() {
            write!(f, "{}", self.first.join(", "))
        } else {
            write!(f, "{} and {} more", self.first[..SHOWN].join(", "), self.count - SHOWN)
        }
    }
}

/// `items` as [`Examples`] shows them.
pub(crate) fn some_of(items: &[String]) -> String {
    let mut examples = Examples::default();
    for item in items {
        examples.add(|| item.clone());
    }
    examples.to_string()
}
