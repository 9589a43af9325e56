//! Word lists and the queries that search them.

pub(crate) mod offensive;
pub(crate) mod query;
