//! Defines paper sizes, and how messages show them.

use std::fmt;

use crate::base::{Argument, message};
use crate::render::canvas::{Extent, Length, inches, mm};

/// Each standard paper's name in settings, its name in messages, and its size.
pub(crate) const NAMED_PAPERS: [(&str, &str, Extent); 12] = [
    ("a2", "A2", Extent::new(mm(420.0), mm(594.0))),
    ("a3", "A3", Extent::new(mm(297.0), mm(420.0))),
    ("a4", "A4", Extent::new(mm(210.0), mm(297.0))),
    ("a5", "A5", Extent::new(mm(148.0), mm(210.0))),
    ("a6", "A6", Extent::new(mm(105.0), mm(148.0))),
    ("a7", "A7", Extent::new(mm(74.0), mm(105.0))),
    ("b5", "B5", Extent::new(mm(176.0), mm(250.0))),
    ("letter", "Letter", Extent::new(inches(8.5), inches(11.0))),
    ("legal", "Legal", Extent::new(inches(8.5), inches(14.0))),
    ("half-letter", "half-letter", Extent::new(inches(5.5), inches(8.5))),
    ("quarter-letter", "quarter-letter", Extent::new(inches(4.25), inches(5.5))),
    ("tabloid", "Tabloid", Extent::new(inches(11.0), inches(17.0))),
];

/// By how much pages may fall short of the standard sheet that they are taken to fill.
const SNAP: Length = mm(1.5);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Paper(pub Extent);

impl Paper {
    pub const A4: Self = Self(NAMED_PAPERS[2].2);
    pub const A5: Self = Self(NAMED_PAPERS[3].2);
    pub const TRADE: Self = Self(Extent::new(inches(6.0), inches(9.0)));

    pub const MIN_SIDE: Length = mm(50.0);

    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMED_PAPERS.into_iter().map(|(name, ..)| name)
    }

    pub fn landscape(self) -> Self {
        Self(if self.0.width < self.0.height { self.0.turned() } else { self.0 })
    }

    /// Returns the paper as a setting would name it.
    pub fn name(self) -> String {
        self.to_string().to_lowercase()
    }

    pub fn is_large_enough(self) -> bool {
        !self.0.width.min(self.0.height).falls_short_of(Self::MIN_SIDE)
    }

    /// Returns the sheet that holds two of these pages side by side.
    pub fn doubled(self) -> Self {
        self.repeated(2, 1)
    }

    /// Returns the sheet that holds so many of these pages. It snaps to a standard size that lies on its side, since
    /// two A5 pages are a millimetre short of A4.
    pub fn repeated(self, columns: u8, rows: u8) -> Self {
        let all = Extent::new(self.0.width * f32::from(columns), self.0.height * f32::from(rows));
        let holds = |sheet: &Extent| sheet.is_near(all, SNAP) && !sheet.width.falls_short_of(all.width);
        Self(NAMED_PAPERS.iter().map(|(.., sheet)| sheet.turned()).find(holds).unwrap_or(all))
    }

    /// Returns the page of which this sheet holds so many. It snaps to an upright standard size that is hardly
    /// smaller.
    pub fn divided(self, columns: u8, rows: u8) -> Self {
        let part = Extent::new(self.0.width / f32::from(columns), self.0.height / f32::from(rows));
        let fits = |page: &Extent| {
            page.is_near(part, SNAP)
                && !part.width.falls_short_of(page.width)
                && !part.height.falls_short_of(page.height)
        };
        Self(NAMED_PAPERS.iter().map(|&(.., page)| page).find(fits).unwrap_or(part))
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = |extent: Extent| {
            NAMED_PAPERS
                .iter()
                .find(|(.., known)| known.is_near(extent, mm(0.05)))
                .map(|&(_, shown, _)| shown)
        };
        let sides = [self.0.width, self.0.height];
        let hundredths = |number: f32| (number * 100.0).round() / 100.0;
        let [wide, high] = sides.map(|side| hundredths(side.mm()));
        match (named(self.0), named(self.0.turned())) {
            (Some(name), _) => f.write_str(name),
            (_, Some(name)) => write!(f, "{name} landscape"),
            _ if wide.fract() == 0.0 && high.fract() == 0.0 => write!(f, "{wide}x{high}mm"),
            _ => write!(
                f,
                "{}in",
                sides.map(Length::inches).map(|side| hundredths(side).to_string()).join("x")
            ),
        }
    }
}

impl From<Paper> for Argument {
    fn from(paper: Paper) -> Self {
        let name = paper.to_string();
        match name.strip_suffix(" landscape") {
            Some(name) => message!("fit.landscape-paper", name).into(),
            None => name.into(),
        }
    }
}
