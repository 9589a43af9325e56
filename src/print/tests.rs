//! Layouts are tested on their shapes, and media on their bytes.

use std::path::Path;

use base64::Engine;
use fastrand::Rng;
use skrifa::{FontRef, MetadataProvider};
use strum::VariantArray;

use super::content::starters;
use super::shape::{Cap, Ink, Point, Shape, Text};
use super::*;
use crate::limits::Limits;
use crate::make::{class_set, crisscross};
use crate::puzzle::{
    Clue, Direction, Grid, Numbering, Position, Size, SourceList, Spelling, Square, Term, WordSearch,
    arbitrary,
};

fn document(puzzle: &Puzzle, settings: &Settings) -> Document {
    page::lay_out(std::slice::from_ref(puzzle), settings, &Fonts::new(&[]).unwrap())
}

fn render(puzzle: &Puzzle, medium: Medium, settings: &Settings) -> Result<Printout, PrintError> {
    super::render(std::slice::from_ref(puzzle), medium, settings)
}

fn in_layout(layout: Layout) -> Settings {
    Settings { layout, ..Settings::default() }
}

fn contents(document: &Document) -> Vec<&str> {
    document.texts().map(|text| text.content.as_str()).collect()
}

fn clued(grid: Grid, mut clue: impl FnMut() -> String) -> Puzzle {
    let mut puzzle = Puzzle::new(grid, Numbering::Standard);
    let labeling = puzzle.label();
    puzzle.edit_clues(|clues| {
        labeling.all_entries().for_each(|entry| clues.set(entry.span(), Clue::new(clue())))
    });
    puzzle
}

/// A filled grid about as dense in entries as a published one, with clues of up to `most_words` words.
fn sample(cols: usize, rows: usize, most_words: usize) -> Puzzle {
    let square =
        |at: Position| if (at.row + at.col) % 7 == 4 { Square::BLACK } else { Square::with_text("Q") };
    let mut random = Rng::with_seed(7);
    let words = ["of", "the", "river", "capital", "opera", "perhaps", "{/Hamlet/}", "kitchen"];
    let clue = || {
        (0..random.usize(1..=most_words))
            .map(|_| words[random.usize(..words.len())])
            .collect::<Vec<_>>()
            .join(" ")
    };
    let mut puzzle = clued(Grid::from_fn(Size::new(cols, rows).unwrap(), square), clue);
    puzzle.details_mut().title = "Sample".to_owned();
    puzzle.details_mut().author = "The Setter".to_owned();
    puzzle
}

/// No text leaves the printable part of the page, or runs into other text.
#[track_caller]
fn assert_tidy(document: &Document) {
    let fonts = Fonts::new(&[]).unwrap();
    let (width, height) = document.paper.size();
    let bounds = |shape: &Shape| match shape {
        Shape::Text(Text { at, size, emphasis, content }) => {
            Some([at.x, at.y - 0.7 * size, at.x + fonts.width(content, *emphasis) * size, at.y])
        }
        _ => None,
    };
    for page in &document.pages {
        let mut boxes: Vec<_> = page.iter().filter_map(bounds).collect();
        boxes.sort_by(|one, other| one[1].total_cmp(&other[1]));
        for (index, &[left, top, right, bottom]) in boxes.iter().enumerate() {
            assert!(
                left > 35.0 && top > 35.0 && right < width - 35.0 && bottom < height - 35.0,
                "{:?}",
                boxes[index]
            );
            for other in boxes[index + 1..].iter().take_while(|other| other[1] < bottom) {
                assert!(other[0].max(left) > other[2].min(right) - 0.5, "{:?} meets {other:?}", boxes[index]);
            }
        }
    }
}

#[test]
fn a_daily_puzzle_fits_one_page_even_with_long_clues() {
    for &paper in Paper::VARIANTS {
        for most_words in [5, 16] {
            let document = document(&sample(15, 15, most_words), &Settings { paper, ..Settings::default() });
            assert_eq!(document.pages.len(), 1);
            assert_tidy(&document);
        }
    }
}

#[test]
fn a_sunday_puzzle_turns_the_page_rather_than_shrink() {
    let document = document(&sample(21, 21, 8), &Settings::default());
    assert_eq!(document.pages.len(), 2);
    assert!(document.texts().filter(|text| text.content.contains("river")).all(|text| text.size >= 9.0));
    assert_tidy(&document);
}

