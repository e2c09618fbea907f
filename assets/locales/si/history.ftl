### Sinhala. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/history.ftl, and the glossary is in docs/translating.md.

judgement-better = { $best } වඩා හොඳ ඇදුමයි
judgement-sound = මෙම ඇදුමෙන් කිසිවක් අහිමි නොවීය
