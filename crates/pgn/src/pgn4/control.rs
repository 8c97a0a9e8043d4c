//! PGN4 counts a time control in minutes, and PGN in seconds. A delay has no form in PGN, and stays
//! as it is.

const MINUTE: f32 = 60.0;

fn parts(control: &str) -> Option<(f32, u16)> {
    let (base, increment) = control.split_once(['+', '|']).unwrap_or((control, "0"));
    let base = base.trim().trim_end_matches(" min").parse().ok();
    Some((base.filter(|base| (0.0..1e6).contains(base))?, increment.trim().parse().ok()?))
}

pub fn in_seconds(control: &str) -> Option<String> {
    parts(control).map(|(minutes, increment)| format!("{}+{increment}", (minutes * MINUTE).round()))
}

pub fn in_minutes(control: &str) -> Option<String> {
    parts(control).map(|(seconds, increment)| format!("{}+{increment}", seconds / MINUTE))
}
