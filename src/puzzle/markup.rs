//! Italic and bold in clues, written `{/italic/}` and `{*bold*}` as in xd, because clues are full of
//! bare `*` and `_`. `{\text\}` is literal. A mark that is never closed is ordinary text.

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

pub(super) const LITERAL: (&str, &str) = ("{\\", "\\}");
const ITALIC: (&str, &str) = ("{/", "/}");
const BOLD: (&str, &str) = ("{*", "*}");

/// Splits `markup` into runs. None is empty, and neighbours differ in style.
pub(crate) fn parse(markup: &str) -> Vec<Run> {
    // Found once, so that many unclosed marks do not each search the rest of the text.
    let [last_literal, last_italic, last_bold] =
        [LITERAL, ITALIC, BOLD].map(|(_, close)| markup.rfind(close));
    let mut runs = Vec::new();
    let mut emphasis = Emphasis::default();
    let mut at = 0;
    while let Some(character) = markup[at..].chars().next() {
        let rest = &markup[at..];
        let opens = |(open, _): (&str, &str), last_close: Option<usize>| {
            rest.starts_with(open) && last_close.is_some_and(|close| close >= at + 2)
        };
        let toggles = |marks: (&str, &str), last_close, is_on: bool| {
            if is_on { rest.starts_with(marks.1) } else { opens(marks, last_close) }
        };
        if opens(LITERAL, last_literal)
            && let Some((literal, _)) = rest[2..].split_once(LITERAL.1)
        {
            push(&mut runs, literal, emphasis);
            at += literal.len() + 4;
        } else if toggles(ITALIC, last_italic, emphasis.italic) {
            emphasis.italic ^= true;
            at += 2;
        } else if toggles(BOLD, last_bold, emphasis.bold) {
            emphasis.bold ^= true;
            at += 2;
        } else {
            push(&mut runs, &rest[..character.len_utf8()], emphasis);
            at += character.len_utf8();
        }
    }
    runs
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
    let write = |escape: fn(&str) -> String| -> String {
        let wrap = |text: String, (open, close): (&str, &str), wanted: bool| {
            if wanted { format!("{open}{text}{close}") } else { text }
        };
        runs.iter()
            .map(|run| wrap(wrap(escape(&run.text), ITALIC, run.emphasis.italic), BOLD, run.emphasis.bold))
            .collect()
    };
    let natural = write(str::to_owned);
    if parse(&natural) == runs { natural } else { write(escape_braces) }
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
    fn any_runs_can_be_written_and_read_back() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            let mut runs = Vec::new();
            for _ in 0..random.usize(..4) {
                let text: String = (0..random.usize(..5))
                    .map(|_| random.choice("{}/*\\é ".chars().collect::<Vec<_>>()).unwrap())
                    .collect();
                push(&mut runs, &text, Emphasis { italic: random.bool(), bold: random.bool() });
            }
            assert_eq!(parse(&compose(&runs)), runs);
        }
    }
}
