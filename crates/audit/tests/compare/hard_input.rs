//! Large and hostile files. The budget counts work, so a proof within it bounds the time.

use robots_audit::compare::{Budget, flips, idle_rules};
use robots_matcher::{Crawler, RobotsTxt};

use crate::{diff, paths};

fn repeated(amount: usize, line: impl Fn(usize) -> String) -> String {
    (0..amount).map(line).collect()
}

#[test]
fn one_changed_line_among_thirty_thousand_takes_few_steps() {
    let rules =
        repeated(30_000, |at| format!("{}llow: /d{}/{at}\n", ["A", "Disa"][at % 2], at % 97));
    let policy = |text: String| {
        RobotsTxt::parse_shared(text.into_bytes()).policy(&Crawler::named("bingbot"))
    };
    let old = policy(format!("User-agent: *\n{rules}"));
    let new = policy(format!("User-agent: *\nDisallow: /d5/x\n{rules}"));
    let result = flips(&old, &new, &mut Budget::new(10_000));
    assert!(result.proven && result.found.len() == 1);
    let mut budget = Budget::new(200 * 30_000);
    assert!(idle_rules(&old, &mut budget).len() > 14_000 && !budget.is_spent());
}

#[test]
fn one_change_among_ten_thousand_groups_is_proved() {
    let old = repeated(10_000, |at| format!("User-agent: bot{at}|Disallow: /{at}/|"));
    let comparison = diff(&old, &old.replace("/777/", "/x/"), &[]);
    assert_eq!(paths(&comparison), ["-/x/", "+/777/"]);
    assert_eq!(comparison.changes[0].audience.crawlers, ["bot777"]);
}

#[test]
fn ten_thousand_agents_with_ten_thousand_rules_are_folded() {
    let agents = repeated(10_000, |at| format!("User-agent: bot{at}|"));
    let file = agents + &repeated(10_000, |at| format!("Disallow: /{at}/|"));
    let comparison = diff("", &file, &[]);
    assert!(comparison.proven);
    assert_eq!(comparison.changes.len(), 10_000);
    assert_eq!(comparison.changes[0].audience.crawlers.len(), 10_000);
}

#[test]
fn endless_interleavings_are_not_proven_and_hide_no_plain_change() {
    let (a, b) = ("*a".repeat(200), "*b".repeat(200));
    // Whatever matches both long rules has an `a` before a `b`, or the reverse.
    let top = "User-agent: *|Allow: /*a*b|Allow: /*b*a";
    let old = format!("{top}|Disallow: /{b}|Allow: /{a}|Disallow: /z");
    let new = format!("{top}|Allow: /{a}|Disallow: /{b}");
    let comparison = diff(&old, &new, &["Slurp"]);
    assert!(!comparison.proven && !comparison.is_same());
    assert!(comparison.changes.iter().any(|change| change.path == "/z"));
}
