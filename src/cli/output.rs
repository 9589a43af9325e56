//! Results go to standard output, and messages to standard error.

use std::io::{self, ErrorKind, Write};

use anyhow::anyhow;

use crate::store::file;
use crate::text::printable;

/// Writes a result. A closed pipe is no error: its reader has all that it wants.
pub(super) fn print(bytes: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(bytes.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(anyhow!("standard output: cannot be written: {}", file::explain(&error)))
        }
        _ => Ok(()),
    }
}

/// Writes one line to standard error. If that is closed there is nobody left to tell.
pub(super) fn report(message: &str) {
    writeln!(io::stderr(), "crossedit: {}", printable(message)).ok();
}

pub(super) fn warn(message: &str) {
    report(&format!("warning: {message}"));
}

/// `value` on one line. JSON escapes only the first range of control characters, and a terminal obeys both.
pub(super) fn json_line(value: &serde_json::Value) -> String {
    let escaped = |character: char| {
        if character.is_control() { format!("\\u{:04x}", character as u32) } else { character.to_string() }
    };
    value.to_string().chars().map(escaped).collect::<String>() + "\n"
}
