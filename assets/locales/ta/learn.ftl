### Tamil. Model-written, and awaits a native speaker’s review.
### The notes for translators are in ../en/learn.ftl, and the glossary is in docs/translating.md.
