//! The HTML that ipuz, Crossword Compiler, CrossFire and Exolve allow in text, to and from clue markup.

use super::draft::{LOST_STYLES, Warnings};
use crate::puzzle::markup::{self, Emphasis, Run};

/// No entity's name is longer.
const LONGEST_ENTITY: usize = 34;

pub(super) fn to_markup(html: &str, warnings: &mut Warnings) -> String {
    markup::compose(&parse(html, warnings))
}

/// For fields that have no styles.
pub(super) fn to_plain(html: &str, warnings: &mut Warnings) -> String {
    let runs = parse(html, warnings);
    if runs.iter().any(|run| run.emphasis != Emphasis::default()) {
        warnings.add("italic and bold are kept in clues only, so the title and notes are plain");
    }
    runs.into_iter().map(|run| run.text).collect()
}

/// HTML that is also well-formed XML, unless it has control characters.
pub(super) fn from_markup(text: &str) -> String {
    let wrap = |html: String, tag, wanted| if wanted { format!("<{tag}>{html}</{tag}>") } else { html };
    let styled =
        |run: &Run| wrap(wrap(from_plain(&run.text), 'i', run.emphasis.italic), 'b', run.emphasis.bold);
    markup::parse(text).iter().map(styled).collect()
}

pub(super) fn from_plain(text: &str) -> String {
    html_escape::encode_text(text).replace("\r\n", "\n").replace(['\r', '\n'], "<br/>")
}

/// `text` with its entities decoded. Not every writer escapes, so any other `&` stays.
pub(super) fn unescape(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest))) {
            Some((decoded, rest)) => plain.extend([&decoded, rest]),
            None => plain.extend(["&", piece]),
        }
    }
    plain
}

fn entity(name: &str) -> Option<String> {
    let Some(digits) = name.strip_prefix('#') else {
        let entity = (name.len() <= LONGEST_ENTITY).then(|| format!("&{name};"))?;
        return Some(html_escape::decode_html_entities(&entity).into_owned());
    };
    let code = match digits.strip_prefix(['x', 'X']) {
        Some(hex) => u32::from_str_radix(hex, 16),
        None => digits.parse(),
    };
    match code.ok()? {
        0 => None,
        // As in browsers, these are Windows-1252's quotes and dashes.
        code @ 0x80..0xa0 => Some(encoding_rs::WINDOWS_1252.decode(&[code as u8]).0.into_owned()),
        code => char::from_u32(code).map(String::from),
    }
}

fn parse(html: &str, warnings: &mut Warnings) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let (mut italics, mut bolds) = (0_usize, 0_usize);
    let mut pieces = html.split('<');
    markup::push(&mut runs, &unescape(pieces.next().unwrap_or_default()), Emphasis::default());
    for piece in pieces {
        let (tag, after) = piece.split_once('>').unwrap_or_default();
        let nest = |depth: usize| match (tag.starts_with('/'), tag.ends_with('/')) {
            (true, _) => depth.saturating_sub(1),
            (_, is_empty) => depth + usize::from(!is_empty),
        };
        let mut text = unescape(after);
        match tag_name(tag).as_str() {
            "i" | "em" | "cite" => italics = nest(italics),
            "b" | "strong" => bolds = nest(bolds),
            "br" => text.insert(0, '\n'),
            "p" | "div" | "li" if runs.last().is_some_and(|run| !run.text.ends_with('\n')) => {
                text.insert(0, '\n');
            }
            "p" | "div" | "li" | "ul" | "ol" | "html" | "body" => {}
            "span" if !tag.contains('=') => {}
            "span" | "u" | "s" | "strike" | "del" | "sub" | "sup" | "a" | "img" | "font" | "big"
            | "small" | "code" | "tt" | "center" | "mark" => warnings.add(LOST_STYLES),
            // A clue may look like <this>.
            _ => text = format!("<{}", unescape(piece)),
        }
        markup::push(&mut runs, &text, Emphasis { italic: italics > 0, bold: bolds > 0 });
    }
    runs
}

/// The name in lower case, or nothing if this is no tag: `a <b and c> d` has none.
fn tag_name(tag: &str) -> String {
    let tag = tag.strip_prefix('/').unwrap_or(tag).trim_end_matches('/');
    let (name, attributes) = tag.split_once(char::is_whitespace).unwrap_or((tag, ""));
    let is_tag = attributes.trim().is_empty() || attributes.contains('=');
    if is_tag { name.to_ascii_lowercase() } else { String::new() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_and_entities_are_read_and_lookalikes_are_text() {
        for (html, expected) in [
            ("<I>Emma</I> &amp; <strong>co</strong><br />x", "{/Emma/} & {*co*}\nx"),
            (
                "R&B &quot;hit&quot; &#233;&#x3b1;&#146;&nbsp;&bogus; &#0;",
                "R&B \"hit\" éα’\u{a0}&bogus; &#0;",
            ),
            ("1 < 2, <this> <b and c> <", "1 < 2, <this> <b and c> <"),
            ("&lt;i&gt;&amp;amp;", "<i>&amp;"),
            ("<span>a</span> <i/>b", "a b"),
        ] {
            let mut warnings = Warnings::default();
            assert_eq!(to_markup(html, &mut warnings), expected);
            assert_eq!(warnings.into_lines(), [""; 0]);
        }
    }

    #[test]
    fn other_styles_leave_their_text_and_a_warning() {
        let mut warnings = Warnings::default();
        assert_eq!(to_markup("H<sub>2</sub>O <u>now</u>", &mut warnings), "H2O now");
        assert_eq!(warnings.into_lines(), [LOST_STYLES]);
    }
}
