"""One window for each data folder. A second start hands its game or file to the first."""

import hashlib
import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QLockFile, QObject

from qiqiao.core.folders import data_folder
from qiqiao.core.language import tr
from qiqiao.errors import QiqiaoError

if TYPE_CHECKING:  # Loading it would delay the first picture.
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

WAIT_SECONDS = 15  # For a window that is still starting, or just closing.
_LONGEST_REQUEST = 100_000
# After this, Qt takes a lock over unless its process still holds the file. So a killed window
# locks nobody out, even if its process number is reused or the computer has been renamed.
_STALE_MS = 1000


class Request(NamedTuple):
    """What a start asks for."""

    game: str | None = None
    file: Path | None = None


class Instance(QObject):
    def __init__(self) -> None:
        super().__init__()
        folder = data_folder().resolve()
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        identity = os.fsencode(os.path.normcase(folder))
        self._name = f"qiqiao-{hashlib.sha256(identity).hexdigest()[:16]}"
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(_STALE_MS)
        self._server: QLocalServer | None = None

    def claim(self, request: Request) -> bool:
        """True if this is to be the window; False if the one that is open took the request."""
        deadline = time.monotonic() + WAIT_SECONDS
        while not self._lock.tryLock(0):
            if self._hand_over(request, deadline):
                return False
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                break  # The folder is read-only or full, which is no reason not to play.
            if time.monotonic() > deadline:
                raise QiqiaoError(
                    tr("Qiqiao is already open, but does not answer. Close it first.")
                )
            time.sleep(0.05)
        return True

    def listen(self, obey: Callable[[Request], object]) -> None:
        from PySide6.QtNetwork import QLocalServer

        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        QLocalServer.removeServer(self._name)  # Left by a window that was killed.
        self._server.newConnection.connect(partial(self._accept, obey))
        self._server.listen(self._name)

    def release(self) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()

    def _hand_over(self, request: Request, deadline: float) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(1000):
            return False
        file = request.file and str(request.file.absolute())
        socket.write(json.dumps([request.game, file]).encode() + b"\n")
        socket.flush()
        # On Windows a quick answer may be in before the wait begins, which then does not see it.
        while socket.isValid() and not socket.bytesAvailable() and time.monotonic() < deadline:
            socket.waitForReadyRead(100)
        return socket.bytesAvailable() > 0

    def _accept(self, obey: Callable[[Request], object]) -> None:
        while self._server and (socket := self._server.nextPendingConnection()):
            socket.setReadBufferSize(_LONGEST_REQUEST)
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(partial(self._read, socket, obey))
            self._read(socket, obey)

    def _read(self, socket: "QLocalSocket", obey: Callable[[Request], object]) -> None:
        if socket.canReadLine():
            game, file = json.loads(bytes(socket.readLine().data()))
            socket.write(b"\n")
            socket.flush()
            obey(Request(game, Path(file) if file else None))
