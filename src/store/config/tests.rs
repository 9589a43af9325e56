use super::*;

fn configured(text: &str) -> Config {
    let mut config = Config { path: "config.toml".into(), ..Config::default() };
    config.apply(text);
    config
}

#[test]
fn a_broken_line_spares_the_lines_around_it() {
    for broken in [
        "size = \"7x7",
        "size = 7x7",
        "size 7",
        "size =",
        "size: 7",
        "size = “7”",
        "size = true",
        "ascii = \"yes\"",
        "lists = [1.5]",
        "lists = \"C:\\Users\\me\\words.txt\"",
        "school = true",
        "; a comment of another kind",
    ] {
        let config = configured(&format!("school = true\n{broken}\nmouse = false\n"));
        assert_eq!(
            (config.school, config.mouse, config.size),
            (true, Some(false), Size::default()),
            "{broken}"
        );
        assert!(matches!(&config.problems[..], [only] if only.contains("line 2: ")), "{:?}", config.problems);
    }
}

#[test]
fn an_unclosed_list_is_reported_and_spares_the_lines_before_it() {
    let config = configured("school = true\nlists = [\"a\",\n");
    assert!(config.school && !config.problems.is_empty());
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let config = configured(
        "size = 21\ntheme = \"pink\"\nsymmetry = left-right\ncolour = 1\n\
         [keys]\nsave = [\"f2\", \"ctrl-s\"]\n[other]\nmouse = false\n",
    );
    assert_eq!((config.size.to_string(), config.mouse), ("21x21".to_owned(), None));
    let keys = vec!["f2".into(), "ctrl-s".into()];
    assert_eq!(config.bindings, [Binding { line: 6, command: "save".into(), keys }]);
    let [symmetry, theme, colour, section] = &config.problems[..] else { panic!("{:?}", config.problems) };
    assert_eq!(theme, "config.toml: line 2: \"pink\" is not a theme: use one of terminal, dark, light, mono");
    assert!(symmetry.starts_with("config.toml: line 3: "));
    assert!(colour.contains("line 4: ") && colour.contains("colour") && colour.contains("theme"), "{colour}");
    assert!(section.contains("line 8: there is no section called [other]"));
}

#[test]
fn kept_letters_win_over_the_language_in_either_order() {
    for text in ["language = \"de\"\nkeep-letters = \"ö\"", "keep-letters = \"ö\"\nlanguage = \"de\""] {
        assert_eq!(configured(text).spelling.normalise("Löwenzähne"), "LÖWENZAEHNE");
    }
}

#[test]
fn paths_start_at_home_or_beside_the_file() {
    let mut config = Config { path: "settings/config.toml".into(), ..Config::default() };
    config
        .apply("lists = [\"builtin\", \"mine.dict\"]\nclue-sources = \"~/puzzles\"\nlanguage = \"en-GB\"\n");
    assert_eq!(config.lists, ["builtin", "settings/mine.dict"].map(PathBuf::from));
    assert_eq!(config.clue_sources, [std::env::home_dir().unwrap().join("puzzles")]);
    assert_eq!(config.language, "en-GB".parse().ok());
}
