//! The window.

mod board;
mod i18n;
mod platform;
mod sound;
mod theme;
