use crate::lint::prelude::*;

pub const LINT: Lint = Lint {
    id: "empty-agent",
    severity: Error,
    title: "User-agent without a name",
    what: "A `User-agent` line has no value.",
    why: "An empty name does not mean everyone. It addresses no crawler, so the rules under it are lost.",
    before: Example::robots("User-agent:\nDisallow: /cart/\n"),
    after: Example::robots("User-agent: *\nDisallow: /cart/\n"),
    check: Check::Lines(check),
};

fn check(file: &File, out: &mut Collector) {
    for agent in file.entries_of(Key::UserAgent).filter(|agent| agent.value.is_empty()) {
        let is_alone = file.group_at(agent.line).is_some_and(|it| it.agents().nth(1).is_none());
        let spot = at(agent.line, file.line(agent.line).span);
        out.report_as(if is_alone { Error } else { Note }, spot, || Draft {
            problem: say!("This `User-agent` line names no crawler."),
            affects: say!("whichever crawler it was meant for"),
            advice: say!("Give a crawler's name, or `*` for all of them."),
            fix: is_alone
                .then(|| Fix::repair("Address everyone", [replace(file.gap_before(agent), " *")])),
        });
    }
}
