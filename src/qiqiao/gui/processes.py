"""Starting and ending child processes that run our own Python."""

import sys

from PySide6.QtCore import QObject, QProcess


def start_python(parent: QObject, code: str, *arguments: str) -> QProcess:
    process = QProcess(parent)
    process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
    # -P keeps a file in the current folder from being imported in place of a library.
    process.start(sys.executable, ["-P", "-c", code, *arguments])
    return process


def end(process: QProcess) -> None:
    """Kill it, and let no signal tell of that."""
    process.blockSignals(True)
    process.kill()
    process.waitForFinished(2000)
    process.deleteLater()
