//! Draws a model file into a PNG:
//!
//! ```sh
//! cargo run --release --example render_model -- picture.png car.obj car.mtl paint.jpg
//! ```

use glam::{Mat4, Vec3};
use rasterlab::formats::{self, File, Image};
use rasterlab::pipeline::{Device, DrawOptions, Filter, Light, Shading};
use rasterlab::raster::{Color, Texture};
use std::error::Error;
use std::process::ExitCode;

const SIZE: u32 = 800;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = match &arguments[..] {
        [picture, paths @ ..] if picture.ends_with(".png") && !paths.is_empty() => {
            render(paths, picture)
        }
        _ => Err("usage: render_model PICTURE.png MODEL [SIDE FILES]".into()),
    };
    result
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn render(paths: &[String], picture: &str) -> Result<(), Box<dyn Error>> {
    let open = |path: &String| match std::fs::read(path) {
        Ok(bytes) => Ok(File::new(path, bytes)),
        Err(error) => Err(format!("{path}: {error}")),
    };
    let model = formats::read_model(&paths.iter().map(open).collect::<Result<Vec<_>, _>>()?)?;
    model.warnings.iter().for_each(|warning| eprintln!("{warning}"));
    let decode_or_warn = |image: &Image| {
        decode(image).inspect_err(|error| eprintln!("{}: {error}", image.name)).ok()
    };
    let textures: Vec<Option<Texture>> = model.images.iter().map(decode_or_warn).collect();

    // Fit the model into a sphere of radius 1, and look at that from the front, right and above.
    let (low, high) = model.bounds();
    let fit = Mat4::from_scale(Vec3::splat(2.0 / low.distance(high)))
        * Mat4::from_translation(-low.midpoint(high));
    let view = glam::camera::rh::view::look_at_mat4(Vec3::new(1.7, 1.3, 2.6), Vec3::ZERO, Vec3::Y);
    let projection =
        glam::camera::rh::proj::opengl::perspective(35_f32.to_radians(), 1.0, 1.0, 6.0);
    let light = Light {
        direction: Vec3::new(0.3, 0.7, 1.0),
        ambient: 0.35,
        two_sided: true,
        ..Light::default()
    };

    let mut device = Device::new(SIZE, SIZE)?;
    device.clear(Color::rgb(40, 44, 52));
    for part in &model.parts {
        let options = DrawOptions {
            topology: part.topology,
            matrix: projection * view * fit,
            depth_test: true,
            shading: Shading::Phong,
            light: (!part.mesh.normals().is_empty()).then_some(light),
            texture: part.texture.and_then(|image| textures[image].as_ref()),
            filter: Filter::Trilinear,
            ..DrawOptions::default()
        };
        device.draw(&part.mesh, &options)?;
    }
    let pixels = bytemuck::cast_slice(device.frame().pixels());
    image::save_buffer(picture, pixels, SIZE, SIZE, image::ColorType::Rgba8)?;

    let triangles: usize = model.parts.iter().map(|part| part.triangles().count()).sum();
    println!("{} parts, {triangles} triangles, from {low} to {high}", model.parts.len());
    Ok(())
}

fn decode(image: &Image) -> Result<Texture, Box<dyn Error>> {
    // TGA is the one format that has no signature.
    let format = image::guess_format(&image.bytes).unwrap_or(image::ImageFormat::Tga);
    let pixels = image::load_from_memory_with_format(&image.bytes, format)?.into_rgba8();
    Ok(Texture::new(pixels.width(), pixels.height(), &pixels)?)
}
