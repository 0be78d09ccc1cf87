//! The wasm module that reads and writes model files. It runs in a worker (`www/reader/`), and is
//! fetched only when a file is opened.

#[cfg(target_arch = "wasm32")]
mod bindings;

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
}
