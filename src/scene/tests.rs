//! What holds of the pictures.
