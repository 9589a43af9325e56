//! The arguments that say which words to look for.

use anyhow::Context;

use crate::text::printable;
use crate::words::Spelling;
use crate::words::query::Query;

#[derive(clap::Args)]
pub(super) struct QueryArgs {
    /// What to look for: ? is any letter, * any run of letters, [AEIOU] one of a set. Quote it in a shell
    #[arg(required_unless_present_any = ["reversal", "palindrome"])]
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
}

impl QueryArgs {
    pub(super) fn query(&self, spelling: &Spelling) -> anyhow::Result<Query> {
        let pattern = self.pattern.as_deref().unwrap_or("*");
        let query = match (self.regex, self.anagram) {
            (true, _) => Query::regex(pattern),
            (_, true) => Query::anagram(pattern, spelling),
            _ => Query::parse(pattern, spelling),
        };
        let query = query.with_context(|| format!("pattern \"{}\"", printable(pattern)))?;
        Ok(match (self.reversal, self.palindrome) {
            (true, _) => query.only_reversals(),
            (_, true) => query.only_palindromes(),
            _ => query,
        })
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
        let words = ["NOON", "POTS", "SPOT", "STOP"];
        let query = Words::try_parse_from(format!("words {arguments}").split_whitespace())?
            .query
            .query(&Spelling::default())?;
        let matches = words.into_iter().filter(|word| query.matches(word, |other| words.contains(&other)));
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
