use std::io::Write;

use super::*;
use crate::puzzle::spelling;

/// The terms as `word=clue`, parted by `/`, and all that the user is told.
fn told(list: Vocabulary) -> (String, String) {
    let term = |term: &Term| format!("{}={}", term.word, term.clue).trim_end_matches('=').to_owned();
    let lines: Vec<String> = list.summary.iter().map(Summary::to_string).chain(list.notices).collect();
    (list.terms.iter().map(term).collect::<Vec<_>>().join("/"), lines.join("\n"))
}

fn sketch(text: &str, request: impl Into<Request>) -> (String, String) {
    told(read(text, request).unwrap())
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/vocabulary/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A zip file of `members`, each a name and its content.
fn zipped(members: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in members {
        archive.start_file(*name, zip::write::SimpleFileOptions::DEFAULT).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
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
        "```text\ncat\nice\u{a0}cream\nT-shirt\n```",
        "1,cat\n2,ice cream\n3,T-shirt",
        "cat;50\nice cream;60\nT-shirt;25",
        ",,\n,cat,\n,ice cream,\n,T-shirt,\n,,",
    ] {
        for wanted in [Wanted::Words, Wanted::WordsAndClues] {
            let list = read(text, wanted).unwrap();
            assert_eq!(list.notices, [""; 0], "{text:?}");
            assert_eq!(told(list).0, "cat/ice cream/T-shirt", "{text:?}");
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
    for part in ["column 2 not used", "line 3", "icecream (line 4)"] {
        assert!(notices.contains(part), "{notices}");
    }
    assert!(read(&"a".repeat(256), Wanted::Words).unwrap_err().to_string().starts_with("line 1: "));
}

#[test]
fn a_plain_list_needs_no_summary() {
    for text in ["cat\ndog", "cat, dog, fox", "1. cat\n2. ice cream", "cat: Mouser\ndog - Barker"] {
        assert_eq!(sketch(text, Wanted::WordsAndClues).1, "", "{text:?}");
    }
}

#[test]
fn a_clue_of_one_word_shows_after_a_longer_answer() {
    for text in ["CAT feline\nDOG canine\nHORSE steed", "cat Feline\ndog Canine\nhorse Steed"] {
        let terms = read(text, Wanted::WordsAndClues).unwrap().terms;
        assert_eq!(
            terms.iter().map(|term| term.word.to_lowercase()).collect::<Vec<_>>(),
            ["cat", "dog", "horse"]
        );
    }
}

#[test]
fn saved_lists_are_read_as_their_authors_meant() {
    for (name, start, summary) in [
        (
            "header.csv",
            "horse=caballo/",
            "3 words from column 1, clues from column 2, heading skipped (\"English, Spanish\")",
        ),
        ("genxword-list.txt", "otter=A playful river mammal./", "5 words from the start of each line"),
        ("anki-plain.txt", "otter=River mammal/heron=", "3 words from column 1, clues from column 2"),
        (
            "kana-tags.tsv",
            "アイス=冷たいおやつです。/スイカ=",
            "4 words from column 1, clues from column 2, columns 3, 4 not used",
        ),
        ("maths.txt", "three=1 + 2/seven=3 + 4/eleven=5 + 6", ""),
        ("dates.csv", "hastings=1066/waterloo=1815/", "3 words from column 1, clues from column 2"),
        ("part-of-speech.txt", "cat=Small pet/parrot=", "3 words, notes beside the words left out"),
        ("rows-of-words.txt", "Otter/Heron/Trout/", "15 words parted by spaces"),
        ("apostrophe.csv", "o'clock=Three ___/couldn't=", "3 words from column 1"),
        ("articles.csv", "dog=der Hund/", "5 words from column 2, clues from column 1"),
        ("polish-latin2.csv", "łódź=Pływa po jeziorze/żółw=", "ISO-8859-2"),
    ] {
        let (terms, told) = told(read_file(&fixture(name), Wanted::WordsAndClues).unwrap());
        assert!(terms.to_lowercase().starts_with(&start.to_lowercase()), "{name}: {terms}");
        assert!(told.contains(summary), "{name}: {told}");
    }
}

#[test]
fn whatever_surrounds_words_and_clues_is_told_from_them() {
    for text in [
        "otter Small swimmer\nheron Tall bird",
        "River words\nOTTER small swimmer\nHERON tall bird",
        "Otter Small swimmer\nHeron Tall bird",
        "otter (n.) Small swimmer\nheron (n., pl. -s) Tall bird",
        "otter n. - Small swimmer\n(the) heron [ˈhɛrən] - Tall bird",
        "otter,noun,Small swimmer\nheron,n.,Tall bird",
        "otter\t/ˈɒtə/\tSmall swimmer\nheron\t/ˈhɛrən/\tTall bird",
        "otter,Small swimmer,[river]\nheron,Tall bird,[river],[sky]",
        "otter;Small swimmer;I saw an otter in the river\nheron;Tall bird;A heron stood there all day",
        "otter   n.   Small swimmer\nheron   n.   Tall bird",
        "Creature,About\notter,Small swimmer\nheron,Tall bird",
        "Deutsch;Englisch\nOtter;Small swimmer\nHeron;Tall bird",
        "#separator:Semicolon\n#html:true\n#deck column:1\nMy deck;<b>otter</b>;\"Small&nbsp;swimmer\"\nMy deck;heron[sound:h.mp3];Tall<br>bird",
    ] {
        let (terms, told) = sketch(text, Wanted::WordsAndClues);
        assert_eq!(terms.to_lowercase(), "otter=small swimmer/heron=tall bird", "{text:?}");
        assert!(told.starts_with("2 words"), "{text:?}: {told}");
    }
}

#[test]
fn numbers_can_be_clues_and_labels_are_not_words() {
    for (text, expected) in [
        ("caesar,44 BC\nhastings,1066\nwaterloo,1815", "caesar=44 BC/hastings=1066/waterloo=1815"),
        ("one,1\ntwo,2", "one=1/two=2"),
        ("1066: Hastings\n1815: Waterloo", "Hastings=1066/Waterloo=1815"),
        ("1 + 2,three\n2 + 5,seven", "three=1 + 2/seven=2 + 5"),
        ("Battle,When\nHastings,1066\nWaterloo,1815", "Hastings=1066/Waterloo=1815"),
        ("pets,gato,cat\npets,perro,dog\npets,pez,fish", "gato=cat/perro=dog/pez=fish"),
    ] {
        assert_eq!(sketch(text, Wanted::WordsAndClues).0, expected);
    }
    assert_eq!(sketch("cat,pets\ndog,pets\nfish,pets", Wanted::Words).0, "cat/dog/fish");
}

#[test]
fn phrases_stay_whole() {
    for text in [
        "der Hund\ndie Katze",
        "DNA test\nTV show\nCD player",
        "van Gogh\nda Vinci\nde Kooning",
        "Martin Luther King Jr.\nWashington D.C.\nRobert Downey Jr.",
        "Procter Gamble and Co.\nMade Right in U.S.A.",
        "Happy New Year!\nGet Well Soon!",
        "New York City\nGreat Wall of China\nRio de Janeiro",
        "once in a blue moon\nraining cats and dogs",
        "Look before you leap.\nHaste makes waste.",
    ] {
        assert_eq!(sketch(text, Wanted::WordsAndClues).0, text.replace('\n', "/"));
    }
    let (_, told) = sketch("cat\ndog\notter a playful mammal of the river", Wanted::Words);
    assert!(told.contains("very long for one answer") && told.contains("line 3, 29 letters"), "{told}");
}

#[test]
fn a_named_column_settles_every_guess() {
    let column = |number| Request { wanted: Wanted::Words, column: std::num::NonZeroUsize::new(number) };
    assert_eq!(sketch("gato,cat,chat\nperro,dog,chien", column(3)).0, "chat=gato/chien=perro");
    assert_eq!(sketch("Word,Meaning\ngato,cat", column(2)).0, "cat=gato");
    assert_eq!(sketch("gato: cat\nperro: dog", column(2)).0, "cat=gato/dog=perro");
    assert!(read("cat\ndog", column(2)).unwrap_err().to_string().contains("nothing in column 2"));
}

#[test]
fn workbooks_are_read_like_their_csv() {
    for name in ["week.xlsx", "week.ods"] {
        let (terms, told) = told(read_file(&fixture(name), Wanted::WordsAndClues).unwrap());
        assert_eq!(terms, "otter=Playful, furry swimmer/Hastings=1066/Apollo=1969-07-20/żółw=Slow reptile");
        assert!(told.starts_with("4 words from column 2, clues from column 3, headings skipped"), "{told}");
        assert!(told.contains("only the sheet \"Week 3\" was read, not Week 4"), "{told}");
    }
}

#[test]
fn what_is_no_list_or_too_large_is_refused() {
    let repeated = r#"<table:table><table:table-row table:number-rows-repeated="9000">
        <table:table-cell office:value-type="string" table:number-columns-repeated="9000"/></table:table-row></table:table>"#;
    for (bytes, cause) in [
        (zipped(&[("word/document.xml", "")]), "is a document"),
        (zipped(&[("content.xml", repeated)]), "limit of 500,000"),
        (zipped(&[("xl/workbook.xml", &" ".repeat(17 << 20))]), "limit of 16 MB"),
        (fixture("week.xlsx")[..900].to_vec(), "cannot be read as a workbook"),
        (b"\xd0\xcf\x11\xe0".to_vec(), "old Office format"),
        (b"{\\rtf1 cat}".to_vec(), "is a document"),
        ("a".repeat(2 << 20).into_bytes(), "line 1: more than 255 letters"),
        ("a,".repeat(600_000).into_bytes(), "limit of 500,000"),
    ] {
        let error = read_file(&bytes, Wanted::Words).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_dictionary_is_read_in_parts_as_one_list() {
    let words = (0..dictionary::PART_BYTES / 25).map(|number| format!("w{number:0>20}")).collect::<Vec<_>>();
    let clue = "The same long clue on each of the lines and in each of the parts";
    for (top, before_word) in [("Clue;Answer", clue), ("#deck column:1", "Deck")] {
        let rows: String = words.iter().map(|word| format!("{before_word};{word};{clue}\n")).collect();
        let list = read_dictionary(format!("{top}\n{rows}{before_word};{}\n", words[7]).as_bytes()).unwrap();
        assert!(list.terms.iter().eq(&words), "{top}");
        assert_eq!(
            list.notices,
            [format!("listed again, and used once: {} (line {})", words[7], words.len() + 2)]
        );
    }
}

#[test]
fn a_dictionary_may_be_one_line() {
    let words: Vec<String> =
        (0..dictionary::PART_BYTES / 5).map(|number| format!("w{number:0>15}")).collect();
    for mark in [",", ", ", "\t", " "] {
        let list = read_dictionary(words.join(mark).as_bytes()).unwrap();
        assert!(list.terms.iter().eq(&words) && list.notices.is_empty(), "{mark:?}");
    }
}

#[test]
fn a_dictionary_past_a_limit_is_refused() {
    for (text, cause) in [
        ("a\n".repeat(limits::MOST_DICTIONARY_WORDS + 1), "limit of 10,000,000 words"),
        (format!("cat\n{}", "a".repeat(2 << 20)), "line 2: more than 255 letters"),
    ] {
        let error = read_dictionary(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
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
