//! The real window, driven as a person or a screen reader would drive it.

mod access;
mod computer;
pub(super) mod driver;
mod files;
mod keeping;
mod playing;
mod study;
