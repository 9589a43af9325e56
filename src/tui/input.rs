//! Reading the terminal, and evening out how different terminals report keys.

use std::sync::mpsc::Sender;

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent, MouseEventKind};

use super::Ending;
use crate::editor::{Code, Event, Key};

/// Everything that wakes the event loop.
pub(super) enum Input {
    Editor(Event),
    Mouse(MouseEvent),
    Resized,
    /// Another process asked us to suspend.
    Stop,
    Continued,
    End(Ending),
}

/// Starts the thread that reads the terminal.
pub(super) fn forward(inputs: Sender<Input>) {
    std::thread::spawn(move || {
        let error = loop {
            let input = match event::read() {
                Ok(event::Event::Key(event)) => key(event).map(|key| Input::Editor(Event::Key(key))),
                Ok(event::Event::Paste(text)) => {
                    Some(Input::Editor(Event::Paste(text.replace("\r\n", "\n").replace('\r', "\n"))))
                }
                Ok(event::Event::Mouse(mouse)) => {
                    (mouse.kind != MouseEventKind::Moved).then_some(Input::Mouse(mouse))
                }
                Ok(event::Event::Resize(..)) => Some(Input::Resized),
                Ok(_) => None,
                Err(error) => break error,
            };
            input.and_then(|input| inputs.send(input).ok());
        };
        inputs.send(Input::End(Ending::TerminalLost(error))).ok();
    });
}

pub(super) fn key(event: KeyEvent) -> Option<Key> {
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
