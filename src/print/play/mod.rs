//! The playable page: one HTML file with the player of `assets/player` and the puzzle as data.
//! `assets/player/types.d.ts` describes that data.

mod crossword;
mod word_search;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use html_escape::encode_text;
use serde_json::{Value, json};

use super::content::{Hunt, Job};
use super::problem::PrintError;
use crate::puzzle::Language;
use crate::text::printable;

/// Every byte of the data is mixed with the next byte of this, in turn. `page.js` undoes it.
const SCRAMBLE: &[u8] = b"crossedit";

pub(super) fn page(job: &Job<'_>) -> Result<String, PrintError> {
    let (script, game) = match job.puzzle.word_search() {
        None => (include_str!("../../../assets/player/crossword.js"), crossword::game(job)),
        Some(search) => (
            include_str!("../../../assets/player/word-search.js"),
            word_search::game(job, &Hunt::new(job, search)),
        ),
    };
    let title = job.title();
    let title = if title.is_empty() { job.kind_name() } else { &title };
    Ok(format!(
        include_str!("../../../assets/player/page.html"),
        language = job.wording.language.unwrap_or(Language::English),
        title = encode_text(&printable(title)),
        needs_script = job.wording.needs_script,
        style = include_str!("../../../assets/player/player.css"),
        data = scrambled(&data(job, title, game.ok_or(PrintError::NothingToPlay)?)),
        page_script = include_str!("../../../assets/player/page.js"),
        game_script = without_imports(script),
    ))
}

/// The two scripts become one module in the page, so the game's script needs no import of the other.
fn without_imports(script: &str) -> &str {
    script.split_once("from \"./page.js\";").map_or(script, |(_, rest)| rest)
}

fn data(job: &Job<'_>, title: &str, game: Value) -> Value {
    let details = job.puzzle.details();
    let size = job.puzzle.grid().size();
    json!({
        "id": identity(job),
        "title": title,
        "byline": job.byline(),
        "notes": details.notes,
        "copyright": details.copyright,
        "cols": size.cols(),
        "rows": size.rows(),
        "wording": job.wording.player,
        "game": game,
    })
}

/// What a browser keeps the solver's progress under. It depends on the grid and the words alone, so
/// that progress survives the mending of a clue.
fn identity(job: &Job<'_>) -> String {
    let grid = job.puzzle.grid();
    let squares: Vec<_> = grid.squares().map(|(_, square)| (square.is_open(), square.text())).collect();
    let words = job.puzzle.word_search().map(|search| &search.words);
    let summary = json!([grid.size().cols(), squares, words]).to_string();
    format!("{:08x}", crc32fast::hash(summary.as_bytes()))
}

/// This keeps the answers from a glance at the file, not from someone who reads the script. It also means
/// that no text of the puzzle's can be taken for markup.
fn scrambled(data: &Value) -> String {
    let text = data.to_string();
    let bytes: Vec<u8> = text.bytes().zip(SCRAMBLE.iter().cycle()).map(|(byte, mask)| byte ^ mask).collect();
    BASE64.encode(bytes)
}
