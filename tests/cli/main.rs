//! The subcommands, run as a script would run them. One module for each.

mod check;
mod design;
mod fill;
mod label;
mod reading;
mod sandbox;
mod usage;
mod words;
