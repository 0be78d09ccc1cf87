//! Mesa's llvmpipe, through its off-screen interface. Every OpenGL call is `unsafe` to Rust; all
//! here are made on the one thread whose context is current.

use crate::Renderer;
use crate::scene::{Draw, OpenGl, Scene};
use anyhow::{Context as _, Error, Result, ensure};
use glow::{Context, HasContext, PixelPackData, PixelUnpackData, Program, UniformLocation};
use libloading::Library;
use std::ffi::{c_char, c_void};

pub struct Llvmpipe {
    gl: Context,
    pixels: Vec<u8>,
    matrix: Option<UniformLocation>,
    eye: Option<UniformLocation>,
    mode: u32,
    is_indexed: bool,
    all: u32,
    clear_mask: u32,
    size: [i32; 2],
}

impl Llvmpipe {
    pub fn new(scene: &Scene) -> Result<Self> {
        let indices: Option<Vec<u32>> = scene.array("gl-indices")?;
        let vertices = scene.array::<[f32; 3]>("positions")?.unwrap_or_default().len();
        let size = [scene.width as i32, scene.height as i32];
        let depth_bit = if scene.options.depth_test { glow::DEPTH_BUFFER_BIT } else { 0 };
        unsafe {
            let gl = open_context()?;
            ensure!(
                gl.get_parameter_string(glow::RENDERER).contains("llvmpipe"),
                "Mesa chose another driver"
            );
            let program = link(&gl, &scene.opengl)?;
            attach_target(&gl, size)?;
            upload(&gl, scene, indices.as_deref())?;
            configure(&gl, scene);
            Ok(Self {
                pixels: vec![0; (4 * size[0] * size[1]) as usize],
                matrix: gl.get_uniform_location(program, "matrix"),
                eye: gl.get_uniform_location(program, "eye"),
                mode: scene.opengl.mode,
                is_indexed: indices.is_some(),
                all: indices.map_or(vertices, |indices| indices.len()) as u32,
                clear_mask: glow::COLOR_BUFFER_BIT | depth_bit,
                size,
                gl,
            })
        }
    }
}

impl Renderer for Llvmpipe {
    fn frame(&mut self, draws: &[Draw]) -> Result<()> {
        let gl = &self.gl;
        let mut current = None;
        unsafe {
            gl.clear(self.clear_mask);
            for draw in draws {
                if current.replace(&draw.matrix) != Some(&draw.matrix) {
                    gl.uniform_matrix_4_f32_slice(self.matrix.as_ref(), false, &draw.matrix);
                    gl.uniform_3_f32_slice(self.eye.as_ref(), &draw.eye);
                }
                let (first, count) = (draw.first as i32, draw.count.unwrap_or(self.all) as i32);
                if self.is_indexed {
                    gl.draw_elements(self.mode, count, glow::UNSIGNED_INT, 4 * first);
                } else {
                    gl.draw_arrays(self.mode, first, count);
                }
            }
            gl.finish();
        }
        Ok(())
    }

    fn pixels(&mut self) -> &[u8] {
        let ([width, height], into) = (self.size, PixelPackData::Slice(Some(&mut self.pixels)));
        unsafe { self.gl.read_pixels(0, 0, width, height, glow::RGBA, glow::UNSIGNED_BYTE, into) };
        &self.pixels
    }
}

/// A core context whose own picture is one pixel, since OSMesa copies that after every frame.
unsafe fn open_context() -> Result<Context> {
    type Create = unsafe extern "C" fn(*const i32, *mut c_void) -> *mut c_void;
    type MakeCurrent = unsafe extern "C" fn(*mut c_void, *mut u32, u32, i32, i32) -> u8;
    type Find = unsafe extern "C" fn(*const c_char) -> *const c_void;
    // From osmesa.h.
    const PROFILE: i32 = 0x33;
    const CORE_PROFILE: i32 = 0x34;
    const MAJOR_VERSION: i32 = 0x36;
    const MINOR_VERSION: i32 = 0x37;

    unsafe {
        let library =
            Library::new("libOSMesa.so.8").context("install OSMesa (Debian: libosmesa6)")?;
        let library = Box::leak(Box::new(library));
        let attributes = [PROFILE, CORE_PROFILE, MAJOR_VERSION, 3, MINOR_VERSION, 3, 0];
        let context = library.get::<Create>(b"OSMesaCreateContextAttribs")?(
            attributes.as_ptr(),
            std::ptr::null_mut(),
        );
        ensure!(!context.is_null(), "OSMesa has no OpenGL 3.3");
        let pixel = Box::leak(Box::new(0));
        let made = library.get::<MakeCurrent>(b"OSMesaMakeCurrent")?(
            context,
            pixel,
            glow::UNSIGNED_BYTE,
            1,
            1,
        );
        ensure!(made != 0, "OSMesa could not use its context");
        let find = library.get::<Find>(b"OSMesaGetProcAddress")?;
        Ok(Context::from_loader_function_cstr(|name| find(name.as_ptr())))
    }
}

