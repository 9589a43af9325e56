//! What layouts draw and media write. Lengths are in points, from the top left corner of the page.

use super::problem::Warning;
use super::settings::Paper;
use crate::puzzle::markup::Emphasis;

/// The thinnest line that every printer shows.
pub(super) const HAIRLINE: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

/// A shade of grey, from 0 for black to 255 for white.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ink(pub u8);

impl Ink {
    pub const BLACK: Self = Self(0);
    pub const SHADE: Self = Self(218);
    pub const WHITE: Self = Self(255);
}

/// How a line ends. Both reach half its thickness past the end point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cap {
    Square,
    Round,
}

/// Black text on one line, in one style.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Text {
    /// The left end of the baseline.
    pub at: Point,
    pub size: f32,
    pub emphasis: Emphasis,
    pub content: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shape {
    Rectangle { corner: Point, width: f32, height: f32, ink: Ink },
    Line { from: Point, to: Point, thickness: f32, ink: Ink, cap: Cap },
    Ring { centre: Point, radius: f32, thickness: f32, ink: Ink },
    Text(Text),
}

impl Shape {
    pub fn rule(from: Point, to: Point, thickness: f32) -> Self {
        Self::Line { from, to, thickness, ink: Ink::BLACK, cap: Cap::Square }
    }

    pub fn moved(mut self, right: f32, down: f32) -> Self {
        match &mut self {
            Self::Line { from, to, .. } => {
                *from = from.moved(right, down);
                *to = to.moved(right, down);
            }
            Self::Rectangle { corner: point, .. }
            | Self::Ring { centre: point, .. }
            | Self::Text(Text { at: point, .. }) => *point = point.moved(right, down),
        }
        self
    }
}

/// Shapes in the order that they are painted, which for text is also reading order.
pub(super) type Page = Vec<Shape>;

pub(super) struct Document {
    pub title: String,
    pub author: String,
    pub paper: Paper,
    pub pages: Vec<Page>,
    pub warnings: Vec<Warning>,
}

impl Document {
    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.pages.iter().flatten().filter_map(|shape| match shape {
            Shape::Text(text) => Some(text),
            _ => None,
        })
    }
}
