#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sachmat::fuzz::typed_move(bytes));
