//! Merges the flags over their template, which is the first step of every job.

use super::Purpose;
use crate::app::settings::{Files, Layer, Settings, Template};
use crate::base::{Result, Setting};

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
}
