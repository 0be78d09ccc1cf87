//! Draws the scene that `native.js` wrote to a folder, over and over. Prints each frame's shortest
//! thread time in milliseconds, and leaves the last picture in the folder.

mod llvmpipe;
mod ours;
mod scene;

use anyhow::{Result, bail};
use cpu_time::ThreadTime;
use scene::{Draw, Scene};
use std::path::Path;
use std::time::{Duration, Instant};

trait Renderer {
    /// Clears, draws, and waits until the picture is complete.
    fn frame(&mut self, draws: &[Draw]) -> Result<()>;
    /// RGBA, top row first.
    fn pixels(&mut self) -> &[u8];
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, folder, milliseconds] = &arguments[..] else {
        bail!("usage: renderer-bench native|llvmpipe FOLDER MILLISECONDS");
    };
    let scene = Scene::read(Path::new(folder))?;
    let mut renderer: Box<dyn Renderer> = match name.as_str() {
        "llvmpipe" => Box::new(llvmpipe::Llvmpipe::new(&scene)?),
        _ => Box::new(ours::Ours::new(&scene)?),
    };

    // The first frame compiles shaders and touches memory for the first time.
    renderer.frame(&scene.frames[0])?;
    let mut best = vec![f64::INFINITY; scene.frames.len()];
    let end = Instant::now() + Duration::from_millis(milliseconds.parse()?);
    while best[0].is_infinite() || Instant::now() < end {
        for (draws, best) in scene.frames.iter().zip(&mut best) {
            let start = ThreadTime::now();
            renderer.frame(draws)?;
            *best = best.min(start.elapsed().as_secs_f64() * 1000.0);
        }
    }
    std::fs::write(scene.folder.join(format!("{name}.rgba")), renderer.pixels())?;
    println!("{best:?}");
    Ok(())
}
