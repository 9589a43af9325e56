use super::*;

/// The terms as `word=clue`, parted by `/`, and the notices.
fn sketch(text: &str, wanted: Wanted) -> (String, String) {
    let list = read(text, wanted).unwrap();
    let term = |term: &Term| format!("{}={}", term.word, term.clue).trim_end_matches('=').to_owned();
    (list.terms.iter().map(term).collect::<Vec<_>>().join("/"), list.notices.join("\n"))
}

#[test]
fn plain_lists_are_read_however_they_are_laid_out() {
    for text in [
        "cat\nice cream\nT-shirt\n",
        "\u{feff}  cat \r\n\r\nice  cream\rT-shirt",
        "cat, ice cream, T-shirt",
        "cat,\nice cream,\nT-shirt\n",
        "cat;ice cream;T-shirt;",
        "cat\tice cream\tT-shirt",
        "\"cat\"\n\"ice cream\"\n\"T-shirt\"",
        "[\"cat\", \"ice cream\", \"T-shirt\"]",
        "- cat\n* ice cream\n•T-shirt",
        "\u{f0b7}\tcat\n\u{f0b7}\tice cream\n\u{f0b7}\tT-shirt",
        "1. cat\n2) ice cream\n(3) T-shirt",
        "1.cat, 2.ice cream, 3.T-shirt",
        "1 cat\n2 ice cream\n3 T-shirt",
        "1 - cat\n2 - ice cream\n3 - T-shirt",
        "a. cat\nb. ice cream\nc. T-shirt",
        "1,cat\n2,ice cream\n3,T-shirt",
        "cat;50\nice cream;60\nT-shirt;25",
        ",,\n,cat,\n,ice cream,\n,T-shirt,\n,,",
    ] {
        for wanted in [Wanted::Words, Wanted::WordsAndClues] {
            assert_eq!(sketch(text, wanted), ("cat/ice cream/T-shirt".into(), String::new()), "{text:?}");
        }
    }
}

#[test]
fn clues_are_read_however_they_are_attached() {
    for text in [
        "cat: Small, furry pet\nкит: \"Whale\" in Russian",
        "1. **cat** - Small, furry pet\n2. **кит** — \"Whale\" in Russian",
        "1: cat = Small, furry pet\n2: кит = \"Whale\" in Russian",
        "cat     Small, furry pet\nкит     \"Whale\" in Russian",
        "cat (Small, furry pet)\nкит (\"Whale\" in Russian)",
        "cat\tSmall, furry pet\nкит\t\"Whale\" in Russian",
        "cat,\"Small,\nfurry pet\"\nкит, \"\"\"Whale\"\" in Russian\"",
        "cat,Small, furry pet\nкит,\"Whale\" in Russian",
        "sep=;\ncat;Small, furry pet\nкит;\"Whale\" in Russian",
        "Small, furry pet\tcat\n\"Whale\" in Russian\tкит",
        "Week 3,,\n,,\nNo.,Clue,Answer\n1,\"Small, furry pet\",cat\n2,\"Whale\" in Russian,кит",
        "| Word | Meaning |\n|---|---|\n| cat | Small, furry pet |\n| кит | \"Whale\" in Russian |",
    ] {
        let expected = "cat=Small, furry pet/кит=\"Whale\" in Russian";
        assert_eq!(sketch(text, Wanted::WordsAndClues).0, expected, "{text:?}");
    }
}

#[test]
fn a_heading_is_dropped_with_a_notice() {
    for (text, heading) in [
        ("Word\ncat\ndog", "Word"),
        ("Spelling words, week 3\n\ncat\ndog", "Spelling words"),
        ("Term\ncat\ndog", "Term"),
        ("Pets\n- cat\n- dog", "Pets"),
        ("cat\nBarkers:\ndog", "Barkers:"),
        ("# Pets, big and small\ncat\ndog", "Pets"),
        ("Our house pets\n\ncat\ndog", "Our house pets"),
        ("Rank;Palabra\n1;cat\n2;dog", "Palabra"),
        ("Pets: cat, dog, dog", "Pets"),
    ] {
        let (terms, notices) = sketch(text, Wanted::Words);
        assert_eq!(terms, "cat/dog", "{text:?}");
        assert!(notices.contains(heading), "{text:?}: {notices}");
    }
}

#[test]
fn words_that_only_resemble_headings_or_numbers_stay() {
    assert_eq!(sketch("answer\nword\nclue", Wanted::Words).0, "answer/word/clue");
    assert_eq!(sketch("front, back, side", Wanted::Words).0, "front/back/side");
    assert_eq!(sketch("7 dwarfs\nE. coli\n3.14\n1984", Wanted::Words).0, "7 dwarfs/E. coli/3.14/1984");
    assert_eq!(sketch("word,A unit of written language\ncat,A pet", Wanted::Words).0.matches('=').count(), 2);
}

#[test]
fn two_short_columns_are_read_as_the_caller_wants() {
    assert_eq!(sketch("gato,cat\nperro,dog", Wanted::Words).0, "gato/cat/perro/dog");
    assert_eq!(sketch("gato,cat\nperro,dog", Wanted::WordsAndClues).0, "gato=cat/perro=dog");
    assert_eq!(sketch("a,b,c\nd,e,f", Wanted::WordsAndClues).0, "a/b/c/d/e/f");
}

#[test]
fn one_line_may_differ_from_the_rest() {
    for text in ["cat: A pet\nox: A beast\nemu, A bird", "cat,A pet\nox,A beast\nemu - A bird"] {
        assert_eq!(sketch(text, Wanted::WordsAndClues).0, "cat=A pet/ox=A beast/emu=A bird");
    }
    let (terms, notices) = sketch("Paris\nRome\nWashington, DC", Wanted::Words);
    assert!(terms.ends_with("Washington/DC") && notices.contains("several words: line 3"), "{notices}");
    assert_eq!(sketch("Paris\n\"Washington, DC\"", Wanted::Words).0, "Paris/Washington, DC");
    assert_eq!(sketch("word,clue\n", Wanted::Words).0, "");
}

#[test]
fn whatever_is_left_out_is_named() {
    let (terms, notices) =
        sketch("word,level,clue\nIce cream,A1,\n?!,A2,Eh\nicecream,B1,Cold", Wanted::Words);
    assert_eq!(terms, "Ice cream=Cold");
    for part in ["not used: column 2", "line 3", "icecream (line 4)"] {
        assert!(notices.contains(part), "{notices}");
    }
    assert!(read(&"a".repeat(256), Wanted::Words).unwrap_err().to_string().starts_with("line 1: "));
}

#[test]
fn any_text_gives_spellable_words_or_an_error() {
    let pieces =
        ["a", "é", "1", ".", ",", "\"", "\n", "\t", " ", ":", "- ", "(", "word", "|", "#", "，", "•"];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let text: String = (0..random.usize(..14)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let terms = read(&text, Wanted::WordsAndClues).unwrap().terms;
        assert!(terms.iter().all(|term| !spelling::spelt(&term.word).is_empty()), "{text:?}");
    }
}
