### Sinhala. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/keys.ftl, and the glossary is in docs/reference/translating.md.

key-left = වම් ඊතලය
key-right = දකුණු ඊතලය
key-up = ඉහළ ඊතලය
key-down = පහළ ඊතලය
key-enter = Enter
key-space = හිස්තැන
key-escape = Esc
key-tab = Tab
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-full-stop = තිත
key-shift = Shift
