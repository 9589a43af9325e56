//! Commands on the grid as a whole: its size, orientation, symmetry and numbering rule.

use strum::VariantArray;

use crate::editor::dialog::Prompt;
use crate::editor::document::Document;
use crate::editor::message::Message;
use crate::editor::state::{Dialog, Item, Menu};
use crate::puzzle::{Numbering, Reshape, Size, Symmetry};

pub(crate) fn reshape(document: &mut Document, reshape: Reshape) -> Option<Message> {
    let mut reshaped = document.puzzle().clone();
    if let Err(error) = reshaped.reshape(reshape) {
        return Some(Message::problem(format!("{error}.")));
    }
    let cursor = document.cursor();
    let followed = reshape.destination(cursor.position, document.grid().size());
    let loses_symmetry = !document.puzzle().symmetry().suits(reshaped.grid().size());
    document.change("change of shape", |puzzle| *puzzle = reshaped);
    document.move_to(followed.unwrap_or(cursor.position));
    document.face(reshape.turn(cursor.direction));
    loses_symmetry.then(|| {
        let symmetry = document.puzzle().symmetry();
        Message::info(format!("The grid is no longer square, so its symmetry is now {symmetry}."))
    })
}

pub(crate) fn ask_for_size(document: &Document) -> Dialog {
    let advice =
        format!("Columns by rows (now {}). The right and bottom edges move.", document.grid().size());
    Prompt::new("Resize", advice).on_answer(|editor, typed| {
        let size = typed.parse::<Size>().map_err(|error| error.to_string())?;
        Ok(reshape(&mut editor.document, Reshape::Resize(size)))
    })
}

pub(crate) fn choose_symmetry(document: &Document) -> Menu {
    let item = |symmetry: Symmetry| {
        let detail = match symmetry {
            Symmetry::None => "each square on its own",
            Symmetry::Rotational => "a half turn, as in most papers",
            Symmetry::Quarter => "a quarter turn; square grids",
            Symmetry::LeftRight => "mirrored side to side",
            Symmetry::UpDown => "mirrored top to bottom",
            Symmetry::Diagonal => "mirrored corner to corner; square grids",
        };
        Item::new(symmetry.name(), move |editor| set_symmetry(&mut editor.document, symmetry)).detail(detail)
    };
    Menu::filtered("Symmetry", Symmetry::VARIANTS.iter().copied().map(item).collect())
        .starting_at(document.puzzle().symmetry().name())
}

fn set_symmetry(document: &mut Document, symmetry: Symmetry) -> Option<Message> {
    let size = document.grid().size();
    if !symmetry.suits(size) {
        return Some(Message::problem(format!(
            "A grid must be square for {symmetry} symmetry, and this one is {size}."
        )));
    }
    document.change("change of symmetry", |puzzle| puzzle.set_symmetry(symmetry));
    if symmetry.holds_in(document.grid()) {
        return None;
    }
    Some(Message::info(format!("New toggles follow {symmetry} symmetry; the squares already there do not.")))
}

pub(crate) fn switch_numbering(document: &mut Document) -> Message {
    let numbering = document.puzzle().numbering().other();
    document.change("change of numbering", |puzzle| puzzle.set_numbering(numbering));
    Message::info(match numbering {
        Numbering::Simple => "Simple numbering: every white square with no white above it or to its left.",
        Numbering::Standard => "Standard numbering: only squares that start an entry, as publishers do.",
    })
}
