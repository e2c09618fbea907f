//! What a large library costs the window. Run: `cargo bench --features lab --bench library`.

fn main() -> std::io::Result<()> {
    pasu::lab::library()
}
