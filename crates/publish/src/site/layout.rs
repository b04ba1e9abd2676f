//! The frame of every static page.

use maud::{DOCTYPE, Markup, html};
use url::Url;

use super::Article;

const SITE_NAME: &str = "Robots Playground";

/// Every address in it is relative, so that the site works under any sub-path.
pub(super) fn page(article: &Article, base_url: Option<&Url>) -> Markup {
    let root = "../".repeat(article.path.matches('/').count());
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                title { (article.title) " · " (SITE_NAME) }
                meta name="description" content=(article.description);
                meta property="og:title" content=(article.title);
                meta property="og:description" content=(article.description);
                @if let Some(base_url) = base_url { (canonical(base_url, &article.path)) }
                link rel="icon" href={ (root) "favicon.svg" };
                link rel="stylesheet" href={ (root) "article.css" };
                script type="module" src={ (root) "embed.js" } {}
            }
            body.app {
                header {
                    a.brand href=(root) { (SITE_NAME) }
                    nav aria-label="Site" {
                        a href=(root) { "Test a file" }
                        a href={ (root) "learn/" } { "Lessons" }
                        a href={ (root) "crawlers/" } { "Crawlers" }
                    }
                }
                main {
                    h1 { (article.title) }
                    (article.body)
                }
            }
        }
    }
}

pub(super) fn canonical(base_url: &Url, path: &str) -> Markup {
    html! { link rel="canonical" href={ (base_url) (path) }; }
}
