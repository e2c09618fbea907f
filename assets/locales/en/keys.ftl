### The names of keys, in menus and Help. Where a word is printed on the key in your country, keep that word.

key-left = Left
key-right = Right
key-up = Up
key-down = Down
key-enter = Enter
key-space = Space
key-escape = Esc
key-tab = Tab
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-full-stop = Full stop
key-shift = Shift
