//! The built-in sets of pictures, each of which is nine characters of one font.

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

    pub fn name(self) -> &'static str {
        self.name
    }
}
