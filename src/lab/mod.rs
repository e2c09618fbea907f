//! Benchmarks and tools that need Pasu's internals. Nothing here is part of the stable API.
