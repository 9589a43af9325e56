//! The subcommands, run as a script would run them. One module for each.

mod label;
mod print;
mod reading;
mod sandbox;
mod usage;
