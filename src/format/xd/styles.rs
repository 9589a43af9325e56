//! xd's markup, which has more styles than clues keep.

use crate::format::draft::{LOST_EMPHASIS, LOST_STYLES, Warnings};
use crate::format::scripts::Script;
use crate::puzzle::markup::{self, Emphasis, Run};

/// Each goes inside both braces, as in `{/italic/}`.
const MARKS: [u8; 12] = *b"/*_-=~^@!%#\\";
const ITALIC: usize = 0;
const BOLD: usize = 1;
/// The marks whose content is taken whole: links, pictures, sounds, colours and literals.
const WHOLE: &[u8] = b"@!%#\\";

pub(super) fn to_markup(text: &str, is_version_3: bool, warnings: &mut Warnings) -> String {
    markup::compose(&parse(text, is_version_3, warnings))
}

/// For fields that have no styles.
pub(super) fn to_plain(text: &str, warnings: &mut Warnings) -> String {
    let runs = parse(text, false, warnings);
    warnings.add_if(runs.iter().any(|run| run.emphasis != Emphasis::default()), LOST_EMPHASIS);
    runs.into_iter().map(|run| run.text).collect()
}

/// One line that has no ` ~ `.
pub(super) fn from_markup(text: &str) -> String {
    let runs = markup::parse(&text.replace("\r\n", "\n").replace('\r', "\n"));
    let write = |literals: &str| -> String {
        let escape = |character: char| match character {
            '\n' => "{\\\\}".to_owned(),
            _ if literals.contains(character) => format!("{{\\{character}\\}}"),
            _ => character.to_string(),
        };
        let wrap = |text: String, mark, wanted| if wanted { format!("{{{mark}{text}{mark}}}") } else { text };
        let styled = |run: &Run| {
            wrap(
                wrap(run.text.chars().map(escape).collect(), '/', run.emphasis.italic),
                '*',
                run.emphasis.bold,
            )
        };
        runs.iter().map(styled).collect()
    };
    let natural = write("");
    let is_safe = !natural.split_whitespace().any(|word| word == "~")
        && parse(&natural, false, &mut Warnings::default()) == runs;
    if is_safe { natural } else { write("{}~") }
}

fn parse(text: &str, is_version_3: bool, warnings: &mut Warnings) -> Vec<Run> {
    let close = |mark: u8| format!("{}}}", char::from(mark));
    // Found once, so that many unclosed marks do not each search the rest of the text.
    let last_closes = MARKS.map(|mark| text.contains('{').then(|| text.rfind(&close(mark))).flatten());
    let mut is_open = [false; MARKS.len()];
    let mut runs = Vec::new();
    let mut at = 0;
    while let Some(character) = text[at..].chars().next() {
        let emphasis = Emphasis { italic: is_open[ITALIC], bold: is_open[BOLD] };
        let index = |mark: &u8| MARKS.iter().position(|known| known == mark);
        let (opened, closed) = match &text.as_bytes()[at..] {
            [b'{', mark, ..] => (index(mark).filter(|&index| last_closes[index] >= Some(at + 2)), None),
            [mark, b'}', ..] => (None, index(mark).filter(|&index| is_open[index])),
            _ => (None, None),
        };
        let mark = opened.map(|index| MARKS[index]);
        if let Some((shifted, length)) = mark.and_then(|mark| shifted(mark, &text[at + 2..])) {
            markup::push(&mut runs, &shifted, emphasis);
            at += length + 4;
        } else if let Some(mark) = mark.filter(|mark| WHOLE.contains(mark)) {
            let (inside, _) = text[at + 2..].split_once(&close(mark)).unwrap_or_default();
            let shown = match mark {
                b'\\' if inside.is_empty() => "\n",
                b'\\' => inside,
                _ => description(mark, inside),
            };
            warnings.add_if(mark != b'\\', LOST_STYLES);
            markup::push(&mut runs, shown, emphasis);
            at += inside.len() + 4;
        } else if let Some(index) = opened.or(closed) {
            is_open[index] = opened.is_some();
            warnings.add_if(index != ITALIC && index != BOLD, LOST_STYLES);
            at += 2;
        } else {
            let shown = if is_version_3 && character == '\\' { '\n' } else { character };
            markup::push(&mut runs, shown.encode_utf8(&mut [0; 4]), emphasis);
            at += character.len_utf8();
        }
    }
    runs
}

/// The superscript or subscript that `mark` opens before `rest`, and its bytes there, if Unicode can spell it.
fn shifted(mark: u8, rest: &str) -> Option<(String, usize)> {
    let script = match mark {
        b'^' => Script::Super,
        b'~' => Script::Sub,
        _ => return None,
    };
    let length = rest.find(char::from(mark))?;
    let text = rest[length + 1..].starts_with('}').then_some(&rest[..length])?;
    Some((script.spell(text)?, length))
}

/// The words that stand for a link, a picture or the like. They come first, except in Puzzmo's pictures,
/// which start with an address where version 4 has `src:` after the words.
fn description(mark: u8, inside: &str) -> &str {
    let mut parts = inside.split('|').map(str::trim);
    let first = parts.next().unwrap_or_default();
    let second = parts.next().unwrap_or_default();
    let has_attributes =
        second.split(';').any(|it| ["src:", "ref:", "href:"].iter().any(|key| it.trim().starts_with(key)));
    if mark == b'!' && !has_attributes { second } else { first }
}
