//! Choosing one of a few things by its name, as flags, files and the configuration all do.

/// A name that is none of the known ones. Its message lists them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{given:?} is not a {kind}: use one of {known}")]
pub struct UnknownName {
    kind: &'static str,
    given: String,
    known: String,
}

impl UnknownName {
    /// The choice whose name is `given`, whatever its case and the spaces around it.
    pub(crate) fn choose<T: Copy>(
        kind: &'static str,
        given: &str,
        choices: &[T],
        name: impl Fn(T) -> &'static str,
    ) -> Result<T, Self> {
        let names = choices.iter().map(|&choice| name(choice));
        match names.clone().position(|name| name.eq_ignore_ascii_case(given.trim())) {
            Some(index) => Ok(choices[index]),
            None => Err(Self { kind, given: given.to_owned(), known: names.collect::<Vec<_>>().join(", ") }),
        }
    }
}
