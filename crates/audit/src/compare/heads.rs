//! A prefix index of rules. Two patterns share a path only if one's head begins the other's.

use std::ops::Range;

/// Items sorted by the literal head of their pattern.
pub(super) struct Heads<'p, T> {
    items: Vec<T>,
    nodes: Vec<Node<'p>>,
}

/// The items with one head.
struct Node<'p> {
    head: &'p [u8],
    items: Range<usize>,
    /// The longest other head that this one starts with.
    parent: Option<usize>,
}

impl<'p, T> Heads<'p, T> {
    pub fn new(mut items: Vec<T>, head_of: impl Fn(&T) -> &'p [u8]) -> Self {
        items.sort_by_key(&head_of);
        let (mut nodes, mut start) = (Vec::<Node>::new(), 0);
        for run in items.chunk_by(|one, two| head_of(one) == head_of(two)) {
            let head = head_of(&run[0]);
            let parent = longest_prefix(&nodes, nodes.len(), head);
            nodes.push(Node { head, items: start..start + run.len(), parent });
            start += run.len();
        }
        Self { items, nodes }
    }

    /// The items whose head `path` starts with.
    pub fn leading_to(&self, path: &[u8]) -> impl Iterator<Item = &T> + use<'_, 'p, T> {
        let end = self.nodes.partition_point(|node| node.head <= path);
        let longest = longest_prefix(&self.nodes, end, path);
        std::iter::successors(longest, |&node| self.nodes[node].parent)
            .flat_map(|node| &self.items[self.nodes[node].items.clone()])
    }

    /// The items whose head begins `head`, then those whose head goes on from it.
    pub fn overlapping(&self, head: &[u8]) -> impl Iterator<Item = &T> {
        let later = &self.nodes[self.nodes.partition_point(|node| node.head <= head)..];
        let longer = later.iter().take_while(move |node| node.head.starts_with(head));
        self.leading_to(head).chain(longer.flat_map(|node| &self.items[node.items.clone()]))
    }
}

/// In sorted order, whatever lies between a prefix of `text` and `text` starts with that prefix too.
/// So the prefixes are all among the parents of the last node before `end`.
fn longest_prefix(nodes: &[Node], end: usize, text: &[u8]) -> Option<usize> {
    std::iter::successors(end.checked_sub(1), |&node| nodes[node].parent)
        .find(|&node| text.starts_with(nodes[node].head))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_heads_are_prefixes_and_extensions() {
        let all = vec!["/b", "/aa", "", "/ab", "/a", "/abc", "/a", "/ac"];
        let heads = Heads::new(all, |head| head.as_bytes());
        let found: Vec<_> = heads.overlapping(b"/ab").copied().collect();
        assert_eq!(found, ["/ab", "/a", "/a", "", "/abc"]);
    }
}
