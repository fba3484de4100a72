//! Holds the solved grids that examples are cut from. They are stored as data, since layout never solves.

use std::collections::BTreeMap;

use super::marks;
use crate::puzzle::sudoku::Variant::*;
use crate::puzzle::sudoku::{Cage, Cell, CellSet, Digit, Grid, Kind, Rules, Topology};
use crate::typeset::layout::board::Excerpt;

/// The number of rows in a jigsaw's example. Whole regions fill them.
pub(super) const JIGSAW_ROWS: usize = 3;

/// Returns the top left part of a solved grid of this kind, if one is stored.
pub(super) fn excerpt(kind: Kind, rows: usize, columns: usize) -> Option<Excerpt> {
    let solution = if kind.is_overlapping() { solved_board(kind.topology())? } else { solved_grid(kind)? };
    let rules = Rules { regions: regions(kind)?, ..Rules::plain(kind) };
    let none = CellSet::EMPTY;
    let mut excerpt = Excerpt { rules, solution, rows, columns, skipped: 0, bold: none, shaded: none };
    marks::add(&mut excerpt)?;
    let shown = excerpt.cells();
    for cells in cages(kind)?.into_iter().filter(|cells| cells.is_within(shown)) {
        let digits = cells.iter().filter_map(|cell| excerpt.solution[cell]);
        excerpt.rules.cages.push(Cage::new(digits.map(Digit::value).sum(), cells));
    }
    Some(excerpt)
}

fn solved_grid(kind: Kind) -> Option<Grid> {
    Some(symbols(solution(kind)?).map(|symbol| Some(Digit::at(value_of(symbol) - 1))).collect())
}

/// Solves overlapping grids by repeating a classic grid, since any three of its bands in a row make a grid again.
/// Each repeat has a band's lines in another order, so that no digits seem to be copied.
fn solved_board(board: Topology) -> Option<Grid> {
    let classic = solved_grid(Kind::CLASSIC)?;
    let (side, extent) = (board.side(), board.extent());
    let band = side.isqrt();
    let source = |line: usize| line % side / band * band + (line + line / side) % band;
    let digit = |cell: Cell| classic[Cell::new(source(cell.row(extent)), source(cell.column(extent)), side)];
    Some(Grid::on(board, Cell::all(extent).map(digit)).keeping(board.cells()))
}

/// Returns whether a kind's regions or cages are stored for all of its rows.
pub(super) fn is_stored_whole(kind: Kind) -> bool {
    match kind.variant().only() {
        Some(Jigsaw | Killer) => kind.side() == 9,
        Some(_) => !kind.is_overlapping(),
        None => false,
    }
}

/// Returns the symbol of each cell, without the spaces between rows.
fn symbols(rows: &str) -> impl Iterator<Item = char> {
    rows.chars().filter(|symbol| *symbol != ' ')
}

/// Returns a symbol's value: 0 to 9, and then A for 10.
fn value_of(symbol: char) -> usize {
    const DIGITS_AND_LETTERS: u32 = 36;
    symbol.to_digit(DIGITS_AND_LETTERS).unwrap_or_default() as usize
}

