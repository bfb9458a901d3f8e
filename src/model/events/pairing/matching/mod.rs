//! All the ways to pair everybody, narrowed down by one criterion after another.
//!
//! One weight for all criteria would take thousands of bits. Instead, each criterion is solved by itself, and only what
//! its prices say of the best matchings is kept: which edges they use, and a small number for each.

mod blossom;
#[cfg(test)]
mod tests;

#[derive(Clone, Copy)]
struct Edge {
    ends: (usize, usize),
    /// The matchings that are left have the greatest sum of depths.
    depth: usize,
}

#[derive(Clone)]
pub struct Matchings {
    edges: Vec<Edge>,
    /// The mates describe one of the matchings that are left.
    mates: Vec<usize>,
}

impl Matchings {
    /// Returns the perfect matchings of `count` vertices, unless there is none. Every callback of this type is given a
    /// pair with its lower number first.
    pub fn new(count: usize, may_pair: impl Fn(usize, usize) -> bool) -> Option<Matchings> {
        let pairs = (0..count).flat_map(|one| (one + 1..count).map(move |other| (one, other)));
        let edges = Vec::from_iter(pairs.filter(|&(a, b)| may_pair(a, b)).map(|ends| Edge { ends, depth: 0 }));
        let mates = blossom::solve(&neighbours(count, &edges, &vec![0; edges.len()]), &[])?.mates;
        Some(Matchings { edges, mates })
    }

    pub fn mate(&self, vertex: usize) -> usize {
        self.mates[vertex]
    }

    /// Keeps the matchings with the least total cost, and returns that cost.
    pub fn minimise(&mut self, cost: impl Fn(usize, usize) -> usize) -> usize {
        let total = |mates: &[usize]| -> usize {
            mates.iter().enumerate().filter(|&(a, &b)| a < b).map(|(a, &b)| cost(a, b)).sum()
        };
        let present = total(&self.mates);
        if present == 0 {
            self.edges.retain(|&Edge { ends: (a, b), .. }| cost(a, b) == 0);
            return 0;
        }
        // No saving in cost can make up for one step of depth.
        let weigh = |&Edge { ends: (a, b), depth }: &Edge| cost(a, b) as i64 - (depth * (present + 1)) as i64;
        let costs = Vec::from_iter(self.edges.iter().map(weigh));
        let Some(best) = blossom::solve(&neighbours(self.mates.len(), &self.edges, &costs), &self.mates) else {
            return present;
        };
        let tight =
            |(&Edge { ends, .. }, cost): (&Edge, i64)| Some(Edge { ends, depth: best.depth(ends.0, ends.1, cost)? });
        self.edges = self.edges.iter().zip(costs).filter_map(tight).collect();
        self.mates = best.mates;
        total(&self.mates)
    }

    /// Keeps the matchings in which this vertex has the lowest numbered mate that it can have.
    pub fn give_first_mate(&mut self, vertex: usize) {
        let other_end = |(a, b): (usize, usize)| (a == vertex).then_some(b).or((b == vertex).then_some(a));
        let first = self.edges.iter().filter_map(|edge| other_end(edge.ends)).min().unwrap_or_default();
        self.minimise(|a, b| other_end((a, b)).map_or(0, |mate| mate - first));
        let mate = self.mates[vertex];
        self.edges.retain(|&Edge { ends: (a, b), .. }| [vertex, mate].contains(&a) == [vertex, mate].contains(&b));
    }
}

fn neighbours(count: usize, edges: &[Edge], costs: &[i64]) -> Vec<Vec<(usize, i64)>> {
    let mut neighbours = vec![Vec::new(); count];
    for (&Edge { ends: (a, b), .. }, &cost) in edges.iter().zip(costs) {
        neighbours[a].push((b, cost));
        neighbours[b].push((a, cost));
    }
    neighbours
}
