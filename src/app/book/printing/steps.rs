//! Gives the steps, from download to finished book, that a front end shows with pictures and buttons.

use super::advice::{amount, cost_advice, cutting_advice, trimming_advice, unchecked_advice, zine_folds};
use super::costs::Costs;
use super::facts::{Booklet, Printing, Shop};
use crate::app::book::typeset::Book;
use crate::app::settings::{Key, Settings};
use crate::base::{Argument, Message, Setting, message};
use crate::render::canvas::inches;

/// One step of printing a book, or of using exported pictures.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct PrintingStep {
    /// What to do.
    pub message: Message,
    /// The name of a picture that would show the step: `actual-size`, `both-sides`, `short-edge`, `long-edge`,
    /// `fronts`, `backs`, `cut`, `fold`, `staple`, `trim`, `zine-crease`, `zine-slit`, `zine-push`, `zine-close`,
    /// `inside`, `cover` or `place`.
    pub picture: Option<&'static str>,
    /// The name of a change to offer beside the step: `one-sided` (for a printer that prints on one side only),
    /// `bundles`, `cover`, `fold` or `copy-shop` (for bleed and crop marks).
    pub offer: Option<&'static str>,
}

impl PrintingStep {
    /// Returns the steps for using the [`pictures`](crate::pictures) that these settings give.
    pub fn for_pictures(settings: &Settings) -> Vec<Self> {
        let width = settings.flags.text(Setting::Width).or(Key::of(Setting::Width).default());
        vec![
            step(message!("printing-step.unzip")),
            step(message!("printing-step.place", width = width.unwrap_or_default())).with_picture("place"),
        ]
    }

    fn with_picture(self, name: &'static str) -> Self {
        Self { picture: Some(name), ..self }
    }

    fn with_offer(self, name: &'static str) -> Self {
        Self { offer: Some(name), ..self }
    }
}

impl Book {
    /// Returns the steps for printing the book, in order.
    ///
    /// ```
    /// use sudokubook::{Book, Settings};
    ///
    /// let book = Book::new(&Settings::new().set("count", 4)?.set("fold", true)?, &())?;
    /// let last = book.printing_steps().pop().unwrap();
    /// assert_eq!(last.message.to_string(), "Open it at the middle, and put two staples through the fold.");
    /// assert_eq!(last.picture, Some("staple"));
    /// # Ok::<(), sudokubook::Error>(())
    /// ```
    pub fn printing_steps(&self) -> Vec<PrintingStep> {
        let printing = self.printing();
        if let Some(shop) = &printing.shop {
            return shop_steps(&printing, shop);
        }
        let mut steps = match &printing {
            Printing { booklet: Some(booklet), .. } => booklet_steps(&printing, booklet),
            Printing { zine: Some(sheet), .. } => zine_steps(sheet),
            _ => unfolded_steps(&printing),
        };
        if printing.has_cover {
            steps.push(step(message!("printing-step.own-cover")).with_picture("cover"));
        }
        if printing.has_separate_answers {
            steps.push(step(message!("printing-step.answers")));
        }
        steps
    }
}

fn step(message: Message) -> PrintingStep {
    PrintingStep { message, picture: None, offer: None }
}

fn size_step(paper: &str) -> PrintingStep {
    step(message!("printing-step.size", paper = Argument::value(Setting::Paper, paper)))
        .with_picture("actual-size")
}

/// Returns the step that says which paper to print on. Pages that are trimmed need a larger one than their own.
fn paper_step(printing: &Printing, paper: &str) -> PrintingStep {
    trimming_advice(printing).map_or_else(|| size_step(paper), |advice| step(advice).with_picture("trim"))
}

fn zine_steps(sheet: &str) -> Vec<PrintingStep> {
    let folds = zine_folds().map(|(picture, fold)| step(fold).with_picture(picture));
    [size_step(sheet)].into_iter().chain(folds).collect()
}

fn unfolded_steps(printing: &Printing) -> Vec<PrintingStep> {
    let both_sides = |message| step(message).with_picture("both-sides").with_offer("fold");
    let sides = if printing.is_one_sided {
        step(message!("printing-step.one-sided"))
    } else if printing.is_landscape {
        both_sides(message!("printing-step.plain-landscape"))
    } else {
        both_sides(message!("printing-step.plain"))
    };
    let paper = paper_step(printing, &printing.paper);
    vec![if printing.trimming.is_none() { paper.with_offer("copy-shop") } else { paper }, sides]
}

