//! A message box that needs nothing of Pasu's own window.

use std::io::{self, Write};

/// Says why Pasu cannot start: on stderr, and where someone who double-clicked can see it.
pub(crate) fn fail_to_start(title: &str, text: &str) {
    // A desktop may give its programs no stderr, and `eprintln!` would then panic.
    let _ = writeln!(io::stderr(), "{title}\n{text}");
    show(title, text);
}

#[cfg(any(windows, target_os = "macos"))]
fn show(title: &str, text: &str) {
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title(title)
        .set_description(text)
        .show();
}

/// No one dialog program is on every desktop, so this tries each until one works.
#[cfg(not(any(windows, target_os = "macos")))]
fn show(title: &str, text: &str) {
    use std::process::{Command, Stdio};
    use std::time::{Duration, Instant};

    let both = format!("{title}\n\n{text}");
    let programs: [(&str, &[&str]); 4] = [
        ("zenity", &["--error", "--no-markup", "--title", title, "--text", text]),
        ("kdialog", &["--title", title, "--error", text]),
        ("notify-send", &["--urgency=critical", "--app-name=Pasu", "--", title, text]),
        // The last resort, as it draws only Latin letters.
        ("xmessage", &["-center", "-xrm", "*message.wrap: word", "-geometry", "560x220", &both]),
    ];
    for (program, args) in programs {
        let started = Instant::now();
        let status = Command::new(program)
            .args(args)
            // GTK 4 draws with OpenGL, which may be the very thing that is missing.
            .env("GSK_RENDERER", "cairo")
            .stderr(Stdio::null())
            .status();
        // A dialog closed with Escape exits as one that could not open does, only later.
        if status.is_ok_and(|status| status.success() || started.elapsed() > Duration::from_secs(2))
        {
            return;
        }
    }
}
