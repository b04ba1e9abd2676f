//! Runs the examples in each lint's help.

use std::collections::HashSet;

use robots_audit::lint::{LINTS, Severity, reference};

use crate::harness::Texts;

#[test]
fn each_example_has_its_mistake_before_and_not_after() {
    for lint in LINTS {
        let (before, after) = (Texts::of(&lint.before), Texts::of(&lint.after));
        assert_eq!(before.of_lint(lint.id).len(), 1, "{}: {}", lint.id, before.listing());
        assert_eq!(after.findings().count(Severity::Error), 0, "{}", lint.id);
        assert!(after.of_lint(lint.id).is_empty(), "{}", lint.id);
    }
}

#[test]
fn each_fix_turns_before_into_after() {
    for lint in LINTS {
        let before = Texts::of(&lint.before);
        if let Some(fix) = &before.of_lint(lint.id)[0].fix {
            assert_eq!(before.after(fix), Texts::of(&lint.after), "{}", lint.id);
            before.assert_fixes_work();
        }
    }
}

#[test]
fn each_fix_leaves_other_bytes_and_line_ends_alone() {
    for (lint, line_end) in LINTS.iter().flat_map(|lint| ["\r\n", "\r"].map(|end| (lint, end))) {
        let dress = |mut texts: Texts| {
            let lines: Vec<&[u8]> = texts.robots.split(|&byte| byte == b'\n').collect();
            let (end, body) = (line_end.as_bytes(), lines.join(line_end.as_bytes()));
            texts.robots =
                [b"\xEF\xBB\xBF# caf\xE9 \t", end, &body, b"# mixed\n# no line end"].concat();
            texts
        };
        let before = dress(Texts::of(&lint.before));
        if let Some(fix) = before.of_lint(lint.id).first().and_then(|finding| finding.fix.as_ref())
        {
            assert_eq!(before.after(fix), dress(Texts::of(&lint.after)), "{}", lint.id);
        } else {
            let is_about_the_first_bytes = lint.id == "utf16-file";
            let has_fix = Texts::of(&lint.before).of_lint(lint.id)[0].fix.is_some();
            assert!(
                !has_fix || is_about_the_first_bytes,
                "{} is lost with other line ends",
                lint.id
            );
        }
    }
}

#[test]
fn each_finding_says_what_is_wrong_whom_it_affects_and_what_to_do() {
    for lint in LINTS {
        let finding = &Texts::of(&lint.before).of_lint(lint.id)[0];
        assert!(finding.problem.to_string().ends_with('.'), "{}", lint.id);
        assert!(!finding.affects.is_empty() && !finding.advice.is_empty(), "{}", lint.id);
        assert!(!finding.spot.span.is_empty(), "{} has nothing to underline", lint.id);
    }
}

#[test]
fn wording() {
    let word = |lint: &robots_audit::lint::Lint| {
        let finding = &Texts::of(&lint.before).of_lint(lint.id)[0];
        format!("{}: {}\n", lint.id, finding.message())
    };
    insta::assert_snapshot!(LINTS.iter().map(word).collect::<String>());
}

#[test]
fn ids_are_unique_and_in_the_reference() {
    let (mut ids, page) = (HashSet::new(), reference());
    for lint in LINTS {
        assert!(ids.insert(lint.id), "{}", lint.id);
        assert!(page.contains(&format!("\n### {}\n", lint.id)));
    }
}
