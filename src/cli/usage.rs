//! A mistake in the arguments, as one line like every other refusal.

use std::error::Error;
use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind, ErrorKind};

/// What was wrong and what would be right, from the parts of `error`.
pub(super) fn mistake(error: &clap::Error) -> String {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let subject = part(ContextKind::InvalidArg).or_else(|| part(ContextKind::InvalidSubcommand));
    let subject = subject.unwrap_or_default();
    let value = part(ContextKind::InvalidValue);
    let mut line = match (error.kind(), value, part(ContextKind::PriorArg)) {
        (ErrorKind::MissingRequiredArgument, ..) => format!("missing {subject}"),
        (ErrorKind::MissingSubcommand, ..) => format!("{subject} needs a subcommand"),
        (ErrorKind::UnknownArgument, ..) => format!("unexpected argument '{subject}'"),
        (ErrorKind::InvalidSubcommand, ..) => format!("there is no subcommand '{subject}'"),
        (ErrorKind::InvalidValue, None, _) => format!("{subject} needs a value"),
        (_, Some(value), _) => format!("invalid value '{value}' for {subject}"),
        (_, _, Some(other)) if other == subject => format!("{subject} is given more than once"),
        (_, _, Some(other)) if error.get(ContextKind::InvalidSubcommand).is_some() => {
            format!(
                "unexpected '{subject}' after {other}: the editor takes one file, and a subcommand goes first"
            )
        }
        (_, _, Some(other)) => format!("{subject} cannot be used with {other}"),
        (kind, ..) if subject.is_empty() => kind.to_string(),
        (kind, ..) => format!("{subject}: {kind}"),
    };
    if let Some(cause) = error.source() {
        match cause.downcast_ref::<ParseIntError>().map(ParseIntError::kind) {
            Some(IntErrorKind::Zero) => line += ": give 1 or more",
            _ => line += &format!(": {cause}"),
        }
    }
    if let Some(choices) = part(ContextKind::ValidValue).or_else(|| part(ContextKind::ValidSubcommand)) {
        line += &format!(": use one of {choices}");
    }
    if let Some(similar) = part(ContextKind::SuggestedArg).or_else(|| part(ContextKind::SuggestedSubcommand))
    {
        line += &format!(": did you mean {similar}?");
    }
    line + " (see --help)"
}
