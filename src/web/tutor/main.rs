//! The wasm module behind the gallery of mistakes, the exercises and the checker.
//! `www/tutor/protocol.ts` types what it returns.

#[cfg(target_arch = "wasm32")]
mod checker;
#[cfg(target_arch = "wasm32")]
mod comparison;
#[cfg(target_arch = "wasm32")]
mod exercise;

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
}
