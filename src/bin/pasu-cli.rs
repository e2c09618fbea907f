//! Pasu without a window.

fn main() -> std::process::ExitCode {
    pasu::cli::run()
}
