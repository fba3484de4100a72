//! Takes a user's settings to finished files, using all the other layers. The command in `cli` is a crate of its
//! own, which calls the library like any other program.

#[cfg(target_family = "wasm")]
pub(crate) mod bare_machine;
pub(crate) mod book;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod disk;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod machine;
pub(crate) mod resolve;
pub(crate) mod settings;