#[test]
fn a_heading_always_has_a_clue_under_it() {
    for rows in 8..20 {
        let document = document(&sample(13, rows, 7), &Settings::default());
        let texts: Vec<_> = document.texts().collect();
        let down = texts.iter().position(|text| text.content == "DOWN").unwrap();
        let (heading, first) = (texts[down].at, texts[down + 1].at);
        assert!((5.0..30.0).contains(&(first.y - heading.y)) && (first.x - heading.x).abs() < 20.0);
    }
}

#[test]
fn very_long_text_is_never_cut() {
    let mut puzzle = clued(Grid::sketch("AB/CD"), || "ж".repeat(3000) + &" жж".repeat(1000));
    let details = puzzle.details_mut();
    for field in [&mut details.title, &mut details.notes, &mut details.copyright] {
        *field = "ж".repeat(4000);
    }
    for layout in [Layout::Puzzle, Layout::Manuscript] {
        let document = document(&puzzle, &in_layout(layout));
        assert_eq!(contents(&document).concat().matches('ж').count(), 4 * 5000 + 3 * 4000);
        assert_tidy(&document);
    }
}

#[test]
fn a_huge_grid_is_printed_in_legible_parts() {
    let grid = Grid::from_fn(Size::new(255, 50).unwrap(), |_| Square::with_text("Q"));
    let document = document(&Puzzle::new(grid, Numbering::Standard), &in_layout(Layout::Key));
    let letters = document.texts().filter(|text| text.content == "Q" && text.size > 8.0);
    assert_eq!(letters.count(), 255 * 50);
    assert!(contents(&document).contains(&"Rows 26–50, columns 225–255"));
    assert_tidy(&document);
}

#[test]
fn the_solvers_copy_is_the_same_whatever_the_answers() {
    let puzzle = sample(5, 5, 4);
    let mut other = puzzle.clone();
    other.edit_grid(|grid| grid.size().positions().for_each(|at| grid[at].set_text("ЖУК")));
    for &medium in Medium::VARIANTS {
        let [one, two] =
            [&puzzle, &other].map(|puzzle| render(puzzle, medium, &Settings::default()).unwrap().bytes);
        assert!(one == two, "{medium:?}");
    }
}

#[test]
fn a_manuscript_has_the_name_on_every_page_and_answers_beside_double_spaced_clues() {
    let document = document(&sample(15, 15, 3), &in_layout(Layout::Manuscript));
    assert!(document.pages.len() > 2);
    for page in &document.pages {
        assert!(matches!(&page[0], Shape::Text(text) if text.content.starts_with("The Setter")));
    }
    let texts: Vec<_> = document.texts().skip_while(|text| text.content != "ACROSS").collect();
    let answers: Vec<_> = texts.iter().filter(|text| text.content.starts_with('Q')).collect();
    assert_eq!((texts[1].content.as_str(), answers[0].content.as_str()), ("1", "QQQQ"));
    assert_eq!(texts[1].at.y, answers[0].at.y);
    assert!(answers[1].at.y - answers[0].at.y >= 2.0 * answers[0].size);
}

#[test]
fn linked_entries_share_a_clue_and_a_place_in_the_word_bank() {
    let mut puzzle = clued(Grid::sketch("ICE_É/____T/CREAM"), || "Something".to_owned());
    let spans: Vec<_> = puzzle.label().all_entries().map(|entry| entry.span()).collect();
    puzzle.edit_clues(|clues| {
        clues.set(
            spans[0],
            Clue { enumeration: "3,5".to_owned(), linked: vec![spans[1]], ..Clue::new("Treat") },
        );
        clues.set(spans[1], Clue::default());
        clues.set(spans[2], Clue { enumeration: "2,2".to_owned(), ..Clue::new("Miscounted") });
    });
    let document = document(&puzzle, &Settings { word_bank: true, ..Settings::default() });
    let printed = contents(&document).join("|");
    assert!(printed.contains("ACROSS|1|& 3-Across |Treat (3,5)|3|See 1-Across|DOWN"), "{printed}");
    assert!(printed.ends_with("WORD BANK|ÉTM|ICE CREAM"), "{printed}");
    assert_eq!(document.warnings, []);
}

#[test]
fn marks_are_drawn_and_voids_are_not() {
    let mut grid = Grid::sketch("..#/___");
    grid[Position::new(0, 0)].set_shaded(true);
    grid[Position::new(0, 1)].set_circled(true);
    grid.set_bar(Position::new(0, 0), Direction::Across, true);
    let document =
        document(&Puzzle::new(grid, Numbering::Standard), &Settings { grey: true, ..Settings::default() });
    let (mut inks, mut rings, mut lines) = (Vec::new(), 0, Vec::new());
    for shape in &document.pages[0] {
        match *shape {
            Shape::Rectangle { ink, .. } => inks.push(ink),
            Shape::Ring { .. } => rings += 1,
            Shape::Line { to, thickness, .. } => lines.push((to.y, thickness)),
            Shape::Text(_) => {}
        }
    }
    assert_eq!((inks, rings), (vec![Ink(218), Ink(150)], 1));
    // Left, bar, inner, right, top and bottom, all around the first row.
    assert_eq!(lines, [(90.0, 1.6), (90.0, 4.0), (90.0, 0.5), (90.0, 1.6), (36.0, 1.6), (90.0, 1.6)]);
}

