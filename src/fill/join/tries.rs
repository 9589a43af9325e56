//! The words of a column as a trie, made level by level as a walk first reaches each.

use crate::fill::state::State;

/// The place of a node in its level, or of a word in its row. A plan limits the words so that it fits.
pub(super) type Place = u16;

/// The words of a column that agree in its squares so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// The symbols that the words have in the column's next square.
    pub symbols: u32,
    /// The child for the lowest symbol. The others follow it.
    first_child: Place,
}

impl Node {
    /// The child for `symbol`, which is one of its own.
    #[inline(always)]
    pub fn child(self, symbol: u8) -> Place {
        self.first_child + (self.symbols & ((1 << symbol) - 1)).count_ones() as Place
    }
}

/// The words of one open slot, and how far down its trie they are. A row's stay at the top.
pub(super) struct Trie {
    pub ids: Vec<u32>,
    /// By word, its node in the level that is to be made next, which will have `nodes` of them.
    places: Vec<Place>,
    nodes: usize,
}

impl Trie {
    pub fn new(state: &State<'_>, slot: usize) -> Self {
        let mut ids = Vec::new();
        state.words(slot).append_to(&mut ids);
        Self { places: vec![0; ids.len()], ids, nodes: 1 }
    }

    /// By word, its symbol in `cell`.
    #[inline(always)]
    pub fn symbols(&self, state: &State<'_>, cell: usize) -> Vec<u8> {
        let slot = &state.problem.slots[state.problem.cells[cell].slot as usize];
        let column = &slot.table.rows()[cell - slot.cells.start..];
        let width = slot.table.width();
        self.ids.iter().map(|&id| column[id as usize * width]).collect()
    }

    /// Makes the next level, by the symbols in `cell`, and moves each word on to its child.
    #[inline(always)]
    pub fn split(&mut self, state: &State<'_>, cell: usize) -> Vec<Node> {
        let symbols = self.symbols(state, cell);
        let mut level = vec![Node::default(); self.nodes];
        for (&place, &symbol) in self.places.iter().zip(&symbols) {
            level[usize::from(place)].symbols |= 1 << symbol;
        }
        self.nodes = 0;
        for node in &mut level {
            node.first_child = self.nodes as Place;
            self.nodes += node.symbols.count_ones() as usize;
        }
        for (place, &symbol) in self.places.iter_mut().zip(&symbols) {
            *place = level[usize::from(*place)].child(symbol);
        }
        level
    }

    /// The word at each place: in a row its place among the words, and in a column that of its last node.
    pub fn words_by_place(&self) -> Vec<u32> {
        let mut words = self.ids.clone();
        if self.nodes > 1 {
            for (&id, &place) in self.ids.iter().zip(&self.places) {
                words[usize::from(place)] = id;
            }
        }
        words
    }
}
