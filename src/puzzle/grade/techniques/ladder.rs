//! Lists the techniques in the order in which they are tried, and finds the next step.

use super::{
    aligned, bivalue_grave, blocked, cages, chains, constraints, fish, forcing, locked, mark_wing, singles,
    strong_links, subsets, sums, uniqueness, variant_pointing, wings,
};
use crate::puzzle::grade::{Candidates, Rating, Step, Technique};
use crate::puzzle::sudoku::Shape;

/// What a shape must have for a search to be useful and valid.
#[derive(Clone, Copy)]
enum Needs {
    Nothing,
    Cages,
    Constraints,
    ListedDigits,
    /// The shape needs some rule beyond its houses.
    MoreThanHouses,
    HousesAlone,
}

/// A search for one kind of step, and the lowest rating that it can give.
struct Rung {
    needs: Needs,
    lowest: Rating,
    finds_singles: bool,
    find: fn(&Candidates) -> Option<Step>,
}

const fn rung(technique: Technique, find: fn(&Candidates) -> Option<Step>) -> Rung {
    let needs = match technique {
        _ if technique.needs_cages() => Needs::Cages,
        _ if technique.assumes_uniqueness() => Needs::HousesAlone,
        Technique::ChessPointing | Technique::SumLimits | Technique::BlockedCombination => {
            Needs::MoreThanHouses
        }
        _ => Needs::Nothing,
    };
    let finds_singles =
        matches!(technique, Technique::LastCell | Technique::HiddenSingle | Technique::NakedSingle);
    Rung { needs, lowest: technique.lowest(), finds_singles, find }
}

const fn on_constraints(lowest: Rating, find: fn(&Candidates) -> Option<Step>) -> Rung {
    Rung { needs: Needs::Constraints, lowest, finds_singles: false, find }
}

const fn on_listed_digits(lowest: Rating, find: fn(&Candidates) -> Option<Step>) -> Rung {
    Rung { needs: Needs::ListedDigits, ..on_constraints(lowest, find) }
}

impl Rung {
    /// Raises the rung's lowest rating, for a search whose steps are all above the technique's lowest.
    const fn at(self, lowest: Rating) -> Self {
        Self { lowest, ..self }
    }
}

/// Sudoku Explainer's order, with the techniques for variants slotted in. Forcing chains come after these.
const LADDER: &[Rung] = {
    use Technique::*;
    &[
        rung(LastCell, singles::last_cell),
        rung(CageRemainder, cages::remainder),
        rung(HiddenSingle, singles::hidden_in_block),
        on_constraints(constraints::PLACING, constraints::placing),
        on_listed_digits(constraints::PLACING, constraints::placing_a_listed_digit),
        on_constraints(constraints::STRIKING, constraints::striking),
        rung(CageCombination, cages::combination),
        rung(HiddenSingle, singles::hidden_in_line).at(singles::IN_A_LINE),
        rung(RuleOf45, cages::rule_of_45_in_a_house),
        on_listed_digits(constraints::CLAIMING_A_LISTED_DIGIT, constraints::claiming_a_listed_digit),
        rung(DirectPointing, locked::direct_pointing),
        rung(DirectClaiming, locked::direct_claiming),
        rung(DirectHiddenPair, |board| subsets::direct_hidden(board, DirectHiddenPair, 2)),
        rung(RuleOf45, cages::rule_of_45_across_lines).at(cages::ACROSS_LINES),
        rung(NakedSingle, singles::naked),
        on_constraints(constraints::WEIGHING, constraints::weighing),
        rung(DirectHiddenTriple, |board| subsets::direct_hidden(board, DirectHiddenTriple, 3)),
        rung(Pointing, locked::pointing),
        rung(CageArrangement, cages::arrangement),
        on_constraints(constraints::ARRANGING, constraints::arranging),
        rung(Claiming, locked::claiming),
        rung(CageClaiming, cages::claiming),
        on_constraints(MarkClaiming.lowest(), constraints::claiming),
        rung(ChessPointing, variant_pointing::by_chess_moves),
        rung(NakedPair, |board| subsets::naked(board, NakedPair, 2)),
        rung(HiddenCage, cages::hidden_cage),
        rung(XWing, |board| fish::find(board, XWing, 2)),
        on_constraints(NeighbourPointing.lowest(), variant_pointing::by_neighbours),
        rung(HiddenPair, |board| subsets::hidden(board, HiddenPair, 2)),
        rung(NakedTriple, |board| subsets::naked(board, NakedTriple, 3)),
        rung(Swordfish, |board| fish::find(board, Swordfish, 3)),
        rung(HiddenTriple, |board| subsets::hidden(board, HiddenTriple, 3)),
        rung(HiddenCage, cages::wide_hidden_cage).at(cages::WIDE),
        rung(Skyscraper, |board| strong_links::find(board, 2)),
        rung(SumLimits, sums::in_a_house),
        rung(BlockedCombination, blocked::among_few),
        rung(XyWing, wings::xy),
        rung(XyzWing, wings::xyz),
        rung(UniqueRectangle, uniqueness::loops),
        on_constraints(MarkWing.lowest(), mark_wing::find),
        rung(SumLimits, sums::across_houses).at(sums::ACROSS_HOUSES),
        rung(NakedQuad, |board| subsets::naked(board, NakedQuad, 4)),
        rung(Jellyfish, |board| fish::find(board, Jellyfish, 4)),
        rung(HiddenQuad, |board| subsets::hidden(board, HiddenQuad, 4)),
        rung(BlockedCombination, blocked::among_many).at(blocked::AMONG_MANY),
        rung(StrongLinks, |board| strong_links::find(board, 3)),
        rung(WxyzWing, |board| wings::with_set(board, 3)),
        rung(Bug, bivalue_grave::find),
        rung(StrongLinks, |board| strong_links::find(board, 4)).at(strong_links::FOUR_LINKS),
        rung(AlignedPair, aligned::pair),
        rung(LargeWing, |board| wings::with_set(board, 4)),
        // This is listed below its true rating, or a ceiling between the two would cut off the chains after
        // it.
        rung(LargeWing, |board| wings::with_set(board, 5)).at(XChain.lowest()),
        rung(XChain, chains::find),
        rung(AlignedTriplet, aligned::triplet),
    ]
};

