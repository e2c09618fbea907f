//! Why a command stops. `?` makes one from any of Pasu's errors, or from a failed write.

use std::{fmt, io};

use crate::text::{Explain, Message};

pub(super) enum Failure {
    BadInput(Message),
    /// The answer could not be written.
    Output(io::Error),
}

impl<E: Explain> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::BadInput(error.explain())
    }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::BadInput(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadInput(message) => message.fmt(f),
            Self::Output(error) => write!(f, "cannot write the answer: {error}"),
        }
    }
}
