//! Results go to standard output, and messages to standard error.

use std::io::{self, BufWriter, ErrorKind, Write};

use anyhow::anyhow;

use crate::store::file;
use crate::text::printable;

/// Writes a result. A closed pipe is no error: its reader has all that it wants.
pub(super) fn print(bytes: impl AsRef<[u8]>) -> anyhow::Result<()> {
    print_with(|out| out.write_all(bytes.as_ref()))
}

/// As [`print()`], for a result that may be too large to hold in memory.
pub(super) fn print_with(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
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

/// `value` on one line.
pub(super) fn json_line(value: &serde_json::Value) -> String {
    json_text(value) + "\n"
}

/// JSON escapes only the first range of control characters, and a terminal obeys both.
pub(super) fn json_text(value: &serde_json::Value) -> String {
    let mut text = String::new();
    for character in value.to_string().chars() {
        if character.is_control() {
            text += &format!("\\u{:04x}", character as u32);
        } else {
            text.push(character);
        }
    }
    text
}
