//! The mistakes that learners make. `www/strings/tutor.json` has the symptom, cause and fix of each.

use crate::named_enum;

named_enum! {
    pub enum Mistake {
        // Lines
        AlwaysAlongX = "always-along-x",
        OneWayLoop = "one-way-loop",
        DirectedTies = "directed-ties",
        Truncation = "truncation",
        // Coverage
        ShortSpan = "short-span",
        ExcludedEdges = "excluded-edges",
        NoFillRule = "no-fill-rule",
        CornerSamples = "corner-samples",
        WholePixelVertices = "whole-pixel-vertices",
        EdgeOverflow = "edge-overflow",
        // Faces
        OneWinding = "one-winding",
        CullingByLight = "culling-by-light",
        StripWinding = "strip-winding",
        // Depth
        NoDepthTest = "no-depth-test",
        ReversedDepth = "reversed-depth",
        DepthClearedNear = "depth-cleared-near",
        TinyNearPlane = "tiny-near-plane",
        // Geometry
        MatrixOrder = "matrix-order",
        SwappedAxes = "swapped-axes",
        NoDivide = "no-divide",
        NoNearClipping = "no-near-clipping",
        UpsideDown = "upside-down",
        // Colour and light
        MisplacedWeights = "misplaced-weights",
        SwappedChannels = "swapped-channels",
        ScreenNormals = "screen-normals",
        InwardNormals = "inward-normals",
        LongNormals = "long-normals",
        // Textures
        AffineTextures = "affine-textures",
        UnclippedAttributes = "unclipped-attributes",
        FlippedV = "flipped-v",
        // Games
        UpdatePerFrame = "update-per-frame",
        LostRemainder = "lost-remainder",
        LooseKey = "loose-key",
        UnclippedSprite = "unclipped-sprite",
    }
}

impl Mistake {
    /// Whether there is a second usual way to make it, such as rounding down instead of to the
    /// nearest. A diagnosis tries both.
    pub fn has_second_way(self) -> bool {
        matches!(
            self,
            Self::AlwaysAlongX
                | Self::ShortSpan
                | Self::WholePixelVertices
                | Self::OneWinding
                | Self::NoDivide
                | Self::MisplacedWeights
                | Self::ScreenNormals
                | Self::UnclippedAttributes
                | Self::LooseKey
        )
    }
}
