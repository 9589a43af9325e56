//! Which keys run which commands: the defaults of the command table, patched by the configuration.

use super::commands::{Command, ModeName};
use super::key::Key;
use crate::store::config::{Binding, Config};

pub(crate) struct Keymap {
    bindings: Vec<(Key, Command)>,
}

impl Keymap {
    /// A binding with a mistake is reported to `config`, and its command keeps its default keys.
    pub fn new(config: &mut Config) -> Self {
        let mut keymap = Self { bindings: Vec::new() };
        for command in Command::all() {
            let keys = command.row().keys.split_whitespace().filter_map(|name| name.parse().ok());
            keymap.bindings.extend(keys.map(|key| (key, command)));
        }
        for binding in std::mem::take(&mut config.bindings) {
            if let Err(cause) = keymap.rebind(&binding) {
                config.report(binding.line, &cause);
            }
        }
        keymap
    }

    fn rebind(&mut self, binding: &Binding) -> Result<(), String> {
        let Ok(command) = binding.command.replace('_', "-").parse::<Command>() else {
            return Err(format!(
                "there is no command called {:?}: `crossedit man` lists them",
                binding.command
            ));
        };
        let keys = binding.keys.iter().map(|name| name.parse()).collect::<Result<Vec<Key>, _>>()?;
        for key in &keys {
            if let Some(objection) = key.objection() {
                return Err(format!("{key} cannot be bound: {objection}"));
            }
        }
        let is_taken = |key: &Key, other: Command| keys.contains(key) && !other.can_share_a_key_with(command);
        self.bindings.retain(|(key, other)| *other != command && !is_taken(key, *other));
        self.bindings.extend(keys.into_iter().map(|key| (key, command)));
        Ok(())
    }

    pub fn command_for(&self, key: Key, mode: ModeName) -> Option<Command> {
        let bound = self.bindings.iter().filter(|(bound, command)| *bound == key && command.applies_in(mode));
        bound.map(|(_, command)| *command).max_by_key(|command| command.overrides_others())
    }

    pub fn keys_for(&self, command: Command) -> impl Iterator<Item = Key> {
        self.bindings.iter().filter(move |(_, bound)| *bound == command).map(|(key, _)| *key)
    }

    /// The keys of `command` that no other command takes over in `mode`.
    pub fn keys_in(&self, command: Command, mode: ModeName) -> impl Iterator<Item = Key> {
        self.keys_for(command).filter(move |&key| self.command_for(key, mode) == Some(command))
    }

    /// All the keys of a command, for a table.
    pub fn listing(&self, command: Command) -> String {
        self.keys_for(command).map(|key| key.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// How a message tells the user to run a command.
    pub fn route(&self, command: Command) -> String {
        match self.keys_for(command).next() {
            Some(key) => key.to_string(),
            None => format!("\"{}\" in the palette", command.name()),
        }
    }
}
