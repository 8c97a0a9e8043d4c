//! Where the web app is published, which is a setting of the build.

/// Without an address, a link works when it is pasted.
const ADDRESS: &str = match option_env!("SIXFOLD_WEB_ADDRESS") {
    Some(address) if !address.is_empty() => address,
    _ => "sixfold:",
};

/// `fragment` begins with its `#`.
pub fn link_to(fragment: &str) -> String {
    format!("{ADDRESS}{fragment}")
}
