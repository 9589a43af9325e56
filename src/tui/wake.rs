//! What the other threads send to the event loop.

use std::io;

use crossterm::event::MouseEvent;

use crate::editor::Event;

#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals"))]
pub(super) enum Input {
    Editor(Event),
    Mouse(MouseEvent),
    Resized,
    /// Another process asked us to suspend.
    Stop,
    Continued,
    End(Ending),
}

/// Why the editor ended.
#[derive(Debug)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals"))]
pub(crate) enum Ending {
    Quit,
    Signal(i32),
    /// The terminal went away or cannot be written.
    TerminalLost(io::Error),
    Crash(String),
}
