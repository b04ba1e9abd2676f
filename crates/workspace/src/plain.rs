//! The form that authors and the bookmarklet write: `#robots=…&url=…&crawler=…`.

use std::rc::Rc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};

use crate::{Field, Link, LinkError, LinkSize, MAX_LINK_BYTES, Role, State, Theme, View};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'/');

const KEYS: [(&str, Field); 7] = [
    ("robots", Field::Robots),
    ("url", Field::Url),
    ("crawler", Field::Crawler),
    ("html", Field::Html),
    ("headers", Field::Headers),
    ("dialect", Field::Dialect),
    ("status", Field::Status),
];

impl State {
    /// The fragment, without its `#`, of the place where this state is shown. It holds no input.
    pub fn place(&self) -> String {
        if self.view == View::Learn && !self.learn.lesson.is_empty() {
            let slug = percent_encode(self.learn.lesson.as_bytes(), ESCAPED);
            return format!("lesson={slug}");
        }
        format!("view={}", self.view.id())
    }

    /// A widget's question in the plain form, which takes no compressor to write. `None` for a lesson
    /// or an exercise, and if the link would be too long.
    pub fn to_plain_fragment(&self) -> Option<String> {
        let mut fragment = String::from(if self.embed.edited { "edited&" } else { "" });
        for (key, field) in KEYS {
            fragment.extend([key, "="]);
            fragment.extend(percent_encode(&field.get(self), ESCAPED));
            fragment.push('&');
        }
        fragment.pop();
        (self.role() == Role::File && LinkSize::of(&fragment) != LinkSize::TooLong)
            .then_some(fragment)
    }

    /// Whether [`State::place`] says all that there is to say of this state.
    pub(crate) fn is_place(&self) -> bool {
        *self == Self { view: self.view, ..Self::of_lesson(&self.learn.lesson) }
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
    if let Some((_, field)) = KEYS.into_iter().find(|(known, _)| *known == key) {
        field.set(state, value.into());
        return true;
    }
    match key {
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
            state.view = View::from_id(&text(value)).ok_or(LinkError::Damaged)?;
        }
        "edited" => state.embed.edited = true,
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
