//! Reading the terminal, and evening out how different terminals report keys.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};

use super::wake::{Ending, Input};
use super::windows_keys::{self, AltCodes};
use crate::editor::{Code, Event, Key};

/// Starts the thread that reads the terminal.
pub(super) fn forward(inputs: Sender<Input>) {
    std::thread::spawn(move || {
        if let Err(error) = read_all(&inputs) {
            inputs.send(Input::End(Ending::TerminalLost(error))).ok();
        }
    });
}

/// Returns only when the terminal fails.
fn read_all(inputs: &Sender<Input>) -> io::Result<()> {
    let mut alt_codes = AltCodes::default();
    let mut keys = Vec::new();
    loop {
        let mut other = None;
        match event::read()? {
            event::Event::Key(event) => keys.extend(alt_codes.typed_by(event).or(key(event))),
            event::Event::Paste(text) => {
                other = Some(Input::Editor(Event::Paste(text.replace("\r\n", "\n").replace('\r', "\n"))));
            }
            event::Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => {
                other = Some(Input::Mouse(mouse))
            }
            event::Event::Resize(..) => other = Some(Input::Resized),
            _ => {}
        }
        // Only on Windows can keys that are already waiting be the rest of a paste.
        if cfg!(windows) && other.is_none() && event::poll(Duration::ZERO)? {
            continue;
        }
        for input in
            windows_keys::grouped(std::mem::take(&mut keys)).into_iter().map(Input::Editor).chain(other)
        {
            inputs.send(input).ok();
        }
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    let [ctrl, alt, shift] = [KeyModifiers::CONTROL, KeyModifiers::ALT, KeyModifiers::SHIFT]
        .map(|held| event.modifiers.contains(held));
    let back_tab = Key { shift: true, ..Key::plain(Code::Tab) };
    let code = match event.code {
        // Windows reports releases as well as presses.
        _ if event.kind == KeyEventKind::Release => return None,
        KeyCode::BackTab => return Some(back_tab),
        // The Linux console's Shift-Tab.
        KeyCode::Tab if alt => return Some(back_tab),
        // Some terminals send 0x08 for Backspace, and a line feed for Enter.
        KeyCode::Char('h') if ctrl && !alt => return Some(Key::plain(Code::Backspace)),
        KeyCode::Char('j') if ctrl && !alt => return Some(Key::plain(Code::Enter)),
        // Windows reports AltGr as Ctrl with Alt. Elsewhere, with a letter, that is Esc and then a Ctrl key.
        KeyCode::Char(character) if ctrl && alt && !character.is_ascii_lowercase() => {
            return Some(Key::plain(Code::Char(character)));
        }
        KeyCode::Char(character) if ctrl => {
            return Some(Key { code: Code::Char(character.to_ascii_lowercase()), ctrl, alt, shift: false });
        }
        KeyCode::Char(character) => return Some(Key { alt, ..Key::plain(Code::Char(character)) }),
        // A newline pasted on Windows arrives as Ctrl-Enter.
        KeyCode::Enter => return Some(Key { alt, ..Key::plain(Code::Enter) }),
        KeyCode::F(number) => Code::Function(number),
        KeyCode::Up => Code::Up,
        KeyCode::Down => Code::Down,
        KeyCode::Left => Code::Left,
        KeyCode::Right => Code::Right,
        KeyCode::Home => Code::Home,
        KeyCode::End => Code::End,
        KeyCode::PageUp => Code::PageUp,
        KeyCode::PageDown => Code::PageDown,
        KeyCode::Tab => Code::Tab,
        KeyCode::Backspace => Code::Backspace,
        KeyCode::Delete => Code::Delete,
        KeyCode::Insert => Code::Insert,
        KeyCode::Esc => Code::Esc,
        _ => return None,
    };
    Some(Key { code, ctrl, alt, shift })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_terminals_way_gives_the_same_key() {
        let [none, ctrl, alt, shift] =
            [KeyModifiers::NONE, KeyModifiers::CONTROL, KeyModifiers::ALT, KeyModifiers::SHIFT];
        for (code, modifiers, expected) in [
            (KeyCode::BackTab, shift, "Shift-Tab"),
            (KeyCode::BackTab, none, "Shift-Tab"),
            (KeyCode::Tab, shift, "Shift-Tab"),
            (KeyCode::Tab, alt, "Shift-Tab"),
            (KeyCode::Char('h'), ctrl, "Backspace"),
            (KeyCode::Char('['), ctrl | alt, "["),
            (KeyCode::Char('#'), shift, "#"),
            (KeyCode::Char('S'), ctrl | shift, "Ctrl-S"),
            (KeyCode::Enter, ctrl, "Enter"),
        ] {
            assert_eq!(key(KeyEvent::new(code, modifiers)), Some(expected.parse().unwrap()), "{code:?}");
        }
    }

    #[test]
    fn a_release_is_not_a_second_press() {
        assert_eq!(
            key(KeyEvent::new_with_kind(KeyCode::Char('a'), KeyModifiers::NONE, KeyEventKind::Release)),
            None
        );
    }
}
