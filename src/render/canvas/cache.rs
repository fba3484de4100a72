//! Caches values that are slow to compute and are needed on every page.

use std::borrow::Borrow;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{PoisonError, RwLock};

use foldhash::fast::RandomState;

/// A cache that threads share. A value must depend only on its key, so that it does not matter which thread
/// computes it.
#[derive(Debug)]
pub(crate) struct Cache<K, V>(RwLock<HashMap<K, V, RandomState>>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(RwLock::default())
    }
}

impl<K: Hash + Eq, V: Clone> Cache<K, V> {
    pub fn get_or_insert_with<Q>(&self, key: &Q, compute: impl FnOnce() -> V) -> V
    where
        Q: Hash + Eq + ToOwned<Owned = K> + ?Sized,
        K: Borrow<Q>,
    {
        let cached = self.0.read().unwrap_or_else(PoisonError::into_inner).get(key).cloned();
        cached.unwrap_or_else(|| {
            let found = compute();
            self.0.write().unwrap_or_else(PoisonError::into_inner).insert(key.to_owned(), found.clone());
            found
        })
    }
}
