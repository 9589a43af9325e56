//! xd's markup, which has more styles than clues keep.

use crate::format::draft::{LOST_STYLES, Warnings};
use crate::puzzle::markup::{self, Emphasis, Run};

/// Each goes inside both braces, as in `{/italic/}`.
const MARKS: [u8; 11] = *b"/*_-~^=@!#\\";

pub(super) fn to_markup(text: &str, is_version_3: bool, warnings: &mut Warnings) -> String {
    markup::compose(&parse(text, is_version_3, warnings))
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
    let is_safe = !natural.split(' ').any(|word| word == "~")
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
        let emphasis = Emphasis { italic: is_open[0], bold: is_open[1] };
        let index = |mark: &u8| MARKS.iter().position(|known| known == mark);
        let (opened, closed) = match &text.as_bytes()[at..] {
            [b'{', mark, ..] => (index(mark).filter(|&index| last_closes[index] >= Some(at + 2)), None),
            [mark, b'}', ..] => (None, index(mark).filter(|&index| is_open[index])),
            _ => (None, None),
        };
        if let Some(mark) = opened.map(|index| MARKS[index]).filter(|mark| b"@!#\\".contains(mark)) {
            let (inside, _) = text[at + 2..].split_once(&close(mark)).unwrap_or_default();
            let shown = match mark {
                b'\\' if inside.is_empty() => "\n",
                b'\\' => inside,
                // A picture's address comes before its description; a link's comes after its text.
                _ => inside.split('|').nth(usize::from(mark == b'!')).unwrap_or_default().trim(),
            };
            warnings.add_if(mark != b'\\', LOST_STYLES);
            markup::push(&mut runs, shown, emphasis);
            at += inside.len() + 4;
        } else if let Some(index) = opened.or(closed) {
            is_open[index] = opened.is_some();
            warnings.add_if(index > 1, LOST_STYLES);
            at += 2;
        } else {
            let shown = if is_version_3 && character == '\\' { '\n' } else { character };
            markup::push(&mut runs, shown.encode_utf8(&mut [0; 4]), emphasis);
            at += character.len_utf8();
        }
    }
    runs
}
