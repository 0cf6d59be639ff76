"""The root of the errors that a user can cause and mend."""


class QiqiaoError(Exception):
    """Its message is one plain sentence, which the window and the commands show as it is."""


class FileError(QiqiaoError):
    """A file cannot be read or written, or does not hold what it should."""
