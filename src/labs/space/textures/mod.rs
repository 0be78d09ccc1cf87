//! An image on triangles: which texel a pixel gets, and how texels are mixed.

mod atlas;
mod levels;
mod skin;

use super::cached::Cached;
use super::corners::KEY_STEP;
use super::experiment::{Drawn, Experiment};
use super::matrices::{aside, on_screen, times};
use super::orbit::Orbit;
use super::shapes::Shape;
use super::shapes::flat::{WHOLE_IMAGE, on_square};
use super::studio::{BACKDROP, Studio};
use super::subject::{ALL, Subject};
use crate::labs::kit::{Controls, Image, Ink, Moment, Notes, Part, Resolution, Text, text};
use crate::named::Named;
use crate::named_enum;
use crate::pipeline::{Blend, Device, DrawOptions, Fill, Filter, Mesh};
use crate::raster::Texture;
use atlas::Atlas;
use glam::{Mat4, Vec2};
use levels::Tints;
use skin::{Skin, Source};

/// Of the square's corners, clockwise from the top left.
const CORNER_INKS: [Ink; 4] = [Ink::Orange, Ink::Blue, Ink::Pink, Ink::Yellow];

named_enum! {
    enum Scene {
        Square = "square",
        Floor = "floor",
        Ship = "ship",
        Own = "own",
    }
}

named_enum! {
    enum Mapping {
        Perspective = "perspective",
        Affine = "affine",
    }
}

pub struct Textures {
    scene: Scene,
    skin: Skin,
    filter: Filter,
    mapping: Mapping,
    /// Where on the image the square's corners are, before `repeat` multiplies them.
    uvs: Vec<Vec2>,
    repeat: u32,
    cuts: u32,
    edges: bool,
    atlas: bool,
    tint: bool,
    tints: Tints,
    /// The lines on the atlas.
    net: Cached<u32, Mesh>,
}

impl Default for Textures {
    fn default() -> Self {
        Self {
            scene: Scene::Square,
            skin: Skin::default(),
            filter: Filter::Trilinear,
            mapping: Mapping::Perspective,
            uvs: WHOLE_IMAGE.into(),
            repeat: 1,
            cuts: 1,
            edges: false,
            atlas: false,
            tint: false,
            tints: Tints::default(),
            net: Cached::default(),
        }
    }
}

impl Experiment for Textures {
    fn orbit(&self) -> Orbit {
        Orbit::framing(30.0, 12.0, Resolution::Across320)
    }

    fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        let (is_square, is_sheet) = (self.scene == Scene::Square, self.is_sheet());
        let (has_levels, is_tinted) = (self.filter == Filter::Trilinear, self.is_tinted());
        controls.choice("scene", &mut self.scene);
        controls.choice("filter", &mut self.filter);
        controls.choice("image", &mut self.skin.source).when(is_sheet);
        controls.switch("uv", &mut self.atlas).more();
        controls.switch("levels", &mut self.tint).more().when(has_levels);
        controls.choice("mapping", &mut self.mapping).more().when(is_square);
        controls.whole("cuts", &mut self.cuts, 1..=16).more().when(is_square);
        controls.whole("repeat", &mut self.repeat, 1..=8).more().when(is_square);
        controls.switch("edges", &mut self.edges).more().when(is_square);
        controls.points("uvs", &mut self.uvs, 4..=4, 1.0).more().when(is_square);
        controls.panel("legend").when(is_tinted);
    }

    fn shape(&self) -> Shape {
        let uv = |corner: usize| self.uvs[corner] * self.repeat as f32;
        match self.scene {
            Scene::Square => Shape::Square { cuts: self.cuts, uvs: [uv(0), uv(1), uv(2), uv(3)] },
            Scene::Floor => Shape::Floor,
            Scene::Ship => Shape::Ship,
            Scene::Own => Shape::Own,
        }
    }

    fn show_own_model(&mut self) {
        self.scene = Scene::Own;
    }

    fn draw(&mut self, studio: &mut Studio, device: &mut Device, now: &Moment) -> Drawn {
        self.dress(&mut studio.subject);
        device.clear(BACKDROP);
        let options = self.options(studio, now);
        let textured = first_textured(&studio.subject);
        if self.scene == Scene::Square && self.mapping == Mapping::Affine {
            let mesh = flattened(&studio.subject.parts()[0].mesh, &options.matrix);
            let mut flat = options;
            (flat.matrix, flat.texture) = (Mat4::IDENTITY, textured.map(|(_, texture)| texture));
            studio.stats = device.draw(&mesh, &flat)?;
        } else {
            studio.stats = studio.subject.draw(device, &options, true, ALL)?;
        }
        if self.scene == Scene::Square && self.edges {
            let (matrix, color) = (options.matrix, Ink::Green.color());
            let wires = DrawOptions { matrix, color, fill: Fill::Wireframe, ..Default::default() };
            device.draw(&studio.subject.parts()[0].mesh, &wires)?;
        }
        if let Some((part, texture)) = textured.filter(|_| self.atlas) {
            let net = self.net.get(studio.edition, || atlas::net(part));
            Atlas::new(texture).draw(device, texture, net)?;
        }
        Ok(())
    }

    fn annotate(&self, studio: &Studio, notes: &mut Notes, now: &Moment) {
        let (scene, filter) = (self.scene.name(), self.filter.name());
        notes.describe(text!("textures.description", scene, filter, self.mapping.name()));
        if self.is_sheet() && self.skin.is_missing() {
            notes.hint = Some(text!("textures.no-image"));
        }
        let Some((_, texture)) = first_textured(&studio.subject) else {
            notes.hint = Some(text!("textures.no-texture"));
            return;
        };
        notes.panel("legend", || levels::legend(texture));
        if self.atlas && self.scene == Scene::Square {
            let (matrix, size) = (self.options(studio, now).matrix, now.size.as_vec2());
            self.annotate_corners(notes, Atlas::new(texture), &matrix, size);
        }
    }

    fn drag(&mut self, studio: &Studio, corner: usize, to: Vec2, size: Vec2) {
        if let (0..4, Some((_, texture))) = (corner, first_textured(&studio.subject)) {
            self.uvs[corner] = Atlas::new(texture).uv(to, size);
        }
    }

    fn step_count(&self, _primitives: u32) -> u32 {
        0
    }

    fn loads_images(&self) -> bool {
        true
    }

    fn load_image(&mut self, image: &Image) -> Result<(), Text> {
        self.skin.load(image)?;
        self.scene = if self.is_sheet() { self.scene } else { Scene::Square };
        Ok(())
    }
}