/// A rung's index in the ladder. The forcing chains have the index after the last.
#[derive(Clone, Copy)]
pub(in crate::puzzle::grade) struct RungId(usize);

impl RungId {
    pub fn lowest(self) -> Rating {
        LADDER.get(self.0).map_or(Technique::Nishio.lowest(), |rung| rung.lowest)
    }

    pub fn finds_singles(self) -> bool {
        LADDER.get(self.0).is_some_and(|rung| rung.finds_singles)
    }

    /// Returns whether the rung's steps are about cages or marks.
    pub fn reads_marks(self) -> bool {
        LADDER
            .get(self.0)
            .is_some_and(|rung| matches!(rung.needs, Needs::Cages | Needs::Constraints | Needs::ListedDigits))
    }

    pub fn weighs_several_sums(self) -> bool {
        let is_late = self.lowest() >= Technique::SumLimits.lowest();
        is_late && LADDER.get(self.0).is_some_and(|rung| matches!(rung.needs, Needs::MoreThanHouses))
    }

    /// Returns the rung's step, unless that is rated above `ceiling`.
    pub fn find(self, board: &Candidates, ceiling: Rating) -> Option<Step> {
        self.search(board, ceiling).filter(|step| step.rating <= ceiling)
    }

    fn search(self, board: &Candidates, ceiling: Rating) -> Option<Step> {
        match LADDER.get(self.0) {
            Some(rung) => (rung.find)(board),
            None => forcing::find(board, ceiling),
        }
    }

    fn applies_to(self, shape: &Shape) -> bool {
        match LADDER.get(self.0).map_or(Needs::Nothing, |rung| rung.needs) {
            Needs::Nothing => true,
            Needs::Cages => !shape.rules().cages.is_empty(),
            Needs::Constraints => !shape.constraints().is_empty(),
            Needs::ListedDigits => shape.has_listed_digits(),
            Needs::MoreThanHouses => !shape.has_only_houses(),
            Needs::HousesAlone => shape.has_only_houses(),
        }
    }
}

/// Returns the rungs that apply to the shape, stopping before the first whose steps are all rated above
/// `ceiling`.
pub(in crate::puzzle::grade) fn rungs(shape: &Shape, ceiling: Rating) -> impl Iterator<Item = RungId> {
    let all = (0..=LADDER.len()).map(RungId);
    all.take_while(move |rung| rung.lowest() <= ceiling).filter(|rung| rung.applies_to(shape))
}

/// Returns the first step that the ladder finds, unless it is rated above `ceiling`.
pub(in crate::puzzle::grade) fn next_step(board: &Candidates, ceiling: Rating) -> Option<Step> {
    if board.empty().is_empty() {
        return None;
    }
    for rung in rungs(board.shape, ceiling) {
        if let Some(step) = rung.search(board, ceiling) {
            return (step.rating <= ceiling).then_some(step);
        }
    }
    None
}
