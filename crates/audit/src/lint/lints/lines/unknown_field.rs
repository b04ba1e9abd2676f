use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "unknown-field",
    severity: Note,
    title: "Unknown field",
    what: "A line has the form of a field, but no crawler in our table knows its name.",
    why: "Crawlers skip it. That is harmless if it is a new field or one for a particular tool.",
    before: Example::robots("User-agent: *\nCache-delay: 10\nDisallow: /cart/\n"),
    after: Example::robots("User-agent: *\nDisallow: /cart/\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    for (number, field) in file.other_fields().filter(|(_, it)| it.key == Key::Unknown) {
        let name = file.text(field.key_span);
        let is_word = name.iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte));
        if is_word && !is_one_of(name, &["http", "https"]) {
            out.report(at(number, field.key_span), || Draft {
                problem: say!("{} is not a field that we know.", code(name)),
                affects: say!("no crawler in our table, as they skip the line"),
                advice: say!("Keep it only if a tool that you use asks for it."),
                fix: None,
            });
        }
    }
}
