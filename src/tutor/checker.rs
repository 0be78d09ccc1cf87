//! "Check your own renderer": what is wrong with a picture of a test scene.

use super::Mistake::{self, SwappedChannels, UpsideDown};
pub use super::test_scene::TestScene;
use super::{Picture, Renderer, Scene};

/// Compares pictures with one test scene.
pub struct Checker {
    pub scene: Scene,
    pub right: Picture,
    /// The flat scene has none: it is there to test the rule for ties.
    nudged: Vec<Picture>,
    mistaken: Vec<(Option<Mistake>, Picture)>,
}

pub struct Finding {
    /// [`UpsideDown`] and [`SwappedChannels`], if they were made.
    pub undone: Vec<Mistake>,
    /// The picture with those put right.
    pub mended: Picture,
    /// What best explains how that still differs.
    pub mistake: Option<Mistake>,
}

impl Checker {
    pub fn new(test: TestScene) -> Self {
        let scene = test.scene();
        let nudged = Renderer::NUDGED.iter().filter(|_| test == TestScene::Solid);
        let suspects = Renderer::suspects(test.mistakes());
        Self {
            right: Renderer::CORRECT.render(&scene),
            nudged: nudged.map(|renderer| renderer.render(&scene)).collect(),
            mistaken: suspects.iter().map(|way| (way.mistake, way.render(&scene))).collect(),
            scene,
        }
    }

    /// The right picture, with every fair choice made as in `theirs`.
    pub fn fairest(&self, theirs: &Picture) -> Picture {
        self.right.conceding(theirs, &self.nudged)
    }

    /// Takes a picture of the scene's size.
    pub fn check(&self, theirs: &Picture) -> Finding {
        let undo = |picture, &mistake| Renderer::making(mistake).present(picture);
        let ways: [&[Mistake]; 4] =
            [&[], &[UpsideDown], &[SwappedChannels], &[UpsideDown, SwappedChannels]];
        let findings = ways.map(|undone| {
            let mended = undone.iter().fold(theirs.clone(), undo);
            let (mistake, unexplained) = self.explain(&mended);
            (Finding { undone: undone.to_vec(), mended, mistake }, unexplained)
        });
        // Turning a picture over is only an explanation if it explains much.
        let [as_it_is, others @ ..] = findings;
        let limit = as_it_is.1 / 2;
        let better = others.into_iter().filter(|other| other.1 < limit).min_by_key(|other| other.1);
        better.unwrap_or(as_it_is).0
    }

    /// The mistake that accounts for most of the difference, and how many pixels are left over.
    fn explain(&self, theirs: &Picture) -> (Option<Mistake>, usize) {
        let wrong = self.fairest(theirs).differing(theirs).count();
        let left = self
            .mistaken
            .iter()
            .map(|(mistake, picture)| (*mistake, picture.differing(theirs).count()));
        left.min_by_key(|&(_, left)| left)
            .filter(|&(_, left)| 3 * left < wrong)
            .unwrap_or((None, wrong))
    }
}
