//! Plain ASCII drawing, for terminals that lack the other symbols or draw them two columns wide.
//! It is a last pass over the finished frame, so no view needs a second set of symbols.

use ratatui::buffer::Buffer;

const STAND_INS: [(&str, char); 17] = [
    ("█▓▒", '#'),
    ("│▏▕", '|'),
    ("─▔—–", '-'),
    ("▁", '_'),
    ("▃▀▄", '='),
    ("▌", '!'),
    ("╭╮╰╯├┤", '+'),
    ("·", '.'),
    ("•", ':'),
    ("◦", ','),
    ("○", 'o'),
    ("…", '~'),
    ("›→", '>'),
    ("←", '<'),
    ("✓", '+'),
    ("×", 'x'),
    ("∘", '*'),
];

pub(super) fn simplify(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let stand_in = match cell.symbol() {
            "↑" => Some('^'),
            "↓" => Some('v'),
            symbol => {
                STAND_INS.iter().find(|(symbols, _)| symbols.contains(symbol)).map(|(_, stand_in)| *stand_in)
            }
        };
        if let Some(stand_in) = stand_in {
            cell.set_char(stand_in);
        }
    }
}
