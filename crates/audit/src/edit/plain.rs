//! An edit is proved on the bytes that crawlers read, so it is offered only where those are the file.

use robots_matcher::RobotsTxt;
use robots_report::sentence::line;
use robots_report::template::Template;
use robots_report::{Sentence, SurpriseKind, say};

/// Why no rule can be added to the file, if it is no robots.txt.
pub fn require_robots_txt(robots: &RobotsTxt) -> Result<(), Sentence> {
    Err(match (SurpriseKind::of_whole_file(robots), Template::find_certain(robots)) {
        (Some(SurpriseKind::Utf16), _) => {
            say!("This file is saved as UTF-16. Convert it to UTF-8 first.")
        }
        (Some(SurpriseKind::Html), _) => say!("This is a web page, not a robots.txt file."),
        (Some(SurpriseKind::NotPlainText), _) => say!("This is not a plain text file."),
        (_, Some(template)) => {
            say!(
                "This is a template, as {} shows, and an edit could break it.",
                line(template.line)
            )
        }
        _ => return Ok(()),
    })
}

/// A fix rewrites what is there, so even a hint of a template rules it out.
pub fn require_plain(robots: &RobotsTxt) -> Result<(), Sentence> {
    require_robots_txt(robots)?;
    Template::find(robots).map_or(Ok(()), |template| {
        Err(say!("{} may be part of a template, which a fix could break.", line(template.line)))
    })
}
