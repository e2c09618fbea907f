//! Two players and the letters between them.
