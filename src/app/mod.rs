//! The window.

mod i18n;
mod platform;
mod theme;
