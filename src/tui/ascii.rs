//! Plain ASCII drawing, for terminals that lack the other symbols or draw them two columns wide.
//! It is a last pass over the finished frame, so few views need a second set of symbols.

use ratatui::buffer::Buffer;

pub(super) fn simplify(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Ok(symbol) = cell.symbol().parse()
            && let Some(stand_in) = stand_in(symbol)
        {
            cell.set_char(stand_in);
        }
    }
}

fn stand_in(symbol: char) -> Option<char> {
    Some(match symbol {
        '█' | '▓' | '▒' => '#',
        '│' | '┃' | '▏' | '▕' => '|',
        '─' | '━' | '▔' | '—' | '–' => '-',
        '▁' => '_',
        '▂' | '▀' | '▄' => '=',
        '▌' => '[',
        '▐' => ']',
        '╭' | '╮' | '╰' | '╯' | '├' | '┤' | '┏' | '┓' | '┗' | '┛' | '✓' => '+',
        '·' => '.',
        '•' => ':',
        '◦' => ',',
        '○' => 'o',
        '…' => '~',
        '›' | '→' => '>',
        '←' => '<',
        '↑' => '^',
        '↓' => 'v',
        '×' => 'x',
        '∘' => '*',
        _ => return None,
    })
}
