//! Reads an enum from the name of a variant, such as `"quarter"`. The names come from serde's derive,
//! so no second list of them has to be kept.

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};
use std::fmt;

/// The error for an unknown name. It holds the names that would have been right.
#[derive(Debug)]
pub struct UnknownVariant(&'static [&'static str]);

/// The variant that `word` names.
pub fn variant_named<T: DeserializeOwned>(word: &str) -> Result<T, UnknownVariant> {
    T::deserialize(StrDeserializer::new(word))
}

impl UnknownVariant {
    /// The right names as a phrase, such as `"half" or "quarter"`.
    pub fn choices(&self) -> String {
        Vec::from_iter(self.0.iter().map(|word| format!("\"{word}\""))).join(" or ")
    }
}

impl de::Error for UnknownVariant {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self(&[])
    }

    fn unknown_variant(_: &str, expected: &'static [&'static str]) -> Self {
        Self(expected)
    }
}

impl fmt::Display for UnknownVariant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.choices())
    }
}

impl std::error::Error for UnknownVariant {}
