//! The compositions of the front, one to a file. Each `draw` sets the words at a `scale`, and returns `None` if they
//! leave too little room for its art. The numbers in these files are lengths in units, unless they are shares.

mod balloons;
mod bands;
mod chequer;
mod choice;
mod closeup;
mod collage;
mod count;
mod discs;
mod frame;
mod quiet;
mod rays;

pub(super) use choice::draw;
pub(super) use frame::double_frame;
