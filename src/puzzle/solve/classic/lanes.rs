//! Runs a depth-first search in every lane: guesses, backtracks, and gives idle lanes new questions.

use super::Vectors;
use super::bitboard::{BAND, Bitboard};
use super::lane_words::LANES;
use super::sweep::LaneBitboards;
use crate::puzzle::solve::general::{MAX_SOLVE_GUESSES, Search, SearchNode};
use crate::puzzle::sudoku::{Kind, Shape, bits};

/// The limit on a lane's guesses, which is far more than the hardest puzzles take. Past it, the grid is a
/// sparse one with a contradiction that this simple search misses, and the general solver takes over.
const MAX_LANE_GUESSES: u32 = 20_000;
const EVERY_LANE: u32 = (1 << LANES) - 1;

/// A board to search.
pub(super) struct Question {
    pub board: Bitboard,
    /// For each band, the cells with more than one candidate. It may include solved cells too.
    pub unsolved: [u32; 3],
}

impl Question {
    #[inline]
    pub fn new(board: Bitboard) -> Self {
        let unsolved = [0, 9, 18].map(|band| {
            let mut once = 0;
            let mut twice = 0;
            for cells in &board.0[band..band + 9] {
                twice |= once & cells;
                once |= cells;
            }
            twice
        });
        Self { board, unsolved }
    }
}

/// Supplies the lanes with questions, and receives the solutions that they find.
pub(super) trait QuestionSource {
    /// Whether to guess as soon as elimination slows, rather than when it stalls. That pays if the preferred
    /// guesses are usually right.
    const GUESSES_EARLY: bool = false;

    /// Returns a lane's next question. The call also means that the lane's last question has no further
    /// solutions.
    fn next(&mut self, lane: usize) -> Option<Question>;
    /// Receives a solution, and returns whether to look for another. It must never ask for a third.
    fn wants_more(&mut self, lane: usize, solution: impl FnOnce() -> Bitboard) -> bool;
    /// Records that the lane's question was left undecided.
    fn give_up(&mut self, lane: usize);
    /// Returns the candidates to guess first. They change how soon an answer comes, but never the answer.
    fn preferred_guesses(&self, _lane: usize) -> Option<&Bitboard> {
        None
    }
}

#[derive(Default)]
struct Lane {
    /// The stack for backtracking: for each open guess, the board without the guessed candidate.
    untried: Vec<Question>,
    guesses: u32,
}

/// Answers questions until the source has none left.
pub(super) fn answer_all<S: QuestionSource>(vectors: Vectors, source: &mut S) {
    let mut boards = LaneBitboards::default();
    let mut lanes: [Lane; LANES] = Default::default();
    let mut busy = EVERY_LANE;
    let mut ended = busy;
    loop {
        for index in bits(ended) {
            let lane = &mut lanes[index % LANES];
            if let Some(question) = lane.untried.last() {
                boards.set(index, &question.board, question.unsolved);
                lane.untried.pop();
            } else if let Some(question) = source.next(index) {
                boards.set(index, &question.board, question.unsolved);
                lane.guesses = 0;
            } else {
                busy &= !(1 << index);
            }
        }
        if busy == 0 {
            return;
        }
        let outcome = vectors.sweep(&mut boards, busy);
        ended = (outcome.failed | outcome.solved) & busy;
        for index in bits(outcome.solved & busy) {
            if !source.wants_more(index, || boards.get(index)) {
                lanes[index % LANES].untried.clear();
            }
        }
        let must_guess = if S::GUESSES_EARLY { outcome.slowed } else { outcome.stalled };
        for index in bits(must_guess & busy) {
            let lane = &mut lanes[index % LANES];
            lane.guesses += 1;
            if lane.guesses <= MAX_LANE_GUESSES {
                guess(&mut boards, index % LANES, &mut lane.untried, source.preferred_guesses(index));
            } else {
                lane.untried.push(Question::new(boards.get(index)));
                finish_with_general_solver(std::mem::take(&mut lane.untried), index, source);
                ended |= 1 << index;
            }
        }
    }
}

