#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    robots_audit::lint::verify_fixes(file).unwrap();
});
