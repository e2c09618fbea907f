### Tamil. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/keys.ftl, and the glossary is in docs/reference/translating.md.

key-left = இடது அம்பு
key-right = வலது அம்பு
key-up = மேல் அம்பு
key-down = கீழ் அம்பு
key-enter = Enter
key-space = இடைவெளி
key-escape = Esc
key-tab = Tab
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-full-stop = புள்ளி
key-shift = Shift
