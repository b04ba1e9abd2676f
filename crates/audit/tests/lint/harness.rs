//! What every finding and every fix has to satisfy.

use robots_audit::edit::apply;
use robots_audit::lint::{Document, Example, Finding, Findings, Fix, Subject, lint, verify_fixes};
use robots_report::Target;

/// The first second of 2027.
const NOW: i64 = 1_798_761_600;

#[derive(Clone, Default, PartialEq)]
pub struct Texts {
    pub robots: Vec<u8>,
    pub html: String,
    pub headers: String,
}

impl Texts {
    pub fn robots(robots: impl AsRef<[u8]>) -> Self {
        Self { robots: robots.as_ref().into(), ..Self::default() }
    }

    pub fn of(example: &Example) -> Self {
        Self {
            robots: example.robots_bytes(),
            html: example.html.into(),
            headers: example.headers.into(),
        }
    }

    pub fn findings(&self) -> Findings {
        let Self { robots, html, headers } = self;
        let target = Target::parse(Example::URL).unwrap();
        lint(&Subject { robots, html, headers, target: Some(&target), now: Some(NOW) }, 100)
    }

    pub fn of_lint(&self, id: &str) -> Vec<Finding> {
        self.findings().iter().filter(|finding| finding.lint.id == id).cloned().collect()
    }

    pub fn after(&self, fix: &Fix) -> Self {
        let edit = |text: &str| String::from_utf8(apply(text.as_bytes(), &fix.edits)).unwrap();
        match fix.document {
            Document::Robots => Self { robots: apply(&self.robots, &fix.edits), ..self.clone() },
            Document::Html => Self { html: edit(&self.html), ..self.clone() },
            Document::Headers => Self { headers: edit(&self.headers), ..self.clone() },
        }
    }

    /// Each finding as `line level id`, in the order of the text.
    pub fn listing(&self) -> String {
        let records = self.findings().records();
        let entries =
            records.iter().map(|it| format!("{} {} {}", it.line, it.severity.name(), it.id));
        entries.collect::<Vec<_>>().join("; ")
    }

    /// Every fix removes its finding, the fixes of one lint settle, and the safe ones are proved.
    pub fn assert_fixes_work(&self) {
        for finding in self.findings().iter() {
            let (id, Some(fix)) = (finding.lint.id, &finding.fix) else { continue };
            assert!(
                fix.edits.windows(2).all(|it| it[0].end <= it[1].start),
                "{id} overlaps in {self:?}"
            );
            let mut fixed = self.after(fix);
            let count = self.of_lint(id).len();
            assert!(
                fixed.of_lint(id).len() < count,
                "{id} survives its fix: {self:?} gave {fixed:?}"
            );
            for _ in 0..count {
                let next = fixed.of_lint(id).into_iter().find_map(|it| it.fix);
                fixed = next.map_or(fixed.clone(), |fix| fixed.after(&fix));
            }
            assert!(
                fixed.of_lint(id).iter().all(|it| it.fix.is_none()),
                "{id} does not settle in {self:?}"
            );
        }
        assert_eq!(verify_fixes(&self.robots).err(), None, "in {self:?}");
    }
}

impl std::fmt::Debug for Texts {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "\"{}\" {:?} {:?}", self.robots.escape_ascii(), self.html, self.headers)
    }
}
