//! Checks that an example has the form of its technique that the lesson's words describe, and that it fits its
//! picture.

use crate::puzzle::grade::{Obstacle, Technique, UniquenessType, Working};
use crate::puzzle::sudoku::{Candidate, Cell, CellSet, DigitSet, ExtraHouses, HouseKind, MarkKind, Variant};
use crate::typeset::teach::lesson::example::{Example, View};
use crate::typeset::teach::lesson::{Diagram, Subject};

const MAX_WAYS: usize = 3;
const MAX_OPEN_CELLS: usize = 4;

pub(super) fn is_textbook(subject: Subject, example: &Example, diagram: &Diagram) -> bool {
    has_room_for_its_marks(example, diagram)
        && needs_its_step(example)
        && has_the_usual_form(subject, example, diagram)
}

fn has_room_for_its_marks(example: &Example, diagram: &Diagram) -> bool {
    let most = if diagram.rules.cages.is_empty() { 6 } else { 3 };
    let fits = |own: &[Candidate]| (2..=most).contains(&own.len());
    example.view() != View::WholeCells || diagram.shown.chunk_by(|a, b| a.cell == b.cell).all(fits)
}

/// Returns whether the step is needed: no simpler single gives the digit that follows.
fn needs_its_step(example: &Example) -> bool {
    let marks = &example.marks;
    let Candidate { cell, digit } = example.follow_up.placed;
    let is_hidden = marks.shape.houses_of(cell).iter().any(|house| marks.lone_digits(house).contains(digit));
    let is_naked = !marks.candidates(cell).has_several();
    match example.step.technique {
        Technique::HiddenSingle => !is_naked,
        Technique::NakedSingle => !is_hidden,
        _ => !is_hidden && !is_naked,
    }
}

fn has_the_usual_form(subject: Subject, example: &Example, diagram: &Diagram) -> bool {
    use Technique::*;
    let Example { marks, step, .. } = example;
    let shape = marks.shape;
    let boxes = step.houses.iter().filter(|&house| shape.houses()[house].kind == HouseKind::Box).count();
    let one_struck = if let [only] = step.eliminations[..] { Some(only) } else { None };
    let in_line = |a: Cell, b: Cell| matches!(a.distance(b, shape.extent()), (0, _) | (_, 0));
    let is_a_tip = |cell| marks.candidates(cell).len() == 2 && example.tip_of_a_wing(cell).is_some();
    let is_open = !step.ends.is_empty();
    match (step.technique, &step.chain[..]) {
        (HiddenSingle, _) => shows_its_rule(subject, example, diagram),
        (Skyscraper, [_, b, c, _]) => in_line(b.cell, c.cell),
        (TurbotFish, chain) => chain.len() == 4 && boxes == 1,
        (StrongLinks, chain) => chain.len() == 6,
        (XChain, chain) => chain.len() >= 6 && is_open,
        (YCycle, chain) => step.cells.len() * 2 == chain.len() && step.digits.len() > 2,
        (Chain, chain) => {
            let within_cells = chain.chunks(2).filter(|link| link[0].cell == link[1].cell).count();
            is_open
                && (1..chain.len() / 2).contains(&within_cells)
                && chain[0].digit == chain[chain.len() - 1].digit
        }
        (UniqueRectangle | UniqueLoop, _) => step.deadly == Some(UniquenessType::OneCell),
        (Bug, _) => step.placement.is_some(),
        (WxyzWing | LargeWing, _) => step.ends.iter().all(is_a_tip),
        (AlignedPair, _) => example.pivot().is_some_and(|pivot| {
            let shared = marks.candidates_in(step.ends) - step.struck_digits();
            one_struck.is_some()
                && step.ends.iter().all(is_a_tip)
                && marks.candidates(pivot) == shared
                && step.ends.len() == shared.len()
        }),
        (ChessPointing, _) => one_struck.is_some(),
        (NeighbourPointing, _) => one_struck.is_some_and(|struck| !step.digits.contains(struck.digit)),
        (MarkWing, forced) => {
            let linked: DigitSet = diagram.links.iter().map(|link| link.ends[1].digit).collect();
            is_open
                && linked == marks.candidates_in(step.ends)
                && !step.cells.intersects(step.ends)
                && forced.len() + 1 == step.cells.len()
        }
        (SumLimits | BlockedCombination, _) => has_a_short_working(example),
        // The words speak of rows.
        (XWing | Swordfish | Jellyfish, _) => {
            step.houses.iter().all(|house| shape.houses()[house].kind == HouseKind::Row)
        }
        (CageRemainder, _) => diagram.base.len() > 2,
        (RuleOf45, _) => is_left_over_in_one_house(example),
        (HiddenCage, _) => {
            step.rating == HiddenCage.lowest()
                && is_left_over_in_one_house(example)
                && is_told_by_its_ways(example, 2)
        }
        (OnMark(MarkKind::Odd) | NoMark, _) => {
            example.open_cells().len() == 1 && is_told_by_its_ways(example, 1)
        }
        (CageArrangement, _) => is_told_by_its_ways(example, 3),
        (OnMark(_), _) => is_told_by_its_ways(example, step.cells.len().min(3)),
        (technique, _) if technique.needs_a_variant() => is_told_by_its_ways(example, 2),
        _ => true,
    }
}

