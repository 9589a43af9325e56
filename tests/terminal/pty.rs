//! A program on a pseudo-terminal, and the screen that it draws. The benchmark uses this too.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Pty {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    /// When the program was started.
    #[allow(dead_code, reason = "only the benchmark reads it")]
    pub started: Instant,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    parser: vt100::Parser,
}

impl Pty {
    /// Runs `argv` in `home`, which also holds the user's own folders.
    pub fn spawn(argv: &[&str], home: &Path, (cols, rows): (u16, u16)) -> Self {
        let pair =
            portable_pty::native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::from_argv(argv.iter().map(Into::into).collect());
        command.env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command.env("HOME", home);
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        command.cwd(home);
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                sender.send((Instant::now(), chunk[..length].to_vec())).ok();
            }
        });
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            child,
            started,
            keyboard,
            output,
            parser: vt100::Parser::new(rows, cols, 0),
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Waits until the screen satisfies `is_ready`, and returns when the output that did it arrived.
    #[track_caller]
    pub fn wait_until(&mut self, is_ready: impl Fn(&vt100::Screen) -> bool) -> Instant {
        let mut arrived = Instant::now();
        while !is_ready(self.screen()) {
            let Ok((at, bytes)) = self.output.recv_timeout(PATIENCE) else {
                panic!("the screen never got there:\n{}", self.screen().contents());
            };
            self.parser.process(&bytes);
            arrived = at;
        }
        arrived
    }

    /// Takes in output until there has been none for `quiet`.
    pub fn settle(&mut self, quiet: Duration) {
        while let Ok((_, bytes)) = self.output.recv_timeout(quiet) {
            self.parser.process(&bytes);
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(|screen| screen.contents().contains(text));
        self
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.child.kill().ok();
            self.child.wait().ok();
        }
    }
}