/// The first part that has a texture, and that texture.
#[inline(never)]
fn first_textured(subject: &Subject) -> Option<(&Part, &Texture)> {
    let index = subject.textures.iter().position(Option::is_some)?;
    Some((&subject.parts()[index], subject.textures[index].as_deref()?))
}

/// The mesh, pressed flat on the screen. With every w at 1, the pipeline has nothing to correct.
fn flattened(mesh: &Mesh, matrix: &Mat4) -> Mesh {
    let mut flat = mesh.clone();
    for position in flat.positions_mut() {
        *position = matrix.project_point3(*position);
    }
    flat
}

impl Textures {
    fn is_sheet(&self) -> bool {
        matches!(self.scene, Scene::Square | Scene::Floor)
    }

    fn is_tinted(&self) -> bool {
        self.tint && self.filter == Filter::Trilinear
    }

    /// Gives each part the texture that the settings call for.
    fn dress(&mut self, subject: &mut Subject) {
        let (is_sheet, is_tinted) = (self.is_sheet(), self.is_tinted());
        self.tints.forget_unused();
        for (index, part) in subject.model.parts.iter().enumerate() {
            let plain = if is_sheet { self.skin.texture() } else { part.texture.clone() };
            subject.textures[index] =
                plain.map(|plain| if is_tinted { self.tints.of(plain) } else { plain });
        }
    }

    fn options(&self, studio: &Studio, now: &Moment) -> DrawOptions<'static> {
        let mut world = studio.world(now);
        if let (Scene::Square, Some((_, texture))) = (self.scene, first_textured(&studio.subject)) {
            world = times(&world, &Mat4::from_scale(atlas::proportions(texture).extend(1.0)));
        }
        let mut options = studio.options(&world);
        options.matrix = times(&aside(self.atlas && self.scene != Scene::Floor), &options.matrix);
        options.filter = self.filter;
        if self.is_sheet() {
            options.light = None;
            options.blend =
                if self.skin.source == Source::Own { Blend::Alpha } else { Blend::None };
        }
        options
    }

    /// Gives each corner of the square a handle on the image, in the same ink.
    fn annotate_corners(&self, notes: &mut Notes, atlas: Atlas, matrix: &Mat4, size: Vec2) {
        for (corner, &ink) in CORNER_INKS.iter().enumerate() {
            let (uv, place) = (self.uvs[corner], WHOLE_IMAGE[corner]);
            let at = atlas.place(uv, size);
            notes.handle(at, text!("textures.corner", corner + 1), ink, KEY_STEP * size.x);
            let uv = uv * self.repeat as f32;
            notes.label(at, Vec2::Y * (3.0 * place.y - 1.5), text!("pair", uv.x, uv.y), ink);
            if let Some(at) = on_screen(on_square(place), matrix, size) {
                notes.dots(&[at], ink);
            }
        }
    }
}
