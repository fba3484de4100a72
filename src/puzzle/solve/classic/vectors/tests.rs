use super::*;
use crate::puzzle::solve::classic::bitboard::Bitboard;
use crate::puzzle::solve::classic::lane_words::LANES;
use crate::puzzle::solve::classic::lanes::Question;
use crate::puzzle::solve::classic::sweep::{LaneBitboards, SweepOutcome, sweep};
use crate::puzzle::sudoku::{Cell, Digit};
use crate::testing::puzzles;

#[test]
fn every_set_of_instructions_sweeps_as_plain_words_do() {
    let load = || {
        let mut boards = LaneBitboards::default();
        for (lane, mut puzzle) in puzzles(&format!("count={LANES} clues=minimal")).into_iter().enumerate() {
            if lane % 4 == 0 {
                puzzle.givens[Cell::at(lane)] = Some(Digit::at(lane % 9));
            }
            let question = Question::new(Bitboard::of_puzzle(&puzzle.givens));
            boards.set(lane, &question.board, question.unsolved);
        }
        boards
    };
    let every_lane = (1 << LANES) - 1;
    for vectors in Vectors::available() {
        let [mut boards, mut expected] = [load(), load()];
        let mut last = SweepOutcome::default();
        for _ in 0..20 {
            last = sweep::<plain::Portable>(&mut expected, every_lane);
            assert_eq!(vectors.sweep(&mut boards, every_lane), last, "{}", vectors.name());
            assert_eq!(boards, expected, "{}", vectors.name());
        }
        assert!(last.failed != 0 && last.solved != 0 && last.stalled != 0, "{last:?}");
    }
}
