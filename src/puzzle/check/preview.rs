//! What a change of blocks or bars would do, for the status line to say beforehand.

use std::fmt;

use super::pattern::{short_entries, unchecked_squares, underchecked_entries};
use super::regions::regions;
use super::{Checking, Profile, Rule};
use crate::puzzle::{Grid, Labeling, Numbering, Position, Size};
use crate::text::counted;

/// Only faults that are new count. It displays as "+2 words, 2 short entries, cuts off a corner".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preview {
    pub word_change: isize,
    pub short_entries: usize,
    /// Under full checking.
    pub unchecked_squares: usize,
    /// Under half checking.
    pub underchecked_entries: usize,
    pub cut_off_squares: usize,
    /// How many regions are cut off, if all of them are corners.
    corners: usize,
}

impl Preview {
    /// Whether there is nothing to say of the change.
    pub fn changes_nothing(&self) -> bool {
        self.word_change == 0 && !self.is_harmful()
    }

    /// Whether the change would break a rule.
    pub fn is_harmful(&self) -> bool {
        self.short_entries + self.unchecked_squares + self.underchecked_entries + self.cut_off_squares > 0
    }
}

/// Compares two grids of one size.
pub(crate) fn preview(before: &Grid, after: &Grid, profile: &Profile) -> Preview {
    let [old, new] = [before, after].map(|grid| Labeling::new(grid, Numbering::Standard));
    let word_change = new.word_count() as isize - old.word_count() as isize;
    let mut preview = Preview { word_change, ..Preview::default() };
    if !profile.ignores(Rule::ShortEntry) {
        preview.short_entries =
            short_entries(&new, profile).filter(|entry| old.entry(entry.span()).is_none()).count();
    }
    match profile.checking {
        _ if profile.ignores(Rule::Unchecked) => {}
        Checking::Full => {
            preview.unchecked_squares =
                count_new(unchecked_squares(before, &old), unchecked_squares(after, &new));
        }
        Checking::Half => {
            let spans =
                |labeling| underchecked_entries(labeling, Checking::Half).map(|(entry, _)| entry.span());
            preview.underchecked_entries = count_new(spans(&old), spans(&new));
        }
        Checking::Any => {}
    }
    if !profile.ignores(Rule::Disconnected) {
        let islands = new_islands(before, after);
        preview.cut_off_squares = islands.iter().map(Vec::len).sum();
        if islands.iter().all(|island| is_corner(island, after.size())) {
            preview.corners = islands.len();
        }
    }
    preview
}

/// How many of `new` are not in `old`, which is sorted.
fn count_new<T: Ord>(old: impl Iterator<Item = T>, new: impl Iterator<Item = T>) -> usize {
    let old: Vec<_> = old.collect();
    new.filter(|item| old.binary_search(item).is_err()).count()
}

/// The regions of `after` that broke away from a larger one, or are new, beside the main one.
fn new_islands(before: &Grid, after: &Grid) -> Vec<Vec<Position>> {
    let mut islands = regions(after);
    if islands.len() < 2 {
        return Vec::new();
    }
    let (old, size) = (regions(before), before.size());
    let mut owners = vec![None; size.area()];
    for (index, region) in old.iter().enumerate() {
        region.iter().for_each(|&at| owners[size.index_of(at)] = Some(index));
    }
    // The largest piece of each old region comes first, and carries it on.
    let mut is_carried_on = vec![false; old.len()];
    let mut is_main = true;
    islands.retain(|region| {
        let mut is_new = !std::mem::take(&mut is_main);
        for owner in
            region.iter().filter(|&&at| size.contains(at)).filter_map(|&at| owners[size.index_of(at)])
        {
            is_new &= std::mem::replace(&mut is_carried_on[owner], true);
        }
        is_new
    });
    islands
}

/// Whether `region` touches two edges that meet, and no third.
fn is_corner(region: &[Position], size: Size) -> bool {
    let touches = |is_on_edge: &dyn Fn(&Position) -> bool| region.iter().any(is_on_edge);
    touches(&|at| at.row == 0) != touches(&|at| at.row == size.rows() - 1)
        && touches(&|at| at.col == 0) != touches(&|at| at.col == size.cols() - 1)
}

impl fmt::Display for Preview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = counted(self.word_change.unsigned_abs(), "word");
        let mut parts = Vec::new();
        if self.word_change != 0 {
            parts.push(format!("{}{words}", if self.word_change > 0 { '+' } else { '-' }));
        }
        let faults = [
            (self.short_entries, "short entry"),
            (self.unchecked_squares, "unchecked square"),
            (self.underchecked_entries, "underchecked entry"),
        ];
        for (count, noun) in faults.into_iter().filter(|&(count, _)| count > 0) {
            parts.push(counted(count, noun));
        }
        match (self.corners, self.cut_off_squares) {
            (_, 0) => {}
            (0, squares) => parts.push(format!("cuts off {}", counted(squares, "square"))),
            (1, _) => parts.push("cuts off a corner".to_owned()),
            (corners, _) => parts.push(format!("cuts off {corners} corners")),
        }
        f.write_str(&parts.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Square;
    use crate::puzzle::check::Catalog;

    fn toggled(sketch: &str, squares: &[(usize, usize)], rules: &str) -> (String, bool) {
        let before = Grid::sketch(sketch);
        let mut after = before.clone();
        for at in squares.iter().map(|&(row, col)| Position::new(row, col)) {
            after[at] = if before[at].is_black() { Square::EMPTY } else { Square::BLACK };
        }
        let preview = preview(&before, &after, &Catalog::default().get(rules).unwrap());
        (preview.to_string(), preview.is_harmful())
    }

    #[test]
    fn a_toggle_is_described_by_what_is_new() {
        let open = ["......."; 7].join("/");
        let nook = "..#..../..#..../#....../......./......./......./.......";
        let closed = "..#..../..#..../##...../......./......./......./.......";
        for (sketch, squares, rules, expected, is_harmful) in [
            (open.as_str(), &[(3, 3)][..], "american", "+2 words", false),
            (&open, &[(0, 0)], "american", "", false),
            (&open, &[(0, 2), (6, 4)], "american", "+2 words, 2 short entries", true),
            (&open, &[(0, 1)], "american", "1 unchecked square", true),
            (nook, &[(2, 1)], "american", "+1 word, 1 short entry, cuts off a corner", true),
            (closed, &[(6, 6)], "american", "", false),
            (closed, &[(2, 1)], "american", "-1 word", false),
            (".../.#./...", &[(0, 1), (2, 1)], "free", "-2 words, cuts off 3 squares", true),
            ("...##/...##", &[(0, 4)], "free", "cuts off a corner", true),
            (".../.#./...", &[(1, 2)], "british", "-1 word, 2 underchecked entries", true),
        ] {
            assert_eq!(
                toggled(sketch, squares, rules),
                (expected.to_owned(), is_harmful),
                "{sketch} {squares:?}"
            );
        }
    }
}
