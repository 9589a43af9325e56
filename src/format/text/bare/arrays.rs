//! Grids in brackets: `[B W W]` rows, `{[T,F], [F,T]}`, and arrays in Java, Python or JSON.

use super::cells::{is_word, letters, unquote};
use super::row::{MOST_CELLS, Row, too_large};
use crate::format::FormatError;
use crate::format::text::lines::{Line, quoted};
use crate::puzzle::Size;

/// A grid needs two levels, and the code around it a few more.
const DEEPEST: usize = 16;
const OPEN: [char; 3] = ['[', '{', '('];
const CLOSE: [char; 3] = [']', '}', ')'];

/// The innermost lists as rows, or `None` if the grid is not in brackets.
pub(super) fn rows<'a>(lines: &[Line<'a>]) -> Result<Option<Vec<Row<'a>>>, FormatError> {
    let Some((first, offset)) =
        lines.iter().enumerate().find_map(|(index, line)| Some((index, start(line.1)?)))
    else {
        return Ok(None);
    };
    let mut lists = Lists::default();
    for (index, &(number, line)) in lines.iter().enumerate().skip(first) {
        lists.scan(number, if index == first { &line[offset..] } else { line })?;
    }
    if let Some(&line) = lists.open.last() {
        return Err(FormatError::at_line(
            line,
            "this bracket is never closed: is the end of the file missing?",
        ));
    }
    let mut rows = lists.rows;
    // A flat list of strings has a row in each.
    if let [only] = rows.as_slice()
        && only.cells.len() > 1
        && only.cells.iter().all(|cell| is_word(cell))
    {
        rows = only.cells.iter().map(|&text| Row { line: only.line, text, cells: letters(text) }).collect();
    }
    // One pair of brackets around everything, as MATLAB has it: lines and semicolons end the rows.
    if let [only] = rows.as_slice()
        && lists.breaks.len() > 1
        && only.cells.len() == lists.outer_items
    {
        let ends = lists.breaks.iter().skip(1).map(|(at, _)| *at).chain([only.cells.len()]);
        rows = lists
            .breaks
            .iter()
            .zip(ends)
            .map(|(&(start, line), end)| Row { line, text: "", cells: only.cells[start..end].to_vec() })
            .collect();
    }
    let above = lines[..first].iter().map(|&(line, text)| Row {
        line,
        text,
        cells: text.split_whitespace().take(MOST_CELLS).collect(),
    });
    let is_code = |row: &Row| row.text.trim_end().ends_with(['{', ';', '=']);
    Ok((!rows.is_empty()).then(|| above.filter(|row| !is_code(row)).chain(rows).collect()))
}

/// Where the array opens on this line, past any declaration.
fn start(line: &str) -> Option<usize> {
    let bracket = line.find(['[', '{', '('])?;
    if line[..bracket].trim().is_empty() {
        // "[Draft]" and "(15x15)" are titles.
        let inside = line[bracket + 1..].trim_start();
        let word = inside.split(|c: char| !c.is_alphanumeric()).next().unwrap_or("");
        return (!is_word(word) || !word.contains(char::is_lowercase)).then_some(bracket);
    }
    let after = line.find(['=', ':']).filter(|&at| line[at..].starts_with('=') || at < bracket)?;
    let brace = line[after..].find('{').or_else(|| line[after..].find('['))?;
    (line[after..].starts_with('=') || line[after + 1..after + brace].trim().is_empty())
        .then_some(after + brace)
}

#[derive(Default)]
struct Lists<'a> {
    rows: Vec<Row<'a>>,
    /// The line of each bracket that is still open.
    open: Vec<usize>,
    /// The items since the last bracket, if that opened a list.
    items: Option<Vec<&'a str>>,
    /// How many items stand directly in the outermost brackets.
    outer_items: usize,
    /// Which of those begin a line or follow a semicolon, each with its line.
    breaks: Vec<(usize, usize)>,
}

impl<'a> Lists<'a> {
    fn scan(&mut self, line: usize, text: &'a str) -> Result<(), FormatError> {
        let mut rest = text;
        loop {
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
            let Some(first) = rest.chars().next() else { return Ok(()) };
            let length = token_length(rest, first);
            if self.open.len() > DEEPEST {
                return Err(FormatError::at_line(line, "these brackets are nested too deep for a grid"));
            } else if OPEN.contains(&first) {
                self.refuse_items_beside_list(line)?;
                self.open.push(line);
                self.items = Some(Vec::new());
            } else if CLOSE.contains(&first) {
                self.close(line)?;
            } else if let Some(items) = self.items.as_mut() {
                if self.open.len() == 1 {
                    let follows_semicolon = text[..text.len() - rest.len()].trim_end().ends_with(';');
                    if follows_semicolon || self.breaks.last().is_none_or(|&(_, last)| last != line) {
                        self.breaks.push((self.outer_items, line));
                    }
                    self.outer_items += 1;
                }
                items.push(unquote(&rest[..length]));
                if items.len() > MOST_CELLS {
                    return Err(too_large(line));
                }
            } else if first == '#' && rest.contains(char::is_lowercase) {
                return Ok(());
            } else if self.open.is_empty() && rest.len() == text.trim_start().len() {
                // Outside all brackets: a caption, or a row that lost them.
                self.push(Row { line, text, cells: text.split_whitespace().take(MOST_CELLS).collect() })?;
                return Ok(());
            } else if !rest.starts_with("new") && !rest.starts_with("dtype") && !rest.starts_with("bool") {
                let cause =
                    format!("{} is outside the rows' brackets: move or remove it", quoted(&rest[..length]));
                return Err(FormatError::at_line(line, cause));
            }
            rest = &rest[length..];
        }
    }

    /// Only a JSON key, a comment or a word of code may come before an inner list.
    fn refuse_items_beside_list(&self, line: usize) -> Result<(), FormatError> {
        match self.items.as_deref() {
            Some(items @ [first, ..]) if !items.iter().any(|item| is_word(item)) => {
                Err(FormatError::at_line(
                    line,
                    format!("the row that starts {} has no closing bracket", quoted(first)),
                ))
            }
            _ => Ok(()),
        }
    }

    fn close(&mut self, line: usize) -> Result<(), FormatError> {
        let line = self.open.pop().unwrap_or(line);
        match self.items.take().as_deref() {
            None | Some([]) => Ok(()),
            Some(&[text]) if is_word(text) => self.push(Row { line, text: "", cells: letters(text) }),
            Some(cells) => self.push(Row { line, text: "", cells: cells.to_vec() }),
        }
    }

    fn push(&mut self, row: Row<'a>) -> Result<(), FormatError> {
        self.rows.push(row);
        self.rows.get(MOST_CELLS).map_or(Ok(()), |_| Err(too_large(self.rows[Size::MAX_SIDE].line)))
    }
}

fn token_length(rest: &str, first: char) -> usize {
    let ends = |c: char| c.is_whitespace() || ",;".contains(c) || OPEN.contains(&c) || CLOSE.contains(&c);
    match first {
        '"' | '\'' => rest[1..].find(first).map_or(rest.len(), |end| end + 2),
        _ if ends(first) => 1,
        _ => rest.find(ends).unwrap_or(rest.len()),
    }
}
