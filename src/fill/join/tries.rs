//! The words of each open slot as a trie. A node's children are made when it is first reached.

use super::plan::Side;
use crate::fill::domain::{Words, members};
use crate::words::SYMBOLS;

/// The words of a slot that agree in its squares so far.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The symbols that the words have in the slot's next square, or 0 if the children are not made yet.
    symbols: u32,
    /// The child for the lowest symbol. The others follow it.
    first_child: u32,
}

#[derive(Default)]
pub(super) struct Tries {
    nodes: Vec<Node>,
    /// By node, where its words start in `ids` and how many they are.
    words: Vec<(u32, u32)>,
    ids: Vec<u32>,
}

impl Tries {
    /// A node that allows every symbol. So do its children, which are copies of it.
    pub const ANY: u32 = 0;

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.words.clear();
        self.ids.clear();
        self.nodes.resize(SYMBOLS, Node { symbols: u32::MAX, first_child: Self::ANY });
        self.words.resize(SYMBOLS, (0, 0));
    }

    pub fn add_root(&mut self, words: Words<'_>) -> u32 {
        let start = self.ids.len();
        words.append_to(&mut self.ids);
        self.add_node(start as u32, (self.ids.len() - start) as u32);
        self.nodes.len() as u32 - 1
    }

    /// The symbols that the words of `node` have in the column of `side`, which is the node's next.
    #[inline(always)]
    pub fn symbols(&mut self, node: u32, side: &Side<'_>) -> u32 {
        match self.nodes[node as usize].symbols {
            0 => self.make_children(node as usize, side),
            symbols => symbols,
        }
    }

    /// The child of `node` for one of its symbols, which is given by the set of all lower symbols.
    #[inline(always)]
    pub fn child(&self, node: u32, lower_symbols: u32) -> u32 {
        let node = self.nodes[node as usize];
        node.first_child + (node.symbols & lower_symbols).count_ones()
    }

    /// The word of a node that is past its slot's last open square.
    pub fn word(&self, node: u32) -> u32 {
        self.ids[self.words[node as usize].0 as usize]
    }

    fn add_node(&mut self, start: u32, count: u32) {
        self.nodes.push(Node::default());
        self.words.push((start, count));
    }

    /// Parts the words of `node` by their symbols, with a counting sort, and returns the set of those.
    #[cold]
    fn make_children(&mut self, node: usize, side: &Side<'_>) -> u32 {
        let (start, count) = self.words[node];
        let words = start as usize..(start + count) as usize;
        let symbol_of = |id: u32| usize::from(side.column[id as usize * side.stride]) % SYMBOLS;
        let first_child = self.nodes.len() as u32;
        let mut symbols = 0_u32;
        let mut counts = [0_u32; SYMBOLS];
        for &id in &self.ids[words.clone()] {
            symbols |= 1 << symbol_of(id);
            counts[symbol_of(id)] += 1;
        }
        self.nodes[node] = Node { symbols, first_child };
        if symbols.is_power_of_two() {
            self.add_node(start, count);
            return symbols;
        }
        let mut next_place = [0_u32; SYMBOLS];
        let mut end = self.ids.len() as u32;
        for symbol in members(symbols) {
            self.add_node(end, counts[symbol]);
            next_place[symbol] = end;
            end += counts[symbol];
        }
        self.ids.resize(end as usize, 0);
        for place in words {
            let id = self.ids[place];
            self.ids[next_place[symbol_of(id)] as usize] = id;
            next_place[symbol_of(id)] += 1;
        }
        symbols
    }
}
