//! Where the user's own files live: the platform's usual folders, unless `XDG_*_HOME` says otherwise.

use std::path::PathBuf;

use etcetera::BaseStrategy;

/// The folder of the configuration and of the user's rule profiles.
pub(crate) fn config() -> Option<PathBuf> {
    folder("XDG_CONFIG_HOME", |base| base.config_dir())
}

/// The folder of the personal word list.
pub(crate) fn data() -> Option<PathBuf> {
    folder("XDG_DATA_HOME", |base| base.data_dir())
}

/// The folder of recovery copies.
pub(crate) fn state() -> Option<PathBuf> {
    folder("XDG_STATE_HOME", |base| base.state_dir().unwrap_or_else(|| base.data_dir()))
}

/// The folder of indexes, which can all be built again.
pub(crate) fn cache() -> Option<PathBuf> {
    folder("XDG_CACHE_HOME", |base| base.cache_dir())
}

/// `path` with a leading `~` as the home folder.
pub(crate) fn expand_home(path: &str) -> PathBuf {
    PathBuf::from(shellexpand::tilde(path).as_ref())
}

fn folder(variable: &str, usual: impl Fn(&dyn BaseStrategy) -> PathBuf) -> Option<PathBuf> {
    let chosen = std::env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    let base = chosen.or_else(|| etcetera::choose_base_strategy().ok().map(|base| usual(&base)))?;
    Some(base.join("crossedit"))
}
