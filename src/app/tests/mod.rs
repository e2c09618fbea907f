//! The real window, driven as a person or a screen reader would drive it.

mod access;
mod computer;
pub(super) mod desktop;
mod driver;
mod editor;
mod files;
mod help;
mod keeping;
mod learn;
mod playing;
mod study;
