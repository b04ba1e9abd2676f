//! The form that authors and the bookmarklet write: `#robots=…&url=…&crawler=…`.

use std::rc::Rc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::{Link, LinkError, MAX_LINK_BYTES, State, Theme, View};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

impl State {
    /// The fragment, without its `#`, of the place where this state is shown. It holds no input.
    pub fn place(&self) -> String {
        if self.view == View::Learn && !self.learn.lesson.is_empty() {
            let slug = utf8_percent_encode(&self.learn.lesson, ESCAPED);
            return format!("lesson={slug}");
        }
        format!("view={}", self.view.id())
    }
}

pub(crate) fn parse(fragment: &str) -> Result<Link, LinkError> {
    let mut state = State { crawler: "Googlebot".into(), url: "/".into(), ..State::default() };
    let mut understood = fragment.is_empty();
    let mut has_input = false;
    let mut total = 0;
    let plus_is_space = is_form_encoded(fragment);
    for pair in fragment.split('&') {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        let value = if plus_is_space { value.replace('+', " ") } else { value.to_owned() };
        let bytes: Vec<u8> = percent_decode_str(&value).collect();
        total += bytes.len();
        if total > MAX_LINK_BYTES {
            return Err(LinkError::TooLarge);
        }
        let is_input = set_input(&mut state, key, &bytes);
        has_input |= is_input;
        understood |= is_input || set_option(&mut state, key, &bytes)?;
    }
    if !understood {
        Err(LinkError::Damaged)
    } else if has_input {
        Ok(Link::State(Box::new(state)))
    } else {
        Ok(Link::Place { view: state.view, lesson: state.learn.lesson })
    }
}

/// `URLSearchParams` writes a space as `+`, and never leaves `%20`, `/` or `:` in its output.
/// In anything else, `+` is a plus, as in `Disallow: /c++`.
fn is_form_encoded(fragment: &str) -> bool {
    !fragment.contains("%20") && !fragment.contains(['/', ':'])
}

fn set_input(state: &mut State, key: &str, value: &[u8]) -> bool {
    match key {
        "robots" => state.robots = value.into(),
        "url" => state.url = text(value),
        "crawler" => state.crawler = text(value),
        "html" => state.html = text(value),
        "headers" => state.headers = text(value),
        "dialect" => state.dialect = text(value),
        "status" => state.status = text(value),
        "theme" => {
            let theme = Theme::ALL.into_iter().find(|theme| theme.id().as_bytes() == value);
            state.embed.theme = theme.unwrap_or_default();
        }
        "readonly" => state.embed.readonly = !matches!(value, b"false" | b"0"),
        _ => return false,
    }
    true
}

fn set_option(state: &mut State, key: &str, value: &[u8]) -> Result<bool, LinkError> {
    match key {
        "view" => {
            let view = View::ALL.into_iter().find(|view| view.id().as_bytes() == value);
            state.view = view.ok_or(LinkError::Damaged)?;
        }
        "lesson" => {
            state.view = View::Learn;
            state.learn.lesson = text(value);
        }
        _ => return Ok(false),
    }
    Ok(true)
}

fn text(bytes: &[u8]) -> Rc<str> {
    String::from_utf8_lossy(bytes).into()
}
