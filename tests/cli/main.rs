//! The subcommands, run as a script would run them. One module for each.

mod builtin_list;
mod check;
mod convert;
mod design;
mod fill;
mod formats;
mod label;
mod print;
mod reading;
mod sandbox;
mod usage;
mod words;
