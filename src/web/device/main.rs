//! The wasm module behind `createDevice`: the renderer alone, for readers' own programs.

#[cfg(target_arch = "wasm32")]
#[path = "../arrays.rs"]
mod arrays;
#[cfg(target_arch = "wasm32")]
mod bindings;

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
}
