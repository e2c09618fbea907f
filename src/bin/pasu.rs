//! The window.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    pasu::run_window()
}
