//! Talc, which is smaller and quicker than the standard library's allocator.
//!
//! It is wrapped only to stop it from being inlined wherever something is dropped, which would add
//! 3 kB to the download.

use std::alloc::{GlobalAlloc, Layout};
use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};

struct Outlined(WasmDynamicTalc);

#[global_allocator]
static ALLOCATOR: Outlined = Outlined(new_wasm_dynamic_allocator());

// SAFETY: each method hands its arguments to the same method of another allocator.
unsafe impl GlobalAlloc for Outlined {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe { self.0.alloc(layout) }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { self.0.dealloc(pointer, layout) }
    }

    #[inline(never)]
    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        unsafe { self.0.realloc(pointer, layout, size) }
    }
}
