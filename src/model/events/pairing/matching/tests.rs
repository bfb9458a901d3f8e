use fastrand::Rng;

use super::Matchings;

/// Returns every perfect matching of the vertices that are `left`.
fn all(left: &[usize], may_pair: &[Vec<usize>]) -> Vec<Vec<(usize, usize)>> {
    let Some((&first, rest)) = left.split_first() else { return vec![Vec::new()] };
    let with = |&mate: &usize| {
        let others = Vec::from_iter(rest.iter().copied().filter(|&other| other != mate));
        all(&others, may_pair).into_iter().map(move |pairs| [vec![(first, mate)], pairs].concat())
    };
    rest.iter().filter(|&&mate| may_pair[first][mate] > 0).flat_map(with).collect()
}

#[test]
fn one_criterion_after_another_leaves_what_brute_force_leaves() {
    let (mut random, mut solvable) = (Rng::with_seed(1), 0);
    for _ in 0..1500 {
        let count = random.usize(1..=10);
        let mut table = || {
            let below = random.choice([2, 2, 3, 5, 40]).unwrap();
            Vec::from_iter((0..count).map(|_| Vec::from_iter((0..count).map(|_| random.usize(..below)))))
        };
        let may_pair = table();
        let mut left = all(&Vec::from_iter(0..count), &may_pair);
        let Some(mut matchings) = Matchings::new(count, |a, b| may_pair[a][b] > 0) else {
            assert!(left.is_empty(), "{may_pair:?}");
            continue;
        };
        solvable += 1;
        for costs in [table(), table(), table()] {
            let total = |pairs: &Vec<(usize, usize)>| pairs.iter().map(|&(a, b)| costs[a][b]).sum::<usize>();
            let least = left.iter().map(total).min().unwrap();
            left.retain(|pairs| total(pairs) == least);
            assert_eq!(matchings.minimise(|a, b| costs[a][b]), least);
        }
        (0..count).for_each(|vertex| matchings.give_first_mate(vertex));
        let found = Vec::from_iter((0..count).map(|a| (a, matchings.mate(a))).filter(|(a, b)| a < b));
        assert_eq!(Some(&found), left.iter().min());
    }
    assert!((500..1000).contains(&solvable), "{solvable}");
}
