#![no_main]

use robots_audit::export::Format;
use robots_audit::log::LogReport;
use robots_matcher::RobotsTxt;

libfuzzer_sys::fuzz_target!(|log: &[u8]| {
    let robots = RobotsTxt::parse(b"User-agent: *\nCrawl-delay: 2\nDisallow: /a");
    if let Ok(report) = LogReport::read(log, &robots) {
        report.export(Format::Markdown, std::io::sink()).unwrap();
        report.forbidden_requests();
    }
});
