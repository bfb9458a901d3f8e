//! The open form of a value with private fields, in which it is stored.

/// Declares `$parts`, and the ways to and from it. The way back passes the value's own `check_parts`.
macro_rules! parts {
    ($(#[$doc:meta])* $parts:ident of $whole:ident { $($field:ident: $type:ty,)* }) => {
        $(#[$doc])*
        #[derive(Debug)]
        pub struct $parts {
            $(pub $field: $type,)*
        }

        impl $whole {
            pub fn parts(&self) -> $parts {
                $parts { $($field: self.$field.clone(),)* }
            }

            /// The error says what is wrong, in words for the host.
            pub fn from_parts(parts: $parts) -> Result<$whole, &'static str> {
                let whole = $whole { $($field: parts.$field,)* };
                whole.check_parts().map(|()| whole)
            }
        }
    };
}
pub(super) use parts;
