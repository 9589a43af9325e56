//! Help with words: suggestions, picking, finding, autofill and design. All of it runs in jobs, so no key waits.
//!
//! `assistant`, `appraisal`, `suggestions` and `filling` hold the state. The other files start the jobs and take their replies.

pub(super) mod alternatives;
pub(super) mod appraisal;
pub(super) mod assistant;
pub(super) mod autofill;
pub(super) mod designing;
pub(super) mod filling;
pub(super) mod finding;
pub(super) mod flaws;
pub(super) mod list_choice;
pub(super) mod lists;
pub(super) mod picking;
pub(super) mod placing;
pub(super) mod suggestions;
pub(super) mod surveying;
