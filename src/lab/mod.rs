//! Benchmarks and tools that need Pasu's internals. Nothing here is part of the stable API.

pub mod measure;
mod miner;
pub mod pallankuli;
