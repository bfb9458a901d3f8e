//! Edmonds's blossom method for the cheapest perfect matching, growing one tree at a time.
//!
//! Each vertex and each blossom has a price. An edge is tight when its ends' prices pay for it, and only tight edges are
//! matched. Costs are doubled, so that prices stay whole.

type Vertex = usize;
/// A node below the number of vertices is a vertex, and any other is a blossom.
type Node = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Unreached,
    /// The node is an even number of edges from the root.
    Outer,
    /// The node is reached by this edge from an outer vertex.
    Inner(Vertex, Vertex),
}

/// A blossom is an odd ring of nodes that counts as one. The first node holds its base, and every second link is
/// matched.
#[derive(Default)]
struct Ring {
    nodes: Vec<Node>,
    /// Each link leads from a node to the next.
    links: Vec<(Vertex, Vertex)>,
}

enum Growth {
    Follow(Vertex, Vertex),
    /// An inner blossom's price has run out, so it falls apart, and the tree with it.
    Regrow,
}

pub struct Solution {
    pub mates: Vec<Vertex>,
    prices: Vec<i64>,
    /// Each vertex lists the blossoms around it that have a price, outermost first.
    nests: Vec<Vec<(Node, i64)>>,
}

impl Solution {
    /// Returns how many priced blossoms hold this edge, if it is tight. The cheapest matchings are exactly those of
    /// tight edges that have the greatest sum of these depths.
    pub fn depth(&self, one: Vertex, other: Vertex, cost: i64) -> Option<usize> {
        let shared = self.nests[one].iter().zip(&self.nests[other]).take_while(|(a, b)| a == b);
        let (depth, refund) = shared.fold((0, 0), |(depth, refund), (&(_, price), _)| (depth + 1, refund + 2 * price));
        (2 * cost + refund == self.prices[one] + self.prices[other]).then_some(depth)
    }
}

/// Finds the cheapest perfect matching, if there is any. `neighbours` lists each edge at both its ends, with its cost.
/// `hint` is a matching that is likely to be close.
pub fn solve(neighbours: &[Vec<(Vertex, i64)>], hint: &[Vertex]) -> Option<Solution> {
    let count = neighbours.len();
    let cheapest = |edges: &Vec<(Vertex, i64)>| edges.iter().map(|&(_, cost)| cost).min();
    let mut search = Search {
        neighbours,
        mates: vec![None; count],
        prices: neighbours.iter().map(cheapest).collect::<Option<_>>()?,
        tops: (0..count).collect(),
        bases: (0..count).collect(),
        parents: vec![None; count],
        labels: vec![Label::Unreached; count],
        rings: Vec::new(),
        unused: Vec::new(),
        nearest: Vec::new(),
        unscanned: Vec::new(),
    };
    for (vertex, &mate) in hint.iter().enumerate() {
        let is_tight = |&(other, cost): &(Vertex, i64)| other == mate && search.slack(vertex, other, cost) == 0;
        search.mates[vertex] = neighbours[vertex].iter().any(is_tight).then_some(mate);
    }
    for root in 0..count {
        while search.mates[root].is_none() {
            search.grow(root)?;
        }
    }
    let nest = |vertex: Vertex| {
        let around = std::iter::successors(search.parents[vertex], |&node| search.parents[node]);
        let mut nest = Vec::from_iter(around.map(|node| (node, search.prices[node])).filter(|&(_, price)| price > 0));
        nest.reverse();
        nest
    };
    let nests = (0..count).map(nest).collect();
    Some(Solution { nests, mates: search.mates.into_iter().collect::<Option<_>>()?, prices: search.prices })
}

struct Search<'a> {
    neighbours: &'a [Vec<(Vertex, i64)>],
    mates: Vec<Option<Vertex>>,
    /// Each vertex maps to the outermost node that holds it.
    tops: Vec<Node>,
    /// Each vertex maps to the edge of least slack that reaches it from an outer vertex.
    nearest: Vec<Option<(Vertex, i64)>>,
    unscanned: Vec<Vertex>,
    // The next four fields have an entry for each node.
    prices: Vec<i64>,
    bases: Vec<Vertex>,
    parents: Vec<Option<Node>>,
    labels: Vec<Label>,
    // The last two fields concern only blossoms.
    rings: Vec<Ring>,
    unused: Vec<Node>,
}

