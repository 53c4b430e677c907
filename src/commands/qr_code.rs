//! Drawing a QR code as text.

use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};

/// Draws a QR code, which must be dark on light. Block characters stand for the light modules, and in a terminal
/// they are coloured white on black, whatever its theme.
pub fn draw(url: &str, is_terminal: bool) -> String {
    let Ok(code) = QrCode::with_error_correction_level(url, EcLevel::L) else {
        return "(The address is too long for a QR code.)".into();
    };
    let drawn = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    if !is_terminal || std::env::var_os("NO_COLOR").is_some() {
        return drawn;
    }
    drawn.lines().map(|line| format!("\x1b[97;40m{line}\x1b[0m")).collect::<Vec<_>>().join("\n")
}
