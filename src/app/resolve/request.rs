//! Merges the flags over their template, which is the first step of every job.

use super::Purpose;
use crate::app::settings::{Files, Layer, Role, Settings, Template};
use crate::base::{Diagnostic, Monitor, Result, Setting, message};
use crate::typeset::spec::Symbols;

/// What the user asks for, with the template read.
pub(crate) struct Request {
    pub purpose: Purpose,
    pub flags: Layer,
    pub template: Template,
    /// The template's top, with the flags merged over it.
    pub top: Layer,
    /// The files, which are read in the encoding that `top` names.
    pub files: Files,
    /// Whether the template is a file of the user's, and not a built-in one.
    pub has_own_template: bool,
}

impl Request {
    pub fn new(settings: &Settings, purpose: Purpose) -> Result<Self> {
        let flags = settings.flags.clone();
        let files = settings.files.in_encoding_of(&flags);
        let template = match (&flags.template, purpose) {
            (Some(name), _) => {
                Template::load(name, &files).map_err(|error| error.about(Setting::Template))?
            }
            (None, Purpose::Book) => Template::load("classic", &files)?,
            (None, Purpose::Loose) => Template::default(),
        };
        let top = flags.over(&template.top);
        let has_own_template = flags.template.as_ref().is_some_and(|name| Template::is_own(name, &files));
        Ok(Self { purpose, files: files.in_encoding_of(&top), flags, template, top, has_own_template })
    }

    /// Returns whether some section prints the letters of a word in place of digits.
    pub fn spells_words(&self) -> bool {
        let layers = self.template.sections.iter().chain([&self.top]);
        layers.filter_map(|layer| layer.symbols.as_ref()).any(|symbols| matches!(symbols, Symbols::Word(_)))
    }

    /// Returns the content of a record's settings, with the look of the request's template.
    pub fn restyled(&self, own: &Template, monitor: &dyn Monitor) -> Template {
        if !self.template.sections.is_empty() {
            monitor.warn(Diagnostic::new(message!("own-puzzles.sections-ignored")).about(Setting::Template));
        }
        let content =
            |layer: &Layer| layer.only(|key| key.role() != Role::Look || key.setting() == Setting::From);
        let mut top = content(&own.top);
        // A title in braces came with the old template, and goes with it.
        if top.title.as_ref().is_some_and(|title| title.starts_with('{')) {
            top = top.without(Setting::Title);
        }
        Template {
            top: top.over(&content_and_look(&self.template.top)),
            sections: own.sections.iter().map(content).collect(),
        }
    }
}

/// Keeps the keys that apply to imported puzzles, which are those for content and look.
pub(crate) fn content_and_look(layer: &Layer) -> Layer {
    layer.only(|key| matches!(key.role(), Role::Content | Role::Look))
}
