//! A few numbers in one column, as a JSON array.

use super::types::value_column;
use super::{AccountId, EntrantId, SeatId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set<T>(Vec<T>);

impl<T> Default for Set<T> {
    fn default() -> Self {
        Set(Vec::new())
    }
}

impl<T> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        Set(members.into_iter().collect())
    }
}

impl<T: Copy + PartialEq> Set<T> {
    pub fn members(&self) -> &[T] {
        &self.0
    }

    pub fn contains(&self, member: T) -> bool {
        self.0.contains(&member)
    }

    pub fn set(&mut self, member: T, is_in: bool) {
        self.0.retain(|other| *other != member);
        self.0.extend(is_in.then_some(member));
    }
}

macro_rules! set_columns {
    ($($member:ty),*) => {$(
        value_column!(Set<$member>, Text, String, |set| serde_json::json!(set.0).to_string(), |json| {
            Set(serde_json::from_str(&json)?)
        });
    )*};
}

set_columns!(u32, AccountId, EntrantId, SeatId);