/// Places one of the guess cell's digits, and keeps the board without it for later.
#[inline]
fn guess(
    boards: &mut LaneBitboards,
    lane: usize,
    untried: &mut Vec<Question>,
    preferred_guesses: Option<&Bitboard>,
) {
    let guess_cell = [0, 1, 2].map(|band| boards.guess_cell[band].0[lane]);
    let band = usize::from(guess_cell[1] != 0) + 2 * usize::from(guess_cell[2] != 0);
    let cell = guess_cell[0] | guess_cell[1] | guess_cell[2];
    // `min(2)` here and `1 << 8` below change no value, but let the compiler drop bounds checks.
    let first_word = 9 * band.min(2);
    let unsolved = [0, 1, 2].map(|band| boards.unsolved[band].0[lane]);
    // The board is filled in after the push, which avoids a copy.
    untried.push(Question { board: Bitboard::default(), unsolved });
    let Some(other) = untried.last_mut() else { return };
    other.board = boards.get(lane);

    let digits_in = |board: &Bitboard| {
        (0..9)
            .fold(0u32, |digits, digit| digits | u32::from(board.0[first_word + digit] & cell != 0) << digit)
    };
    let options = (0..9).fold(0u32, |digits, digit| {
        digits | u32::from(boards.words[first_word + digit].0[lane] & cell != 0) << digit
    });
    let preferred = match preferred_guesses {
        Some(board) => options & digits_in(board),
        None => 0,
    };
    let choices = if preferred != 0 { preferred } else { options };
    let word = first_word + (choices | 1 << 8).trailing_zeros() as usize;

    other.board.0[word] &= !cell;
    let rest = options & (options - 1);
    other.unsolved[band.min(2)] &= if rest & rest.wrapping_sub(1) == 0 { !cell } else { BAND };
    for words in &mut boards.words[first_word..first_word + 9] {
        words.0[lane] &= !cell;
    }
    boards.words[word].0[lane] |= cell;
    boards.unsolved[band.min(2)].0[lane] &= !cell;
}

#[cold]
fn finish_with_general_solver(branches: Vec<Question>, lane: usize, source: &mut impl QuestionSource) {
    let shape = Shape::plain(Kind::CLASSIC);
    let mut search = Search::new(&shape, MAX_SOLVE_GUESSES);
    for branch in branches {
        let start = SearchNode::from_candidates(&shape, |cell| branch.board.digits_of(cell));
        let Some(solutions) = search.find(start, 2) else { return source.give_up(lane) };
        if !solutions.iter().all(|grid| source.wants_more(lane, || Bitboard::of_digits(grid))) {
            return;
        }
    }
}

/// Sweeps each question until it is solved or stalls, without guessing. Calls `on_result` with the question's
/// index and its board, unless it ends in a contradiction.
pub(super) fn eliminate_all(
    vectors: Vectors,
    questions: impl Iterator<Item = Question>,
    mut on_result: impl FnMut(usize, Bitboard),
) {
    let mut boards = LaneBitboards::default();
    let mut questions = questions.enumerate();
    let mut numbers = [0; LANES];
    let mut busy = 0;
    let mut idle = EVERY_LANE;
    loop {
        for (lane, (number, question)) in bits(idle).zip(&mut questions) {
            boards.set(lane, &question.board, question.unsolved);
            numbers[lane % LANES] = number;
            busy |= 1 << lane;
        }
        if busy == 0 {
            return;
        }
        let outcome = vectors.sweep(&mut boards, busy);
        idle = (outcome.failed | outcome.solved | outcome.stalled) & busy;
        busy &= !idle;
        for lane in bits(idle & !outcome.failed) {
            on_result(numbers[lane % LANES], boards.get(lane));
        }
    }
}