/// Returns whether each cell is ruled out by exactly one witness, and the variant's rule plays a part in that.
fn shows_its_rule(subject: Subject, example: &Example, diagram: &Diagram) -> bool {
    let shape = example.marks.shape;
    let Some(house) = example.step.houses.first().map(|id| &shape.houses()[id]) else { return false };
    let witnesses = diagram.witnesses;
    let shares_a_house = |cell| shape.cells_of(shape.houses_of(cell)).intersects(witnesses);
    let rule_matters = match subject.kind.variant().only() {
        Some(variant) if variant.descriptor().houses != ExtraHouses::None => house.kind.is_extra(),
        Some(Variant::AntiKnight | Variant::AntiKing) => !diagram.crossed.iter().all(shares_a_house),
        // In a butterfly, one grid always holds all the witnesses, so it is enough that another grid lacks one.
        Some(Variant::Butterfly) => {
            shape.topology().grids().any(|grid| house.set.is_within(grid) && !witnesses.is_within(grid))
        }
        _ if subject.kind.is_overlapping() => !shape.topology().grids().any(|grid| witnesses.is_within(grid)),
        _ => true,
    };
    rule_matters
        && (house.kind.is_block() || house.kind.is_extra())
        && witnesses.len() >= 2
        && diagram.crossed.len() >= shape.side().div_ceil(3)
        && diagram.crossed.iter().all(|cell| (shape.peers(cell) & witnesses).len() == 1)
}

/// Returns whether the step has few cells or combinations.
fn has_a_short_working(example: &Example) -> bool {
    let step = &example.step;
    let is_short = match step.working.as_deref() {
        Some(Working::Limits(limits)) => {
            let is_of_arrows = limits
                .rules
                .iter()
                .all(|it| it.technique(example.marks.shape) == Technique::OnMark(MarkKind::Arrow));
            step.houses.is_empty() == is_of_arrows
                && step.cells.len() <= 6
                && !limits.high.is_empty()
                && !limits.low.is_empty()
        }
        Some(Working::Combinations(all)) => {
            all.len() <= MAX_WAYS
                && all.iter().all(|it| matches!(it.obstacle, None | Some(Obstacle::Cell(_))))
        }
        None => false,
    };
    is_short && step.rating == step.technique.lowest()
}

fn is_left_over_in_one_house(example: &Example) -> bool {
    let Example { marks, step, .. } = example;
    let house = marks.shape.cells_of(step.houses);
    let inside: CellSet = marks
        .shape
        .cages()
        .filter(|cage| cage.cells.is_within(house))
        .flat_map(|cage| cage.cells.iter())
        .collect();
    step.houses.iter().count() == 1
        && (house & marks.empty()) - inside == step.cells
        && (inside & marks.empty()).len() > 2
}

/// Returns whether the ways are few, and account for exactly what the step says.
fn is_told_by_its_ways(example: &Example, min_cells: usize) -> bool {
    let Example { marks, step, .. } = example;
    let cells = example.open_cells();
    if !(min_cells..=MAX_OPEN_CELLS).contains(&cells.len()) {
        return false;
    }
    let ways = example.ways();
    let is_used = |it: &Candidate| {
        ways.iter().any(|way| cells.iter().zip(way).any(|(cell, &digit)| Candidate { cell, digit } == *it))
    };
    let is_accounted_for = if step.ends.is_empty() {
        marks
            .marked(cells, marks.shape.digits())
            .iter()
            .all(|it| is_used(it) != step.eliminations.contains(it))
    } else {
        step.ends.len() > 1 && marks.marked(step.ends, step.digits).iter().all(is_used)
    };
    (1..=MAX_WAYS).contains(&ways.len()) && is_accounted_for
}
