//! The way between a value and its record, and the macro that declares both directions at once.

use std::borrow::Cow;

use minicbor::{Decode, Encode};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::rules::{ByColor, Color};

/// The error says why a record gives no value, in words for the host.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub Cow<'static, str>);

pub trait Stored: Sized {
    type Record: Encode<()> + for<'b> Decode<'b, ()> + Serialize + DeserializeOwned;

    /// A field of this type takes this value when a record lacks it.
    const ABSENT: Option<Self> = None;

    fn record(&self) -> Self::Record;

    fn restore(record: Self::Record) -> Result<Self, Invalid>;
}

/// Declares a record type for each struct and enum, and implements [`Stored`] with it.
///
/// The database knows fields and variants by their numbers, and a backup by their names, so neither may change once
/// released. A field that older records lack is an `Option`, or gives its default after `=`. A variant's field that
/// has been renamed in the code gives its released name after `as`.
///
/// Beside `struct` and `enum`, there are three kinds:
///
/// - A `checked` struct must pass its own `check` to be restored.
/// - A `flattened` struct keeps the fields of its parts as its own. After a `;` it says where each belongs.
/// - A `nested` enum keeps the variants of the enums in it as its own. `Game(GameOwed) { … }` lists those in its
///   variant `Game`, and `_(Owed) { … }` those that it has itself.
macro_rules! stored {
    ($($(#[$attribute:meta])* $kind:ident $name:ident { $($body:tt)* })*) => {$(
        const _: () = {
            use minicbor::{Decode, Encode};
            use serde::{Deserialize, Serialize};
            use $crate::store::format::stored::{Invalid, Stored};

            stored!(@$kind $(#[$attribute])* $name $($body)*);
        };
    )*};

    (@struct $name:ident $($number:literal $field:ident: $type:ty $(= $default:expr)?),* $(,)?) => {
        stored!(@flattened $name $($number $field: $type $(= $default)?),*; $name { $($field),* });
    };

    (@checked $name:ident $($number:literal $field:ident: $type:ty $(= $default:expr)?),* $(,)?) => {
        stored!(@flattened $name $($number $field: $type $(= $default)?),*; $name { $($field),* } check);
    };

    // The shape serves both as the pattern that takes a value apart and as the expression that builds one.
    (@flattened $name:ident $($number:literal $field:ident: $type:ty $(= $default:expr)?),*;
        $shape:ident { $($parts:tt)* } $($check:ident)?
    ) => {
        #[derive(Encode, Decode, Serialize, Deserialize)]
        pub struct Record {
            $(#[n($number)] $field: Option<<$type as Stored>::Record>,)*
        }

        impl Stored for $name {
            type Record = Record;

            fn record(&self) -> Record {
                let $shape { $($parts)* } = self;
                Record { $($field: Some(<$type as Stored>::record($field)),)* }
            }

            fn restore(record: Record) -> Result<$name, Invalid> {
                $(let $field = stored!(@restore record.$field, $field: $type $(= $default)?);)*
                let value = $shape { $($parts)* };
                $(value.$check().map_err(|flaw| Invalid(flaw.into()))?;)?
                Ok(value)
            }
        }
    };

    (@enum $(#[$attribute:meta])* $name:ident $($variants:tt)*) => {
        stored!(@nested $(#[$attribute])* $name _($name) { $($variants)* });
    };

    (@nested $(#[$attribute:meta])* $name:ident $($wrapper:tt($owner:ident) { $(
        $(#[$variant_attribute:meta])* $index:literal $variant:ident
        $(($inner:ident: $inner_type:ty))?
        $({ $($number:literal $field:ident $(as $released:literal)?: $type:ty $(= $default:expr)?),* $(,)? })?
    ),* $(,)? })*) => {
        #[derive(Encode, Decode, Serialize, Deserialize)]
        #[allow(clippy::large_enum_variant, reason = "a record lives only on its way to or from bytes")]
        $(#[$attribute])*
        pub enum Record {$($(
            $(#[$variant_attribute])* #[n($index)] $variant
            $((#[n(0)] <$inner_type as Stored>::Record))?
            $({ $(#[n($number)] $(#[serde(rename = $released)])? $field: Option<<$type as Stored>::Record>,)* })?,
        )*)*}

        impl Stored for $name {
            type Record = Record;

            fn record(&self) -> Record {
                match self {$($(
                    stored!(@wrap $name $wrapper $owner::$variant $(($inner))? $({ $($field),* })?) => Record::$variant
                        $((<$inner_type as Stored>::record($inner)))?
                        $({ $($field: Some(<$type as Stored>::record($field)),)* })?,
                )*)*}
            }

            fn restore(record: Record) -> Result<$name, Invalid> {
                Ok(match record {$($(
                    Record::$variant $(($inner))? $({ $($field),* })? => stored!(@wrap $name $wrapper $owner::$variant
                        $((<$inner_type as Stored>::restore($inner)?))?
                        $({ $($field: stored!(@restore $field, $field: $type $(= $default)?),)* })?),
                )*)*})
            }
        }
    };

    (@wrap $name:ident _ $($inner:tt)*) => { $($inner)* };
    (@wrap $name:ident $wrapper:ident $($inner:tt)*) => { $name::$wrapper($($inner)*) };

    (@restore $record:expr, $field:ident: $type:ty $(= $default:expr)?) => {
        match $record {
            Some(record) => <$type as Stored>::restore(record)?,
            None => <$type as Stored>::ABSENT
                $(.or_else(|| Some($default)))?
                .ok_or(Invalid(concat!("`", stringify!($field), "` is missing").into()))?,
        }
    };
}
pub(super) use stored;

macro_rules! as_they_are {
    ($($type:ty),*) => {$(
        impl Stored for $type {
            type Record = $type;

            fn record(&self) -> $type {
                self.to_owned()
            }

            fn restore(record: $type) -> Result<$type, Invalid> {
                Ok(record)
            }
        }
    )*};
}

as_they_are!(bool, u8, u16, u32, u64, usize, i16, i32, i64, f64, String);

impl<T: Stored> Stored for Option<T> {
    type Record = Option<T::Record>;

    const ABSENT: Option<Self> = Some(None);

    fn record(&self) -> Self::Record {
        self.as_ref().map(T::record)
    }

    fn restore(record: Self::Record) -> Result<Self, Invalid> {
        record.map(T::restore).transpose()
    }
}

impl<T: Stored> Stored for Vec<T> {
    type Record = Vec<T::Record>;

    fn record(&self) -> Self::Record {
        self.iter().map(T::record).collect()
    }

    fn restore(record: Self::Record) -> Result<Self, Invalid> {
        record.into_iter().map(T::restore).collect()
    }
}

impl<T: Stored> Stored for Box<T> {
    type Record = T::Record;

    fn record(&self) -> Self::Record {
        T::record(self)
    }

    fn restore(record: Self::Record) -> Result<Self, Invalid> {
        T::restore(record).map(Box::new)
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    type Record = (A::Record, B::Record);

    fn record(&self) -> Self::Record {
        (self.0.record(), self.1.record())
    }

    fn restore((a, b): Self::Record) -> Result<Self, Invalid> {
        Ok((A::restore(a)?, B::restore(b)?))
    }
}

impl<T: Stored> Stored for ByColor<T> {
    type Record = [T::Record; 2];

    fn record(&self) -> Self::Record {
        Color::ALL.map(|color| self[color].record())
    }

    fn restore([white, black]: Self::Record) -> Result<Self, Invalid> {
        Ok(ByColor::new(T::restore(white)?, T::restore(black)?))
    }
}