#[test]
fn any_puzzle_prints_tidily_as_well_formed_svg() {
    let mut random = Rng::with_seed(4);
    let fonts = Fonts::new(&[]).unwrap();
    for round in 0..45 {
        let settings = Settings { word_bank: true, ..in_layout(Layout::VARIANTS[round % 3]) };
        let document = page::lay_out(&[arbitrary::puzzle(&mut random)], &settings, &fonts);
        assert_tidy(&document);
        let expected = contents(&document).concat();
        let svg = String::from_utf8(finish(document, Medium::Svg, &fonts).unwrap().bytes).unwrap();
        let svg = roxmltree::Document::parse(&svg).unwrap();
        let texts = svg.descendants().filter(|node| node.has_tag_name("text"));
        assert_eq!(texts.filter_map(|node| node.text()).collect::<String>(), expected);
    }
}

#[test]
fn a_web_page_embeds_a_font_that_maps_just_its_characters() {
    let printout =
        render(&clued(Grid::sketch("AB"), || "Tóж".to_owned()), Medium::Html, &Settings::default());
    let html = String::from_utf8(printout.unwrap().bytes).unwrap();
    let data = html.split("base64,").nth(1).unwrap().split(')').next().unwrap();
    let bytes = base64::engine::general_purpose::STANDARD.decode(data).unwrap();
    let mapped =
        FontRef::new(&bytes).unwrap().charmap().mappings().filter_map(|(code, _)| char::from_u32(code));
    assert_eq!(mapped.collect::<String>(), "1Tóж");
}

#[test]
fn text_is_kerned() {
    let fonts = Fonts::new(&[]).unwrap();
    let width = |text| fonts.width(text, Default::default());
    assert!(width("AV") < width("A") + width("V") - 0.02);
}

