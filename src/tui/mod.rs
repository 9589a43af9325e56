//! The terminal side of the editor: the event loop, set-up and drawing. Only this module names ratatui or crossterm.

mod ascii;
mod colours;
mod crash;
mod input;
mod layout;
mod signals;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod wake;
mod windows_keys;

use std::io;
use std::sync::mpsc::{self, Receiver};

use colours::Colours;
use terminal::Session;
use view::View;
pub(crate) use wake::Ending;
use wake::Input;

use crate::editor::{Editor, Event, Measures, Reply, Request};

/// A flood of input is drawn this often, rather than only when it ends.
const MOST_EVENTS_PER_FRAME: usize = 2000;

/// Queues a background job's reply for the event loop.
pub(crate) type Deliver = Box<dyn Fn(Reply<Editor>) + Send + Sync>;

impl Ending {
    /// Ends the process by the signal that ended the editor, if one did, so that its parent sees why.
    pub fn raise_again(&self) {
        if let Self::Signal(signal) = self {
            signals::die_by(*signal);
        }
    }
}

/// Runs the editor that `start` makes. Returns why it ended, and whether a recovery copy holds unsaved work.
pub(crate) fn run(
    start: impl FnOnce(Deliver) -> Editor,
    mouse: bool,
) -> io::Result<(Ending, io::Result<bool>)> {
    let (sender, inputs) = mpsc::channel();
    signals::forward(sender.clone())?;
    let replies = sender.clone();
    let mut editor = start(Box::new(move |reply| drop(replies.send(Input::Editor(Event::Reply(reply))))));
    crash::hold_back_messages(sender.clone());
    let mut session = Session::open(mouse)?;
    input::forward(sender);
    let outcome = supervise(&mut editor, |editor| event_loop(editor, &mut session, &inputs));
    // The copy is written by now, so nothing depends on a terminal that may be dead.
    session.close();
    Ok(outcome)
}

/// Runs `body`, and brings the recovery copy up to date however that ends.
fn supervise(
    editor: &mut Editor,
    body: impl FnOnce(&mut Editor) -> io::Result<Ending>,
) -> (Ending, io::Result<bool>) {
    let ending = match crash::catch(|| body(editor)) {
        Ok(ending) => ending.unwrap_or_else(Ending::TerminalLost),
        Err(message) => Ending::Crash(message),
    };
    let kept =
        crash::catch(|| editor.flush_recovery()).unwrap_or_else(|message| Err(io::Error::other(message)));
    (ending, kept)
}

/// Starts the editor's jobs and draws it. Drawing comes last, so the screen never lags the state.
fn present(editor: &mut Editor, mut draw: impl FnMut(&Editor) -> io::Result<Measures>) -> io::Result<()> {
    editor.start_jobs();
    let measures = draw(editor)?;
    if measures != editor.settings.appearance.measures {
        editor.handle(Event::Measured(measures));
        editor.start_jobs();
        draw(editor)?;
    }
    Ok(())
}

/// Blocks until something happens, handles all that has, and draws once. There is no tick.
fn event_loop(editor: &mut Editor, session: &mut Session, inputs: &Receiver<Input>) -> io::Result<Ending> {
    let mut view = View::new(Colours::of_this_terminal());
    loop {
        present(editor, |editor| session.draw(|frame| view.draw(frame, editor)))?;
        let first = inputs.recv().map_err(io::Error::other)?;
        for input in std::iter::once(first).chain(inputs.try_iter()).take(MOST_EVENTS_PER_FRAME) {
            let mut request = None;
            match input {
                Input::Editor(event) => editor.handle(event),
                Input::Mouse(mouse) => {
                    if let Some(event) = view.pointer(mouse) {
                        editor.handle(event);
                    }
                }
                Input::Resized => {}
                Input::Stop => request = Some(Request::Suspend),
                Input::Continued => request = Some(Request::Redraw),
                Input::End(ending) => return Ok(ending),
            }
            match editor.take_request().or(request) {
                Some(Request::Quit) => return Ok(Ending::Quit),
                Some(Request::Redraw) => session.reopen()?,
                Some(Request::Suspend) => {
                    editor.flush_recovery().ok();
                    session.close();
                    signals::stop(request.is_none());
                    session.reopen()?;
                }
                None => {}
            }
        }
    }
}
