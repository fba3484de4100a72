//! Walks a tree, and decides which of its grids are puzzles.

use std::borrow::Borrow;
use std::collections::HashSet;

use super::grids::{grid_of_list, grid_with_spaces, mask_of};
use super::node::{Field, KeyCache, Node, Value, Values};
use super::{rules, saves, xml};
use crate::base::{Result, message, quoted};
use crate::formats::puzzle_files::conditions::Conditions;
use crate::formats::puzzle_files::findings::Findings;
use crate::formats::puzzle_files::keys::Key;
use crate::formats::puzzle_files::symbols::{extends, has_clash};
use crate::formats::puzzle_files::{Found, fpuzzles, links, text};
use crate::puzzle::sudoku::{Cell, Variants};

/// The grids of an object are compared with each other only if it has at most so many.
const MAX_GRIDS_COMPARED: usize = 16;

/// Reads a file of JSON from the offset at which that starts.
pub(crate) fn read_json(start: usize, conditions: &Conditions, findings: &mut Findings) -> Result<()> {
    let values = Values::of_file(findings.input, start);
    Search::new(findings).visit_values(values, Key::Puzzle, conditions)
}

/// Reads a file of XML from the offset at which that starts.
pub(crate) fn read_xml(start: usize, conditions: &Conditions, findings: &mut Findings) -> Result<()> {
    let root = xml::parse(findings.input, start)?;
    Search::new(findings).read(&root, conditions).map(drop)
}

pub(crate) struct Search<'a, 'b> {
    pub findings: &'a mut Findings<'b>,
    /// The unknown keys that have had their warning.
    warned_keys: HashSet<String>,
}

