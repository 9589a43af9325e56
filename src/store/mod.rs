//! Everything that touches the disk: reading and saving files, recovery copies and the configuration.

pub(crate) mod config;
pub(crate) mod file;
pub(crate) mod folders;
mod personal_list;
pub(crate) mod profiles;
pub(crate) mod progress;
pub(crate) mod recovery;
pub(crate) mod word_lists;
