//! One page of each kind, for a preview.

use std::collections::HashSet;
use std::mem::discriminant;

use super::own::OwnPage;
use super::page::Page;
use crate::canvas::Frame;
use crate::layout::titles::look_alike;
use crate::spec::BookSpec;

const MOST_SAMPLES: usize = 30;

/// Returns one page of each kind, for a preview.
pub(crate) fn samples<'a>(spec: &BookSpec, pages: impl Iterator<Item = (&'a Page, &'a Frame)>) -> Vec<Frame> {
    let mut seen = HashSet::new();
    let mut samples = Vec::new();
    for (page, frame) in pages {
        let kind = match page {
            Page::AnswersOpener => discriminant(&Page::SectionOpener { section: 0 }),
            _ => discriminant(page),
        };
        // This tells apart pages of one kind that do not look alike.
        let variety = match page {
            Page::Puzzles(puzzles) => {
                spec.sections.iter().position(|it| look_alike(it, &spec.sections[puzzles.section]))
            }
            Page::Flowed(flowed) if flowed.running_head.is_none() => Some(flowed.blocks.items.len()),
            Page::Own(OwnPage::Text(flowed)) if flowed.running_head.is_some() => continue,
            Page::Own(_) => Some(samples.len()),
            Page::Flowed(_) | Page::Blank => continue,
            _ => None,
        };
        if samples.len() < MOST_SAMPLES && seen.insert((kind, variety)) {
            samples.push(frame.clone());
        }
    }
    samples
}
