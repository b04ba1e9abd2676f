//! Undo, the size limit and underlines.

use robots_workspace::editing::{Direction, MAX_FIELD_BYTES, Step, Underline};
use robots_workspace::*;

fn tab(robots: &[u8]) -> Tab {
    Tab::alone(State { robots: robots.into(), ..State::default() })
}

fn update(tab: &mut Tab, step: Step, change: impl FnOnce(&mut State)) {
    let mut state = State::clone(tab.state());
    change(&mut state);
    tab.reduce(Action::Update(state, step), 0);
}

fn write(tab: &mut Tab, robots: &[u8], step: Step) {
    update(tab, step, |state| state.robots = robots.into());
}

fn travel(tab: &mut Tab, direction: Direction) -> Vec<u8> {
    tab.reduce(Action::Travel(Field::Robots, direction), 0);
    tab.state().robots.to_vec()
}

#[test]
fn undo_restores_line_ends_and_stray_bytes() {
    let mut tab = tab(b"a\r\n\xE9\rb");
    write(&mut tab, b"ab", Step::Alone);
    assert_eq!(travel(&mut tab, Direction::Undo), b"a\r\n\xE9\rb");
    assert_eq!(travel(&mut tab, Direction::Redo), b"ab");
}

#[test]
fn a_run_of_typing_is_one_step_and_a_fix_is_another() {
    let mut tab = tab(b"");
    write(&mut tab, b"a", Step::Typing);
    write(&mut tab, b"ab", Step::Typing);
    write(&mut tab, b"abc", Step::Alone);
    write(&mut tab, b"ab", Step::Typing);
    write(&mut tab, b"a", Step::Typing);
    for expected in ["abc", "ab", ""] {
        assert_eq!(travel(&mut tab, Direction::Undo), expected.as_bytes());
    }
    assert_eq!(tab.editing().next_to_travel(&Field::ALL, Direction::Undo), None);
}

#[test]
fn one_click_that_changed_two_texts_is_undone_in_both() {
    let mut tab = tab(b"new");
    update(&mut tab, Step::Alone, |state| state.compare.baseline = Some("old".into()));
    let before = tab.state().clone();
    update(&mut tab, Step::Alone, |state| {
        (state.robots, state.compare.baseline) = ("old".into(), Some("new".into()));
    });
    travel(&mut tab, Direction::Undo);
    assert_eq!(*tab.state(), before);
}

#[test]
fn undo_tells_no_old_file_from_an_empty_one() {
    let mut tab = tab(b"");
    update(&mut tab, Step::Alone, |state| state.compare.baseline = Some("".into()));
    update(&mut tab, Step::Alone, |state| state.compare.baseline = None);
    for expected in [Some(Bytes::default()), None] {
        tab.reduce(Action::Travel(Field::Baseline, Direction::Undo), 0);
        assert_eq!(tab.state().compare.baseline, expected);
    }
}

#[test]
fn text_past_the_limit_is_refused_and_nothing_is_lost() {
    let mut tab = tab(b"mine");
    write(&mut tab, &vec![b'a'; MAX_FIELD_BYTES + 1], Step::Alone);
    assert_eq!(&*tab.state().robots, b"mine");
    assert_eq!(tab.notice, Some(Notice::TooLarge(Field::Robots)));
}

#[test]
fn underlines_move_with_the_text_and_go_when_it_is_cut_into() {
    let mut tab = tab(b"one two three");
    let underlines = [0..3, 4..7, 8..13].map(|range| Underline { range, class: "" });
    tab.reduce(Action::Underline(Field::Robots, underlines.to_vec()), 0);
    write(&mut tab, b"one t--wo three", Step::Typing);
    let ranges = tab.editing().underlines(Field::Robots).iter().map(|it| it.range.clone());
    assert_eq!(Vec::from_iter(ranges), [0..3, 10..15]);
}

#[test]
fn an_edit_ends_the_pause_after_a_panic() {
    let mut tab = tab(b"a");
    tab.is_paused = true;
    tab.reduce(Action::Go(Destination::View(View::Crawlers)), 0);
    assert!(tab.is_paused);
    write(&mut tab, b"b", Step::Typing);
    assert!(!tab.is_paused);
}
