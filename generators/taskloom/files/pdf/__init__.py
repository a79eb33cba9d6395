"""PDFs. Writing and reading need different libraries, so each is imported when it is first used."""

from taskloom.files.content import Document


def write(document: Document) -> bytes:
    from taskloom.files.pdf.typeset import typeset

    return typeset(document)


def read(data: bytes) -> Document:
    from taskloom.files.pdf.extract import extract

    return extract(data)
