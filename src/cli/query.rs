//! The arguments that say which words to look for.

use anyhow::Context;

use crate::text::printable;
use crate::words::Spelling;
use crate::words::query::{Notation, Prefix, Query, Request};

#[derive(clap::Args)]
pub(super) struct QueryArgs {
    /// What to look for: ? is any letter, * any run of letters, [AEIOU] one of a set. Quote it in a shell
    #[allow(
        rustdoc::broken_intra_doc_links,
        reason = "the comment is the help text, where brackets are plain"
    )]
    #[arg(required_unless_present_any = ["reversal", "palindrome", "length", "hides", "starts", "ends", "add", "replace"])]
    pattern: Option<String>,
    /// Read PATTERN as a regular expression, found anywhere in a word unless anchored with ^ and $
    #[arg(long, requires = "pattern", conflicts_with = "anagram")]
    regex: bool,
    /// Find the letters of PATTERN in any order; ? is a blank, and * allows more letters
    #[arg(long, requires = "pattern")]
    anagram: bool,
    /// Keep only words that spell another word backwards
    #[arg(long, conflicts_with = "palindrome")]
    reversal: bool,
    /// Keep only words that read the same backwards
    #[arg(long)]
    palindrome: bool,
    /// Read a space in PATTERN as a word break
    #[arg(long, requires = "pattern", conflicts_with_all = ["regex", "anagram"])]
    breaks: bool,
    /// Keep only entries of this many letters, such as 9 or 9-11
    #[arg(long, value_name = "N|N-M")]
    length: Option<String>,
    /// Keep only phrases in which WORD runs across a word break
    #[arg(long, value_name = "WORD")]
    hides: Option<String>,
    /// Keep only phrases whose first word is WORD
    #[arg(long, value_name = "WORD")]
    starts: Option<String>,
    /// Keep only phrases whose last word is WORD
    #[arg(long, value_name = "WORD")]
    ends: Option<String>,
    /// Keep only entries that are another entry with LETTERS put in, and name that entry
    #[arg(long, value_name = "LETTERS", conflicts_with = "replace")]
    add: Option<String>,
    /// Keep only entries that are another entry with OLD changed to NEW, and name that entry. OLD= drops OLD
    #[arg(long, value_name = "OLD=NEW")]
    replace: Option<String>,
}

impl QueryArgs {
    pub(super) fn query(&self, spelling: &Spelling) -> anyhow::Result<Query> {
        let pattern = self.pattern.as_deref().unwrap_or("*");
        let as_written =
            |notation| Ok(Request { notation, pattern: pattern.to_owned(), prefixes: Vec::new() });
        let request = match (self.regex, self.anagram) {
            (true, _) => as_written(Notation::Regex),
            (_, true) => as_written(Notation::Anagram),
            _ => Request::parse(pattern),
        };
        let in_pattern = || format!("pattern \"{}\"", quoted(pattern));
        let mut request = request.with_context(in_pattern)?;
        let mut query = Query::new(&request, spelling).with_context(in_pattern)?;
        // Flags are added one by one, so that a mistake is blamed on the right one.
        for (prefix, value) in self.prefixes() {
            request.prefixes.push((prefix, value.to_owned()));
            let in_flag = || format!("--{} \"{}\"", <&str>::from(prefix), quoted(value));
            query = Query::new(&request, spelling).with_context(in_flag)?;
        }
        Ok(query)
    }

    fn prefixes(&self) -> impl Iterator<Item = (Prefix, &str)> {
        let given = [
            (Prefix::Reversal, self.reversal.then_some("")),
            (Prefix::Palindrome, self.palindrome.then_some("")),
            (Prefix::Breaks, self.breaks.then_some("")),
            (Prefix::Length, self.length.as_deref()),
            (Prefix::Hides, self.hides.as_deref()),
            (Prefix::Starts, self.starts.as_deref()),
            (Prefix::Ends, self.ends.as_deref()),
            (Prefix::Add, self.add.as_deref()),
            (Prefix::Replace, self.replace.as_deref()),
        ];
        given.into_iter().filter_map(|(prefix, value)| Some((prefix, value?)))
    }
}

/// Enough of `typed` to recognise it in a one-line message.
fn quoted(typed: &str) -> String {
    const SHOWN: usize = 60;
    match typed.char_indices().nth(SHOWN) {
        Some((end, _)) => printable(&typed[..end]) + "...",
        None => printable(typed),
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Words {
        #[command(flatten)]
        query: QueryArgs,
    }

    fn found(arguments: &str) -> anyhow::Result<String> {
        let lexicon = crate::words::Lexicon::parse("noon\npots\nspot\nstop");
        let query = Words::try_parse_from(format!("words {arguments}").split_whitespace())?
            .query
            .query(&Spelling::default())?;
        let matches = lexicon.query(&query, 0).into_iter().map(|(word, _)| word);
        Ok(matches.collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn flags_choose_and_narrow_the_search() {
        for (arguments, words) in [
            ("s??t", "SPOT"),
            ("--regex t$", "SPOT"),
            ("tops --anagram", "POTS SPOT STOP"),
            ("--anagram tops --reversal", "POTS STOP"),
            ("--palindrome", "NOON"),
        ] {
            assert_eq!(found(arguments).unwrap(), words, "{arguments}");
        }
    }

    #[test]
    fn missing_and_clashing_arguments_are_refused() {
        for arguments in ["", "--regex --reversal", "a --regex --anagram", "--reversal --palindrome"] {
            assert!(found(arguments).is_err(), "{arguments}");
        }
        let error = format!("{:#}", found("c[ao").unwrap_err());
        assert_eq!(error, "pattern \"c[ao\": a letter set is not closed: end it with ], as in [AEIOU]");
    }
}
