//! What a frame of the window costs. Run: `cargo bench --features lab --bench frames`.

fn main() -> std::io::Result<()> {
    pasu::lab::frames()
}