fn solution(kind: Kind) -> Option<&'static str> {
    // Cages and marks are fitted to a classic grid.
    let variant = match kind.variant().only()? {
        FallingDiagonal | RisingDiagonal | ExtraRegions => Diagonal,
        Asterisk | CentreDot | Girandola => Disjoint,
        variant if variant == Killer || !variant.marks().is_empty() => Classic,
        variant => variant,
    };
    Some(match (variant, kind.side()) {
        (Classic, 4) => "2143 4321 1234 3412",
        (Classic, 6) => "316542 452316 534621 261435 623154 145263",
        (Classic, 8) => "32785461 41658273 63124587 84572316 58217634 76341825 27436158 15863742",
        (Classic, 9) => {
            "428963715 693517482 517248639 785196324 961432578 342875196 139624857 254781963 876359241"
        }
        (Classic, 10) => {
            "1A43759286 8265914A73 795213864A 483A627159 36785429A1 \
             91A4286537 65894A3712 2317A65498 572139A864 A496871325"
        }
        (Classic, 12) => {
            "53BC869417A2 4971B3A286C5 682AC571B439 76851A2B3C94 \
             21943C65A8B7 ABC397485126 84A67B3C9251 C53241897B6A \
             B719625AC348 1A6854B3297C 3C5729164A8B 924BA8C76513"
        }
        (Classic, 15) => {
            "16BE25D374CA9F8 AC47FE62891D53B 8D3951FBAC462E7 4893DCEAB6F1725 F271A8345D6BEC9 \
             CB65E297F1834AD 94CD8A713B52F6E 6EFA7D5C92B4381 B352148E6F7CD9A 21AF37B8CED9654 \
             E5D6BF492A3781C 7984C316D5EFAB2 572C6BADE39814F DF1B962548AEC73 3AE849CF1725BD6"
        }
        (Classic, 16) => {
            "63EGB7C529F4D81A 7A4CGDF23581BE69 5DB28931EA674CGF 9F81AE64BDCG5372 \
             2975C34AD6GBEF81 4E6D9F17A832G5BC A8FBE5DGC1497623 CG1362B8FE7594AD \
             E25941AF7GBC8D36 3BG45C8912D6A7FE 16DA3G7E9F58C24B 87CFDB2643EA1G95 \
             G438FA9B5C2D61E7 BCAE26GD871F3954 D1267453GB9EFAC8 F59718EC64A32BDG"
        }
        (Diagonal, 4) => "2143 4321 3412 1234",
        (Diagonal, 6) => "316542 524613 241365 635421 163254 452136",
        (Diagonal, 8) => "32785461 41658273 78546312 63124587 14267835 57831624 85372146 26413758",
        (Diagonal, 9) => {
            "428963715 369517284 571284396 614832957 953176428 782459163 836721549 297645831 145398672"
        }
        (Windoku, 9) => {
            "428963715 369517284 517824396 834291567 175386942 692745138 783459621 251638479 946172853"
        }
        (Jigsaw, 5) => "31524 23415 42153 15342 54231",
        (Disjoint, 4) => "3421 1234 4312 2143",
        (Disjoint, 6) => "536412 421563 163245 245136 354621 612354",
        // This grid also has every digit in its asterisk and in its girandola.
        (Disjoint, 9) => {
            "567891243 342576198 189423576 426718935 813965427 795342861 674159382 231684759 958237614"
        }
        (Jigsaw, 6) => "135624 264315 451236 316452 623541 542163",
        (Jigsaw, 7) => "1374526 6512437 2456371 3645712 7123654 5267143 4731265",
        (Jigsaw, 8) => "61573824 82314765 48267531 16458372 37825416 73641258 25786143 54132687",
        (Jigsaw, 9) => {
            "298431657 571649328 637258149 125764893 843912576 962387415 416875932 784593261 359126784"
        }
        (AntiKnight, 6) => "431256 256431 564312 312564 125643 643125",
        (AntiKnight, 9) => {
            "258679314 316452879 479318652 842137965 931265487 765984231 684591723 593726148 127843596"
        }
        (AntiKing, 6) => "412563 356412 143256 265134 534621 621345",
        (AntiKing, 9) => {
            "835249761 271653849 469781523 518392476 927416358 346875912 152934687 794168235 683527194"
        }
        (NonConsecutive, 6) => "153624 426351 642513 315246 531462 264135",
        (NonConsecutive, 9) => {
            "836275194 572491836 194638572 617384259 259716483 483952617 748529361 361847925 925163748"
        }
        (NonDouble, 6) => "416253 532641 325416 164532 641325 253164",
        (NonDouble, 9) => {
            "387264951 265981743 941573268 438719625 792658134 156432897 829347516 674195382 513826479"
        }
        _ => return None,
    })
}

fn regions(kind: Kind) -> Option<Vec<u8>> {
    let side = kind.side();
    let top = match (kind.variant().only()?, side) {
        (Jigsaw, 5) => "00011 02211 02221",
        (Jigsaw, 6) => "000011 022111 022221",
        (Jigsaw, 7) => "0000111 0022111 0222221",
        (Jigsaw, 8) => "00000111 00222111 02222211",
        (Jigsaw, 9) => {
            "000001111 000222111 022222211 333344555 333444455 336444555 666778885 667777888 666777888"
        }
        (Jigsaw, _) => return None,
        _ => return Some(Vec::new()),
    };
    // Each row that is never shown is a region by itself.
    let below = Cell::all(side).map(|cell| cell.row(side)).skip(symbols(top).count());
    Some(symbols(top).map(value_of).chain(below).map(|region| region as u8).collect())
}

/// Returns the cages in the top row of boxes or, for a 9x9, all of them.
fn cages(kind: Kind) -> Option<Vec<CellSet>> {
    let top = match (kind.variant().only()?, kind.side()) {
        (Killer, 4) => "aabc ddbc",
        (Killer, 6) => "abbcdd aaccee",
        (Killer, 8) => "abbcddef aaccggef",
        (Killer, 9) => {
            "aabeefhii cdbgffhjj cddggkkll mmmnooppq rrrnosppq trunosvvq tuuwwvvxx yyzAAABBx yzzzCCDDD"
        }
        (Killer, _) => return None,
        _ => "",
    };
    let mut cages = BTreeMap::new();
    for (cell, name) in Cell::all(kind.side()).zip(symbols(top)) {
        cages.entry(name).or_insert(CellSet::EMPTY).insert(cell);
    }
    Some(cages.into_values().collect())
}
