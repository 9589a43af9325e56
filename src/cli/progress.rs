//! The line that shows how long work is going.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// How often the line is redrawn.
const DRAWS_PER_SECOND: u8 = 5;

/// Runs `work`. On a terminal, one line meanwhile shows the time taken and the last thing that `work` said.
pub(super) fn with_progress<T>(first: &str, work: impl FnOnce(&(dyn Fn(String) + Sync)) -> T) -> T {
    let line = ProgressBar::with_draw_target(None, ProgressDrawTarget::stderr_with_hz(DRAWS_PER_SECOND));
    if line.is_hidden() {
        return work(&|_| {});
    }
    line.set_style(ProgressStyle::with_template("{elapsed}  {wide_msg}").expect("the template is valid"));
    line.set_message(first.to_owned());
    line.enable_steady_tick(Duration::from_secs(1) / DRAWS_PER_SECOND.into());
    let result = work(&|status| line.set_message(status));
    line.finish_and_clear();
    result
}
