//! The terminal, for a Windows program that opens none of its own.

/// Lets `--help` and `--version` reach the terminal that Pasu was started from, if there is one.
pub(crate) fn attach_console() {
    #[cfg(windows)]
    #[expect(unsafe_code, reason = "the standard library cannot attach to a console")]
    {
        const ATTACH_PARENT_PROCESS: u32 = u32::MAX;

        // SAFETY: this is the function's signature, and it accepts any number.
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn AttachConsole(process: u32) -> i32;
        }

        // It fails after a double click, when there is no terminal to write to.
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}
