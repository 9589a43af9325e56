//! The subcommands, run as a script would run them. One module for each.

mod builtin_list;
mod check;
mod convert;
mod crisscross;
mod design;
mod fill;
mod formats;
mod label;
mod print;
mod readers;
mod reading;
mod reference;
mod sandbox;
mod usage;
mod word_search;
mod words;
mod writing;
