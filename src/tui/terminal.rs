//! Taking the terminal over, and giving it back.

use std::io::{self, Stdout};
use std::mem::ManuallyDrop;

use crossterm::cursor::Show;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

use super::colours::{Colours, FrameWriter};

pub(super) struct Session {
    /// Never dropped, because its drop aborts on a dead terminal.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<FrameWriter<Stdout>>>>,
    mouse: bool,
    is_open: bool,
}

impl Session {
    pub fn open(mouse: bool) -> io::Result<Self> {
        let terminal = Terminal::new(CrosstermBackend::new(FrameWriter::new(
            io::stdout(),
            Colours::of_this_terminal(),
        )))?;
        let mut session = Self { terminal: ManuallyDrop::new(terminal), mouse, is_open: false };
        session.reopen()?;
        Ok(session)
    }

    /// Sets the terminal up from scratch, whatever a shell or another program did to it meanwhile.
    pub fn reopen(&mut self) -> io::Result<()> {
        // crossterm does nothing if it believes that raw mode is still on.
        disable_raw_mode()?;
        enable_raw_mode()?;
        if !std::mem::replace(&mut self.is_open, true) {
            execute!(self.terminal.backend_mut(), EnterAlternateScreen)?;
        }
        // The old Windows console has no bracketed paste, and pastes as keys.
        execute!(self.terminal.backend_mut(), EnableBracketedPaste).ok();
        if self.mouse {
            execute!(self.terminal.backend_mut(), EnableMouseCapture)?;
        }
        // `Terminal::clear` would ask for the cursor's place, and the input thread would take the answer.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    /// Returns what `render` does.
    pub fn draw<T: Default>(&mut self, render: impl FnOnce(&mut Frame<'_>) -> T) -> io::Result<T> {
        let mut outcome = T::default();
        self.terminal.draw(|frame| outcome = render(frame))?;
        Ok(outcome)
    }

    /// Tries every step even if one fails, as they all do on a dead terminal.
    pub fn close(&mut self) {
        if std::mem::take(&mut self.is_open) {
            let out = self.terminal.backend_mut();
            execute!(out, DisableMouseCapture).ok();
            execute!(out, DisableBracketedPaste).ok();
            execute!(out, SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show).ok();
            disable_raw_mode().ok();
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.close();
    }
}
