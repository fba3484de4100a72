//! Loads a book's fonts: the user's where they name one, and otherwise the theme's.

use std::path::PathBuf;

use crate::app::settings::{Files, Layer};
use crate::base::{Diagnostic, Error, Monitor, Result, Setting, SizeLimit, message};
use crate::render::canvas::{BuiltInFont, Font, FontRole, FontSource, Fonts};

const MAX_FONT_SIZE: SizeLimit = SizeLimit { megabytes: 64 };
const MAX_FALLBACKS: usize = 32;

/// Loads the fonts, and orders them for each [`FontRole`]. `themes` has the theme's font for each role.
pub(super) fn load(
    themes: &[FontSource; 6],
    top: &Layer,
    has_pictures: bool,
    files: &Files,
    monitor: &dyn Monitor,
) -> Result<Fonts> {
    if top.fallback_font.len() > MAX_FALLBACKS {
        return Err(Error::request(message!("own-file.too-many-fonts", max = MAX_FALLBACKS))
            .about(Setting::FallbackFont)
            .with_hint(message!("own-file.name-needed-fonts")));
    }
    let mut cache = FontCache { files, sources: Vec::new(), fonts: Vec::new() };
    let mut orders: [Vec<u8>; 6] = Default::default();
    let mut users = Vec::new();
    for role in FontRole::ALL {
        let (key, source) = match (users_font(role, top), &themes[role as usize]) {
            (Some((key, path)), _) => (key, FontSource::File(path.clone())),
            (None, file @ FontSource::File(_)) => (Setting::Theme, file.clone()),
            (None, built_in) => (Setting::Font, built_in.clone()),
        };
        let is_users = matches!(source, FontSource::File(_));
        let index = cache.index_of(source, key)?;
        users.extend(is_users.then_some(index));
        orders[role as usize].push(index);
    }
    for (role, order) in FontRole::ALL.into_iter().zip(&mut orders) {
        for path in &top.fallback_font {
            order.push(cache.index_of(FontSource::File(path.clone()), Setting::FallbackFont)?);
        }
        order.push(cache.index_of(FontSource::BuiltIn(BuiltInFont::lato_for(role)), Setting::Font)?);
        // A title is in page headers too, and its own font may be the only one with its script.
        order.extend(&users);
        if has_pictures {
            // The picture font comes first, since a user's font may have a sun or a star of its own.
            order.insert(0, cache.index_of(FontSource::Pictures, Setting::Pictures)?);
        }
    }
    for (source, font) in cache.sources.iter().zip(&cache.fonts) {
        if matches!(source, FontSource::File(_))
            && font.setting != Setting::FallbackFont
            && font.has_only_old_style_figures()
        {
            monitor.warn(
                Diagnostic::new(message!("own-file.old-style-figures", font = &font.source))
                    .about(font.setting),
            );
        }
    }
    Ok(Fonts::new(cache.fonts, &orders))
}

/// Returns the key that replaces a role's font, and the file that it names.
fn users_font(role: FontRole, top: &Layer) -> Option<(Setting, &PathBuf)> {
    let keys = [
        (Setting::TitleFont, &top.title_font, role == FontRole::Title),
        (Setting::BoldFont, &top.bold_font, role.is_bold()),
        (Setting::Font, &top.font, true),
    ];
    keys.into_iter().find_map(|(key, path, applies)| Some((key, path.as_ref().filter(|_| applies)?)))
}

/// The fonts that are loaded so far, each once.
struct FontCache<'a> {
    files: &'a Files,
    sources: Vec<FontSource>,
    fonts: Vec<Font>,
}

impl FontCache<'_> {
    fn index_of(&mut self, source: FontSource, key: Setting) -> Result<u8> {
        let index = self.sources.iter().position(|known| *known == source).unwrap_or(self.fonts.len());
        if index == self.fonts.len() {
            self.fonts.push(self.read(&source, key).map_err(|error| error.about(key))?);
            self.sources.push(source);
        }
        Ok(index as u8)
    }

    fn read(&self, source: &FontSource, key: Setting) -> Result<Font> {
        match source {
            FontSource::BuiltIn(font) => Ok(Font::built_in(*font)),
            FontSource::Pictures => Ok(Font::pictures()),
            FontSource::File(path) => {
                Font::new(path.display().to_string(), key, self.files.read(path, MAX_FONT_SIZE)?)
            }
        }
    }
}
