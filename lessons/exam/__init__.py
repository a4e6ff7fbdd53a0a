"""The exam answer: only what to write, with typical marks. `docs/exam-answers.md` says how to add a task."""
