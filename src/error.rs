//! What every error is made of: a kind for a program, words for a person, and any error below it.

use std::error::Error;
use std::io;
use std::sync::Arc;

use crate::text::{Explain, Message, msg};

/// What went wrong, for a program to act on. Each of Pasu's errors has one.
///
/// An error displays its whole reason in English. Its [`source`](Error::source) is the error that
/// caused it, if another did: the system's [`io::Error`], say, or the
/// [`IllegalMove`](crate::rules::IllegalMove) in a file.
///
/// ```
/// use pasu::ErrorKind;
/// use pasu::record::AnyRecord;
///
/// let error = AnyRecord::open("no such game.pasu".as_ref()).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Io(std::io::ErrorKind::NotFound));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file could not be read or written.
    Io(io::ErrorKind),
    /// The text is not a move, a position or a game.
    Malformed,
    /// A game, a house rule, a value of one or a version of the file that this release lacks.
    Unsupported,
    /// The position is well written, but no game could have it.
    ImpossiblePosition,
    /// The rules do not allow the move in this position.
    IllegalMove,
    /// Nothing can follow, as the game is over.
    GameOver,
    /// The edit does not apply to that node or that game.
    InvalidEdit,
    /// It would pass a limit of the file format.
    TooLarge,
}

/// The inside of a public error, and the error of private code.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    kind: ErrorKind,
    message: Message,
    source: Option<Arc<dyn Error + Send + Sync>>,
}

impl Fault {
    pub(crate) fn new(kind: ErrorKind, message: Message) -> Self {
        Self { kind, message, source: None }
    }

    pub(crate) fn malformed(message: Message) -> Self {
        Self::new(ErrorKind::Malformed, message)
    }

    pub(crate) fn caused_by(self, source: impl Error + Send + Sync + 'static) -> Self {
        Self { source: Some(Arc::new(source)), ..self }
    }

    /// The same fault with its words set in others, which may say where it happened.
    pub(crate) fn reworded(self, reword: impl FnOnce(Message) -> Message) -> Self {
        Self { message: reword(self.message), ..self }
    }

    pub(crate) fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(self.source.as_ref()?.as_ref())
    }
}

/// Sources cannot be compared, but the message tells of them.
impl PartialEq for Fault {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.message == other.message
    }
}

impl Eq for Fault {}

impl Explain for Fault {
    fn explain(&self) -> Message {
        self.message.clone()
    }
}

/// The common failures of a disk are in the player's language, and the rest in the system's words.
/// Whether another program is using the file.
pub(crate) fn is_busy(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    error.kind() == io::ErrorKind::ResourceBusy
        || (cfg!(windows)
            && matches!(error.raw_os_error(), Some(SHARING_VIOLATION | LOCK_VIOLATION)))
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        let message = match error.kind() {
            NotFound | NotADirectory => msg!("disk-not-found"),
            PermissionDenied => msg!("disk-not-allowed"),
            ReadOnlyFilesystem => msg!("disk-read-only"),
            StorageFull | QuotaExceeded => msg!("disk-full"),
            IsADirectory => msg!("disk-folder"),
            _ if is_busy(&error) => msg!("disk-held"),
            _ => msg!("disk-other", detail = error.to_string()),
        };
        Self::new(ErrorKind::Io(error.kind()), message).caused_by(error)
    }
}

/// Makes a public error of a type that has a [`Fault`] in the given field.
macro_rules! public_error {
    ($($error:ident.$fault:tt),+ $(,)?) => {$(
        impl $error {
            /// What went wrong, for a program to act on.
            pub fn kind(&self) -> $crate::ErrorKind {
                self.$fault.kind()
            }
        }

        impl $crate::text::Explain for $error {
            fn explain(&self) -> $crate::text::Message {
                $crate::text::Explain::explain(&self.$fault)
            }
        }

        impl std::fmt::Display for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&$crate::text::Explain::explain(self), f)
            }
        }

        impl std::error::Error for $error {
            fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
                self.$fault.source()
            }
        }

        impl From<$error> for $crate::error::Fault {
            fn from(error: $error) -> Self {
                Self::new(error.kind(), $crate::text::Explain::explain(&error)).caused_by(error)
            }
        }
    )+};
}
pub(crate) use public_error;
