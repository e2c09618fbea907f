//! Pallankuli and Deviyan Keliya: their rules, their game files and a computer player.

#![cfg_attr(
    not(feature = "gui"),
    allow(dead_code, unused_imports, reason = "the lower layers have helpers that only the window calls")
)]

#[cfg(feature = "gui")]
mod app;

#[doc(hidden)]
pub mod cli;

pub mod engine;

mod export;

#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;

#[cfg(feature = "gui")]
mod play;

pub mod record;

mod puzzles;

pub mod rules;

mod scene;

mod store;

mod text;

#[cfg(feature = "gui")]
#[doc(hidden)]
pub use app::run as run_window;
