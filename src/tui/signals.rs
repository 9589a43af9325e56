//! Signals arrive on the same channel as keys, so the loop needs no polling to see them.

#[cfg(not(unix))]
pub(super) use other::{die_by, forward, stop};
#[cfg(unix)]
pub(super) use unix::{die_by, forward, stop};

#[cfg(unix)]
mod unix {
    use std::io;
    use std::sync::mpsc::Sender;

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::io::Errno;
    use rustix::process::{Signal, kill_current_process_group};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGXFSZ};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::{emulate_default_handler, raise};

    use crate::tui::wake::{Ending, Input};

    pub fn forward(inputs: Sender<Input>) -> io::Result<()> {
        let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGXFSZ])?;
        let hang_ups = inputs.clone();
        std::thread::spawn(move || watch_for_hang_up(&hang_ups));
        std::thread::spawn(move || {
            for signal in &mut signals {
                let input = match signal {
                    // Caught only so that a save past the file size limit fails instead of killing us.
                    SIGXFSZ => continue,
                    SIGTSTP => Input::Stop,
                    SIGCONT => Input::Continued,
                    _ => Input::End(Ending::Signal(signal)),
                };
                inputs.send(input).ok();
            }
        });
        Ok(())
    }

    /// A parent that ignores SIGHUP never passes it on, and reading a closed terminal would then spin for ever.
    fn watch_for_hang_up(inputs: &Sender<Input>) {
        let terminal = io::stdout();
        // Asked for no events, `poll` still reports a hang-up.
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        while poll(&mut watched, None) == Err(Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            inputs.send(Input::End(Ending::Signal(SIGHUP))).ok();
        }
    }

    /// Returns once the process is continued. The shell notices only when the whole job stops,
    /// which may include a `cargo run` or a script above us.
    pub fn stop(whole_job: bool) {
        if !whole_job || kill_current_process_group(Signal::STOP).is_err() {
            raise(SIGSTOP).ok();
        }
    }

    pub fn die_by(signal: i32) {
        emulate_default_handler(signal).ok();
    }
}

/// Other systems have no signals or job control.
#[cfg(not(unix))]
mod other {
    pub fn forward(_: std::sync::mpsc::Sender<crate::tui::wake::Input>) -> std::io::Result<()> {
        Ok(())
    }

    pub fn stop(_: bool) {}

    pub fn die_by(_: i32) {}
}
