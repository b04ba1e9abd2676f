//! Tells a plain robots.txt from the template or the program that writes one.

use memchr::{memchr3_iter, memmem};
use robots_matcher::{Key, Line, RobotsTxt, Span};

/// What opens a tag, what closes it, and whose tag it is. PHP needs no closing.
const TAGS: [(&str, &str, &str); 11] = [
    ("{%", "%}", "Liquid, Jinja or Twig"),
    ("{#", "#}", "Jinja or Twig"),
    ("{{", "}}", "Go, Handlebars, Jinja or Liquid"),
    ("{$", "}", "Smarty"),
    ("<%", "%>", "ERB, EJS or ASP"),
    ("<?php", "", "PHP"),
    ("<?=", "", "PHP"),
    ("<? ", "?>", "PHP"),
    ("<#", ">", "FreeMarker"),
    ("<!--#", "-->", "server-side include"),
    ("${", "}", "shell or JavaScript"),
];

/// Comments to a crawler, but code to a shell, to Velocity or to a preprocessor.
const DIRECTIVES: [&str; 7] = ["#!/", "#if(", "#if (", "#if $", "#ifdef ", "#foreach", "#set("];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Template {
    pub sign: Sign,
    pub line: u32,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    FrontMatter,
    /// With the languages that have such tags.
    Tag(&'static str),
    /// A tag inside a path or a comment, where files that are served have them too.
    Placeholder,
    /// A line such as `@endif` or `};`, of a language that we do not know.
    Code,
}

impl Template {
    /// The surest sign that the file is not what crawlers will be served.
    pub fn find(robots: &RobotsTxt) -> Option<Self> {
        Self::find_certain(robots).or_else(|| tags(robots).next()).or_else(|| code(robots))
    }

    /// Cheap enough for every key press.
    pub fn find_certain(robots: &RobotsTxt) -> Option<Self> {
        front_matter(robots).or_else(|| tags(robots).find(Self::is_certain))
    }

    /// Whether its lines say nothing of what crawlers will read.
    pub fn is_certain(&self) -> bool {
        matches!(self.sign, Sign::FrontMatter | Sign::Tag(_))
    }
}

/// Settings between two lines of `---` or `+++` at the very top. Dashes round a title are not.
fn front_matter(robots: &RobotsTxt) -> Option<Template> {
    let text = |line: &Line| robots.text(line.span).trim_ascii_end();
    let mut lines = robots.lines().skip_while(|line| text(line).is_empty());
    let first = lines.next().filter(|line| matches!(text(line), b"---" | b"+++"))?;
    let is_setting = |text: &[u8]| {
        matches!(text, [] | [b' ' | b'#' | b'-' | b'[', ..])
            || text.iter().any(|it| b":=".contains(it))
    };
    let last = lines.find(|line| text(line) == text(&first) || !is_setting(text(line)))?;
    let template = Template { sign: Sign::FrontMatter, line: first.number, span: first.span };
    (text(&last) == text(&first)).then_some(template)
}

/// Every tag, in order. Each line is read once at most.
fn tags<'r>(robots: &'r RobotsTxt) -> impl Iterator<Item = Template> + 'r {
    let bytes = robots.bytes();
    let mut lines = robots.lines().peekable();
    let mut last_closings = [None; TAGS.len()];
    memchr3_iter(b'{', b'<', b'$', bytes).filter_map(move |at| {
        let kind = TAGS.iter().position(|(tag, ..)| bytes[at..].starts_with(tag.as_bytes()))?;
        let (tag, closing, languages) = TAGS[kind];
        let last_closing =
            last_closings[kind].get_or_insert_with(|| memmem::rfind(bytes, closing.as_bytes()));
        last_closing.filter(|&closing| closing > at)?;
        while lines.next_if(|line| line.next as usize <= at).is_some() {}
        let line = lines.peek()?;
        let sign = if is_in_served_text(robots, line, at) {
            Sign::Placeholder
        } else {
            Sign::Tag(languages)
        };
        Some(Template { sign, line: line.number, span: (at..at + tag.len()).into() })
    })
}

fn is_in_served_text(robots: &RobotsTxt, line: &Line, at: usize) -> bool {
    let is_in_comment = line.comment.is_some_and(|comment| (comment.start as usize) < at);
    let path = line.field().filter(|field| field.key.is_rule() || field.key == Key::Noindex);
    let is_in_path = path.is_some_and(|field| {
        (field.value.start as usize) < at && matches!(robots.text(field.value), [b'/' | b'*', ..])
    });
    is_in_comment || is_in_path
}

fn code(robots: &RobotsTxt) -> Option<Template> {
    robots.other_lines().find_map(|line| {
        let is_known = line.field().is_some_and(|field| field.key != Key::Unknown);
        let text = robots.text(line.span).trim_ascii();
        let before_comment = text.split(|&byte| byte == b'#').next().unwrap_or_default();
        let is_code = DIRECTIVES.iter().any(|it| text.starts_with(it.as_bytes()))
            || (!is_known && looks_like_code(before_comment));
        is_code.then_some(Template { sign: Sign::Code, line: line.number, span: line.span })
    })
}

/// Languages are too many to list, but all use marks that a remark, a ruler or an address does not.
fn looks_like_code(text: &[u8]) -> bool {
    let has = |marks: &[u8]| text.iter().any(|byte| marks.contains(byte));
    let is_ruler = text.len() > 2 && text.iter().all(|it| it.is_ascii_punctuation() || *it == b' ');
    let is_address = text.starts_with(b"/") || text.starts_with(b"http");
    matches!(text, [b'{' | b'}' | b'@' | b'$' | b'%' | b'`', ..] | [.., b'{' | b';'])
        || memmem::find(text, b"\"\"\"").is_some()
        || (!is_ruler && !is_address && (has(b"<>[]{}|") || text.starts_with(b"__")))
}
