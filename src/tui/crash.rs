//! Surviving a panic for long enough to keep the user's work and restore their terminal.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::sync::mpsc::Sender;

use super::wake::Input;
use crate::editor::{Editor, Event, Message};

/// The main thread's last panic, with its place in the source.
static LAST_PANIC: Mutex<Option<String>> = Mutex::new(None);

/// Stops panics from printing over the screen. One in a background job becomes a message, and editing goes on.
pub(super) fn hold_back_messages(inputs: Sender<Input>) {
    let main_thread = std::thread::current().id();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.to_string();
        if std::thread::current().id() != main_thread {
            let complaint = format!("A background job failed, which is a bug: {message}");
            let complain = |editor: &mut Editor| editor.message = Some(Message::problem(complaint));
            inputs.send(Input::Editor(Event::Reply(Box::new(complain)))).ok();
        } else if let Ok(mut last) = LAST_PANIC.lock() {
            *last = Some(message);
        }
    }));
}

/// Runs `body`, turning a panic into its message.
pub(super) fn catch<T>(body: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(body))
        .map_err(|_| LAST_PANIC.lock().ok().and_then(|mut last| last.take()).unwrap_or_default())
}
