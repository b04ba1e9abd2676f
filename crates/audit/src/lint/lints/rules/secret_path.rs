use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "secret-path",
    severity: Warning,
    title: "Rule that advertises a secret",
    what: "A `Disallow` names something that sounds confidential: a backup, a database dump, keys or passwords.",
    why: "Anyone can read robots.txt, and it stops only polite crawlers. Listing a path there protects nothing and tells a snooper where to look.",
    before: Example::robots("User-agent: *\nDisallow: /cart/\nDisallow: /backup/customers.sql\n"),
    after: Example::robots("User-agent: *\nDisallow: /cart/\n"),
    check: Check::File(check),
};

const SECRET_NAMES: [&str; 14] = [
    ".env",
    ".git",
    ".svn",
    ".ssh",
    ".aws",
    ".htpasswd",
    "id_rsa",
    "wp-config.php",
    "phpmyadmin",
    "passwd",
    "passwords",
    "passwords.txt",
    "api-keys",
    "private-keys",
];
const SECRET_ENDINGS: [&str; 7] =
    [".sql", ".sql.gz", ".sqlite", "key.pem", ".key", ".bak", ".dump"];
const SECRET_WORDS: [&str; 6] =
    ["secret", "secrets", "confidential", "credentials", "backup", "backups"];

fn check(file: &File, out: &mut Collector) {
    for rule in file.rules().filter(|rule| rule.key == Key::Disallow) {
        let Some((severity, name)) = telling_name(rule.value) else { continue };
        out.report_as(severity, rule.spot(), || Draft {
            problem: say!(
                "{} sounds confidential, and this line tells anyone where it is: robots.txt is public and protects nothing.",
                code(name)
            ),
            affects: say!("people, and crawlers that ignore robots.txt"),
            advice: say!("If it is private, put it behind a login or off the server, then drop the rule."),
            fix: None,
        });
    }
}

/// A word counts only in a short name near the root, so that an article's title does not.
/// `/*.sql` gives no place away.
fn telling_name(path: &[u8]) -> Option<(Severity, &[u8])> {
    let path = path.strip_suffix(b"$").unwrap_or(path);
    let names = path.split(|&byte| byte == b'/').filter(|name| !name.is_empty()).take(4);
    let graded = names.enumerate().filter_map(|(depth, name)| {
        let bare = name.strip_suffix(b"*").unwrap_or(name);
        let words = || bare.split(|byte| !byte.is_ascii_alphabetic()).filter(|it| !it.is_empty());
        let has_ending = || SECRET_ENDINGS.iter().any(|ending| ends_with(bare, ending));
        if is_one_of(bare, &SECRET_NAMES) || (!bare.contains(&b'*') && has_ending()) {
            return Some((Warning, name));
        }
        let is_short = depth < 2 && words().count() <= 3;
        (is_short && words().any(|word| is_one_of(word, &SECRET_WORDS))).then_some((Note, name))
    });
    graded.min_by_key(|(severity, _)| *severity)
}