unsafe fn attach_target(gl: &Context, [width, height]: [i32; 2]) -> Result<()> {
    unsafe {
        gl.bind_framebuffer(glow::FRAMEBUFFER, Some(gl.create_framebuffer().map_err(Error::msg)?));
        for (format, attachment) in [
            (glow::RGBA8, glow::COLOR_ATTACHMENT0),
            (glow::DEPTH_COMPONENT24, glow::DEPTH_ATTACHMENT),
        ] {
            let buffer = Some(gl.create_renderbuffer().map_err(Error::msg)?);
            gl.bind_renderbuffer(glow::RENDERBUFFER, buffer);
            gl.renderbuffer_storage(glow::RENDERBUFFER, format, width, height);
            gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, attachment, glow::RENDERBUFFER, buffer);
        }
        gl.viewport(0, 0, width, height);
    }
    Ok(())
}

unsafe fn link(gl: &Context, state: &OpenGl) -> Result<Program> {
    unsafe {
        let program = gl.create_program().map_err(Error::msg)?;
        for (stage, source) in [
            (glow::VERTEX_SHADER, &state.vertex_shader),
            (glow::FRAGMENT_SHADER, &state.fragment_shader),
        ] {
            let shader = gl.create_shader(stage).map_err(Error::msg)?;
            gl.shader_source(shader, source);
            gl.compile_shader(shader);
            gl.attach_shader(program, shader);
        }
        gl.link_program(program);
        ensure!(gl.get_program_link_status(program), "{}", gl.get_program_info_log(program));
        gl.use_program(Some(program));
        Ok(program)
    }
}

unsafe fn upload(gl: &Context, scene: &Scene, indices: Option<&[u32]>) -> Result<()> {
    unsafe {
        let buffer = |target, bytes: &[u8]| -> Result<()> {
            gl.bind_buffer(target, Some(gl.create_buffer().map_err(Error::msg)?));
            gl.buffer_data_u8_slice(target, bytes, glow::STATIC_DRAW);
            Ok(())
        };
        gl.bind_vertex_array(Some(gl.create_vertex_array().map_err(Error::msg)?));
        for (location, (name, components)) in
            (0..).zip([("positions", 3), ("colors", 3), ("normals", 3), ("uvs", 2)])
        {
            if let Some(bytes) = scene.array(name)? {
                buffer(glow::ARRAY_BUFFER, &bytes)?;
                gl.enable_vertex_attrib_array(location);
                gl.vertex_attrib_pointer_f32(location, components, glow::FLOAT, false, 0, 0);
            }
        }
        if let Some(indices) = indices {
            buffer(glow::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(indices))?;
        }
        if let Some(([width, height], rgba)) = scene.image_size.zip(scene.array("image")?) {
            let (target, data) = (glow::TEXTURE_2D, PixelUnpackData::Slice(Some(&rgba)));
            let (format, width, height) = (glow::RGBA8 as i32, width as i32, height as i32);
            gl.bind_texture(target, Some(gl.create_texture().map_err(Error::msg)?));
            gl.tex_image_2d(
                target,
                0,
                format,
                width,
                height,
                0,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                data,
            );
            gl.generate_mipmap(target);
            gl.tex_parameter_i32(target, glow::TEXTURE_MIN_FILTER, scene.opengl.min_filter);
            gl.tex_parameter_i32(target, glow::TEXTURE_MAG_FILTER, scene.opengl.mag_filter);
        }
    }
    Ok(())
}

unsafe fn configure(gl: &Context, scene: &Scene) {
    let [red, green, blue] = scene.background;
    unsafe {
        gl.clear_color(red, green, blue, 1.0);
        gl.front_face(glow::CW);
        gl.disable(glow::DITHER);
        if scene.options.depth_test {
            gl.enable(glow::DEPTH_TEST);
        }
        if scene.opengl.cull_face != 0 {
            gl.enable(glow::CULL_FACE);
            gl.cull_face(scene.opengl.cull_face);
        }
        if let Some([source, destination]) = scene.opengl.blend_factors {
            gl.enable(glow::BLEND);
            gl.blend_func(source, destination);
        }
    }
}
