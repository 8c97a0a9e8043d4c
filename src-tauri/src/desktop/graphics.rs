//! Two settings of WebKitGTK that help some machines and would slow the rest.

use std::{env, fs, path::Path};

/// Must be called before any thread is started.
pub fn suit_this_machine() {
    // The DMA-BUF renderer leaves the window blank under NVIDIA's own driver.
    let offloaded = env::var_os("__NV_PRIME_RENDER_OFFLOAD").is_some_and(|value| value == "1");
    if offloaded || nvidia_runs_the_display(Path::new("/sys/class/drm")) {
        switch_on("WEBKIT_DISABLE_DMABUF_RENDERER");
    }
    // Compositing would emulate OpenGL on the processor, at several times the cost of plain drawing.
    if !has_gpu(Path::new("/dev")) {
        switch_on("WEBKIT_DISABLE_COMPOSITING_MODE");
    }
}

/// A value that the user has set is left alone.
#[expect(unsafe_code, reason = "WebKit reads these settings from the environment alone")]
fn switch_on(setting: &str) {
    if env::var_os(setting).is_none() {
        // SAFETY: the process has only one thread, so nothing else is reading the environment.
        unsafe { env::set_var(setting, "1") };
    }
}

/// NVIDIA's driver and WSL have device files of their own.
fn has_gpu(devices: &Path) -> bool {
    let mut nodes = fs::read_dir(devices.join("dri")).into_iter().flatten().flatten();
    nodes.any(|node| node.file_name().to_string_lossy().starts_with("renderD"))
        || ["nvidia0", "dxg"].iter().any(|name| devices.join(name).exists())
}

/// A laptop's second card does not count: the desktop is drawn by the one that it booted with.
fn nvidia_runs_the_display(cards: &Path) -> bool {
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
        nvidia_runs_the_display(root.path())
    }

    #[test]
    fn only_nvidias_driver_on_the_main_card_needs_the_workaround() {
        assert!(applies_to(&[("nvidia", 1)]));
        assert!(applies_to(&[("amdgpu", 0), ("nvidia", 1)]));
        assert!(!applies_to(&[("i915", 1), ("nvidia", 0)]));
        assert!(!applies_to(&[("nouveau", 1)]));
        assert!(!applies_to(&[]));
    }

    #[test]
    fn a_card_counts_as_a_gpu_only_if_it_can_render() {
        let devices = tempfile::tempdir().unwrap();
        assert!(!has_gpu(devices.path()));
        fs::create_dir_all(devices.path().join("dri/card0")).unwrap();
        assert!(!has_gpu(devices.path()));
        fs::create_dir(devices.path().join("dri/renderD128")).unwrap();
        assert!(has_gpu(devices.path()));
    }
}
