//! Chooses which of the processor's vector instruction sets to use.

use std::sync::LazyLock;

use super::Vectors;
use crate::base::{Argument, Error, Message, Result, message, quoted};

/// The environment variable that selects a narrower set than the widest, for benchmarks and tests.
const VARIABLE: &str = "SUDOKUBOOK_VECTORS";

static CHOICE: LazyLock<Result<Vectors>> = LazyLock::new(|| {
    let name = std::env::var_os(VARIABLE).unwrap_or_default();
    choose(&name.to_string_lossy(), &Vec::from_iter(Vectors::available()))
});

/// Refuses a `SUDOKUBOOK_VECTORS` that names no set of instructions that this processor has.
pub(crate) fn check_vector_choice() -> Result<()> {
    match &*CHOICE {
        Ok(_) => Ok(()),
        Err(error) => Err(error.clone()),
    }
}

/// Returns the set that `SUDOKUBOOK_VECTORS` names, or else the widest. [`check_vector_choice`] reports a
/// wrong name.
pub(in crate::puzzle::solve) fn chosen_vectors() -> Vectors {
    match *CHOICE {
        Ok(vectors) => vectors,
        Err(_) => widest(&Vec::from_iter(Vectors::available())),
    }
}

/// Finds the set of this name, or the widest if the name is empty. `available` lists the narrowest first.
fn choose(name: &str, available: &[Vectors]) -> Result<Vectors> {
    if name.is_empty() {
        return Ok(widest(available));
    }
    if let Some(&named) = available.iter().find(|set| set.name().eq_ignore_ascii_case(name)) {
        return Ok(named);
    }
    let names: Vec<&str> = available.iter().map(|set| set.name()).collect();
    Err(Error::request(message!("vectors.unknown", name = quoted(name)))
        .at(Message::verbatim(VARIABLE))
        .with_detail(message!("vectors.available", names = Argument::list(names)))
        .with_hint(message!("vectors.name-or-unset", variable = VARIABLE)))
}

fn widest(available: &[Vectors]) -> Vectors {
    available.last().copied().unwrap_or(Vectors::PORTABLE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_picks_its_set_and_no_name_the_widest() {
        let available = Vec::from_iter(Vectors::available());
        for (index, &set) in available.iter().enumerate() {
            assert_eq!(choose(set.name(), &available).unwrap(), set);
            assert_eq!(choose(&set.name().to_uppercase(), &available).unwrap(), set);
            assert_eq!(choose("", &available[..=index]).unwrap(), set);
        }
    }

    #[test]
    fn a_wrong_name_or_a_set_that_the_processor_lacks_is_refused() {
        for name in ["avx", "avx2", "avx512"] {
            let error = choose(name, &[Vectors::PORTABLE]).unwrap_err();
            assert_eq!(error.place().as_deref(), Some("SUDOKUBOOK_VECTORS"));
            assert_eq!(
                error.reason(),
                format!("this processor has no vector instructions called \"{name}\"")
            );
            assert_eq!(error.details()[0].to_string(), "it has: portable");
        }
    }
}
