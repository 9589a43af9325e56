//! The HTML that ipuz, Crossword Compiler, CrossFire and Exolve allow in text, to and from clue markup.

use super::draft::{LOST_EMPHASIS, LOST_STYLES, Warnings};
use super::scripts::Script;
use crate::puzzle::markup::{self, Emphasis, Part, Run};

/// No entity's name is longer.
const LONGEST_ENTITY: usize = 34;

pub(super) fn to_markup(html: &str, warnings: &mut Warnings) -> String {
    markup::compose_parts(&parse(html, warnings))
}

/// For fields that have no styles.
pub(super) fn to_plain(html: &str, warnings: &mut Warnings) -> String {
    let runs: Vec<Run> = parse(html, warnings).into_iter().flat_map(|part| part.runs).collect();
    if runs.iter().any(|run| run.emphasis != Emphasis::default()) {
        warnings.add(LOST_EMPHASIS);
    }
    runs.into_iter().map(|run| run.text).collect()
}

/// Whether `text`, from a format with no markup, is plainly HTML. A lone `<b>` may be what a clue is about.
pub(super) fn is_evident(text: &str) -> bool {
    let ends =
        ["</i>", "</b>", "</em>", "</strong>", "</u>", "</s>", "</sub>", "</sup>", "</span>", "</a>", "<br"];
    let has_tag = text.contains('<') && {
        let lower = text.to_ascii_lowercase();
        ends.iter().any(|end| lower.contains(end))
    };
    has_tag || (text.contains('&') && unescape(text) != text)
}

/// HTML that is also well-formed XML, unless it has control characters. It shows no definition.
pub(super) fn from_markup(text: &str) -> String {
    markup::parse(text).iter().map(from_run).collect()
}

/// As [`from_markup`], with `open` and `close` around each definition and `guard` applied between them.
pub(super) fn with_definitions(text: &str, [open, close]: [&str; 2], guard: fn(&str) -> String) -> String {
    let html = |part: &Part| {
        let inside = guard(&part.runs.iter().map(from_run).collect::<String>());
        if part.is_definition { format!("{open}{inside}{close}") } else { inside }
    };
    markup::parts(text).iter().map(html).collect()
}

pub(super) fn from_run(run: &Run) -> String {
    let wrap = |html: String, tag, wanted| if wanted { format!("<{tag}>{html}</{tag}>") } else { html };
    wrap(wrap(from_plain(&run.text), 'i', run.emphasis.italic), 'b', run.emphasis.bold)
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

/// The text read so far, and how many of each element are open.
#[derive(Default)]
struct Parser {
    parts: Vec<Part>,
    italics: usize,
    bolds: usize,
    definitions: usize,
    script: Option<Script>,
}

fn parse(html: &str, warnings: &mut Warnings) -> Vec<Part> {
    let mut parser = Parser::default();
    let mut pieces = html.split('<');
    parser.push(&unescape(pieces.next().unwrap_or_default()), warnings);
    for piece in pieces {
        match piece.split_once('>') {
            Some((tag, after)) if parser.obey(tag, warnings) => parser.push(&unescape(after), warnings),
            // A clue may look like <this>.
            _ => parser.push(&format!("<{}", unescape(piece)), warnings),
        }
    }
    parser.parts
}

impl Parser {
    /// Returns whether `tag` is one that is known.
    fn obey(&mut self, tag: &str, warnings: &mut Warnings) -> bool {
        let opens = !tag.starts_with('/') && !tag.ends_with('/');
        let nest = |depth: usize| {
            if tag.starts_with('/') { depth.saturating_sub(1) } else { depth + usize::from(opens) }
        };
        let last_run = self.parts.last().and_then(|part| part.runs.last());
        let is_in_a_line = last_run.is_some_and(|run| !run.text.ends_with('\n'));
        match tag_name(tag).as_str() {
            "i" | "em" | "cite" => self.italics = nest(self.italics),
            "b" | "strong" => self.bolds = nest(self.bolds),
            "dfn" => self.definitions = nest(self.definitions),
            "sup" => self.script = opens.then_some(Script::Super),
            "sub" => self.script = opens.then_some(Script::Sub),
            "br" => self.push("\n", warnings),
            "p" | "div" | "li" if is_in_a_line => self.push("\n", warnings),
            "p" | "div" | "li" | "ul" | "ol" | "html" | "body" => {}
            "span" if !tag.contains('=') => {}
            "span" | "u" | "s" | "strike" | "del" | "a" | "img" | "font" | "big" | "small" | "code"
            | "tt" | "center" | "mark" => warnings.add(LOST_STYLES),
            _ => return false,
        }
        true
    }

    fn push(&mut self, text: &str, warnings: &mut Warnings) {
        if text.is_empty() {
            return;
        }
        let shifted = self.script.and_then(|script| script.spell(text));
        warnings.add_if(self.script.is_some() && shifted.is_none(), LOST_STYLES);
        let is_definition = self.definitions > 0;
        let continued = self.parts.pop_if(|part| part.is_definition == is_definition);
        let mut part = continued.unwrap_or(Part { runs: Vec::new(), is_definition });
        let emphasis = Emphasis { italic: self.italics > 0, bold: self.bolds > 0 };
        markup::push(&mut part.runs, shifted.as_deref().unwrap_or(text), emphasis);
        self.parts.push(part);
    }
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
            ("10<sup>6</sup>, 2<sup>-n</sup> and H<sub>2</sub>O", "10⁶, 2⁻ⁿ and H₂O"),
        ] {
            let mut warnings = Warnings::default();
            assert_eq!(to_markup(html, &mut warnings), expected);
            assert_eq!(warnings.into_lines(), [""; 0]);
        }
    }

    #[test]
    fn other_styles_leave_their_text_and_a_warning() {
        let mut warnings = Warnings::default();
        assert_eq!(to_markup("1<sup>st</sup> <u>now</u>", &mut warnings), "1st now");
        assert_eq!(warnings.into_lines(), [LOST_STYLES]);
    }
}
