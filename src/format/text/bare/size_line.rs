//! A line that gives the size of the grid.

use crate::format::FormatError;
use crate::puzzle::Size;

/// A longer line is a caption.
const LONGEST: usize = 40;

/// The numbers of the size lines, each with its line.
#[derive(Default)]
pub(super) struct Stated(pub Vec<(usize, usize)>);

impl Stated {
    /// People give rows and columns in either order.
    pub fn check(&self, size: Size) -> Result<(), FormatError> {
        let cols = size.cols();
        let rows = size.rows();
        match self.0[..] {
            [] => Ok(()),
            [(_, side)] if side == rows || side == cols => Ok(()),
            [(_, one), (_, other)] if [(cols, rows), (rows, cols)].contains(&(one, other)) => Ok(()),
            [(line, _), ..] => Err(FormatError::at_line(
                line,
                format!("this size does not match the grid, which is {size}: correct one of them"),
            )),
        }
    }
}

/// The numbers of `15`, `15 15`, `15x15`, `Size: 15 x 15` or `rows=15, cols=15`.
pub(super) fn stated_size(line: &str) -> Option<Vec<usize>> {
    const WORDS: [&str; 10] = ["x", "by", "size", "grid", "rows", "cols", "columns", "width", "height", "n"];
    let line = Some(line.trim().trim_end_matches([',', ';']))
        .filter(|line| line.len() < LONGEST && line.contains(|c: char| c.is_ascii_digit()))?;
    let mut words = line.split(|c: char| c.is_ascii_digit() || c.is_whitespace() || ",;:=×()\"".contains(c));
    let is_size =
        words.all(|word| word.is_empty() || WORDS.iter().any(|known| known.eq_ignore_ascii_case(word)));
    let digits = line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<usize> = digits
        .map(|digits| if digits.starts_with('0') { None } else { digits.parse().ok() })
        .collect::<Option<_>>()?;
    (is_size && numbers.len() <= 2 && numbers.iter().any(|&side| side > 1)).then_some(numbers)
}