impl Search<'_> {
    fn count(&self) -> usize {
        self.neighbours.len()
    }

    fn slack(&self, one: Vertex, other: Vertex, cost: i64) -> i64 {
        2 * cost - self.prices[one] - self.prices[other]
    }

    /// Grows a tree until the root is matched or the tree must be grown anew. Returns `None` if no perfect matching
    /// exists.
    fn grow(&mut self, root: Vertex) -> Option<()> {
        self.dissolve_unpriced();
        self.labels.fill(Label::Unreached);
        self.nearest = vec![None; self.count()];
        self.unscanned.clear();
        self.make_outer(self.tops[root]);
        while self.mates[root].is_none() {
            match self.unscanned.pop() {
                Some(vertex) => self.scan(vertex, root),
                None => match self.change_prices()? {
                    Growth::Follow(outer, vertex) => self.follow(outer, vertex),
                    Growth::Regrow => break,
                },
            }
        }
        Some(())
    }

    fn scan(&mut self, outer: Vertex, root: Vertex) {
        for &(vertex, cost) in &self.neighbours[outer] {
            if self.tops[vertex] == self.tops[outer] {
                continue;
            }
            let slack = self.slack(outer, vertex, cost);
            if self.nearest[vertex].is_none_or(|(other, cost)| slack < self.slack(other, vertex, cost)) {
                self.nearest[vertex] = Some((outer, cost));
            }
            if slack == 0 {
                self.follow(outer, vertex);
                if self.mates[root].is_some() {
                    return;
                }
            }
        }
    }

    /// Follows a tight edge, which augments the matching, extends the tree or closes a blossom.
    fn follow(&mut self, outer: Vertex, vertex: Vertex) {
        let node = self.tops[vertex];
        match (self.labels[node], self.mates[self.bases[node]]) {
            (Label::Unreached, None) => self.augment(outer, vertex),
            (Label::Unreached, Some(mate)) => {
                self.labels[node] = Label::Inner(outer, vertex);
                self.make_outer(self.tops[mate]);
            }
            (Label::Outer, _) => self.shrink(outer, vertex),
            (Label::Inner(..), _) => {}
        }
    }

    fn make_outer(&mut self, node: Node) {
        self.labels[node] = Label::Outer;
        let vertices = self.vertices(node);
        self.unscanned.extend(vertices);
    }

    fn vertices(&self, node: Node) -> Vec<Vertex> {
        let mut vertices = Vec::new();
        let mut unopened = vec![node];
        while let Some(node) = unopened.pop() {
            match node.checked_sub(self.count()) {
                Some(ring) => unopened.extend(&self.rings[ring].nodes),
                None => vertices.push(node),
            }
        }
        vertices
    }

    /// Raises the outer prices and lowers the inner ones, as far as leads to a next step.
    fn change_prices(&mut self) -> Option<Growth> {
        (0..self.count()).for_each(|vertex| self.renew_nearest(vertex));
        let step_at = |vertex: Vertex| {
            let node = self.tops[vertex];
            let edge = self.nearest[vertex].map(|(outer, cost)| (self.slack(outer, vertex, cost), outer));
            match self.labels[node] {
                Label::Unreached => edge.map(|(slack, outer)| (slack, Growth::Follow(outer, vertex))),
                Label::Outer => edge.map(|(slack, outer)| (slack / 2, Growth::Follow(outer, vertex))),
                Label::Inner(..) => (node != vertex).then(|| (self.prices[node], Growth::Regrow)),
            }
        };
        let (change, step) = (0..self.count()).filter_map(step_at).min_by_key(|&(change, _)| change)?;
        for vertex in 0..self.count() {
            let node = self.tops[vertex];
            let change = match self.labels[node] {
                Label::Unreached => continue,
                Label::Outer => change,
                Label::Inner(..) => -change,
            };
            self.prices[vertex] += change;
            if node != vertex && self.bases[node] == vertex {
                self.prices[node] += change;
            }
        }
        Some(step)
    }

    /// Finds a vertex's nearest edge anew, if a blossom has swallowed the old one.
    fn renew_nearest(&mut self, vertex: Vertex) {
        let own = self.tops[vertex];
        if self.nearest[vertex].is_some_and(|(outer, _)| self.tops[outer] == own) {
            let is_apart = |other: Vertex| self.tops[other] != own && self.labels[self.tops[other]] == Label::Outer;
            let edges = self.neighbours[vertex].iter().copied().filter(|&(other, _)| is_apart(other));
            self.nearest[vertex] = edges.min_by_key(|&(other, cost)| self.slack(other, vertex, cost));
        }
    }

    /// Returns the tree's edges from a vertex's node up to the root.
    fn way_up(&self, vertex: Vertex) -> Vec<(Vertex, Vertex)> {
        let up = |vertex: Vertex| match self.labels[self.tops[vertex]] {
            Label::Inner(outer, own) => Some((own, outer)),
            _ => Some((self.bases[self.tops[vertex]], self.mates[self.bases[self.tops[vertex]]]?)),
        };
        std::iter::successors(up(vertex), |&(_, above)| up(above)).collect()
    }

    /// Makes a blossom of the ring that an edge between two outer nodes closes.
    fn shrink(&mut self, one: Vertex, other: Vertex) {
        let mut down = self.way_up(one);
        let mut up = self.way_up(other);
        while down.pop_if(|edge| up.last() == Some(edge)).is_some() {
            up.pop();
        }
        let links = Vec::from_iter(down.into_iter().rev().map(|(a, b)| (b, a)).chain([(one, other)]).chain(up));
        let nodes = Vec::from_iter(links.iter().map(|&(from, _)| self.tops[from]));
        let blossom = self.new_blossom();
        for &node in &nodes {
            if self.labels[node] != Label::Outer {
                self.make_outer(node);
            }
            self.parents[node] = Some(blossom);
        }
        self.bases[blossom] = self.bases[nodes[0]];
        self.labels[blossom] = Label::Outer;
        self.rings[blossom - self.neighbours.len()] = Ring { nodes, links };
        self.make_top(blossom);
    }

    fn new_blossom(&mut self) -> Node {
        self.unused.pop().unwrap_or_else(|| {
            self.prices.push(0);
            self.bases.push(0);
            self.parents.push(None);
            self.labels.push(Label::Unreached);
            self.rings.push(Ring::default());
            self.prices.len() - 1
        })
    }

    fn make_top(&mut self, node: Node) {
        self.parents[node] = None;
        self.vertices(node).into_iter().for_each(|vertex| self.tops[vertex] = node);
    }

    fn dissolve_unpriced(&mut self) {
        let is_unpriced = |search: &Search, node: Node| node >= search.count() && search.prices[node] == 0;
        for vertex in 0..self.count() {
            let mut loose = Vec::from_iter(Some(self.tops[vertex]).filter(|&top| is_unpriced(self, top)));
            while let Some(node) = loose.pop() {
                if is_unpriced(self, node) {
                    loose.extend(std::mem::take(&mut self.rings[node - self.neighbours.len()]).nodes);
                    self.unused.push(node);
                } else {
                    self.make_top(node);
                }
            }
        }
    }

    /// Matches an outer vertex with a free one, and swaps the edges on its way up.
    fn augment(&mut self, outer: Vertex, free: Vertex) {
        let unmatched = self.way_up(outer).into_iter().skip(1).step_by(2);
        for (one, other) in Vec::from_iter([(outer, free)].into_iter().chain(unmatched)) {
            self.join((self.tops[one], one), (self.tops[other], other));
        }
    }

    fn join(&mut self, one: (Node, Vertex), other: (Node, Vertex)) {
        for ((node, vertex), (_, mate)) in [(one, other), (other, one)] {
            self.rebase(node, vertex);
            self.mates[vertex] = Some(mate);
        }
    }

    /// Matches all of a node within itself, but for this vertex.
    fn rebase(&mut self, node: Node, base: Vertex) {
        let Some(index) = node.checked_sub(self.count()) else { return };
        let mut ring = std::mem::take(&mut self.rings[index]);
        let mut around = std::iter::successors(Some(base), |&inner| self.parents[inner]);
        let first = around.find(|&inner| self.parents[inner] == Some(node));
        let turn = ring.nodes.iter().position(|&own| Some(own) == first).unwrap_or_default();
        ring.nodes.rotate_left(turn);
        ring.links.rotate_left(turn);
        self.rebase(ring.nodes[0], base);
        for at in (1..ring.nodes.len()).step_by(2) {
            let (from, to) = ring.links[at];
            self.join((ring.nodes[at], from), (ring.nodes[at + 1], to));
        }
        self.rings[index] = ring;
        self.bases[node] = base;
    }
}
