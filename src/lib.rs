//! Pallankuli and Deviyan Keliya: their rules, their game files and a computer player.
//!
//! | Module | For |
//! |---|---|
//! | [`rules`] | Positions, legal moves, house rules and notation |
//! | [`record`] | A game with its variations and comments, and `.pasu` files |
//! | [`engine`] | The computer's move, and the value of each move |
//!
//! Each module starts with an example, and each error has an [`ErrorKind`]. Turn off the default
//! `gui` feature to build without the window.

#![cfg_attr(
    not(feature = "gui"),
    allow(
        dead_code,
        unused_imports,
        reason = "the lower layers have helpers that only the window calls"
    )
)]

#[cfg(feature = "gui")]
mod app;

#[doc(hidden)]
pub mod cli;

mod coach;

pub mod engine;

mod error;
pub use error::ErrorKind;

mod export;

mod far;

mod formats;

mod job;

#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;

mod library;

#[cfg(feature = "gui")]
mod play;

pub mod record;

pub mod rules;

mod scene;

#[cfg(feature = "gui")]
mod session;

mod store;

mod text;

#[cfg(feature = "gui")]
#[doc(hidden)]
pub use app::run as run_window;
