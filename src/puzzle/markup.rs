//! Italic and bold in clues, written `{/italic/}` and `{*bold*}` as in xd, because clues are full of
//! bare `*` and `_`. `{=words=}` marks a cryptic clue's definition, and `{\text\}` is literal.
//! A mark that is never closed is ordinary text.

use std::ops::Range;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Emphasis {
    pub italic: bool,
    pub bold: bool,
}

/// A stretch of text in one style.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub text: String,
    pub emphasis: Emphasis,
}

/// A definition, or the text between two.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Part {
    pub runs: Vec<Run>,
    pub is_definition: bool,
}

/// Bytes of markup that are shown, with no mark among them.
#[derive(Clone, Default)]
pub(super) struct Piece {
    pub range: Range<usize>,
    pub emphasis: Emphasis,
    pub is_definition: bool,
    pub is_literal: bool,
}

/// What opens a style and what closes it. Each takes [`MARK_BYTES`].
type Marks = (&'static str, &'static str);
const MARK_BYTES: usize = 2;
pub(super) const LITERAL: Marks = ("{\\", "\\}");
const ITALIC: Marks = ("{/", "/}");
const BOLD: Marks = ("{*", "*}");
const DEFINITION: Marks = ("{=", "=}");

/// Splits `markup` into runs, as a solver sees it. None is empty, and neighbours differ in style.
pub(crate) fn parse(markup: &str) -> Vec<Run> {
    runs(markup, &pieces(markup))
}

/// As [`parse`], but with the definitions set apart, for those who may see the answer.
pub(crate) fn parts(markup: &str) -> Vec<Part> {
    let pieces = pieces(markup);
    let part = |pieces: &[Piece]| Part { runs: runs(markup, pieces), is_definition: pieces[0].is_definition };
    pieces.chunk_by(|one, next| one.is_definition == next.is_definition).map(part).collect()
}

pub(crate) fn has_definition(markup: &str) -> bool {
    markup.contains(DEFINITION.0) && pieces(markup).iter().any(|piece| piece.is_definition)
}

/// `markup` with its words as a definition. Spaces at its ends stay outside the marks.
pub(crate) fn as_definition(markup: &str) -> String {
    match markup.trim() {
        "" => markup.to_owned(),
        words => markup.replacen(words, &format!("{}{words}{}", DEFINITION.0, DEFINITION.1), 1),
    }
}

/// `markup` with a capital, if it starts with a letter.
pub(crate) fn capitalised(markup: &str) -> String {
    let mut signs = markup.chars();
    signs.next().into_iter().flat_map(char::to_uppercase).chain(signs).collect()
}

pub(crate) fn without_definition_marks(markup: &str) -> String {
    markup.replace(DEFINITION.0, "").replace(DEFINITION.1, "")
}

/// `markup` as it read before definitions could be marked. Its other marks stay.
pub(crate) fn with_definition_marks_as_text(markup: &str) -> String {
    let mut escaped = String::new();
    let mut copied = 0;
    for piece in split(markup, None).into_iter().filter(|piece| !piece.is_literal) {
        for (offset, brace) in markup[piece.range.clone()].match_indices('{') {
            let at = piece.range.start + offset;
            // An unclosed literal would otherwise be closed by the marks that are added.
            if markup[at..].starts_with(DEFINITION.0) || markup[at..].starts_with(LITERAL.0) {
                escaped.extend([&markup[copied..at], &escape_braces(brace)]);
                copied = at + brace.len();
            }
        }
    }
    escaped + &markup[copied..]
}

fn runs(markup: &str, pieces: &[Piece]) -> Vec<Run> {
    let mut runs = Vec::new();
    for piece in pieces {
        push(&mut runs, &markup[piece.range.clone()], piece.emphasis);
    }
    runs
}

/// The pieces of `markup` in order. None is empty.
pub(super) fn pieces(markup: &str) -> Vec<Piece> {
    split(markup, markup.rfind(DEFINITION.1))
}

/// No definition opens after `last_definition`, which is where the last one closes.
fn split(markup: &str, last_definition: Option<usize>) -> Vec<Piece> {
    // Found once, so that many unclosed marks do not each search the rest of the text.
    let [last_literal, last_italic, last_bold] =
        [LITERAL, ITALIC, BOLD].map(|(_, close)| markup.rfind(close));
    let mut pieces: Vec<Piece> = Vec::new();
    let mut style = Piece::default();
    let mut at = 0;
    while let Some(character) = markup[at..].chars().next() {
        let rest = &markup[at..];
        let inside = at + MARK_BYTES;
        let toggles = |(open, close): Marks, last_close: Option<usize>, is_on: bool| {
            if is_on { rest.starts_with(close) } else { last_close >= Some(inside) && rest.starts_with(open) }
        };
        if toggles(LITERAL, last_literal, false)
            && let Some(length) = markup[inside..].find(LITERAL.1)
        {
            pieces.push(Piece { range: inside..inside + length, is_literal: true, ..style });
            at = inside + length + MARK_BYTES;
        } else if toggles(ITALIC, last_italic, style.emphasis.italic) {
            style.emphasis.italic = !style.emphasis.italic;
            at = inside;
        } else if toggles(BOLD, last_bold, style.emphasis.bold) {
            style.emphasis.bold = !style.emphasis.bold;
            at = inside;
        } else if toggles(DEFINITION, last_definition, style.is_definition) {
            style.is_definition = !style.is_definition;
            at = inside;
        } else {
            let end = at + character.len_utf8();
            match pieces.last_mut() {
                Some(last) if last.range.end == at => last.range.end = end,
                _ => pieces.push(Piece { range: at..end, ..style }),
            }
            at = end;
        }
    }
    pieces.retain(|piece| !piece.range.is_empty());
    pieces
}

