//! Reads any bytes, and writes whatever puzzle they give. The corpus decides which reader is explored.

#![no_main]

use crossedit::{Format, Options};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = Options::default();
    let puzzle = match crossedit::read(bytes, &options) {
        Ok(reading) => reading.puzzle,
        Err(error) => return assert!(!error.to_string().contains('\n'), "{error}"),
    };
    let format = Format::ALL[bytes.len() % Format::ALL.len()];
    match crossedit::write(&puzzle, format, &options) {
        Ok(writing) if writing.losses.is_empty() => {
            let copy = crossedit::read(&writing.bytes, &options).unwrap().puzzle;
            assert_eq!((copy.grid(), copy.title()), (puzzle.grid(), puzzle.title()), "{format}");
        }
        Ok(_) => {}
        Err(error) => assert!(!error.to_string().contains("would not open again"), "{error}"),
    }
});
