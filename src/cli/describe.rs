//! The commands that describe `pasu-cli` itself, to a shell and to `man`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use clap_complete::Shell;

use super::{Failure, command};

#[derive(Args)]
pub(super) struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        // Straight into `out`, a failed write would panic.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command(), "pasu-cli", &mut script);
        Ok(out.write_all(&script)?)
    }
}

#[derive(Args)]
pub(super) struct Manual {
    /// An existing folder, which gets a page for each command
    folder: PathBuf,
}

impl Manual {
    pub(super) fn run(self) -> Result<(), Failure> {
        Ok(clap_mangen::generate_to(command(), self.folder)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_completed_and_has_a_man_page() {
        let mut script = Vec::new();
        assert!(Completions { shell: Shell::Bash }.run(&mut script).is_ok());
        let script = String::from_utf8(script).unwrap();
        let folder = tempfile::tempdir().unwrap();
        assert!(Manual { folder: folder.path().into() }.run().is_ok());

        for shown in command().get_subcommands().filter(|command| !command.is_hide_set()) {
            let name = shown.get_name();
            assert!(script.contains(name), "{name}");
            assert!(folder.path().join(format!("pasu-cli-{name}.1")).is_file(), "{name}");
        }
    }
}
