//! WebKitGTK's DMA-BUF renderer leaves the window blank under NVIDIA's own driver. Turning it off
//! slows drawing, so that is done only where that driver runs the display.

use std::{env, fs, path::Path};

const SWITCH: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";

/// Must be called before any thread is started. A value that the user has set is left alone.
#[expect(unsafe_code, reason = "WebKit reads this setting from the environment alone")]
pub fn avoid_blank_window() {
    let offloaded = env::var_os("__NV_PRIME_RENDER_OFFLOAD").is_some_and(|value| value == "1");
    if env::var_os(SWITCH).is_none() && (offloaded || runs_the_display(Path::new("/sys/class/drm")))
    {
        // SAFETY: the process has only one thread, so nothing else is reading the environment.
        unsafe { env::set_var(SWITCH, "1") };
    }
}

/// A laptop's second card does not count: the desktop is drawn by the one that it booted with.
fn runs_the_display(cards: &Path) -> bool {
    fs::read_dir(cards).into_iter().flatten().flatten().any(|card| {
        let read = |name| fs::read_to_string(card.path().join("device").join(name));
        let is_nvidia = read("uevent").is_ok_and(|it| it.lines().any(|l| l == "DRIVER=nvidia"));
        is_nvidia && !read("boot_vga").is_ok_and(|flag| flag.trim() == "0")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn applies_to(cards: &[(&str, u8)]) -> bool {
        let root = tempfile::tempdir().unwrap();
        for (index, (driver, boot_vga)) in cards.iter().enumerate() {
            let device = root.path().join(format!("card{index}/device"));
            fs::create_dir_all(&device).unwrap();
            fs::write(device.join("uevent"), format!("DRIVER={driver}\nPCI_CLASS=30000\n"))
                .unwrap();
            fs::write(device.join("boot_vga"), format!("{boot_vga}\n")).unwrap();
        }
        runs_the_display(root.path())
    }

    #[test]
    fn only_nvidias_driver_on_the_main_card_needs_the_workaround() {
        assert!(applies_to(&[("nvidia", 1)]));
        assert!(applies_to(&[("amdgpu", 0), ("nvidia", 1)]));
        assert!(!applies_to(&[("i915", 1), ("nvidia", 0)]));
        assert!(!applies_to(&[("nouveau", 1)]));
        assert!(!applies_to(&[]));
    }
}
