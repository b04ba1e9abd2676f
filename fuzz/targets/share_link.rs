#![no_main]

use robots_workspace::{Link, State};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let saved = State::from_saved(text.as_bytes()).map(|state| Link::State(Box::new(state)));
    for link in [Link::parse(text), saved].into_iter().flatten() {
        if let Link::State(state) = &link {
            assert_eq!(Link::parse(&state.to_fragment().unwrap()).unwrap(), link);
        }
    }
});
