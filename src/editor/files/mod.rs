//! Opening, saving, printing and recovering, with the questions that keep work from being lost.

pub(super) mod leaving;
pub(super) mod opening;
pub(super) mod printing;
pub(super) mod restore;
pub(super) mod saving;