fn booklet_steps(printing: &Printing, booklet: &Booklet) -> Vec<PrintingStep> {
    let sheets = message!("printing.sheets", count = booklet.pieces);
    let mut steps = Vec::new();
    if booklet.is_too_thick {
        steps.push(step(message!("printing-step.too-thick", sheets)).with_offer("bundles"));
    }
    steps.push(paper_step(printing, &booklet.paper));
    let (edge, flip, turn) = match booklet.flips_on_long_edge {
        true => ("long-edge", message!("printing-step.long-edge"), message!("printing-step.turn-long")),
        false => ("short-edge", message!("printing-step.short-edge"), message!("printing-step.turn-short")),
    };
    // The usual pictures show a sheet on its side, and one with four pages is upright.
    let edge = if booklet.pages_a_side == 4 && booklet.flips_on_long_edge { "both-sides" } else { edge };
    if booklet.is_for_one_sided_printer {
        steps.push(step(message!("printing-step.fronts")).with_picture("fronts"));
        steps.push(step(turn).with_picture(edge));
        steps.push(step(message!("printing-step.backs")).with_picture("backs"));
    } else {
        steps.push(step(flip).with_picture(edge).with_offer("one-sided"));
    }
    steps.extend(cutting_advice(booklet).map(|cut| step(cut).with_picture("cut")));
    let (fold, staple) = match booklet.bundle {
        Some(bundle) => {
            (message!("printing-step.fold-bundles", sheets, bundle), message!("printing-step.staple-bundles"))
        }
        None => (message!("printing-step.fold", sheets), message!("printing-step.staple")),
    };
    steps.extend([step(fold).with_picture("fold"), step(staple).with_picture("staple")]);
    steps
}

fn shop_steps(printing: &Printing, shop: &Shop) -> Vec<PrintingStep> {
    if !shop.can_bind {
        return vec![step(message!("printing-step.shop-cannot-bind", shop = shop.name))];
    } else if !shop.is_ready {
        return vec![step(message!("printing-step.shop-not-ready", shop = shop.name))];
    }
    let mut paper = Argument::value(Setting::Paper, &printing.paper);
    if shop.has_custom_trim {
        paper = message!("printing-step.custom-trim", paper).into();
    }
    let start = message!(
        "printing-step.shop-new",
        shop = shop.name,
        paper,
        binding = Argument::value(Setting::Binding, shop.binding),
        ink = Argument::value(Setting::Ink, shop.ink),
        stock = Argument::value(Setting::Stock, shop.stock),
    );
    let inside = match shop.has_bleed {
        true => message!("printing-step.shop-bleed"),
        false => message!("printing-step.shop-no-bleed"),
    };
    let mut steps = vec![step(start), step(inside).with_picture("inside"), cover_step(printing, shop)];
    let unchecked = shop.unchecked.iter().map(|&name| match name {
        "trim" => message!("printing-step.unchecked-trim"),
        "page-count" => message!("printing-step.unchecked-page-count"),
        "spine" => message!("printing-step.unchecked-spine"),
        other => Message::verbatim(other),
    });
    steps.extend(unchecked_advice(shop.name, unchecked.collect()).map(step));
    steps.extend(shop.costs.as_ref().map(|costs| cost_step(shop.name, costs)));
    steps.push(step(message!("printing-step.shop-proof")));
    steps
}

fn cover_step(printing: &Printing, shop: &Shop) -> PrintingStep {
    let upload = match shop.spine_inches {
        Some(width) => message!(
            "printing-step.shop-cover",
            inches = Argument::decimal(width, 3),
            millimetres = Argument::decimal(inches(width).mm(), 1),
        ),
        None => message!("printing-step.shop-cover-alone"),
    };
    let upload = step(upload).with_picture("cover");
    if printing.has_cover { upload } else { upload.with_offer("cover") }
}

fn cost_step(shop: &str, costs: &Costs) -> PrintingStep {
    let money = |cents| {
        let amount = amount(cents);
        Argument::from(match costs.currency {
            "USD" => message!("printing-step.dollars", amount),
            "GBP" => message!("printing-step.pounds", amount),
            "EUR" => message!("printing-step.euros", amount),
            other => Message::verbatim(format!("{amount} {other}")),
        })
    };
    let date = month_in_words(costs.date).map_or(costs.date.into(), Argument::from);
    step(match cost_advice(shop, costs, date, money) {
        (first, Some(second)) => message!("printing-step.two-sentences", first, second),
        (cost, None) => cost,
    })
}

/// Turns `2026-12` into "December 2026".
fn month_in_words(date: &str) -> Option<Message> {
    let (year, month) = date.split_once('-')?;
    Some(match month {
        "01" => message!("printing-step.january", year),
        "02" => message!("printing-step.february", year),
        "03" => message!("printing-step.march", year),
        "04" => message!("printing-step.april", year),
        "05" => message!("printing-step.may", year),
        "06" => message!("printing-step.june", year),
        "07" => message!("printing-step.july", year),
        "08" => message!("printing-step.august", year),
        "09" => message!("printing-step.september", year),
        "10" => message!("printing-step.october", year),
        "11" => message!("printing-step.november", year),
        "12" => message!("printing-step.december", year),
        _ => return None,
    })
}
