//! Pictures that stand for digits: a built-in set, which is nine characters of one font, or the user's own.

use std::path::PathBuf;
use std::sync::Arc;

use super::values;
use crate::base::Result;
use crate::canvas::Image;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum PictureSource {
    BuiltIn(PictureSet),
    Folder(PathBuf),
}

#[derive(Debug, Clone)]
pub(crate) struct OwnPictures {
    pub folder: PathBuf,
    /// One for each digit, once the book has read them.
    pub images: Vec<Arc<Image>>,
}

impl PartialEq for OwnPictures {
    fn eq(&self, other: &Self) -> bool {
        self.folder == other.folder
    }
}

impl Eq for OwnPictures {}

impl PictureSource {
    /// Any name but a set's is a folder's.
    pub(super) fn parse(text: &str) -> Result<Self> {
        PictureSet::named(text).map(Self::BuiltIn).or_else(|_| values::path(text).map(Self::Folder))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PictureSet {
    pub name: &'static str,
    /// The first four, and then the first six, are as unlike as can be. fonts/cut_pictures.py has them too.
    pub pictures: &'static str,
}

impl PictureSet {
    pub const SIZE: usize = 9;
    pub const ALL: [Self; 6] = [
        Self { name: "animals", pictures: "🐱🐟🐘🐢🦋🦆🐰🦀🐷" },
        Self { name: "fruit", pictures: "🍏🍌🍇🍍🍒🍉🍓🍐🍋" },
        Self { name: "vehicles", pictures: "🚗⛵✈🚲🚂🚀🚁🚌🚜" },
        Self { name: "weather", pictures: "☀☁☂⚡❄🌈💧⛄🌡" },
        Self { name: "sports", pictures: "⚽🎾🏆⛸🥊⛳🛹🎳🏹" },
        Self { name: "holidays", pictures: "🎄🎃🎁⭐🎈🍀🔔🪔🥚" },
    ];

    pub fn named(text: &str) -> Result<Self> {
        values::named(text, &Self::ALL, Self::name)
    }

    pub fn name(self) -> &'static str {
        self.name
    }
}
