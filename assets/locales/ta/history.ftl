### Tamil. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/history.ftl, and the glossary is in docs/translating.md.

judgement-better = { $best } மேலான நகர்வு
judgement-sound = இந்த நகர்வால் இழப்பு எதுவும் இல்லை
