"""A file or a paste, read as it would be with no corrections."""

from lessons.formats.read import Choices, open_source


def read_draft(source):
    return open_source(source, Choices()).accept()


def read_file(data):
    draft, notices = read_draft(data)
    return draft.form, notices
