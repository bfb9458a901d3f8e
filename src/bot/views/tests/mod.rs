//! What the tests of every feature's views share: a snapshot in English, and Discord's limits in every language.

pub mod album;
mod refusals;
pub mod samples;

/// Declares a test for each function that fills an album. Its snapshot has the same name, and lies beside the caller.
macro_rules! albums {
    ($($module:ident::$name:ident,)*) => {$(
        #[test]
        fn $name() {
            let english = $crate::bot::views::tests::album::fill_in_each_language(stringify!($name), $module::$name);
            insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
                insta::assert_snapshot!(stringify!($name), english);
            });
        }
    )*};
}
pub(crate) use albums;

albums! {
    refusals::refusals,
}