/// Adds `text` to the end of `runs`, joining it to a last run of the same style.
pub(crate) fn push(runs: &mut Vec<Run>, text: &str, emphasis: Emphasis) {
    match runs.last_mut() {
        _ if text.is_empty() => {}
        Some(last) if last.emphasis == emphasis => last.text.push_str(text),
        _ => runs.push(Run { text: text.to_owned(), emphasis }),
    }
}

/// `markup` without its marks.
pub(crate) fn plain(markup: &str) -> String {
    parse(markup).into_iter().map(|run| run.text).collect()
}

/// The markup that [`parse`] reads as `runs`.
pub(crate) fn compose(runs: &[Run]) -> String {
    compose_parts(&[Part { runs: runs.to_vec(), is_definition: false }])
}

/// The markup that [`parts`] reads as `wanted`. Braces are escaped only if they must be.
pub(crate) fn compose_parts(wanted: &[Part]) -> String {
    let natural = write(wanted, str::to_owned);
    let shown = wanted.iter().filter(|part| !part.runs.is_empty());
    if parts(&natural).iter().eq(shown) { natural } else { write(wanted, escape_braces) }
}

fn write(parts: &[Part], escape: fn(&str) -> String) -> String {
    let wrap = |text: String, (open, close): Marks, wanted: bool| {
        if wanted { format!("{open}{text}{close}") } else { text }
    };
    let styled =
        |run: &Run| wrap(wrap(escape(&run.text), ITALIC, run.emphasis.italic), BOLD, run.emphasis.bold);
    parts
        .iter()
        .map(|part| wrap(part.runs.iter().map(styled).collect(), DEFINITION, part.is_definition))
        .collect()
}

/// The markup that shows `text` just as it is.
pub(crate) fn escape(text: &str) -> String {
    compose(&[Run { text: text.to_owned(), emphasis: Emphasis::default() }])
}

fn escape_braces(text: &str) -> String {
    let escaped = |character: char| match character {
        '{' | '}' => format!("{}{character}{}", LITERAL.0, LITERAL.1),
        _ => character.to_string(),
    };
    text.chars().map(escaped).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_nest_and_unclosed_ones_are_text() {
        let styles: Vec<_> = parse("a{/b{*c*}/}{*d")
            .into_iter()
            .map(|run| (run.text, run.emphasis.italic, run.emphasis.bold))
            .collect();
        let expected = [("a", false, false), ("b", true, false), ("c", true, true), ("{*d", false, false)];
        assert_eq!(styles, expected.map(|(text, italic, bold)| (text.to_owned(), italic, bold)));
        assert_eq!(plain("*Star ___ {\\{/x/}\\}"), "*Star ___ {/x/}");
    }

    #[test]
    fn a_definition_shows_only_to_those_who_ask_for_parts() {
        let markup = "{={/Emma/}'s author=} in a stun";
        assert_eq!(parse(markup), parse("{/Emma/}'s author in a stun"));
        let found: Vec<_> =
            parts(markup).iter().map(|part| (compose(&part.runs), part.is_definition)).collect();
        assert_eq!(found, [("{/Emma/}'s author".to_owned(), true), (" in a stun".to_owned(), false)]);
        assert_eq!(compose_parts(&parts(markup)), markup);
        assert_eq!(plain(&with_definition_marks_as_text(markup)), "{=Emma's author=} in a stun");
    }

    #[test]
    fn making_text_of_a_definition_keeps_the_other_marks() {
        assert_eq!(with_definition_marks_as_text(r"{=x=} {\2d\} {/y/}"), r"{\{\}=x=} {\2d\} {/y/}");
        assert_eq!(plain(&with_definition_marks_as_text(r"{\ {=x=}")), r"{\ {=x=}");
    }

    proptest::proptest! {
        #![proptest_config(crate::puzzle::arbitrary::config(2000))]

        #[test]
        fn any_runs_can_be_written_and_read_back(
            texts in proptest::collection::vec((r"[{}/*=\\é ]{0,5}", proptest::bool::ANY, proptest::bool::ANY), 0..4)
        ) {
            let mut runs = Vec::new();
            for (text, italic, bold) in texts {
                push(&mut runs, &text, Emphasis { italic, bold });
            }
            assert_eq!(parse(&compose(&runs)), runs);
        }
    }
}
