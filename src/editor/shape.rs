//! Commands on the grid as a whole: its size, orientation, symmetry and numbering rule.

use super::Editor;
use super::overlay::{Item, Menu, Prompt};
use crate::puzzle::{Numbering, Position, Reshape, Size, Symmetry};

impl Editor {
    pub(super) fn reshape_here(&mut self, at_cursor: fn(Position) -> Reshape) {
        self.reshape(at_cursor(self.cursor.position));
    }

    pub(super) fn reshape(&mut self, reshape: Reshape) {
        let mut reshaped = self.puzzle.clone();
        if let Err(error) = reshaped.reshape(reshape) {
            return self.complain(format!("{error}."));
        }
        let followed = reshape.destination(self.cursor.position, self.grid().size());
        if !self.puzzle.symmetry().suits(reshaped.grid().size()) {
            self.inform(format!(
                "The grid is no longer square, so its symmetry is now {}.",
                reshaped.symmetry()
            ));
        }
        self.change("change of shape", |puzzle| *puzzle = reshaped);
        self.move_to(followed.unwrap_or(self.cursor.position));
        self.cursor.direction = reshape.turn(self.cursor.direction);
    }

    pub(super) fn ask_for_size(&mut self) {
        let advice =
            format!("Columns by rows (now {}). The right and bottom edges move.", self.grid().size());
        self.show(Prompt::new("Resize", advice, |editor, size| {
            editor.reshape(Reshape::Resize(size.parse::<Size>().map_err(|error| error.to_string())?));
            Ok(())
        }));
    }

    pub(super) fn choose_symmetry(&mut self) {
        let item = |symmetry: Symmetry| {
            let detail = match symmetry {
                Symmetry::None => "each square on its own",
                Symmetry::Rotational => "a half turn, as in most papers",
                Symmetry::Quarter => "a quarter turn; square grids",
                Symmetry::LeftRight => "mirrored side to side",
                Symmetry::UpDown => "mirrored top to bottom",
                Symmetry::Diagonal => "mirrored corner to corner; square grids",
            };
            Item::new(symmetry.name(), move |editor| editor.set_symmetry(symmetry)).detail(detail)
        };
        let menu = Menu::filtered("Symmetry", Symmetry::ALL.map(item).into());
        self.show(menu.starting_at(self.puzzle.symmetry().name()));
    }

    fn set_symmetry(&mut self, symmetry: Symmetry) {
        if !symmetry.suits(self.grid().size()) {
            return self.complain(format!(
                "A grid must be square for {symmetry} symmetry, and this one is {}.",
                self.grid().size()
            ));
        }
        self.change("change of symmetry", |puzzle| puzzle.set_symmetry(symmetry));
        if !symmetry.holds_in(self.grid()) {
            self.inform(format!("New toggles follow {symmetry} symmetry; the squares already there do not."));
        }
    }

    pub(super) fn switch_numbering(&mut self) {
        let numbering = self.puzzle.numbering().other();
        self.change("change of numbering", |puzzle| puzzle.set_numbering(numbering));
        self.inform(match numbering {
            Numbering::Simple => {
                "Simple numbering: every white square with no white above it or to its left."
            }
            Numbering::Standard => "Standard numbering: only squares that start an entry, as publishers do.",
        });
    }
}