/// A field that gave exactly one grid, and that grid's index among those found.
type Source<'n, 'a> = (&'n Field<'a>, usize);

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(findings: &'a mut Findings<'b>) -> Self {
        Self { findings, warned_keys: HashSet::new() }
    }

    /// Reads a whole tree, and says whether anything was found in it.
    pub fn read(&mut self, root: &Node, conditions: &Conditions) -> Result<bool> {
        let before = self.findings.found.len();
        self.visit(root, Key::Puzzle, conditions)?;
        Ok(self.findings.found.len() > before)
    }

    /// Parses and reads many values in JSON, one at a time.
    fn visit_values(&mut self, mut values: Values, key: Key, conditions: &Conditions) -> Result<()> {
        let mut keys = KeyCache::default();
        let items = std::iter::from_fn(|| {
            let offset = values.offset();
            Some(values.next_node(&mut keys).transpose()?.map(|node| (offset, node)))
        });
        self.visit_items(items, key, conditions)
    }

    /// Reads the items of a list, each with the number of bytes before it. If some are objects with a puzzle, one
    /// that holds nothing has lost its puzzle.
    fn visit_items<'n>(
        &mut self,
        items: impl Iterator<Item = Result<(usize, impl Borrow<Node<'n>>)>>,
        key: Key,
        conditions: &Conditions,
    ) -> Result<()> {
        let (mut has_puzzle, mut empty_lines) = (false, Vec::new());
        for item in items {
            let (offset, item) = item?;
            let (item, before) = (item.borrow(), self.findings.found.len());
            self.findings.check(offset)?;
            has_puzzle |= self.visit(item, key, conditions)?;
            let is_entry = matches!(item.value, Value::Object(_)) || item.text() == Some("");
            // An entry that holds a solution gives nothing either.
            if is_entry && self.findings.found.len() == before && !item.children().any(rules::holds_grid) {
                empty_lines.push(item.line);
            }
        }
        for line in empty_lines.into_iter().filter(|_| has_puzzle) {
            self.findings.add(line, Err(message!("structured.empty-entry")));
        }
        Ok(())
    }

    /// Reads a value that stands under this key. Returns whether it is an object with a puzzle of its own.
    fn visit(&mut self, node: &Node, key: Key, conditions: &Conditions) -> Result<bool> {
        match &node.value {
            Value::Object(fields) => return self.visit_object(node, fields, conditions),
            Value::Scalar(text) => match saves::opensudoku_givens(text).or_else(|| grid_with_spaces(text)) {
                Some(grid) => self.findings.add_grid(node.line, grid, conditions),
                None if key != Key::Puzzle && links::is_page(text) => {}
                None => text::read_value(node.line, text, conditions, self.findings)?,
            },
            Value::List(items) => self.visit_list(node, items, key, conditions)?,
            Value::LongList(values) => self.visit_values(**values, key, conditions)?,
        }
        Ok(false)
    }

    fn visit_list(&mut self, list: &Node, items: &[Node], key: Key, conditions: &Conditions) -> Result<()> {
        if let Some(grid) = grid_of_list(items) {
            let grid =
                if key == Key::Transposed { grid.and(Err(message!("structured.transposed"))) } else { grid };
            self.findings.add_grid(list.line, grid, conditions);
            return Ok(());
        }
        // A list such as `["thermo", "..1.6"]` names the rule of the puzzle in it.
        let mut conditions = conditions.clone();
        if items.len() > 1 {
            conditions.about.title = None;
        }
        for name in items.iter().filter_map(Node::text).filter(|text| (3..30).contains(&text.len())) {
            rules::apply_name(name, &mut conditions);
        }
        // A list of strings is a text, since each may be a row.
        if items.iter().all(|item| item.text().is_some_and(|text| !text.contains('\n'))) {
            let is_read = |text: &&str| text.len() > 2 && (key == Key::Puzzle || !links::is_page(text));
            let lines = items.iter().filter_map(|item| Some((item.line, item.text().filter(is_read)?)));
            return text::read(lines, &conditions, self.findings);
        }
        self.visit_items(items.iter().map(|item| Ok((0, item))), key, &conditions)
    }

    fn visit_object(&mut self, object: &Node, fields: &[Field], outer: &Conditions) -> Result<bool> {
        if let Some(json) = fpuzzles_json(object) {
            let puzzle = outer.refusal.clone().map_or_else(|| fpuzzles::read(&json), Err);
            self.findings.add(object.line, puzzle);
            return Ok(true);
        }
        // A title belongs to the puzzle beside it, and not to those of a whole collection.
        let mut conditions = Conditions { about: Default::default(), ..outer.clone() };
        rules::apply(fields, &mut conditions);
        let mask = fields.iter().find_map(givens_mask);
        let start = self.findings.found.len();

        let is_secondary = |field: &&Field| {
            matches!(field.key, Key::Solution | Key::History) || field.key == Key::Progress && mask.is_none()
        };
        let mut sources = Vec::new();
        for field in fields.iter().filter(|field| !is_secondary(field) && givens_mask(field).is_none()) {
            let before = self.findings.found.len();
            self.visit_field(field, &conditions)?;
            sources.extend((self.findings.found.len() == before + 1).then_some((field, before)));
        }
        match &mask {
            Some(mask) => self.keep_givens(&sources, mask),
            None => self.refuse_played(&sources, fields),
        }
        let has_own_puzzle = sources.iter().any(|(field, _)| is_direct(&field.node));
        self.drop_later_states(&sources);
        for field in fields.iter().filter(is_secondary) {
            self.visit_secondary(field, start, &conditions)?;
        }
        for field in fields.iter().filter(|field| has_own_puzzle && rules::is_doubtful(field)) {
            if self.warned_keys.insert(field.name.to_string()) {
                let warning = message!("structured.unknown-key", name = quoted(&field.name));
                self.findings.warn(field.node.line, warning);
            }
        }
        Ok(has_own_puzzle)
    }

    fn visit_field(&mut self, field: &Field, conditions: &Conditions) -> Result<()> {
        match field.key {
            Key::Regions | Key::Cages | Key::Marks | Key::Editable | Key::Play => {}
            Key::Flag(_) | Key::Unsupported if rules::holds_grid(&field.node) => {
                let mut conditions = conditions.clone();
                rules::apply_name(&field.name, &mut conditions);
                self.visit(&field.node, field.key, &conditions)?;
            }
            Key::Flag(_) | Key::Unsupported => {}
            Key::Label | Key::Title | Key::Author | Key::Category | Key::Variant | Key::Rules
                if is_direct(&field.node) =>
            {
                let mut found = self.read_separately(field, conditions)?;
                // A serial number or a link is no damaged puzzle.
                let is_cells = field.node.text().is_some_and(|it| it.len() >= 32 && !it.contains(['/', ' ']));
                found.retain(|found| is_sound(found) || is_cells && field.key == Key::Label);
                self.findings.found.append(&mut found);
            }
            _ => drop(self.visit(&field.node, field.key, conditions)?),
        }
        Ok(())
    }

    /// Reads a field without keeping its grids or its warnings.
    fn read_separately(&mut self, field: &Field, conditions: &Conditions) -> Result<Vec<Found>> {
        let mut findings = self.findings.scratch();
        if field.node.text().is_none_or(|text| text.len() >= 16) {
            Search::new(&mut findings).visit(&field.node, field.key, conditions)?;
        }
        Ok(findings.found)
    }

    fn keep_givens(&mut self, sources: &[Source], mask: &[bool]) {
        for &(_, index) in sources {
            let found = &mut self.findings.found[index].grid;
            match found {
                Ok(grid) if grid.givens.cells().len() == mask.len() => {
                    grid.givens =
                        grid.givens.keeping((0..mask.len()).filter(|&it| mask[it]).map(Cell::at).collect());
                }
                Ok(_) => *found = Err(message!("structured.mask-misfit")),
                Err(_) => {}
            }
        }
    }

    /// Refuses a lone board that has been played on, unless its own cells say which are givens.
    fn refuse_played(&mut self, sources: &[Source], fields: &[Field]) {
        if let &[(board, index)] = sources
            && board.key == Key::Board
            && fields.iter().any(|field| field.key == Key::Play && field.node.is_set())
            && !fields.iter().any(|field| field.key == Key::Progress && rules::holds_grid(&field.node))
            && !names_givens(&board.node)
        {
            self.findings.found[index].grid = Err(message!("structured.played"));
        }
    }

    /// Drops each grid that is another of the object's grids again, with or without more digits.
    fn drop_later_states(&mut self, sources: &[Source]) {
        let rank = |key| [Key::Givens, Key::Puzzle, Key::Board].iter().position(|&it| it == key).unwrap_or(3);
        let found = &mut self.findings.found;
        let mut dropped = Vec::new();
        for &(field, index) in sources.iter().filter(|_| sources.len() <= MAX_GRIDS_COMPARED) {
            for &(other_field, other) in sources.iter().filter(|&&(_, other)| other != index) {
                let (Ok(later), Ok(earlier)) = (&found[index].grid, &found[other].grid) else { continue };
                let is_same_puzzle = later.rules == earlier.rules && extends(&later.givens, &earlier.givens);
                if !is_same_puzzle || dropped.contains(&other) {
                    continue;
                }
                let are_direct = is_direct(&field.node) && is_direct(&other_field.node);
                let is_same = later.givens == earlier.givens;
                if rank(field.key) > rank(other_field.key)
                    || later.givens.is_full() && !is_same
                    || is_same && are_direct && rank(field.key) == rank(other_field.key) && index > other
                {
                    dropped.push(index);
                    break;
                } else if are_direct && !is_same {
                    let [first, second] = [&other_field.name, &field.name].map(|name| quoted(name));
                    found[index].grid = Err(message!("structured.unclear-puzzle", first, second));
                }
            }
        }
        dropped.into_iter().rev().for_each(|index| drop(found.remove(index)));
    }

    /// Reads a solution or a state of play. It is passed over if it belongs to a puzzle found since `start`.
    fn visit_secondary(&mut self, field: &Field, start: usize, conditions: &Conditions) -> Result<()> {
        let end = self.findings.found.len().min(start + MAX_GRIDS_COMPARED);
        let has_puzzle = end > start;
        if has_puzzle && field.key == Key::Solution && field.node.text().is_some() {
            return Ok(());
        }
        let is_play = field.key == Key::Progress && !names_givens(&field.node);
        for found in self.read_separately(field, conditions)? {
            let mut puzzles = self.findings.found[start..end].iter().flat_map(|it| &it.grid);
            let grid = match &found.grid {
                Ok(grid) if puzzles.any(|puzzle| extends(&grid.givens, &puzzle.givens)) => continue,
                Ok(grid) if grid.givens.is_full() && has_puzzle => continue,
                Ok(grid) if grid.givens.is_full() && field.key == Key::Solution => {
                    if self.findings.take_solution(&grid.givens) {
                        continue;
                    }
                    Err(message!("structured.lone-solution"))
                }
                _ if has_puzzle && !is_sound(&found) => continue,
                Ok(_) if is_play && has_puzzle => {
                    Err(message!("structured.state-misfit", name = quoted(&field.name)))
                }
                Ok(_) if is_play => Err(message!("structured.played")),
                _ => found.grid,
            };
            self.findings.add(found.line, grid);
        }
        Ok(())
    }
}

