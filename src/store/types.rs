//! Domain values as columns.

use std::fmt;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::{Deserialize, Serialize};

use crate::engine::{BotKind, DecisionId, Seat, TableId, Time};
use crate::person::Address;
use crate::present::Role;
use crate::season::{ActKind, Format, Grounds};

/// What [`value_column`] needs in scope.
pub(super) mod prelude {
    pub use diesel::backend::Backend;
    pub use diesel::deserialize::{self, FromSql, Queryable};
    pub use diesel::expression::AsExpression;
    pub use diesel::pg::Pg;
    pub use diesel::serialize::{self, IsNull, Output, ToSql};
    pub use diesel::sql_types::{BigInt, Integer, Nullable, Text};
    pub use diesel::sqlite::Sqlite;
}

/// Stores `$type` as the plain value `$raw`.
macro_rules! value_column {
    ($type:ty, $sql:ident, $raw:ty, |$value:ident| $write:expr, |$stored:ident| $read:expr) => {
        const _: () = {
            use super::types::prelude::*;

            fn to_raw($value: &$type) -> $raw {
                $write
            }

    super::types::bind_as!($raw, $sql: $type, &$type, &&$type);
    super::types::bind_as!($raw, Nullable<$sql>: $type, &$type, &&$type);

            impl<Db: Backend> Queryable<$sql, Db> for $type
            where
                Self: FromSql<$sql, Db>,
            {
                type Row = Self;

                fn build(row: Self) -> deserialize::Result<Self> {
                    Ok(row)
                }
            }

            impl ToSql<$sql, Sqlite> for $type {
                fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Sqlite>) -> serialize::Result {
                    out.set_value(to_raw(self));
                    Ok(IsNull::No)
                }
            }

            impl ToSql<$sql, Pg> for $type {
                fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Pg>) -> serialize::Result {
                    <$raw as ToSql<$sql, Pg>>::to_sql(&to_raw(self), &mut out.reborrow())
                }
            }

            impl<Db: Backend> FromSql<$sql, Db> for $type
            where
                $raw: FromSql<$sql, Db>,
            {
                fn from_sql(column: Db::RawValue<'_>) -> deserialize::Result<Self> {
                    let $stored = <$raw>::from_sql(column)?;
                    Ok($read)
                }
            }
        };
    };
}

/// Diesel's derive for this works only on a type that it is written on, and the engine knows no Diesel.
macro_rules! bind_as {
    ($raw:ty, $sql:ty: $($form:ty),*) => {$(
        impl AsExpression<$sql> for $form {
            type Expression = <$raw as AsExpression<$sql>>::Expression;

            fn as_expression(self) -> Self::Expression {
                AsExpression::<$sql>::as_expression(to_raw(&self))
            }
        }
    )*};
}

/// An enum stored as one of a few words.
macro_rules! word_column {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $name {
            pub fn word(self) -> &'static str {
                match self {
                    $($name::$variant => $word,)*
                }
            }

            pub fn from_word(word: &str) -> Option<$name> {
                [$($name::$variant),*].into_iter().find(|known| known.word() == word)
            }
        }

        super::types::value_column!($name, Text, String, |known| known.word().to_owned(), |word| {
            $name::from_word(&word).ok_or(concat!("not a ", stringify!($name)))?
        });
    };
}

pub(super) use bind_as;
pub(super) use value_column;
pub(super) use word_column;

value_column!(Time, BigInt, i64, |time| time.millis(), |millis| Time::from_millis(millis));
value_column!(Seat, Integer, i32, |seat| i32::from(seat.number()), |number| Seat::new(number.try_into()?)
    .ok_or("seat 0")?);
value_column!(TableId, Text, String, |id| id.to_string(), |text| text.try_into()?);
value_column!(DecisionId, Text, String, |id| id.to_string(), |text| DecisionId::from_client(text));
value_column!(BotKind, Text, String, |kind| kind.to_string(), |text| text.parse()?);
value_column!(Address, Text, String, |address| address.to_string(), |text| Address::exactly(text)
    .ok_or("not an address")?);

/// Stores each enum of a lower layer as the word that serde gives it.
macro_rules! serde_words {
    ($($name:ty),*) => {$(
        value_column!($name, Text, String, |known| serde_json::json!(known).as_str().unwrap_or_default().to_owned(), |word| {
            serde_json::from_value(word.into())?
        });
    )*};
}

serde_words!(ActKind, Grounds, Role);
value_column!(Format, Integer, i32, |format| u32::from(*format).cast_signed(), |number| number
    .cast_unsigned()
    .try_into()?);

/// Ids grow with time rather than count rows. After a restore from backup, a counter would hand out
/// an id again, and an old link would open someone else's seat.
fn fresh_id(now: Time) -> i64 {
    static SERIAL: LazyLock<AtomicU32> = LazyLock::new(|| AtomicU32::new(rand::random()));
    now.millis() << 20 | i64::from(SERIAL.fetch_add(1, Ordering::Relaxed) & 0xf_ffff)
}

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl $name {
            pub fn fresh(now: Time) -> $name {
                $name(fresh_id(now))
            }
        }

        value_column!($name, BigInt, i64, |id| id.0, |raw| $name(raw));
    )*};
}

ids!(AccountId, ActId, EntrantId, FormerPlayerId, InvitationId, MailId, EmailTokenId, SeatId);

/// Of the same form as a table's. Anyone who knows it can see the season.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SeasonId(pub TableId);

impl fmt::Display for SeasonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

value_column!(SeasonId, Text, String, |id| id.to_string(), |text| SeasonId(text.try_into()?));

/// Signed into a link. A new one ends every link made before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Generation(pub i64);

impl Generation {
    pub fn fresh() -> Generation {
        Generation(rand::random())
    }
}

value_column!(Generation, BigInt, i64, |generation| generation.0, |raw| Generation(raw));
