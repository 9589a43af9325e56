//! Which keys run which commands: the defaults of the command table, patched by the configuration.

use super::commands::{self, Command};
use super::key::Key;
use crate::store::config::{Binding, Config};

pub(crate) struct Keymap {
    bindings: Vec<(Key, &'static Command)>,
}

impl Keymap {
    /// A binding with a mistake is reported to `config`, and its command keeps its default keys.
    pub fn new(config: &mut Config) -> Self {
        let defaults = |command: &'static Command| {
            command.keys.split_whitespace().filter_map(move |name| Some((name.parse().ok()?, command)))
        };
        let mut keymap = Self { bindings: commands::all().flat_map(defaults).collect() };
        for binding in std::mem::take(&mut config.bindings) {
            if let Err(cause) = keymap.rebind(&binding) {
                config.report(binding.line, &cause);
            }
        }
        keymap
    }

    fn rebind(&mut self, binding: &Binding) -> Result<(), String> {
        let command = commands::named(&binding.command.replace('_', "-")).ok_or_else(|| {
            format!("there is no command called {:?}: `crossedit man` lists them", binding.command)
        })?;
        let keys = binding.keys.iter().map(|name| name.parse()).collect::<Result<Vec<Key>, _>>()?;
        if let Some((key, objection)) = keys.iter().find_map(|key| Some((key, key.objection()?))) {
            return Err(format!("{key} cannot be bound: {objection}"));
        }
        let is_taken = |key: &Key, other: &Command| {
            keys.contains(key) && !other.scope.can_share_keys_with(command.scope)
        };
        self.bindings.retain(|(key, other)| other.name != command.name && !is_taken(key, other));
        self.bindings.extend(keys.into_iter().map(|key| (key, command)));
        Ok(())
    }

    pub fn commands_for(&self, key: Key) -> impl Iterator<Item = &'static Command> {
        self.bindings.iter().filter(move |(bound, _)| *bound == key).map(|(_, command)| *command)
    }

    pub fn keys_for(&self, name: &str) -> impl Iterator<Item = Key> {
        self.bindings.iter().filter(move |(_, command)| command.name == name).map(|(key, _)| *key)
    }

    /// All the keys of a command, for a table.
    pub fn listing(&self, name: &str) -> String {
        self.keys_for(name).map(|key| key.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// How a message tells the user to run a command.
    pub fn route(&self, name: &str) -> String {
        self.keys_for(name).next().map_or_else(|| format!("\"{name}\" in the palette"), |key| key.to_string())
    }
}
