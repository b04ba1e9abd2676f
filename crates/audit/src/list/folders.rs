//! The site as a tree of folders, with the blocked share of each.

use std::cmp::Reverse;
use std::collections::HashMap;

use robots_report::sentence::code;
use robots_report::{Tone, say};
use serde::Serialize;

use super::{CheckedList, Tally};
use crate::export::{GridCell, GridRow, Record};

/// A trap for crawlers can be thousands of folders deep.
const DEEPEST: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Folder<'l> {
    pub crawler: &'l str,
    /// From the first slash to the last.
    pub folder: &'l str,
    /// 0 for the root.
    pub depth: usize,
    /// In the folder and below it.
    pub urls: usize,
    #[serde(flatten)]
    pub tally: Tally,
    pub has_subfolders: bool,
}

impl CheckedList<'_> {
    /// The root and the subfolders of each open folder, as a tree is read: every folder is followed
    /// by its own, the fullest first.
    pub fn folders(&self, crawler: usize, is_open: &dyn Fn(&Folder) -> bool) -> Vec<Folder<'_>> {
        let token = self.checkers()[crawler].crawler().token();
        let mut nodes: Vec<Node> = Vec::new();
        let mut places: HashMap<&str, usize> = HashMap::new();
        for (path, mark) in self.judged(crawler) {
            let path = path.split('?').next().unwrap_or(path);
            let mut parent: Option<usize> = None;
            for (depth, (slash, _)) in path.match_indices('/').take(DEEPEST).enumerate() {
                if let Some(parent) = parent.map(|place| &mut nodes[place]) {
                    parent.folder.has_subfolders = true;
                    if !parent.is_open {
                        break;
                    }
                }
                let name = &path[..=slash];
                let place = *places.entry(name).or_insert(nodes.len());
                if place == nodes.len() {
                    let folder = Folder::empty(token, name, depth);
                    nodes.push(Node { is_open: is_open(&folder), folder, children: Vec::new() });
                    parent.inspect(|&parent| nodes[parent].children.push(place));
                }
                nodes[place].folder.urls += 1;
                nodes[place].folder.tally.add(mark);
                parent = Some(place);
            }
        }
        in_reading_order(nodes)
    }
}

struct Node<'l> {
    folder: Folder<'l>,
    is_open: bool,
    children: Vec<usize>,
}

fn in_reading_order(mut nodes: Vec<Node>) -> Vec<Folder> {
    let mut folders = Vec::with_capacity(nodes.len());
    let mut waiting = Vec::from_iter((!nodes.is_empty()).then_some(0));
    while let Some(place) = waiting.pop() {
        let mut children = std::mem::take(&mut nodes[place].children);
        children.sort_by_key(|&it| (nodes[it].folder.urls, Reverse(nodes[it].folder.folder)));
        waiting.extend(children);
        folders.push(nodes[place].folder.clone());
    }
    folders
}

impl<'l> Folder<'l> {
    /// How deep a tree goes that cannot be opened further by a click.
    pub const USUAL_DEPTH: usize = 2;

    /// Only none is 0% and only all is 100%, however near the others come.
    pub fn blocked_percent(&self) -> usize {
        match self.tally {
            Tally { blocked: 0, .. } => 0,
            Tally { allowed: 0, .. } => 100,
            Tally { blocked, .. } => ((blocked * 100 + self.urls / 2) / self.urls).clamp(1, 99),
        }
    }

    fn empty(crawler: &'l str, folder: &'l str, depth: usize) -> Self {
        Self { crawler, folder, depth, urls: 0, tally: Tally::default(), has_subfolders: false }
    }
}

impl Record for Folder<'_> {
    const KEYS: &'static [&'static str] =
        &["crawler", "folder", "depth", "urls", "allowed", "blocked", "assumed"];
    const HEADINGS: &'static [&'static str] = &["Folder", "URLs", "Blocked", "Share"];

    fn shown(&self) -> GridRow {
        let percent = self.blocked_percent();
        let tone = if percent > 0 { Tone::No } else { Tone::Neutral };
        GridRow {
            cells: vec![
                GridCell::new(code(self.folder)),
                GridCell::verdicts(self.urls, self.tally.assumed),
                GridCell::number(self.tally.blocked),
                GridCell::new(say!("{}%", percent.to_string())).toned(tone),
            ],
            key: if self.has_subfolders { self.folder.to_owned() } else { String::new() },
            depth: self.depth as u32,
            share: Some(percent as u32),
        }
    }
}
