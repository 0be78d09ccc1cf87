//! An image on triangles: which texel a pixel gets, and how texels are mixed.

mod atlas;
mod levels;
mod skin;

use super::cached::Cached;
use super::corners::KEY_STEP;
use super::orbit::{Orbit, aside, on_screen, times};
use super::shapes::Shape;
use super::shapes::flat::{WHOLE_IMAGE, on_square};
use super::studio::{BACKDROP, Studio};
use crate::labs::kit::{
    Asset, Controls, Gesture, Ink, Input, Lab, Loads, Moment, Notes, Refusal, Resolution, Stage,
    Text, text,
};
use crate::named::Named;
use crate::named_enum;
use crate::pipeline::{self, Blend, Device, DrawOptions, Fill, Filter, Mesh};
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
    studio: Studio,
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
            studio: Studio::new(Orbit::framing(30.0, 12.0, Resolution::Across320)),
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

impl Lab for Textures {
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
        self.studio.controls(controls);
    }

    fn stage(&self) -> Stage {
        self.studio.orbit.stage()
    }

    fn draw(&mut self, device: &mut Device, now: &Moment) -> Result<(), pipeline::Error> {
        self.show();
        self.studio.subject.keep_pace(now);
        device.clear(BACKDROP);
        let (options, subject) = (self.options(now), &self.studio.subject);
        let mesh = &subject.parts()[0].mesh;
        self.studio.stats = if self.scene == Scene::Square && self.mapping == Mapping::Affine {
            let (matrix, texture) = (Mat4::IDENTITY, self.texture());
            device.draw(
                &flattened(mesh, &options.matrix),
                &DrawOptions { matrix, texture, ..options },
            )?
        } else {
            subject.draw(device, &options, true, 0..usize::MAX)?
        };
        if self.scene == Scene::Square && self.edges {
            let (matrix, color) = (options.matrix, Ink::Green.color());
            let wires = DrawOptions { matrix, color, fill: Fill::Wireframe, ..Default::default() };
            device.draw(mesh, &wires)?;
        }
        let mut parts = subject.parts().iter().zip(&subject.textures).filter(|_| self.atlas);
        if let Some((part, Some(texture))) = parts.find(|(_, texture)| texture.is_some()) {
            let net = self.net.get(self.studio.edition, || atlas::net(&part.mesh));
            Atlas::new(texture).draw(device, texture, net)?;
        }
        Ok(())
    }

    fn annotate(&self, notes: &mut Notes, now: &Moment) {
        let (scene, filter) = (self.scene.name(), self.filter.name());
        notes.describe(text!("textures.description", scene, filter, self.mapping.name()));
        if self.is_sheet() && self.skin.is_missing() {
            notes.hint = Some(text!("textures.no-image"));
        }
        match self.texture() {
            Some(texture) => {
                notes.panel("legend", || levels::legend(texture));
                if self.atlas && self.scene == Scene::Square {
                    self.annotate_corners(notes, Atlas::new(texture), now);
                }
            }
            None => notes.hint = Some(text!("textures.no-texture")),
        }
        self.studio.annotate(notes, now);
    }

    fn settle(&mut self, _now: &Moment) -> Result<(), Refusal> {
        self.show();
        Ok(())
    }

    fn gesture(&self) -> Gesture {
        Gesture::Orbit
    }

    fn input(&mut self, input: Input, now: &Moment) -> Result<(), Text> {
        if let (Input::Drag { handle: corner @ 0..4, to }, Some(texture)) = (input, self.texture())
        {
            self.uvs[corner] = Atlas::new(texture).uv(to, now.size.as_vec2());
        }
        self.studio.orbit.input(input);
        Ok(())
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn loads(&self) -> Loads {
        Loads { image: true, model: true }
    }

    fn load(&mut self, asset: &Asset) -> Result<(), Text> {
        if let Asset::Image(image) = asset {
            self.skin.load(image)?;
            self.scene = if self.is_sheet() { self.scene } else { Scene::Square };
        } else {
            self.studio.load(asset)?;
            self.scene = Scene::Own;
        }
        Ok(())
    }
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

    /// The first texture of the subject.
    #[inline(never)]
    fn texture(&self) -> Option<&Texture> {
        self.studio.subject.textures.iter().find_map(Option::as_deref)
    }

    fn show(&mut self) {
        let uv = |corner: usize| self.uvs[corner] * self.repeat as f32;
        self.studio.show(match self.scene {
            Scene::Square => Shape::Square { cuts: self.cuts, uvs: [uv(0), uv(1), uv(2), uv(3)] },
            Scene::Floor => Shape::Floor,
            Scene::Ship => Shape::Ship,
            Scene::Own => Shape::Own,
        });
        let (is_sheet, is_tinted) = (self.is_sheet(), self.is_tinted());
        self.tints.forget_unused();
        let subject = &mut self.studio.subject;
        for (part, texture) in subject.model.parts.iter().zip(&mut subject.textures) {
            let plain = if is_sheet { self.skin.texture() } else { part.texture.clone() };
            *texture = plain.map(|plain| if is_tinted { self.tints.of(plain) } else { plain });
        }
    }

    fn options(&self, now: &Moment) -> DrawOptions<'static> {
        let mut world = self.studio.world(now);
        if let (Scene::Square, Some(texture)) = (self.scene, self.texture()) {
            world = times(&world, &Mat4::from_scale(atlas::proportions(texture).extend(1.0)));
        }
        let lit = self.studio.options(&world);
        let is_own_image = self.is_sheet() && self.skin.source == Source::Own;
        DrawOptions {
            matrix: times(&aside(self.atlas && self.scene != Scene::Floor), &lit.matrix),
            light: lit.light.filter(|_| !self.is_sheet()),
            filter: self.filter,
            blend: if is_own_image { Blend::Alpha } else { Blend::None },
            ..lit
        }
    }

    /// Gives each corner of the square a handle on the image, in the same ink.
    fn annotate_corners(&self, notes: &mut Notes, atlas: Atlas, now: &Moment) {
        let (matrix, size) = (self.options(now).matrix, now.size.as_vec2());
        for (corner, ink) in CORNER_INKS.into_iter().enumerate() {
            let (uv, place) = (self.uvs[corner], WHOLE_IMAGE[corner]);
            let at = atlas.place(uv, size);
            notes.handle(at, text!("textures.corner", corner + 1), ink, KEY_STEP * size.x);
            let uv = uv * self.repeat as f32;
            notes.label(at, Vec2::Y * (3.0 * place.y - 1.5), text!("pair", uv.x, uv.y), ink);
            if let Some(at) = on_screen(on_square(place), &matrix, size) {
                notes.dots(&[at], ink);
            }
        }
    }
}
