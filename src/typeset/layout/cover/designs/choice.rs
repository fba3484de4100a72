//! Sends each design to the code that draws it.

use super::{balloons, bands, chequer, closeup, collage, count, discs, frame, quiet, rays};
use crate::typeset::layout::cover::context::{CoverContext, Front, Panel};
use crate::typeset::spec::CoverDesign;

pub(in crate::typeset::layout::cover) fn draw(
    cover: &CoverContext,
    panel: &Panel,
    scale: f32,
) -> Option<Front> {
    let draw = match cover.design {
        CoverDesign::Count => count::draw,
        CoverDesign::Closeup => closeup::draw,
        CoverDesign::Collage => collage::draw,
        CoverDesign::Quiet => quiet::draw,
        CoverDesign::Balloons => balloons::draw,
        CoverDesign::Frame => frame::draw,
        CoverDesign::Rays => rays::draw,
        CoverDesign::Bands => bands::draw,
        CoverDesign::Discs => discs::draw,
        CoverDesign::Chequer => chequer::draw,
    };
    draw(cover, panel, scale)
}
