//! Help with clues: the reference panel, drafts, and the check against past clues. All of it runs in jobs,
//! and none of it before it is used.
//!
//! `desk` and `page` hold the state. The other files start the jobs and take their replies.

pub(super) mod desk;
pub(super) mod drafting;
pub(super) mod page;
pub(super) mod panel;
pub(super) mod past;
