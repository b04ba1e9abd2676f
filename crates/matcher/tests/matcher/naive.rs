//! The oracle: docs/rulings.md transcribed as plainly as possible, sharing no code with the crate.

use robots_matcher::DialectId::{self, *};

/// A character of a pattern or path, after the dialect's treatment of escapes.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Unit {
    Byte(u8),
    Escape(u8),
    Star,
    End,
}

#[derive(Default)]
struct Group {
    names: Vec<String>,
    rules: Vec<(u32, bool, String)>,
    is_closed: bool,
}

/// Whether the path is allowed, and the deciding line.
pub fn check(file: &str, dialect: DialectId, name: &str, path: &str) -> (bool, Option<u32>) {
    let path = units(path, dialect, false);
    if matches!(dialect, Rfc9309 | Yahoo | Draft1996)
        && path == units("/robots.txt", dialect, false)
    {
        return (true, None);
    }
    let groups = groups(file, dialect);
    let having = |test: &dyn Fn(&String) -> bool| -> Vec<&Group> {
        groups.iter().filter(|group| group.names.iter().any(test)).collect()
    };
    let mut chosen = having(&|value| names(value, name, dialect));
    if chosen.is_empty() {
        chosen = having(&|value| value == "*");
    }
    let takes_first = matches!(dialect, Yahoo | Draft1996 | Standard1994);
    if takes_first {
        chosen.truncate(1);
    }
    // Length, is Allow, is written out, line.
    let mut matching = Vec::new();
    for (line, allows, value) in chosen.iter().flat_map(|group| group.rules.clone()) {
        let mut patterns = vec![value.clone()];
        if dialect == Google && allows && value.rsplit('/').next().unwrap().starts_with("index.htm")
        {
            patterns.extend(value.rfind('/').map(|slash| format!("{}$", &value[..=slash])));
        }
        if value.is_empty()
            && dialect == Yandex
            && !allows
            && path.first() == Some(&Unit::Byte(b'/'))
        {
            matching.push((1, true, false, line));
        }
        for pattern in
            patterns.iter().filter(|it| !it.is_empty()).map(|it| units(it, dialect, true))
        {
            if glob(&pattern, &path, 0, dialect) {
                matching.push((length(&pattern, dialect), allows, true, line));
            }
        }
    }
    let winner = match takes_first {
        true => matching.first(),
        false => matching.iter().rev().max_by_key(|it| (it.0, it.1, it.2)),
    };
    match winner {
        Some(&(_, allows, _, line)) if matching.iter().any(|it| it.2) => (allows, Some(line)),
        _ => (true, None),
    }
}

fn groups(file: &str, dialect: DialectId) -> Vec<Group> {
    let mut groups = vec![Group { is_closed: true, ..Group::default() }];
    for (number, line) in (1..).zip(file.lines()) {
        if line.trim().is_empty() && matches!(dialect, Draft1996 | Standard1994) {
            groups.push(Group { is_closed: true, ..Group::default() });
        }
        let text = line.split('#').next().unwrap().trim();
        let split = text.split_once(':').or(text.split_once(' ').filter(|_| dialect == Google));
        let Some((key, value)) = split else { continue };
        let (key, value) = (key.trim().to_lowercase(), value.trim().to_owned());
        let key = if dialect == Google && key == "disalow" { "disallow" } else { &key };
        if key == "user-agent" && groups.last().unwrap().is_closed {
            groups.push(Group::default());
        }
        let group = groups.last_mut().unwrap();
        match key {
            "user-agent" => group.names.push(value),
            "allow" if dialect == Standard1994 => {}
            "allow" | "disallow" => {
                group.rules.push((number, key == "allow", value));
                group.is_closed = true;
            }
            "crawl-delay" if dialect == Yahoo => group.is_closed = true,
            _ => {}
        }
    }
    groups
}

fn names(value: &str, name: &str, dialect: DialectId) -> bool {
    let (value, name) = (value.to_lowercase(), name.to_lowercase());
    let leading = |digits: bool| -> String {
        let keeps = |c: &char| {
            c.is_ascii_alphabetic() || "-_".contains(*c) || (digits && c.is_ascii_digit())
        };
        value.chars().take_while(keeps).collect()
    };
    match dialect {
        Google => leading(false) == name,
        Rfc9309 => value == name || leading(true) == name,
        Yandex => value == name,
        Yahoo | Draft1996 | Standard1994 => value.contains(&name),
    }
}

fn units(text: &str, dialect: DialectId, is_pattern: bool) -> Vec<Unit> {
    let has_operators = is_pattern && !matches!(dialect, Draft1996 | Standard1994);
    let never_decodes = matches!(dialect, Google | Yandex | Standard1994);
    let (bytes, mut units, mut at) = (text.as_bytes(), Vec::new(), 0);
    while at < bytes.len() {
        let code = text.get(at + 1..at + 3).and_then(|hex| u8::from_str_radix(hex, 16).ok());
        let is_upper_case = text.get(at + 1..at + 3).is_some_and(|hex| hex == hex.to_uppercase());
        let unit = match (bytes[at], code) {
            (b'%', Some(code)) if is_pattern || is_upper_case || !never_decodes => {
                at += 2;
                let decodes = match dialect {
                    Rfc9309 => code.is_ascii_alphanumeric() || b"-._~*$".contains(&code),
                    Yahoo => !b"/?".contains(&code),
                    Draft1996 => code != b'/',
                    _ => false,
                };
                if decodes { Unit::Byte(code) } else { Unit::Escape(code) }
            }
            (b'*', _) if has_operators => Unit::Star,
            (b'$', _) if has_operators && at + 1 == bytes.len() => Unit::End,
            (byte @ 0x80.., _) if dialect == Rfc9309 || (never_decodes && is_pattern) => {
                Unit::Escape(byte)
            }
            (byte, _) => Unit::Byte(byte),
        };
        units.push(unit);
        at += 1;
    }
    units
}

fn glob(pattern: &[Unit], path: &[Unit], at: usize, dialect: DialectId) -> bool {
    match pattern {
        [] => true,
        [Unit::End] => at == path.len(),
        [Unit::Star, rest @ ..] => (at..=path.len()).any(|next| glob(rest, path, next, dialect)),
        [unit, rest @ ..] => {
            let same = |other: &Unit| {
                in_context(*other, &path[..at], dialect) == in_context(*unit, &path[..at], dialect)
            };
            path.get(at).is_some_and(same) && glob(rest, path, at + 1, dialect)
        }
    }
}

/// Under RFC 9309, `:` and `/` equal their escapes in a query.
fn in_context(unit: Unit, before: &[Unit], dialect: DialectId) -> Unit {
    match unit {
        Unit::Escape(code @ (b':' | b'/'))
            if dialect == Rfc9309 && before.contains(&Unit::Byte(b'?')) =>
        {
            Unit::Byte(code)
        }
        _ => unit,
    }
}

fn length(pattern: &[Unit], dialect: DialectId) -> usize {
    let width = |at: usize| match in_context(pattern[at], &pattern[..at], dialect) {
        Unit::Byte(_) => 1,
        Unit::Escape(_) => 3,
        Unit::Star | Unit::End => usize::from(dialect != Yandex),
    };
    (0..pattern.len()).map(width).sum()
}
