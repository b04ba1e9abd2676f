//! A page as it may go into a link.

use super::Html;
use super::tokens::{Token, tokenize};
use crate::shareable::{is_plain_list, signal_value, understood};

const TELLING_ATTRIBUTES: [&str; 5] = ["name", "content", "property", "http-equiv", "value"];

/// The robots tags of a page and nothing else. They give the same directives and signals as the
/// page. A text that holds nothing more is returned as it is.
pub fn shareable_html(source: &str) -> String {
    let html = Html::read(source);
    let written = html.robots_tags.iter().filter_map(|span| source.get(span.clone()));
    let tags =
        written.flat_map(|tag| if is_plain(tag) { vec![tag.to_owned()] } else { rewrite(tag) });
    let tags = Vec::from_iter(tags).join("\n");
    let ink = |text: &str| Vec::from_iter(text.bytes().filter(|byte| !byte.is_ascii_whitespace()));
    if source.len() <= 2 * tags.len() && ink(&tags) == ink(source) {
        source.to_owned()
    } else {
        tags
    }
}

fn is_plain(source: &str) -> bool {
    let mut is_plain = true;
    tokenize(source, &mut |token| {
        let Token::Start(tag) = token else { return };
        for attribute in &tag.attributes {
            let name = source.get(attribute.name_span.clone()).unwrap_or_default();
            let value = source.get(attribute.value_span.clone()).unwrap_or_default();
            let is_telling = TELLING_ATTRIBUTES.iter().any(|it| name.eq_ignore_ascii_case(it));
            is_plain &=
                is_plain_list(name) && is_plain_list(value) && (is_telling || value.is_empty());
        }
    });
    is_plain
}

fn rewrite(source: &str) -> Vec<String> {
    let html = Html::read(source);
    let meta = |name: &str, content: &str| {
        format!("<meta name=\"{name}\" content=\"{}\">", content.replace('"', "&quot;"))
    };
    let (names, directives): (Vec<_>, Vec<_>) = html.rules.iter().filter_map(understood).unzip();
    let rules = names.first().map(|name| meta(name, &directives.join(", ")));
    let signals = html.signals.iter().filter_map(|signal| {
        Some(meta(signal.kind.name(), &signal_value(signal.kind, &signal.value)?))
    });
    rules.into_iter().chain(signals).collect()
}
