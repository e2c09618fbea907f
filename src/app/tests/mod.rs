//! The real window, driven as a person or a screen reader would drive it.

mod access;
mod canvas;
mod clipboard;
mod computer;
pub(super) mod dens;
mod desktop;
mod driver;
mod editor;
mod far;
mod files;
mod help;
mod history;
mod house_rules;
mod keys;
mod learn;
mod leaving;
mod library;
mod model;
mod phone;
mod playing;
mod puzzles;
mod shared_folder;
mod sidebar;
mod snapshots;
mod storage;
mod study;
mod table;
