//! Where the words are, as both commands report it.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::cli::output::json_text;
use crate::make::word_search::Hit;
use crate::puzzle::{Grid, Position};
use crate::text::Strings;

pub(super) struct Report<'a> {
    pub grid: &'a Grid,
    /// Spelt as in the grid.
    pub words: &'a Strings,
    /// Each with the index of its word, in the order of those.
    pub hits: &'a [(usize, Hit)],
    /// The letters that no word uses, if they were asked for.
    pub unused: Option<String>,
}

impl Report<'_> {
    pub fn each_hit(&self) -> impl Iterator<Item = (&str, Hit)> {
        self.hits.iter().map(|&(word, hit)| (&self.words[word], hit))
    }

    pub fn missing(&self) -> impl Iterator<Item = &str> {
        let is_missing = |index: &usize| self.hits.binary_search_by_key(index, |&(word, _)| word).is_err();
        (0..self.words.len()).filter(is_missing).map(|index| &self.words[index])
    }

    /// What `--json` prints. It is written an item at a time, since a dictionary gives millions.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let size = self.grid.size();
        let letter = |row, col| match self.grid[Position::new(row, col)].text() {
            "" => ".",
            text => text,
        };
        let row = |row| Value::from((0..size.cols()).map(|col| letter(row, col)).collect::<String>());
        let located = |(word, hit): (&str, Hit)| {
            json!({
                "word": word,
                "row": hit.start.row,
                "col": hit.start.col,
                "direction": hit.direction.name(),
            })
        };
        write!(out, r#"{{"grid":"#)?;
        write_array(out, (0..size.rows()).map(row))?;
        write!(out, r#","words":"#)?;
        write_array(out, self.each_hit().map(located))?;
        write!(out, r#","missing":"#)?;
        write_array(out, self.missing().map(Value::from))?;
        if let Some(unused) = &self.unused {
            write!(out, r#","unused":{}"#, json_text(&json!(unused)))?;
        }
        writeln!(out, "}}")
    }
}

fn write_array(out: &mut dyn Write, items: impl Iterator<Item = Value>) -> io::Result<()> {
    write!(out, "[")?;
    for (index, item) in items.enumerate() {
        let comma = if index == 0 { "" } else { "," };
        write!(out, "{comma}{}", json_text(&item))?;
    }
    write!(out, "]")
}
