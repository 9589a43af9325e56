//! The publisher's checks, live: findings, the preview of a toggle, and the choice of profile.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use super::Editor;
use super::overlay::{Item, Menu, Overlay, Page};
use crate::puzzle::check::{self, Finding, Level, Preview, Profile};
use crate::puzzle::{Entry, Position, Span};
use crate::text::counted;

/// What is derived from the puzzle for the screen. It is worked out when first drawn, so a burst of edits pays once.
#[derive(Default)]
pub(super) struct Review {
    findings: OnceCell<Vec<Finding>>,
    link_heads: OnceCell<BTreeMap<Span, Entry>>,
}

impl Editor {
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn findings(&self) -> &[Finding] {
        self.review.findings.get_or_init(|| {
            let findings = check::findings(&self.puzzle, &self.labeling, &self.profile);
            check::merged(findings, self.assistant.suggestions.findings().to_vec())
        })
    }

    /// The entry whose clue `entry` continues, if it is linked to one.
    pub fn link_head(&self, entry: &Entry) -> Option<Entry> {
        self.review
            .link_heads
            .get_or_init(|| self.puzzle.clues().link_heads(&self.labeling))
            .get(&entry.span())
            .copied()
    }

    /// Findings that are faults, rather than work still to do.
    pub fn faults(&self) -> impl Iterator<Item = &Finding> {
        self.findings().iter().filter(|finding| !finding.is_unfinished())
    }

    /// "2 errors, 1 warning", or nothing.
    pub fn fault_summary(&self) -> String {
        let count =
            |level: Level| (self.faults().filter(|finding| finding.level == level).count(), level.name());
        let counts = [Level::Error, Level::Warning].map(count).into_iter().filter(|(count, _)| *count > 0);
        counts.map(|(count, noun)| counted(count, noun)).collect::<Vec<_>>().join(", ")
    }

    /// What toggling the cursor's square would do.
    pub fn toggle_preview(&self) -> Preview {
        let position = self.cursor.position;
        check::preview(self.grid(), &self.grid_with([position], &self.toggled(position)), &self.profile)
    }

    pub(super) fn next_finding(&mut self) {
        let count = self.findings().len();
        if count == 0 {
            return self.inform(format!("Nothing to report under the {} rules.", self.profile.name));
        }
        self.go_to_finding(self.last_finding.map_or(0, |last| (last + 1) % count));
    }

    fn go_to_finding(&mut self, index: usize) {
        let Some(finding) = self.findings().get(index).cloned() else { return };
        self.last_finding = Some(index);
        self.go_to_squares(&finding.squares);
        let text = format!("{}/{}  {}", index + 1, self.findings().len(), finding.message);
        if finding.is_unfinished() { self.inform(text) } else { self.complain(text) }
    }

    /// Goes to the first of `squares`, facing the second.
    pub(super) fn go_to_squares(&mut self, squares: &[Position]) {
        if let Some(&first) = squares.first() {
            self.move_to(first);
            let line = squares.get(1).and_then(|&second| Span::between(first, second));
            self.cursor.direction = line.map_or(self.cursor.direction, |line| line.direction);
        }
    }

    pub(super) fn list_findings(&mut self) {
        let item = |(index, finding): (usize, &Finding)| {
            let kind = if finding.is_unfinished() { "to do" } else { finding.level.name() };
            Item::new(format!("{kind:<8}{}", finding.message), move |editor| editor.go_to_finding(index))
                .alias(finding.rule.name())
        };
        let mut items: Vec<_> = self.findings().iter().enumerate().map(item).collect();
        let title = format!("{} under the {} rules", counted(items.len(), "finding"), self.profile.name);
        items.push(Item::new("Use other rules…", Self::choose_profile));
        items.push(Item::new("Statistics…", Self::open_statistics));
        self.show(Menu::filtered(title, items).placeholder("Type to search"));
    }

    pub(super) fn choose_profile(&mut self) {
        let catalog = &self.profiles.catalog;
        let item = |profile: Profile| {
            let name = profile.name.clone();
            Item::new(profile.name, move |editor| {
                editor.change("change of rules", |puzzle| puzzle.rules = Some(name.clone()))
            })
            .detail(profile.description)
        };
        let items = catalog.names().filter_map(|name| catalog.get(name).ok()).map(item).collect();
        self.show(Menu::filtered("Rules", items).starting_at(&self.profile.name));
    }

    pub(super) fn open_statistics(&mut self) {
        self.overlay = Some(Overlay::Page { page: Page::Statistics, scroll: 0 });
    }
}
