//! Reading either program's command line.

use std::env;

use clap::Parser;

use crate::text::printable;

/// Exits on bad usage. clap quotes the argument at fault, which may be any file's name, so the
/// complaint is made about a copy that cannot command the terminal.
pub(crate) fn parse_arguments<P: Parser>() -> P {
    P::try_parse().unwrap_or_else(|error| {
        let harmless = env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        P::try_parse_from(harmless).err().unwrap_or(error).exit()
    })
}
