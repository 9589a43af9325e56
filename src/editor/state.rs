//! What the editor consists of. These types refer to each other, so they are declared together.

use std::rc::Rc;

use super::assist::assistant::Assistant;
use super::dialog::{self, ClueDraft, Comparison, Form, Page, Picker, Prompt};
use super::document::Document;
use super::input::commands::{Command, ModeName};
use super::input::gesture::Gesture;
use super::jobs::{self, Job};
use super::message::Message;
use super::mode::Mode;
use super::reference::desk::Desk;
use super::settings::Settings;
use crate::puzzle::{Grid, Puzzle};

pub(crate) struct Editor {
    pub document: Document,
    pub mode: Mode,
    pub dialogs: Dialogs,
    /// Shown until the user's next key.
    pub message: Option<Message>,
    pub assistant: Assistant,
    pub reference: Desk,
    pub settings: Settings,
    pub(super) jobs: Jobs,
    pub(super) gesture: Gesture,
    pub(super) clipboard: Option<Grid>,
    pub(super) request: Option<Request>,
}

impl Editor {
    pub fn mode_name(&self) -> ModeName {
        self.mode.name(&self.document)
    }

    /// Whether `command` is worth mentioning now. Solving a file has no editor behind it.
    pub fn offers(&self, command: Command) -> bool {
        let needs_editor = matches!(command, Command::StopSolving | Command::FlagClue);
        let lacks_editor = matches!(&self.mode, Mode::Solving(solver) if !solver.is_test());
        command.applies_in(self.mode_name()) && !(needs_editor && lacks_editor)
    }
}

/// What only the terminal's owner can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Quit,
    Suspend,
    Redraw,
}

/// What a command has for the user when it is done.
#[must_use]
pub(crate) enum Response {
    Nothing,
    Message(Message),
    Dialog(Box<Dialog>),
}

/// A dialog, with what to do when it is answered.
pub(crate) enum Dialog {
    Menu(Menu),
    Question(Question),
    Prompt(Prompt, OnAnswer),
    Form(Form, OnSubmit),
    Clue(ClueDraft),
    Picker(Picker),
    Page(Page),
    Comparison(Comparison),
}

#[derive(Default)]
pub(crate) struct Dialogs {
    /// The last is on screen. One that holds typing waits beneath whatever interrupted it.
    pub(super) open: Vec<Dialog>,
    /// The dialog whose typing Esc dropped, and the document's revision then. Redo opens it again.
    pub(super) dropped: Option<(Dialog, u64)>,
    /// Forms that were closed unfinished. Each gets its text back when it is next opened.
    pub(super) unfinished: Vec<Form>,
}

/// What a row of a menu, or an answer to a question, does.
pub(crate) type Action = Rc<dyn Fn(&mut Editor) -> Response>;

/// Acts on a prompt's answer. An error says what is wrong with it, and keeps the prompt open.
pub(crate) type OnAnswer = Rc<dyn Fn(&mut Editor, &str) -> Result<Response, String>>;

pub(crate) enum OnSubmit {
    /// The fields are part of the puzzle, so a half-typed form can be saved with it.
    Edit(fn(&mut Puzzle, &[&str])),
    /// An error says what is wrong with the fields, and keeps the form open.
    Act(FormAction),
}

pub(crate) type FormAction = Rc<dyn Fn(&mut Editor, &[&str]) -> Result<Submitted, String>>;

pub(crate) enum Submitted {
    Done(Response),
    /// The form stays open until this job replies.
    Waiting(Job),
    /// The form stays open beneath this dialog, so cancelling that leads back to it.
    Over(Box<Dialog>),
}

pub(crate) type Item = dialog::Item<Action>;
pub(crate) type Menu = dialog::Menu<Action>;
pub(crate) type Question = dialog::Question<Action>;
pub(crate) type Jobs = jobs::Jobs<Editor>;
pub(crate) type Worker = jobs::Worker<Editor>;

impl From<()> for Response {
    fn from((): ()) -> Self {
        Self::Nothing
    }
}

impl From<Message> for Response {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<Dialog> for Response {
    fn from(dialog: Dialog) -> Self {
        Self::Dialog(Box::new(dialog))
    }
}

impl From<Menu> for Response {
    fn from(menu: Menu) -> Self {
        Dialog::Menu(menu).into()
    }
}

impl From<Question> for Response {
    fn from(question: Question) -> Self {
        Dialog::Question(question).into()
    }
}

impl<T: Into<Self>> From<Option<T>> for Response {
    fn from(response: Option<T>) -> Self {
        response.map_or(Self::Nothing, T::into)
    }
}

impl<T: Into<Self>> From<Result<T, Message>> for Response {
    fn from(outcome: Result<T, Message>) -> Self {
        outcome.map_or_else(Self::Message, T::into)
    }
}
