//! The `crossedit` program.

fn main() -> std::process::ExitCode {
    crossedit::run()
}
