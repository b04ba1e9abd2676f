//! The JavaScript API of Robots Playground, and the site's worker.