/// Returns whether the value is itself a grid or a text, and no container of other puzzles.
fn is_direct(node: &Node) -> bool {
    node.text().is_some() || grid_of_list(node.items()).is_some()
}

fn is_sound(found: &Found) -> bool {
    let Ok(grid) = &found.grid else { return false };
    grid.rules.kind.variant() != Variants::CLASSIC || !has_clash(&grid.givens)
}

/// Returns whether a key within the value says what the puzzle is.
fn names_givens(node: &Node) -> bool {
    let is_such = |field: &Field| matches!(field.key, Key::Puzzle | Key::Givens | Key::Editable);
    node.any(&|node| matches!(node.value, Value::LongList(_)) || node.fields().iter().any(is_such))
}

/// Returns a flag for each cell that is true for a given, if the field is such a list or its opposite.
fn givens_mask(field: &Field) -> Option<Vec<bool>> {
    let flags = matches!(field.key, Key::Givens | Key::Editable).then(|| mask_of(&field.node))??;
    Some(flags.into_iter().map(|flag| flag == (field.key == Key::Givens)).collect())
}

fn fpuzzles_json(object: &Node) -> Option<serde_json::Value> {
    let grid = object.fields().iter().find(|field| field.name == "grid")?;
    let first_cell = grid.node.items().first()?.items().first()?;
    matches!(first_cell.value, Value::Object(_)).then(|| object.to_json()).filter(fpuzzles::is_puzzle)
}
