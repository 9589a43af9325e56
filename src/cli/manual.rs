//! `crossedit man`: one page with the editor's keys and every subcommand.

use std::io::{self, Write};

use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use crate::editor::command_summaries;

const FILES: &[(&str, &str)] = &[
    (
        "$XDG_CONFIG_HOME/crossedit/config.toml",
        "Defaults, theme and keys. Under [keys], give a command's name and its keys: save = [\"f2\", \"ctrl-s\"]",
    ),
    ("$XDG_CONFIG_HOME/crossedit/rules.toml", "Your own rule profiles."),
    ("$XDG_DATA_HOME/crossedit/personal.dict", "Your own words, scores and bans."),
    ("$XDG_STATE_HOME/crossedit/recovery/", "Copies of unsaved work, offered at the next start."),
];

pub(super) fn page(mut program: clap::Command) -> io::Result<Vec<u8>> {
    program = program.disable_help_subcommand(true);
    program.build();
    let mut page = Vec::new();
    let man = Man::new(program.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut roff = Roff::new();
    examples(&mut roff, &program);
    roff.control("SH", ["KEYS"])
        .text([roman("Letters and digits type into the grid. Each command's name is in brackets.")]);
    for (group, commands) in command_summaries() {
        roff.control("SS", [group]);
        for command in commands {
            let keys = if command.keys.is_empty() { "palette".to_owned() } else { command.keys.join("  ") };
            roff.control("TP", ["18"])
                .text([bold(keys)])
                .text([roman(format!("{} ({})", command.title, command.name))]);
        }
    }
    roff.control("SH", ["FILES"]);
    for &(path, purpose) in FILES {
        roff.control("TP", []).text([bold(path)]).text([roman(purpose)]);
    }
    roff.to_writer(&mut page)?;
    for command in program.get_subcommands() {
        subcommand(&mut page, command)?;
    }
    Ok(page)
}

fn subcommand(page: &mut Vec<u8>, command: &clap::Command) -> io::Result<()> {
    if command.has_subcommands() {
        return command.get_subcommands().try_for_each(|command| subcommand(page, command));
    }
    let mut roff = Roff::new();
    roff.control("SH", [command.get_bin_name().unwrap_or_default().to_uppercase().as_str()]);
    roff.text([roman(command.get_about().unwrap_or_default().to_string())]);
    roff.to_writer(page)?;
    // clap_mangen titles each part as a section of its own; here they belong to the subcommand's.
    let mut parts = Vec::new();
    let man = Man::new(command.clone());
    man.render_synopsis_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    page.write_all(
        String::from_utf8_lossy(&parts)
            .replace(".SH SYNOPSIS", ".PP")
            .replace(".SH OPTIONS", ".PP")
            .as_bytes(),
    )?;
    let mut roff = Roff::new();
    examples(&mut roff, command);
    roff.to_writer(page)
}

fn examples(roff: &mut Roff, command: &clap::Command) {
    if let Some(text) = command.get_after_help() {
        roff.control("PP", []).control("nf", []).text([roman(text.to_string())]).control("fi", []);
    }
}
