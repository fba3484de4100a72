//! Chooses the size of the pages, and how they are set on sheets for folding.

use crate::app::settings::Layer;
use crate::base::{Error, Fix, Result, Setting, message};
use crate::render::canvas::{Extent, Length};
use crate::render::export::Tiling;
use crate::typeset::spec::{Folding, Paper, Printer};

/// Returns whether the pages are set on sheets for folding, as a booklet or as a zine.
pub(super) fn is_folded(top: &Layer) -> bool {
    top.fold == Some(true) || is_zine(top)
}

fn is_zine(top: &Layer) -> bool {
    top.zine == Some(true)
}

/// Returns the key that asks for folding.
pub(super) fn folding_key(top: &Layer) -> Setting {
    if is_zine(top) { Setting::Zine } else { Setting::Fold }
}

/// Returns the paper of a book whose settings name none.
pub(crate) fn default_paper(top: &Layer, printer: Printer) -> Paper {
    if printer.is_shop() {
        Paper::TRADE
    } else if is_zine(top) {
        top.print_on.unwrap_or(Paper::A4)
    } else if top.fold == Some(true) {
        top.print_on.map(|sheet| sheet.divided(2, 2)).filter(|it| it.is_large_enough()).unwrap_or(Paper::A5)
    } else {
        Paper::A4
    }
}

/// Returns the size of the finished page, and the folding if there is any.
pub(super) fn choose(top: &Layer, flags: &Layer, printer: Printer) -> Result<(Paper, Option<Folding>)> {
    let mut paper = top.paper.unwrap_or_else(|| default_paper(top, printer));
    if !is_folded(top) {
        refuse_folding_keys(top, flags)?;
    }
    // A print shop takes no folded sheets, which `printer_checks` goes on to say.
    if !is_folded(top) || printer.is_shop() {
        return Ok((if top.landscape == Some(true) { paper.landscape() } else { paper }, None));
    }
    let zine_sheet = is_zine(top).then(|| zine_sheet(top, paper)).transpose()?;
    if let Some(sheet) = zine_sheet {
        paper = sheet.divided(4, 2);
    }
    if top.landscape == Some(true) || paper.0.width > paper.0.height {
        return Err(Error::request(message!("press.fold-wide-pages", setting = folding_key(top)))
            .about(if top.landscape == Some(true) { Setting::Landscape } else { Setting::Paper })
            .with_fix(Fix::set(Setting::Landscape, false))
            .with_fix(Fix::set(folding_key(top), false))
            .with_hint(message!("press.choose-upright")));
    }
    let folding = match zine_sheet {
        Some(sheet) => Folding::zine(sheet),
        None => {
            let tiling = booklet_tiling(top, paper)?;
            Folding {
                tiling,
                is_zine: false,
                flip: top.flip.unwrap_or(tiling.upright_flip()),
                signature: top.signature,
                manual_duplex: top.manual_duplex == Some(true),
            }
        }
    };
    Ok((paper, Some(folding)))
}

/// Returns a zine's sheet, turned on its side. `paper` names the sheet, unless it is so small that it can only be
/// the page.
fn zine_sheet(top: &Layer, paper: Paper) -> Result<Paper> {
    let is_sheet = |paper: &Paper| paper.landscape().divided(4, 2).is_large_enough();
    match top.print_on {
        Some(sheet) if !is_sheet(&sheet) => Err(Error::request(message!("press.small-zine", sheet))
            .about(Setting::PrintOn)
            .with_fix(Fix::set(Setting::PrintOn, "a4"))
            .within(top.place_of(Setting::PrintOn))),
        Some(sheet) => Ok(sheet.landscape()),
        None if is_sheet(&paper) => Ok(paper.landscape()),
        None => Ok(paper.repeated(4, 2)),
    }
}

fn booklet_tiling(top: &Layer, paper: Paper) -> Result<Tiling> {
    let spread = Extent::new(paper.0.width * 2.0, paper.0.height);
    let Some(sheet) = top.print_on else {
        let is_trimmed = top.bleed.is_some() || top.crop_marks == Some(true);
        return Ok(Tiling::whole(if is_trimmed { spread } else { paper.doubled().0 }));
    };
    let bleed = top.bleed.unwrap_or_default();
    Tiling::densest(sheet.0, spread, bleed).ok_or_else(|| {
        let is_bleed_to_blame = Tiling::densest(sheet.0, spread, Length::ZERO).is_some();
        let (reason, fix) = match is_bleed_to_blame {
            true => (message!("press.no-room-for-bleed", paper, sheet), Fix::unset(Setting::Bleed)),
            false => (
                message!("press.small-sheet", paper, sheet),
                Fix::set(Setting::Paper, sheet.divided(2, 2).name()),
            ),
        };
        Error::request(reason)
            .about(Setting::PrintOn)
            .with_fix(fix)
            .with_fix(Fix::unset(Setting::PrintOn))
            .with_hint(message!("press.larger-sheet"))
            .within(top.place_of(Setting::PrintOn))
    })
}

fn refuse_folding_keys(top: &Layer, flags: &Layer) -> Result<()> {
    // A flag that turns folding off also cancels the template's other folding keys.
    let asking = if flags.fold == Some(false) || flags.zine == Some(false) { flags } else { top };
    for (key, is_set) in [
        (Setting::PrintOn, asking.print_on.is_some()),
        (Setting::Flip, asking.flip.is_some()),
        (Setting::Signature, asking.signature.is_some()),
        (Setting::ManualDuplex, asking.manual_duplex == Some(true)),
    ] {
        if is_set {
            return Err(Error::request(message!("press.needs-fold", setting = key))
                .about(key)
                .with_fix(Fix::set(Setting::Fold, true))
                .with_fix(Fix::unset(key))
                .within(asking.place_of(key)));
        }
    }
    Ok(())
}