#[test]
fn a_round_line_keeps_its_caps() {
    let (from, to) = (Point::new(50.0, 50.0), Point::new(90.0, 90.0));
    let mut document = document(&sample(2, 2, 1), &Settings::default());
    document.pages = vec![vec![Shape::Line { from, to, thickness: 14.0, ink: Ink::BLACK, cap: Cap::Round }]];
    let svg = finish(document, Medium::Svg, &Fonts::new(&[]).unwrap()).unwrap().bytes;
    assert!(String::from_utf8(svg).unwrap().contains(r#"stroke-width="14" stroke-linecap="round""#));
}

#[test]
fn a_damaged_font_is_used_or_refused_without_a_panic() {
    let fonts = Fonts::new(&[]).unwrap();
    let puzzle = clued(Grid::sketch("AB"), || "Téa To".to_owned());
    let usage = fonts.usage(&document(&puzzle, &Settings::default()));
    let whole = font::web::font(&fonts.faces[0], &usage.faces[&0]).unwrap();
    let mut random = Rng::with_seed(2);
    let mut refused = 0;
    for round in 0..120 {
        let mut bytes = whole.clone();
        for _ in 0..8 {
            bytes[random.usize(..if round % 3 == 0 { 250 } else { whole.len() })] = random.u8(..);
        }
        let settings =
            Settings { fonts: vec![FontFile::new(Path::new("bad.ttf"), bytes)], ..Settings::default() };
        if let Err(error) = render(&puzzle, Medium::VARIANTS[round % 2], &settings) {
            assert!(error.to_string().starts_with("bad.ttf: "));
            refused += 1;
        }
    }
    assert!((1..120).contains(&refused));
}

fn word_search(sketch: &str, words: &[&str], message: &str) -> Puzzle {
    let words = words.iter().map(|&word| word.to_owned()).collect();
    let search = WordSearch { words, wrap: true, message: message.to_owned(), ..WordSearch::default() };
    search.into_puzzle(Grid::sketch(sketch))
}

#[test]
fn a_worksheet_lists_only_the_words_in_the_grid_and_keeps_the_secret() {
    let puzzle = word_search("ATHC/IDOG/_XX_", &["Cat", "DOG", "emu"], "Hi!");
    let sheet = document(&puzzle, &Settings::default());
    let text = contents(&sheet).join("|");
    assert!(
        ["Name", "wrap around", "|Cat|DOG|", "___\u{a0}___\u{a0}!"].iter().all(|part| text.contains(part)),
        "{text}"
    );
    assert!(!text.contains("EMU") && !text.contains("HI"), "{text}");
    assert_eq!(sheet.warnings, [Warning::MissingWords(vec!["emu".to_owned()])]);
    let key = document(&puzzle, &Settings { lower_case: true, ..in_layout(Layout::Key) });
    assert!(contents(&key).join("|").contains("a|t|h|c|i|d|o|g|x|x|WORD BANK|Cat|dog|SECRET MESSAGE|Hi!"));
    assert_eq!(
        render(&puzzle, Medium::Pdf, &in_layout(Layout::Manuscript)).unwrap_err(),
        PrintError::NoManuscript
    );
}

#[test]
fn only_the_key_outlines_words_and_a_wrapped_one_in_two_open_pieces() {
    let pieces = |sketch, layout| {
        let document = document(&word_search(sketch, &["cat"], ""), &in_layout(layout));
        document.pages[0].iter().filter(|shape| matches!(shape, Shape::Line { cap: Cap::Round, .. })).count()
    };
    assert_eq!(pieces("CATX", Layout::Puzzle), 0);
    // The same two round ends, and two more sides.
    assert_eq!(pieces("ATXC", Layout::Key), pieces("CATX", Layout::Key) + 2);
}

#[test]
fn word_searches_of_any_size_stay_tidy() {
    for (side, count) in [(1, 1), (15, 30), (30, 300), (70, 5)] {
        let sketch = vec!["W".repeat(side); side].join("/");
        let mut puzzle = word_search(&sketch, &[], &"w".repeat(side));
        let words: Vec<_> = (0..count).map(|number| format!("{number:03}")).collect();
        let digits = words.concat();
        puzzle.edit_grid(|grid| {
            let places = grid.size().positions().skip(side);
            places.zip(digits.chars()).for_each(|(at, digit)| grid[at].set_text(&digit.to_string()));
        });
        puzzle.set_word_search(WordSearch { words, ..puzzle.word_search().unwrap().clone() });
        for layout in [Layout::Puzzle, Layout::Key] {
            assert_tidy(&document(&puzzle, &in_layout(layout)));
        }
    }
}

#[test]
fn a_free_form_worksheet_has_a_name_line_and_greys_only_an_enclosed_void() {
    let mut puzzle = clued(Grid::sketch("CAT__/O_O__/WETLY"), || "Clue".to_owned());
    assert!(!contents(&document(&puzzle, &Settings::default())).contains(&"Name"));
    puzzle.rules = Some("free".to_owned());
    let sheet = document(&puzzle, &Settings::default());
    assert!(contents(&sheet).contains(&"Name"));
    assert_eq!(sheet.pages[0].iter().filter(|shape| matches!(shape, Shape::Rectangle { .. })).count(), 1);
}

fn crisscross(list: &str, language: &str) -> Puzzle {
    let term = |item: &str| {
        let (word, clue) = item.split_once(':').unwrap_or((item, ""));
        Term { word: word.to_owned(), clue: clue.to_owned() }
    };
    let list = SourceList { terms: list.split(',').map(term).collect(), ..SourceList::default() };
    let spelling = Spelling::default().in_language(language.parse().ok());
    crisscross::make(&list, &spelling, Limits::NONE).puzzle.unwrap()
}

#[test]
fn a_worksheet_is_in_its_language_with_its_words_as_written_and_large() {
    let puzzle = crisscross("Straße:Weg,Käse:Aus Milch,geht's:Wie ___?", "de");
    let sheet = document(&puzzle, &Settings { word_bank: true, ..Settings::default() });
    let text = contents(&sheet).join("|");
    assert!(text.starts_with("Name|Datum|") && text.contains("WAAGERECHT"), "{text}");
    assert!(text.ends_with("WÖRTER|geht's|Käse|Straße"), "{text}");
    assert_eq!(sheet.texts().last().unwrap().size, 16.0);
    let french = document(&puzzle, &Settings { language: "fr".parse().ok(), ..Settings::default() });
    assert!(contents(&french).contains(&"VERTICALEMENT"));
}

#[test]
fn versions_are_lettered_and_their_keys_follow_them_all() {
    let set = class_set::make(&crisscross("cat:A,cow:B,tot:C", ""), 2, Limits::NONE).unwrap();
    let settings = Settings { with_key: true, ..Settings::default() };
    let document = page::lay_out(&set, &settings, &Fonts::new(&[]).unwrap());
    let titles: Vec<_> = contents(&document).into_iter().filter(|text| text.starts_with("Version")).collect();
    assert_eq!(titles, ["Version A", "Version B", "Version A: Solution", "Version B: Solution"]);
    assert_eq!(document.pages.len(), 4);
}

#[test]
fn starter_letters_leave_one_way_to_fit_the_words() {
    // Lengths say nothing here, and the words could also be written with rows as columns.
    let puzzle = Puzzle::new(Grid::sketch("CAT/O_O/TIC"), Numbering::Standard);
    let settings = Settings { word_bank: true, ..Settings::default() };
    let fonts = Fonts::new(&[]).unwrap();
    let given = starters(&Job::new(&puzzle, &settings, &fonts));
    let turned = |at: &Position| puzzle.grid()[Position::new(at.col, at.row)].text();
    assert!(given.iter().any(|at| turned(at) != puzzle.grid()[*at].text()) && given.len() <= 4, "{given:?}");

    let sheet = document(&crisscross("apple,pear,ice cream", ""), &Settings::default());
    let text = contents(&sheet).join("|");
    assert!(text.ends_with("given.|I|M|WORD BANK|apple|ice cream|pear"), "{text}");
    assert_eq!(sheet.warnings, []);
}

fn cryptic() -> Puzzle {
    let mut puzzle = clued(Grid::sketch("RAINCHECK/O#######N/WATERFALL"), || "Other (3)".to_owned());
    let spans: Vec<_> = puzzle.label().all_entries().map(|entry| entry.span()).collect();
    puzzle.edit_clues(|clues| {
        clues.set(spans[0], Clue { annotation: "RAIN + CHECK".into(), ..Clue::new("{=Delay=} in showers") });
        clues.set(spans[1], Clue::default());
        clues.set(spans[2], Clue { linked: vec![spans[1]], ..Clue::new("Both") });
    });
    puzzle
}

#[test]
fn british_rules_supply_enumerations_and_name_linked_entries_by_number() {
    let sheet = document(&cryptic(), &Settings { british: true, ..Settings::default() });
    let text = contents(&sheet).join("|");
    let expected = "ACROSS|1|Delay in showers (4,5)|3|See 1-Down|DOWN|1|,3 |Both (3,9)|2|Other (3)";
    assert!(text.ends_with(expected), "{text}");
    assert_tidy(&sheet);
}

#[test]
fn only_the_key_shows_a_definition_and_an_annotation() {
    let key = document(&cryptic(), &in_layout(Layout::Key));
    assert!(contents(&key).join("|").contains("1|Delay| in showers|RAINCHECK|  |RAIN + CHECK"));
    let is_definition = |shape: &Shape| matches!(shape, Shape::Text(text) if text.content == "Delay");
    let definition = key.pages[0].iter().position(is_definition).unwrap();
    assert!(matches!(key.pages[0][definition + 1], Shape::Line { .. }));
    assert!(!contents(&document(&cryptic(), &Settings::default())).concat().contains("RAIN"));
}

#[test]
fn a_word_search_can_list_clues_and_its_key_answers_them() {
    let mut puzzle = word_search("ATHC/IDOG", &["cat", "dog"], "");
    let clues = [("dog".to_owned(), "Barker".to_owned())].into();
    puzzle.set_word_search(WordSearch { clues, ..puzzle.word_search().unwrap().clone() });
    let both = document(&puzzle, &Settings { clues: true, with_key: true, ..Settings::default() });
    let text = contents(&both).join("|");
    assert!(text.contains("CLUES|1  |cat|2  |Barker (3)|Word search: Solution"), "{text}");
    assert!(text.ends_with("Barker (3)|  dog"), "{text}");
    assert_eq!(both.warnings, [Warning::WordsWithoutClues(vec!["cat".to_owned()])]);
}

#[test]
fn a_playable_page_holds_no_answer_or_clue_as_text() {
    let play = in_layout(Layout::Play);
    let page = String::from_utf8(render(&cryptic(), Medium::Html, &play).unwrap().bytes).unwrap();
    assert!(page.contains("<title>Crossword</title>") && page.contains("data-puzzle=\""));
    assert!(["RAIN", "WATER", "showers", "src=", "href=\"h"].iter().all(|text| !page.contains(text)));
    assert_eq!(render(&cryptic(), Medium::Pdf, &play).unwrap_err(), PrintError::PlayIsOnePage);
    let empty = word_search("AB", &["cat"], "");
    assert_eq!(render(&empty, Medium::Html, &play).unwrap_err(), PrintError::NothingToPlay);
}
