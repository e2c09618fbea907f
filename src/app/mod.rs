//! The window.

mod i18n;
mod theme;
