### French. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/history.ftl, and the glossary is in docs/translating.md.

judgement-better = { $best } était meilleur
judgement-sound = ce coup ne cède rien
