//! What surrounds the screens: start-up, the menus, the start screen, the open game and its file,
//! and the one place where actions are carried out.

pub(super) mod announcer;
mod apply;
#[cfg(feature = "lab")]
pub(crate) mod benchmark;
pub(super) mod click_shield;
pub(super) mod clipboard;
mod events;
pub(super) mod exports;
mod far;
pub(super) mod files;
pub(super) mod home;
pub(super) mod launch;
mod library;
#[cfg(feature = "lab")]
pub(crate) mod library_benchmark;
pub(super) mod menu;
mod placement;
mod puzzles;
mod rematch;
pub(super) mod waiting;
pub(super) mod window;
