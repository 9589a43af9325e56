//! What each command does. Every arm hands a function only the parts of the editor that it needs.

use super::commands::Command;
use super::palette;
use crate::editor::assist::{
    alternatives, autofill, designing, flaws, list_choice, lists, picking, placing, surveying,
};
use crate::editor::crossword::{
    clipboard, cluing, findings, links, marks, moving, shape, squares, typing, versions, word_list,
};
use crate::editor::dialog::{Page, Picker, Topic};
use crate::editor::document::Document;
use crate::editor::files::{leaving, opening, printing, restore, saving};
use crate::editor::message::Message;
use crate::editor::mode::Mode;
use crate::editor::reference::{drafting, panel};
use crate::editor::solving::commands as solving;
use crate::editor::state::{Dialog, Editor, Item, Menu, Request, Response};
use crate::editor::word_search::{making, options, words};
use crate::editor::{details, new};
use crate::puzzle::Direction::{Across, Down};
use crate::puzzle::Reshape;
use crate::store::config::ThemeName;

/// Rows or clues moved by PageUp and PageDown.
const PAGE: isize = 10;

#[expect(clippy::unit_arg, reason = "a command with nothing to say converts as the others do")]
pub(in crate::editor) fn run(editor: &mut Editor, command: Command) -> Response {
    if command != Command::Redraw {
        editor.interrupt_dialogs();
    }
    let Editor { document, settings, assistant, gesture, .. } = editor;
    let appearance = &mut settings.appearance;
    let here = document.cursor().position;
    match command {
        Command::Toggle => squares::toggle(document).into(),
        Command::EraseBack => typing::erase_backwards(document).into(),
        Command::Erase => typing::erase(document).into(),
        Command::Undo => undo(document).into(),
        Command::Redo if editor.dialogs.reopen_dropped(document.revision()) => Response::Nothing,
        Command::Redo => redo(document).into(),
        Command::Details => details::edit(document, &settings.config).into(),
        Command::Symmetry => shape::choose_symmetry(document).into(),
        Command::Numbering => shape::switch_numbering(document).into(),
        Command::ClearEntry => typing::clear_entry(document).into(),
        Command::ClearLetters => typing::clear_letters(document).into(),
        Command::ClearGrid => squares::clear_grid(document).into(),

        Command::KeepVersion => versions::ask_for_name(document).into(),
        Command::Versions => versions::compare(editor).into(),

        Command::AddWords => words::ask_for_words().into(),
        Command::EditWord => editor.in_word_search(words::edit_word),
        Command::RemoveWord => editor.in_word_search(words::remove_word),
        Command::NextWord => editor.in_word_search(words::next_word),
        Command::PreviousWord => editor.in_word_search(words::previous_word),
        Command::Reshuffle => editor.in_word_search(making::reshuffle),
        Command::Options => editor.in_word_search(options::choose_option),
        Command::MakeRoom => editor.in_word_search(making::make_room),
        Command::ToggleShape => editor.in_word_search(making::toggle_in_shape),
        Command::Directions => options::choose_directions(document).into(),
        Command::Wrap => editor.in_word_search(options::switch_wrap),
        Command::Outline => options::choose_outline(document).into(),
        Command::SearchSize => options::ask_for_size(document).into(),
        Command::Message => options::ask_for_secret(document).into(),

        Command::WordListAdd => word_list::ask_for_words().into(),
        Command::WordListEdit => word_list::edit_word(editor).into(),
        Command::WordListRemove => word_list::remove_word(editor).into(),
        Command::WordListReshuffle => word_list::reshuffle(editor).into(),

        Command::Save => saving::save(editor),
        Command::SaveAs => saving::save_as(document).into(),
        Command::Open => opening::open(editor),
        Command::New => new::menu::open(editor),
        Command::Design => leaving::after_unsaved_work(editor, "starting a new puzzle", new::theme::form),
        Command::Export => saving::choose_export().into(),
        Command::Print => printing::choose_printout(document, &settings.config).into(),
        Command::Restore => restore::choose(document),
        Command::Suspend => request(editor, Request::Suspend),
        Command::Quit => leaving::quit(editor),

        Command::Fill => autofill::fill(document, &mut editor.mode).into(),
        Command::FillRegion => autofill::fill_around_cursor(document, &mut editor.mode).into(),
        Command::PickWord => picking::open(document, &mut editor.mode, assistant).into(),
        Command::FindWords => Dialog::Picker(Picker::default()).into(),
        Command::Tightest => surveying::go_to_tightest(document, assistant).into(),
        Command::Repair => designing::browse_repairs(editor).into(),
        Command::Complete => designing::complete_blocks(editor).into(),
        Command::ListFills => alternatives::list(editor).into(),
        Command::NextWeak => flaws::visit_next(editor).into(),
        Command::PreferredWords => list_choice::ask_for_preferred(document).into(),
        Command::WordLists => list_choice::menu(editor).into(),
        Command::MinScore => list_choice::ask_for_minimum(&settings.config).into(),
        Command::Language => list_choice::choose_language(document).into(),
        Command::ScoreWord => lists::ask_for_score(editor).into(),
        Command::BanWord => lists::ask_what_to_ban(editor).into(),
        Command::BanWordHere => lists::ask_what_to_ban_here(editor).into(),
        Command::UnbanWordHere => lists::choose_ban_to_lift(document).into(),
        Command::ForgetWord => lists::ask_what_to_forget(editor).into(),
        Command::Suggestions => surveying::switch_suggestions(editor).into(),

        Command::FillAccept => autofill::accept(document, &mut editor.mode, assistant).into(),
        Command::FillDrop => autofill::drop(&mut editor.mode).into(),
        Command::FillAgain => autofill::fill_differently(&mut editor.mode).into(),
        Command::FillEarlier => autofill::step_through_fills(&mut editor.mode, -1).into(),
        Command::FillLater => autofill::step_through_fills(&mut editor.mode, 1).into(),
        Command::FillBan => autofill::ban_and_refill(editor).into(),

        Command::EditClue | Command::ListEdit => cluing::edit_clue(document).into(),
        Command::ClueList | Command::ListClose => switch_clue_list(document, &mut editor.mode).into(),
        Command::NextUnclued | Command::ListUnclued => cluing::next_unclued(document).into(),
        Command::Link => links::ask_for_links(document).into(),
        Command::WordLengths => placing::give_word_lengths(document, assistant.lexicon()).into(),
        Command::Annotate => cluing::annotate(document).into(),
        Command::DraftClues => drafting::ask(document, &mut editor.reference).into(),
        Command::KeepDrafts => drafting::keep_all(document).into(),
        Command::ReferencePanel => panel::switch(&mut editor.reference).into(),
        // The open dialog takes these; see `dialogs::obey`.
        Command::ReferenceTab
        | Command::ReferenceDown
        | Command::ReferenceUp
        | Command::ReferenceCopy
        | Command::MarkDefinition
        | Command::SwitchAnnotation => Response::Nothing,
        Command::DeleteClue | Command::ListDelete => cluing::delete_clue(document).into(),
        Command::UseDetachedClue => cluing::choose_detached_clue(document).into(),
        Command::DeleteDetachedClue => cluing::choose_clue_to_discard(document).into(),
        Command::ListUp => cluing::step_in_list(document, -1).into(),
        Command::ListDown => cluing::step_in_list(document, 1).into(),
        Command::ListPageUp => cluing::step_in_list(document, -PAGE).into(),
        Command::ListPageDown => cluing::step_in_list(document, PAGE).into(),

        Command::TestSolve => solving::test_solve(editor).into(),
        Command::Check => solving::choose_check().into(),
        Command::Reveal => solving::choose_reveal().into(),
        Command::FlagClue => editor.in_solving(solving::switch_flag),
        Command::SolveAgain => solving::ask_to_start_again().into(),
        Command::StopSolving => solving::stop(editor).into(),

        Command::Rebus => marks::ask_for_rebus(document).into(),
        Command::Circle => marks::switch_circles(document).into(),
        Command::Shade => marks::switch_shading(document).into(),
        Command::BarRight => marks::switch_bar(document, Across).into(),
        Command::BarBelow => marks::switch_bar(document, Down).into(),
        Command::Void => squares::switch_void(document).into(),
        Command::Lock => marks::switch_lock(document).into(),

        Command::Findings => {
            editor.reference.wants_past = true;
            findings::list(editor).into()
        }
        Command::LiveChecks => findings::switch_live_checks(editor).into(),
        Command::NextFinding => findings::next(document).into(),
        Command::Statistics => Dialog::Page(Page::new(Topic::Statistics)).into(),
        Command::Rules => findings::choose_profile(document).into(),

        Command::SelectLeft => document.extend_selection(Across, -1).into(),
        Command::SelectRight => document.extend_selection(Across, 1).into(),
        Command::SelectUp => document.extend_selection(Down, -1).into(),
        Command::SelectDown => document.extend_selection(Down, 1).into(),
        Command::SelectAll => document.select_all().into(),
        Command::Copy => clipboard::copy(document, &mut editor.clipboard).into(),
        Command::Cut => clipboard::cut(document, &mut editor.clipboard).into(),
        Command::Paste => clipboard::paste(document, editor.clipboard.as_ref()).into(),
        Command::ShiftLeft => clipboard::shift(document, gesture, Across, false).into(),
        Command::ShiftRight => clipboard::shift(document, gesture, Across, true).into(),
        Command::ShiftUp => clipboard::shift(document, gesture, Down, false).into(),
        Command::ShiftDown => clipboard::shift(document, gesture, Down, true).into(),

        Command::Left => moving::step(document, &editor.mode, Across, -1).into(),
        Command::Right => moving::step(document, &editor.mode, Across, 1).into(),
        Command::Up => moving::step(document, &editor.mode, Down, -1).into(),
        Command::Down => moving::step(document, &editor.mode, Down, 1).into(),
        Command::Turn | Command::FillTurn | Command::SolveTurn | Command::WordListTurn => {
            document.turn().into()
        }
        Command::NextEntry => moving::next_entry(document).into(),
        Command::PreviousEntry => moving::previous_entry(document).into(),
        Command::EntryStart => moving::go_to_entry_start(document).into(),
        Command::EntryEnd => moving::go_to_entry_end(document).into(),
        Command::PageUp => moving::step(document, &editor.mode, Down, -PAGE).into(),
        Command::PageDown => moving::step(document, &editor.mode, Down, PAGE).into(),
        Command::GoTo => moving::ask_where_to_go().into(),

        Command::Resize => shape::ask_for_size(document).into(),
        Command::InsertRowAbove => shape::reshape(document, Reshape::InsertRow(here.row)).into(),
        Command::InsertRowBelow => shape::reshape(document, Reshape::InsertRow(here.row + 1)).into(),
        Command::InsertColumnLeft => shape::reshape(document, Reshape::InsertColumn(here.col)).into(),
        Command::InsertColumnRight => shape::reshape(document, Reshape::InsertColumn(here.col + 1)).into(),
        Command::DeleteRow => shape::reshape(document, Reshape::DeleteRow(here.row)).into(),
        Command::DeleteColumn => shape::reshape(document, Reshape::DeleteColumn(here.col)).into(),
        Command::FlipLeftRight => shape::reshape(document, Reshape::FlipLeftRight).into(),
        Command::FlipUpDown => shape::reshape(document, Reshape::FlipUpDown).into(),
        Command::Transpose => shape::reshape(document, Reshape::Transpose).into(),

        Command::Palette => palette::open(editor, run).into(),
        Command::Help => Dialog::Page(Page::new(Topic::Help)).into(),
        Command::ZoomIn => appearance.zoom_by(1).into(),
        Command::ZoomOut => appearance.zoom_by(-1).into(),
        Command::ZoomFit => appearance.zoom_to_fit().into(),
        Command::Theme => choose_theme(appearance.theme).into(),
        Command::HideNumbers => appearance.switch_numbers().into(),
        Command::Ascii => appearance.switch_ascii().into(),
        Command::Redraw => request(editor, Request::Redraw),
        Command::Cancel => document.deselect().into(),
    }
}

fn undo(document: &mut Document) -> Message {
    Message::info(document.undo().map_or("Nothing to undo.".to_owned(), |edit| format!("Undid the {edit}.")))
}

fn redo(document: &mut Document) -> Message {
    Message::info(document.redo().map_or("Nothing to redo.".to_owned(), |edit| format!("Redid the {edit}.")))
}

fn request(editor: &mut Editor, request: Request) -> Response {
    editor.request = Some(request);
    Response::Nothing
}

fn switch_clue_list(document: &mut Document, mode: &mut Mode) -> Result<(), Message> {
    mode.switch_clue_list();
    document.deselect();
    // The list always has a current row, so it cannot open on a black square.
    if document.face_nearest_entry().is_none() && matches!(mode, Mode::ClueList { .. }) {
        moving::next_entry(document)?;
    }
    Ok(())
}

fn choose_theme(current: ThemeName) -> Menu {
    let item =
        |theme: ThemeName| Item::new(theme.name(), move |editor| editor.settings.appearance.theme = theme);
    Menu::filtered("Theme", ThemeName::ALL.iter().copied().map(item).collect()).starting_at(current.name())
}
