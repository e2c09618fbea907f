//! What holds of the boards as widgets.
