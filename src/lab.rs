use crate::{sudoku::*, solve::*, grade::*};
pub fn main() {
    let a: Vec<String> = std::env::args().collect();
    if a[1] == "gen" { return generate(&a[2..]); }
    let text = std::fs::read_to_string(&a[2]).unwrap_or_default();
    let grids: Vec<Grid> = text.lines().filter(|l| l.len()>=81).map(|l| Grid::from_line(&l[..81])).collect();
    let shape = Shape::plain(Kind::CLASSIC);
    let list: Vec<_> = grids.iter().map(|g| (&shape, g)).collect();
    let t = std::time::Instant::now();
    let s = Backend::fastest().solve_all(&list);
    eprintln!("solve {:?} each", t.elapsed() / list.len() as u32);
    if a[1] == "solve" { let t = std::time::Instant::now(); for (g, s) in grids.iter().zip(&s) { assert_eq!(&solve(&shape, g), s); } eprintln!("general {:?} each", t.elapsed() / list.len() as u32); return; }
    let t = std::time::Instant::now();
    for (g, s) in grids.iter().zip(s) { let Solutions::One(s) = s else { panic!() };
        let p = Puzzle { rules: Rules::plain(Kind::CLASSIC), givens: g.clone(), solution: s };
        let gr = p.grade(); println!("{} {}", gr.rating().unwrap_or(8.5), gr.technique().unwrap_or("-"));
    }
    eprintln!("rate {:?} each", t.elapsed() / list.len() as u32);
}

fn generate(a: &[String]) {
    use crate::generate::*;
    let n: usize = a[0].parse().unwrap();
    let mut r = Recipe { kind: Kind::CLASSIC, clues: Clues::Usual, symmetry: None, target: Target::ANY };
    let (mut size, mut variant, mut show) = (Size::NINE, Variant::Classic, false);
    for w in &a[1..] {
        if let Ok(c) = w.parse() { r.clues = Clues::Exactly(c) } else if w == "minimal" { r.clues = Clues::Minimal } else if w == "show" { show = true }
        else if let Some(s) = w.strip_prefix('@') { size = Size::new(s.parse().unwrap()).unwrap() }
        else if let Some(v) = Variant::ALL.into_iter().find(|v| v.name() == w) { variant = v }
        else if let Some(v) = Symmetry::ALL.into_iter().find(|v| v.name() == w.trim_start_matches('+')) { r.symmetry = Some(v) }
        else if let Some(v) = Level::ALL.into_iter().find(|v| v.name() == w) { r.target.level = Some(v) }
        else { r.target.technique = Some(*Technique::ALL.iter().find(|v| v.name() == w).unwrap()) }
    }
    r.kind = Kind::new(size, variant).unwrap();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let t = std::time::Instant::now();
    let mut b = Batch { seed: 1, backend: Backend::fastest(), pool: &pool, monitor: &(), seen: Seen::default() };
    let mut hist = std::collections::BTreeMap::new();
    let res = b.run((0..n as u64).map(|index| Order { recipe: r, stream: 0, index }), n, |p| p, |p| { if show { assert!(matches!(solve(&p.shape(), &p.givens), Solutions::One(_))); *hist.entry(p.grade().level().to_string()).or_insert(0) += 1; *hist.entry(p.clues().to_string()).or_insert(0) += 1; } Ok(()) });
    match res { Ok(()) => println!("{a:?} {:?} each {hist:?}", t.elapsed() / n as u32), Err(e) => println!("{a:?} FAIL {:?} {}", t.elapsed(), e.to_string().lines().last().unwrap()) }
}
