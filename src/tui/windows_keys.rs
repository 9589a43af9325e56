//! What the Windows console does differently: it reports releases, and has no paste event.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};

use crate::editor::{Code, Event, Key};

/// Accents that wait for a letter. Their keys are released without having been pressed, yet type nothing.
const DEAD_KEYS: [char; 3] = ['´', '¨', '¸'];
/// A person cannot press this many keys between two reads of the console.
const SHORTEST_BURST: usize = 4;

/// Finds characters typed as Alt with a number, which arrive as a release with no press.
#[derive(Default)]
pub(super) struct AltCodes {
    held: Vec<char>,
}

impl AltCodes {
    pub fn typed_by(&mut self, event: KeyEvent) -> Option<Key> {
        let KeyCode::Char(character) = event.code else { return None };
        let place = self.held.iter().position(|&held| held == character);
        if event.kind != KeyEventKind::Release {
            if place.is_none() {
                self.held.push(character);
            }
            return None;
        }
        if !self.held.is_empty() {
            // Letting go of Shift first changes the character, so any release ends some press.
            self.held.remove(place.unwrap_or(0));
            return None;
        }
        (!character.is_ascii() && !DEAD_KEYS.contains(&character))
            .then_some(Key::plain(Code::Char(character)))
    }
}

/// The events for `keys` that arrived all at once.
pub(super) fn grouped(keys: Vec<Key>) -> Vec<Event> {
    if keys.len() >= SHORTEST_BURST {
        vec![Event::Burst(keys)]
    } else {
        keys.into_iter().map(Event::Key).collect()
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyModifiers;

    use super::*;

    #[test]
    fn only_a_release_with_no_press_types() {
        use KeyEventKind::{Press, Release};
        let mut codes = AltCodes::default();
        let events = [
            ('é', Press),
            ('é', Press),
            ('é', Release),
            ('2', Press),
            ('é', Release),
            ('´', Release),
            ('ñ', Release),
        ];
        let typed: String = events
            .into_iter()
            .filter_map(|(character, kind)| {
                codes
                    .typed_by(KeyEvent::new_with_kind(KeyCode::Char(character), KeyModifiers::NONE, kind))?
                    .character()
            })
            .collect();
        assert_eq!(typed, "ñ");
    }
}
