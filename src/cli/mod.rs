//! The `pasu-cli` program. It is public only so that its `main` can reach it.

mod arguments;
mod contest;
mod describe;
mod engine;
mod export;
mod failure;
mod game;
mod json;
mod list;
mod review;
mod rules;
mod show;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

pub(crate) use arguments::parse_arguments;

use crate::text::printable;
use failure::Failure;
use game::{GameArgs, GameFile};

/// Play, check and study games of Pallankuli and Deviyan Keliya without a window.
#[derive(Parser)]
#[command(name = "pasu-cli", version, propagate_version = true)]
#[command(after_help = "Exit status: 0 on success, 1 on bad input, 2 on bad usage.")]
struct Cli {
    #[command(subcommand)]
    command: CliCommand,
}

#[derive(Subcommand)]
enum CliCommand {
    /// List the legal moves, one to a line
    Moves(rules::Moves),
    /// Play moves, then print the position reached and the result
    Play(rules::Play),
    /// Count the sequences of exactly DEPTH moves, inside one round and ignoring repetition
    Perft(rules::Perft),
    /// Print a game file for a person to read, or as JSON
    Show(show::Show),
    /// List the games in the library or in a folder, the latest first
    List(list::List),
    /// Print the computer's move
    Best(engine::Best),
    /// Print every legal move with its value, best first
    Analyze(engine::Analyze),
    /// Play two levels of the computer against each other
    Match(contest::Contest),
    /// Print what each move of a game gave away, and where the game turned
    Review(review::ReviewCommand),
    /// Draw a position of a game file as a picture, or the whole game as a web page
    Export(export::ExportCommand),
    /// Print a script with which a shell completes these commands
    Completions(describe::Completions),
    /// Write the man pages, for packaging
    #[command(hide = true)]
    Manual(describe::Manual),
}

impl CliCommand {
    fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        match self {
            Self::Moves(command) => command.run(out),
            Self::Play(command) => command.run(out),
            Self::Perft(command) => command.run(out),
            Self::Show(command) => command.run(out),
            Self::List(command) => command.run(out),
            Self::Best(command) => command.run(out),
            Self::Analyze(command) => command.run(out),
            Self::Match(command) => command.run(out),
            Self::Review(command) => command.run(out),
            Self::Export(command) => command.run(),
            Self::Completions(command) => command.run(out),
            Self::Manual(command) => command.run(),
        }
    }
}

/// The commands and their options, for the man page and the shell completions.
fn command() -> clap::Command {
    Cli::command()
}

/// Runs the command that the program was started with.
pub fn run() -> ExitCode {
    let mut out = io::stdout().lock();
    match parse_arguments::<Cli>().command.run(&mut out).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all it wants, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            // With stderr gone as well, the exit status is all that can be said.
            writeln!(io::stderr(), "error: {}", printable(&failure.to_string())).ok();
            ExitCode::FAILURE
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_commands_and_their_options_are_consistent() {
        super::command().debug_assert();
    }
}
