use wasm_bindgen_test::wasm_bindgen_test;

use super::*;

fn session(robots: &[u8]) -> Session {
    Session::new(State { robots: robots.into(), ..State::default() }, Origin::Example)
}

fn write(session: &mut Session, robots: &[u8], step: Step) {
    let state = State { robots: robots.into(), ..State::clone(&session.state) };
    session.reduce(Action::Update(state, step));
}

fn travel(session: &mut Session, direction: Direction) -> Vec<u8> {
    session.reduce(Action::Travel(Field::Robots, direction));
    session.state.robots.to_vec()
}

#[wasm_bindgen_test]
fn undo_restores_line_ends_and_stray_bytes() {
    let mut session = session(b"a\r\n\xE9\rb");
    write(&mut session, b"ab", Step::Alone);
    assert_eq!(travel(&mut session, Direction::Undo), b"a\r\n\xE9\rb");
    assert_eq!(travel(&mut session, Direction::Redo), b"ab");
}

#[wasm_bindgen_test]
fn a_run_of_typing_is_one_step_and_a_fix_is_another() {
    let mut session = session(b"");
    write(&mut session, b"a", Step::Typing);
    write(&mut session, b"ab", Step::Typing);
    write(&mut session, b"abc", Step::Alone);
    write(&mut session, b"ab", Step::Typing);
    write(&mut session, b"a", Step::Typing);
    for expected in ["abc", "ab", ""] {
        assert_eq!(travel(&mut session, Direction::Undo), expected.as_bytes());
    }
    assert!(!session.can_travel(Field::Robots, Direction::Undo));
}

#[wasm_bindgen_test]
fn text_past_the_limit_is_refused_and_nothing_is_lost() {
    let mut session = session(b"mine");
    write(&mut session, &vec![b'a'; MAX_FIELD_BYTES + 1], Step::Alone);
    assert_eq!(&*session.state.robots, b"mine");
    assert_eq!(session.notice, Some(Notice::too_large(Field::Robots)));
}

#[wasm_bindgen_test]
fn own_work_stays_set_aside_through_several_examples() {
    let mut session = session(b"");
    write(&mut session, b"mine", Step::Typing);
    session.reduce(Action::Open(State::default(), Origin::Example));
    session.reduce(Action::Open(State::default(), Origin::Link));
    assert_eq!(&*session.set_aside.unwrap().robots, b"mine");
    assert_eq!(session.notice, Some(Notice::Opened(Origin::Link)));
}

#[wasm_bindgen_test]
fn an_untouched_example_is_not_set_aside() {
    let mut session = session(b"example");
    session.reduce(Action::Open(State::default(), Origin::Link));
    assert_eq!(session.notice, None);
}

#[wasm_bindgen_test]
fn underlines_move_with_the_text_and_go_when_it_is_cut_into() {
    let mut session = session(b"one two three");
    let underlines = [0..3, 4..7, 8..13].map(|range| Underline { range, class: "" });
    session.reduce(Action::Underline(Field::Robots, underlines.to_vec()));
    write(&mut session, b"one t--wo three", Step::Typing);
    let ranges: Vec<_> =
        session.underlines(Field::Robots).iter().map(|u| u.range.clone()).collect();
    assert_eq!(ranges, [0..3, 10..15]);
}

#[wasm_bindgen_test]
fn an_edit_ends_the_pause_after_a_panic() {
    let mut session = Session { paused: true, ..session(b"a") };
    session.reduce(Action::Show(View::Crawlers, "".into()));
    assert!(session.paused);
    write(&mut session, b"b", Step::Typing);
    assert!(!session.paused);
}
